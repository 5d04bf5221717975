"""The files for Docker are linted, and the Caddyfile runs in real Caddy with a certificate of its own."""

import os
import socket
import ssl
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from tests.support.client import Seat, client_of
from tests.support.server import Server, reserve_port, wait_for
from tools.environment import PROGRAMS
from tools.programs import CADDY

SCHEMA = [sys.executable, "-m", "check_jsonschema", "--builtin-schema"]


@pytest.mark.parametrize(
    "command",
    [
        [PROGRAMS / "hadolint", "Dockerfile"],
        [*SCHEMA, "vendor.compose-spec", "compose.yaml"],
        [*SCHEMA, "vendor.github-workflows", ".github/workflows/pages.yml"],
    ],
    ids=["Dockerfile", "compose", "workflow"],
)
def test_the_linter_finds_nothing(command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def shakes_hands(port, tls):
    try:
        with socket.create_connection(("127.0.0.1", port)) as line:
            return tls.wrap_socket(line, server_hostname="localhost").close() is None
    except OSError:
        return False


def test_a_table_is_reached_through_caddy(tmp_path):
    (port, holder), root = reserve_port(), tmp_path / "caddy/pki/authorities/local/root.crt"
    alone = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with holder, Server(tmp_path, "--trusted-proxy", "127.0.0.1") as server:
        site = (ROOT / "Caddyfile").read_text().replace("grasshopper:8420", f"127.0.0.1:{server.port}")
        (tmp_path / "Caddyfile").write_text(f"{{\n{alone}\nhttps_port {port}\n}}\n{site}")
        settings = os.environ | folders | {"GRASSHOPPER_NAME": "localhost"}
        with subprocess.Popen([CADDY.find(), "run"], cwd=tmp_path, env=settings) as caddy:
            try:
                wait_for(lambda: root.exists() and root.stat().st_size)
                tls = ssl.create_default_context(cafile=root)
                wait_for(lambda: shakes_hands(port, tls))
                origin = f"https://localhost:{port}"
                with client_of(origin, verify=tls, headers={"Origin": origin}) as http:
                    assert [http.get(path).status_code for path in ("/healthz", "/metrics")] == [200, 404]
                    ann = Seat.host(http)
                    with ann.live(ssl=tls, origin=origin) as live:
                        ann.guest("Ben")
                        assert live.until(lambda view: len(view["seats"]) == 2)
                    server.kill()
                    server.start(wait=False)
                    assert len(ann.view()["seats"]) == 2
            finally:
                caddy.kill()
