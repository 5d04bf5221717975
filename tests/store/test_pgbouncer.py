"""Behind a real PgBouncer, on loopback."""

import asyncio
import os
import socket
import subprocess
from contextlib import closing, contextmanager

import pytest

from grasshopper.eventlog import Entry
from grasshopper.service.interfaces import LogName
from grasshopper.store import Database, SqlStore, locate
from tests.support.postgres import PASSWORD
from tests.support.server import reserve_port, wait_for
from tools.programs import PGBOUNCER


@contextmanager
def pgbouncer(folder, postgres, mode):
    port, holder = reserve_port()
    (folder / "users").write_text(f'"grasshopper" "{PASSWORD}"\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = plain\nauth_file = users\npool_mode = {mode}\n"
    )
    folder.chmod(0o755)
    user = "nobody" if os.geteuid() == 0 else None
    with (
        holder,
        subprocess.Popen([PGBOUNCER.find(), "-q", "pgbouncer.ini"], cwd=folder, user=user) as process,
    ):
        try:
            wait_for(lambda: process.poll() is not None or listens(port))
            yield locate(postgres.new_database().replace(f":{postgres.port}/", f":{port}/"))
        finally:
            process.kill()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.anyio
@pytest.mark.filterwarnings("ignore:using .notifies")
@pytest.mark.parametrize(("mode", "woken_for"), [("session", ["CODE"]), ("transaction", None)])
async def test_wake_ups_arrive_or_polling_stands_in(tmp_path, postgres, mode, woken_for):
    with (
        pgbouncer(tmp_path, postgres.start(), mode) as place,
        closing(SqlStore(opened := Database(place))) as one,
        closing(SqlStore(Database(place))) as other,
    ):
        woken, seq = [], 0
        one.sharing.on_wakeup(woken.append)
        await other.tables.append(LogName("id", "CODE"), [Entry(0, None, "{}")])
        async with asyncio.timeout(60):
            while not woken:
                await other.tables.append(LogName("id", "CODE"), [Entry(seq := seq + 1, None, "{}")])
                await asyncio.sleep(0.05)
        assert woken[0] == woken_for
        with opened.engine.connect() as connection:
            assert "grasshopper" not in connection.exec_driver_sql("SELECT pg_listening_channels()").scalars()
            # As when a pooler hands over a connection on which another client has listened.
            connection.exec_driver_sql("LISTEN stray; NOTIFY stray")
            connection.commit()
            assert not list(connection.connection.driver_connection.notifies(timeout=0))
