"""No game is lost: to a kill, a full disk, or a stop."""

import json
import resource
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.faults import kill_again_and_again, replay_accepts
from tests.helpers import run_command
from tests.support.client import Seat, client_of, company, error_of, ok, play, whose_turn
from tests.support.server import Server, wait_for


def test_sigkill_at_random_moments_under_play(tmp_path):
    players, records = kill_again_and_again(tmp_path, kills=3, tables=3, max_hand=3, seed=1)
    assert players.retries and len(records) >= 3 and replay_accepts(records[0])


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("own"), fresh=True) as server, client_of(server.url) as http:
        yield server.start(), http


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(own):
    server, http = own
    seats = company(http, bots=["zero"])
    mover, view = whose_turn(seats)
    # To the server, a limit on the size of its files is a full disk.
    size = Path(f"{server.database}-wal").stat().st_size
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    refused = mover.move(view, move_id="again")
    assert error_of(refused) == (503, "store-disk-full") and "disk is full" in refused.text
    assert error_of(http.post("/api/tables", json={"name": "Ann"}))[0] == 503
    assert mover.view() == view
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert ok(mover.move(view, move_id="again"))["version"] == view["version"] + 1
    assert play(seats)["phase"] == "finished"


def test_a_backup_made_while_serving_restores_every_seat(own, tmp_path, postgres):
    server, http = own
    seats = company(http)
    view = play(seats, until=lambda view: view["round"] == 2)
    backup, target = tmp_path / "backup.db", postgres.start().new_database()
    assert run_command("backup", backup, env={"GRASSHOPPER_DATABASE": str(server.database)}).returncode == 0
    play(seats)
    moved = run_command("migrate", backup, target)
    assert moved.returncode == 0 and "Copied" in moved.stdout and target not in moved.stdout
    with Server(tmp_path, database=target) as restored, client_of(restored.url) as there:
        seats = [seat.through(there) for seat in seats]
        again = whose_turn(seats)[1]
        assert again | {"seats": None} == view | {"seats": None}
        assert play(seats)["phase"] == "finished"


def test_heavy_bots_think_in_workers_that_end_with_the_server(own):
    server, http = own
    process = psutil.Process(server.pid)
    ann = Seat.host(http, bots=["expert"], start=True)
    play([ann], until=lambda view: view["round"] == 2)
    assert not any("numpy" in mapped.path for mapped in process.memory_maps())
    (thinker,) = (
        each for each in process.children() if any("numpy" in mapped.path for mapped in each.memory_maps())
    )
    assert "bot failed" not in server.output

    thinker.kill()
    assert play([ann])["phase"] == "finished"
    workers = process.children()
    assert len(workers) > 1
    server.restart()
    wait_for(lambda: all(map(ended, workers)))


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_graceful_stop_tells_sockets_to_come_back(own):
    server, http = own
    ann = Seat.host(http)
    metrics = http.get("/metrics").text
    assert 'grasshopper_requests_total{method="POST",route="/api/tables",status="201"}' in metrics
    assert "process_resident_memory_bytes" in metrics and ann.code not in metrics
    with ann.live() as live:
        live.next()
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            live.until(lambda view: False)
    assert json.loads(server.output.splitlines()[-1])["event"] == "stopped"
    assert not Path(f"{server.database}-wal").exists()
