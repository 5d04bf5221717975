"""Two processes on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from benchmarks.faults import kill_one_then_postgres, replay_accepts
from tests.support.client import Seat, client_of, company, error_of, ok, play, whose_turn
from tests.support.postgres import PASSWORD
from tests.support.server import Server, wait_for


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgres):
    database, folder = postgres.start().new_database(), tmp_path_factory.mktemp("pair")
    pair = [Server(folder, database=database).start(wait=False) for _ in "ab"]
    with ExitStack() as stack:
        for server in pair:
            stack.callback(server.kill)
        yield [stack.enter_context(server) for server in pair]


@pytest.fixture
def both(servers):
    with client_of(servers[0].url) as one, client_of(servers[1].url) as other:
        yield one, other


def test_any_process_serves_any_table(both):
    one, other = both
    ann = Seat.host(one, bots=["casual"])
    ben = ann.through(other).guest("Ben")
    assert ben.through(one).view()["seat"] == 2
    with ben.live() as live:
        live.next()
        ok(ann.ask("POST", "/start"))
        last = play([ann, ben])
        assert live.until(lambda view: view["phase"] == "finished")["totals"] == last["totals"]
        code = ok(ann.ask("POST", "/rematch"))["code"]
        assert ok(ben.ask("POST", "/rematch"))["code"] == code
        ok(ann.ask("DELETE"))
        assert live.refusal() == (4404, "table-not-found")


def test_presence_reactions_and_new_links_cross_between_processes(both):
    one, other = both
    ann = Seat.host(one)
    ticket = ok(ann.ask("POST", "/players/0/link"))
    assert error_of(ann.through(other).ask("GET")) == (401, "table-link-replaced")
    ann = Seat(one, ann.code, ticket["token"])
    ben = ann.through(other).guest("Ben")
    with ann.live() as watching:
        with ben.live() as live:
            watching.until(lambda view: not view["seats"][1]["away"])
            ok(ann.ask("POST", "/reactions", reaction="hello"))
            assert live.until(lambda view: view["reactions"])["reactions"][0]["seat"] == 0
            ok(ann.ask("POST", "/players/1/link"))
            assert error_of(ben.change_player(1, name="Thief")) == (401, "table-link-replaced")
            assert live.refusal() == (4401, "table-link-replaced")
        watching.until(lambda view: view["seats"][1]["away"])


@pytest.mark.parametrize("attempt", range(4))
def test_of_races_between_processes_exactly_one_takes_effect(both, attempt):
    def on_both(seat, request):
        for http in both:
            seat.through(http).view()
        with ThreadPoolExecutor(2) as pool:
            answers = pool.map(request, [seat.through(http) for http in both], range(2))
            return sorted(answer.status_code for answer in answers)

    host = Seat.host(both[0], bots=["zero"] * 5)
    assert on_both(host.spectator, lambda seat, which: seat.ask("POST", "/join", name=f"{which}")) == [
        201,
        409,
    ]
    seats = company(both[0], 3)
    mover, view = whose_turn(seats)
    assert on_both(mover, lambda seat, _: seat.move(view, 0, "twice")) == [200, 200]
    mover, after = whose_turn(seats)
    assert on_both(mover, lambda seat, which: seat.move(after, which)) == [200, 409]
    assert mover.view()["version"] == after["version"] + 1 == view["version"] + 2


def test_a_move_reaches_the_other_process_even_without_a_wakeup(both, servers):
    mover, view = whose_turn(company(both[0]))
    with (
        mover.through(both[1]).live() as live,
        psycopg.connect(servers[0].database, autocommit=True) as admin,
    ):
        live.next()
        listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
        assert len(admin.execute(f"SELECT pg_terminate_backend(pid, 60000) {listeners}").fetchall()) == 2
        after = ok(mover.move(view))
        live.until(lambda view: view["version"] == after["version"])


def test_while_postgres_is_down_moves_get_503_and_then_play_goes_on(both, servers, postgres):
    seats = company(both[0], bots=["zero"])
    mover, view = whose_turn(seats)
    with mover.through(both[1]).live() as live:
        live.next()
        postgres.crash()
        assert error_of(mover.move(view, move_id="again")) == (503, "store-unavailable")
        assert [http.get("/healthz").status_code for http in both] == [503, 503]
        postgres.start()
        wait_for(lambda: all(http.get("/healthz").is_success for http in both))
        ok(mover.move(view, move_id="again"))
        play(seats)
        live.until(lambda view: view["phase"] == "finished")
    assert "store failed" in servers[0].output and PASSWORD not in servers[0].output


def test_behind_nginx_one_is_killed_and_postgres_restarted_under_play(tmp_path, postgres):
    players, records = kill_one_then_postgres(tmp_path, postgres.start(), tables=3, max_hand=3, seed=2)
    assert players.retries and len(records) >= 3 and replay_accepts(records[0])
