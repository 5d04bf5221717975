"""A plain static web space on loopback, with no compression and no special headers."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.cuts(self.path):
            self.send_response(200)
            self.send_header("Content-Length", "1000")
            self.end_headers()
            self.wfile.write(b"\x1f\x8b")
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class WebSpace(ThreadingHTTPServer):
    """Serves `folder` at `url`, a sub-path. A path for which `cuts` holds breaks off after two bytes."""

    request_queue_size = 128

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=folder.parent))
        self.url = f"http://127.0.0.1:{self.server_port}/{folder.name}/"
        self.asked = []
        self.cuts = lambda path: False
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_):
        """A closed page drops its connections."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
