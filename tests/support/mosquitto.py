"""An MQTT broker on loopback, which a test or a benchmark can kill and start again."""

import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.server import reserve_port, wait_for
from tools.programs import MOSQUITTO


class Mosquitto:
    def __init__(self, folder):
        # It does not start with WebSockets alone.
        (self._port, self._holder), (plain, self._plain_holder) = reserve_port(), reserve_port()
        self.url = f"ws://127.0.0.1:{self._port}"
        self._settings = Path(folder) / f"mosquitto-{self._port}.conf"
        self._settings.write_text(
            f"allow_anonymous true\nset_tcp_nodelay true\nlistener {plain} 127.0.0.1\n"
            f"listener {self._port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
        )
        self._process = None

    def start(self):
        if self._process:
            return
        assert MOSQUITTO.find(), "Mosquitto is missing; ./test installs it"
        self._process = subprocess.Popen([MOSQUITTO.find(), "-c", self._settings], stderr=subprocess.DEVNULL)
        wait_for(self._listens)

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None

    def _listens(self):
        assert self._process.poll() is None, "Mosquitto has ended"
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
            return True

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._holder.close()
        self._plain_holder.close()
