"""Real nginx with the configuration from docs/hosts/server.md. Only its ports and paths are changed."""

import re
import socket
import ssl
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from tests.support.server import reserve_port, wait_for
from tools.programs import NGINX

DOCS = Path(__file__).parents[2] / "docs" / "hosts" / "server.md"
ROOT_PATH = "/cards"
# What a server behind that configuration is started with.
FLAGS = ("--root-path", ROOT_PATH, "--trusted-proxy", "127.0.0.1")
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    """`url` is https with a certificate that `tls` trusts, or plain http."""

    def __init__(self, folder: Path, ports: Sequence[int], *, secure: bool = True) -> None:
        self._folder = folder / "nginx"
        self._folder.mkdir(parents=True)
        self._ports, self._secure = ports, secure
        self.port, self._holder = reserve_port()
        self.url = f"{'https' if secure else 'http'}://127.0.0.1:{self.port}{ROOT_PATH}"
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def __enter__(self) -> Self:
        folder = self._folder
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem"
        names = "-subj /CN=grasshopper.test -addext subjectAltName=IP:127.0.0.1,DNS:grasshopper.test"
        making = f"openssl req -x509 {key} -out fullchain.pem -days 2 {names}"
        subprocess.run(making.split(), cwd=folder, check=True, capture_output=True)
        self.tls.load_verify_locations(folder / "fullchain.pem")
        (folder / "nginx.conf").write_text(self._configuration())
        program = NGINX.find()
        assert program, "nginx is missing; ./test installs it"
        self._process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
        wait_for(self._listens)
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()
        self._holder.close()

    @property
    def logs(self) -> str:
        return "".join(path.read_text() for path in self._folder.glob("*.log"))

    def _configuration(self) -> str:
        (site,) = re.findall(
            r"^```nginx\n(.*?)^```", DOCS.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
        )
        for pattern, ours in (
            (
                r"(    server 127\.0\.0\.1:\d+.*\n)+",
                "".join(f"server 127.0.0.1:{port} max_fails=0;\n" for port in self._ports),
            ),
            (r"listen 443 ssl;", f"listen 127.0.0.1:{self.port}{' ssl' * self._secure};"),
            (r"/etc/letsencrypt/live/[^/]+", str(self._folder)),
        ):
            site, count = re.subn(pattern, ours, site)
            assert count, f"the documented configuration no longer holds {pattern}"
        paths = "".join(f"{name}_temp_path {name};" for name in _TEMPORARY)
        main = "daemon off; master_process off; pid nginx.pid; events { worker_connections 8192; }"
        return f"{main}\nhttp {{\naccess_log access.log; {paths}\n{site}}}\n"

    def _listens(self) -> bool:
        assert self._process.poll() is None, self.logs
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
