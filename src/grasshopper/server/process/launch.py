"""The two ways to start: the family's bare command, and `grasshopper serve`."""

import io
import json
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from grasshopper.errors import Problem
from grasshopper.files.folders import data_folder
from grasshopper.locales import say
from grasshopper.server.process.logs import start_logging
from grasshopper.server.process.network import Address, PortBusy, listen_on
from grasshopper.server.process.port_file import read_port_file, write_port_file
from grasshopper.server.settings import (
    DEFAULT_PORT,
    EVERYWHERE,
    LOOPBACK,
    Settings,
    read_backups,
    read_public_url,
)
from grasshopper.store import Database, locate
from grasshopper.store.lock import InUse, Lock

_SECONDS_FOR_THE_FIRST_START = 10


def serve(host: str, port: int, database: str | None, settings: Settings, log_level: str) -> None:
    start_logging(log_level)
    location = locate(database)

    def ready(address: Address) -> None:
        url = f"{address.own_url}{settings.root_path.lstrip('/')}".rstrip("/") + "/"
        if location.file is not None:
            write_port_file(location.file, url)
        print(say("server-running", url=url), flush=True)

    with closing(Database(location)) as opened, listen_on(host, port) as listener:
        from grasshopper.server.process.running import run

        run(opened, listener, settings, ready)


def open_game(
    lan: bool = False,
    port: int | None = None,
    database: str | None = None,
    public_url: str | None = None,
    browser: bool = True,
) -> None:
    """Serve the game and open it. If it is being served already, open that one."""
    start_logging("warning")
    settings = Settings(
        public_url=read_public_url(public_url),
        backups=read_backups(os.environ.get("GRASSHOPPER_BACKUPS")),
        may_invite=True,
    )
    location = locate(database or os.environ.get("GRASSHOPPER_DATABASE"))
    home = location.file or data_folder() / "postgresql"
    with ExitStack() as stack:
        try:
            if location.file is None:
                home.parent.mkdir(parents=True, exist_ok=True)
                stack.callback(Lock(home).close)
            opened = stack.enter_context(closing(Database(location)))
        except InUse:
            if not _open_running(home, lan, port, browser):
                raise
            return
        host = EVERYWHERE if lan else LOOPBACK
        listener = stack.enter_context(_usual_port(home, host) if port is None else listen_on(host, port))
        address = Address(*listener.getsockname())
        write_port_file(home, address.own_url, address.port if port is None else None)
        stack.callback(write_port_file, home, None)
        greeted = False

        def ready(address: Address) -> None:
            nonlocal greeted
            if not greeted:
                print(say("server-running", url=address.own_url), flush=True)
            if address.everywhere:
                _print_invitation(settings.public_url or address.home_url())
            greeted = True

        # The port already takes connections, so the browser can start while the server does.
        if browser:
            threading.Thread(target=_open_browser, args=[address.own_url], daemon=True).start()
        from grasshopper.server.process.running import run

        run(opened, listener, settings, ready)


def _usual_port(home: Path, host: str) -> socket.socket:
    usual = read_port_file(home).port or DEFAULT_PORT
    try:
        return listen_on(host, usual)
    except PortBusy:
        listener = listen_on(host, 0)
        print(
            say("server-port-changed", busy=str(usual), port=str(listener.getsockname()[1])), file=sys.stderr
        )
        return listener


def _open_running(home: Path, lan: bool, port: int | None, browser: bool) -> bool:
    """False if whatever holds the database is no server that answers."""
    give_up = time.monotonic() + _SECONDS_FOR_THE_FIRST_START
    while not ((url := read_port_file(home).running) and (info := _ask(url, "GET", "api/server"))):
        if time.monotonic() > give_up:
            return False
        time.sleep(0.2)
    if port and port != urlsplit(url).port:
        raise Problem("server-running-elsewhere", url=url)
    print(say("server-already-running", url=url), flush=True)
    if lan:
        info = _ask(url, "POST", "api/invite") if info.get("can_invite") else info
        _print_invitation(info.get("url"))
    if browser:
        _open_browser(url)
    return True


def _ask(url: str, method: str, route: str) -> dict[str, Any]:
    """Straight to this machine's server, past any proxy that the environment names."""
    parts = urlsplit(url)
    with (
        suppress(OSError, ValueError, HTTPException),
        closing(HTTPConnection(parts.netloc, timeout=5)) as connection,
    ):
        connection.request(method, parts.path + route)
        answer = connection.getresponse()
        if answer.status == 200:
            return dict(json.load(answer))
    return {}


def _open_browser(url: str) -> None:
    with suppress(webbrowser.Error, OSError):
        webbrowser.open(url)


def _print_invitation(url: str | None) -> None:
    if url is None:
        print(say("server-no-network"), file=sys.stderr)
        return
    import segno

    code = io.StringIO()
    segno.make(url, micro=False).terminal(code, compact=True, border=2)
    print(say("server-invitation", url=url), code.getvalue(), sep="\n", flush=True)
