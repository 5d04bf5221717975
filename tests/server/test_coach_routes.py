import asyncio
import json
import os
import re
import sqlite3
import time
from contextlib import closing
from datetime import date

import httpx
import psutil
import pytest

from grasshopper import bots, from_record, to_record
from grasshopper.coach import daily
from grasshopper.coach.hints import hint
from grasshopper.coach.progress import MOST_GAMES
from grasshopper.coach.review import review_game
from grasshopper.errors import Unavailable
from grasshopper.service.jobs import Jobs
from grasshopper.service.operations.coach import HINTS_PER_SEAT
from grasshopper.workers import Pools
from tests.coach.games import KEPT_THE_TWENTY, about_to_shed, played
from tests.helpers import ROOT
from tests.support.postgres import Postgres
from tests.support.server import Server, wait_for


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach")) as running:
        yield running


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}/api", timeout=180) as client:
        yield client


class Seat:
    def __init__(self, api, answer):
        assert answer.status_code == 201, answer.text
        self.api, self.path = api, f"/tables/{answer.json()['code']}"
        self.headers = {"Authorization": f"Bearer {answer.json()['token']}"}

    def get(self, rest=""):
        return self.api.get(self.path + rest, headers=self.headers)

    def turn(self):
        return wait_for(lambda: (v := self.get().json()) and (v["legal_moves"] or v["winners"]) and v, 180)

    def play(self, move):
        version = self.turn()["version"]
        body = {"id": str(version), "version": version, "move": move}
        self.api.post(f"{self.path}/moves", json=body, headers=self.headers).raise_for_status()


def opened(api, record):
    return f"/reviews/{api.post('/reviews', json=record).raise_for_status().json()['id']}"


def completed(api, path):
    def ask():
        time.sleep(0.1)
        answer = api.get(path).raise_for_status().json()
        return answer["complete"] and answer

    return wait_for(ask, 180)


def about_to_shed_at_a_table(api):
    body = {"seat": 0, "round": 2, "trick": 1, "bots": "casual"}
    return Seat(api, api.post(f"{opened(api, KEPT_THE_TWENTY)}/what-if", json=body))


def test_a_what_if_is_a_practice_table_at_that_position_with_hints(api):
    seat = about_to_shed_at_a_table(api)
    view = seat.turn()
    assert (view["hand"], view["practice"], view["kind"]) == (["Y1", "Y20"], True, "what-if")
    given = seat.get("/hint").json()
    assert given["best"] == "Y20" and given["reason"]["code"] == "reason-shed-under-trump"
    assert [each["points"] for each in given["options"]] == [
        each.points for each in hint(about_to_shed().view(0)).options
    ]
    seat.play("Y20")
    seat.play("Y1")
    assert seat.turn()["sheet"][1]["points"][0] == 20


def test_the_record_says_who_was_given_a_hint(api):
    seat = about_to_shed_at_a_table(api)
    revision = seat.turn()["revision"]
    assert seat.get("/record").json()["hinted"] == []
    for _ in range(2):
        seat.get("/hint").raise_for_status()
    assert (seat.get("/record").json()["hinted"], seat.turn()["revision"]) == ([0], revision + 1)


def test_a_complete_review_has_a_tally_and_tallies_add_up(api):
    path = f"{opened(api, to_record(played('random', seed=41)))}/seats"
    assert [api.get(f"{path}/{seat}/tally").status_code for seat in (0, 3)] == [409, 422]
    review = completed(api, f"{path}/0")
    tally = api.get(f"{path}/0/tally").raise_for_status().json()
    answers = [api.post("/progress", json={"tallies": [tally] * n}) for n in (0, MOST_GAMES, MOST_GAMES + 1)]
    assert [answer.status_code for answer in answers] == [200, 200, 422]
    points = answers[1].json()["assessment"]["overall"]["points"]
    assert points == pytest.approx(review["summary"]["accounts"][-1]["loss"], abs=0.2)


def test_hints_have_a_rate_limit(api):
    seat = about_to_shed_at_a_table(api)
    statuses = [seat.get("/hint").status_code for _ in range(2 * HINTS_PER_SEAT.times + 1)]
    assert statuses[: HINTS_PER_SEAT.times] == [200] * HINTS_PER_SEAT.times and 429 in statuses


def test_the_host_allows_hints_seat_by_seat(api):
    parent = Seat(api, api.post("/tables", json={"name": "Parent", "first_dealer": 0}))
    child = Seat(api, api.post(f"{parent.path}/join", json={"name": "Child"}))
    for player, hints in zip(parent.get().json()["seats"], (False, True), strict=True):
        api.patch(f"{parent.path}/players/{player['id']}", json={"hints": hints}, headers=parent.headers)
    api.post(f"{parent.path}/start", headers=parent.headers)
    assert child.get("/hint").json()["best"] in (0, 1)
    child.play(0)
    assert (child.get("/hint").status_code, parent.get("/hint").status_code) == (409, 403)
    assert api.get(f"{parent.path}/hint").status_code == 401


def test_a_review_is_the_librarys_and_comes_round_by_round(api):
    game = played("random")
    path = f"{opened(api, to_record(game))}/seats/0"
    first = api.get(path).json()
    assert (first["complete"], first["rounds"]) == (False, [])
    rounds = completed(api, path)["rounds"]
    assert [[each["loss"] for each in round_["decisions"]] for round_ in rounds] == [
        [each.loss for each in round_.decisions] for round_ in review_game(game, 0)
    ]
    assert api.get(path, params={"known": 4}).json()["rounds"] == rounds[4:]


def test_a_review_of_a_live_game_shows_no_card_of_the_round_in_play(api):
    seat = Seat(api, api.post("/tables", json={"name": "Ann", "bots": ["casual"] * 2, "start": True}))
    while (view := seat.turn())["round"] < 4 or view["phase"] == "bidding":
        seat.play(view["legal_moves"][0])
    record = seat.get("/record").json()
    path = opened(api, record)
    assert api.get(path).json()["tricks"] == [1, 2, 3]
    for other in range(3):
        for round_, dealt in zip(
            completed(api, f"{path}/seats/{other}")["rounds"], record["rounds"], strict=True
        ):
            shown = json.dumps(round_) + api.get(f"{path}/rounds/{round_['round']}").text
            assert set(re.findall(r'"([RYGB]\d+)"', shown)) == {dealt["trump"], *dealt["plays"]}
    assert api.get(f"{path}/rounds/4").status_code == 404
    assert api.post(f"{path}/what-if", json={"seat": 1, "round": 4, "trick": 1}).status_code == 422


def test_a_record_as_people_save_it_is_the_same_review(api):
    text = json.dumps(KEPT_THE_TWENTY, indent=2).replace("\n", "\r\n").replace('"Y20"', '"y20"')
    answer = api.post("/reviews", content=text.encode("utf-16")).json()
    assert f"/reviews/{answer['id']}" == opened(api, KEPT_THE_TWENTY) and not answer["finished"]


def test_any_name_in_a_record_can_sit_at_a_table(api):
    path = opened(api, KEPT_THE_TWENTY | {"players": ["", "x" * 500, "a\x00"]})
    assert api.get(path).json()["players"] == ["?", "x" * 40, "a\\x00"]
    assert api.post(f"{path}/what-if", json={"seat": 0, "round": 1, "bots": "zero"}).status_code == 201


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (json.dumps(KEPT_THE_TWENTY)[:90], 422, "file-not-json"),
        (json.dumps(KEPT_THE_TWENTY | {"version": 3}), 422, "record-newer"),
        (json.dumps(KEPT_THE_TWENTY | {"rounds": []}), 422, "coach-nothing-played"),
        ("[" * 5000, 422, "file-too-deep"),
        (" " * 1_000_001, 413, "server-body-too-large"),
    ],
    ids=["damaged", "newer", "empty", "deep", "large"],
)
def test_a_bad_record_gets_a_clear_message(api, content, status, code):
    answer = api.post("/reviews", content=content)
    assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)


def test_what_does_not_exist_is_named_in_the_callers_language(api):
    answer = api.get(f"{opened(api, KEPT_THE_TWENTY)}/seats/3", headers={"Accept-Language": "de"})
    assert answer.status_code == 422 and "keinen Platz 3" in answer.json()["error"]["message"]
    for path in ("/reviews/" + "0" * 24, "/reviews/%00", "/daily/2999-01-01", "/daily/soon"):
        assert api.get(path).status_code == 404


def test_the_daily_deal_is_the_same_for_everybody(api):
    today = wait_for(lambda: (day := api.get("/daily/today").json())["champion"] is not None and day, 180)
    records = []
    for name in ("Ann", "Bo"):
        seat = Seat(api, api.post(f"/daily/{today['day']}", json={"name": name}))
        assert seat.turn() and seat.get("/hint").status_code == 403
        while (view := seat.turn())["legal_moves"]:
            seat.play(view["legal_moves"][0])
        records.append(seat.get("/record").json()["rounds"])
    assert records[0] == records[1] and len(records[0]) == today["rounds"]


def test_the_champions_score_is_what_its_moves_get_on_those_cards():
    day = daily.day_of(date(2026, 4, 4))
    game = day.game("champion")
    levels = ["champion", *(level for _, level in day.opponents)]
    while not game.finished:
        game = game.after(bots.create(levels[game.to_move], day.bot_seed).choose(game.view(game.to_move)))
    assert daily.champions_score(day) == from_record(to_record(game)).totals[0]


def test_results_outlive_a_killed_server_whose_low_priority_worker_leaves_with_it(tmp_path):
    with (
        Server(tmp_path, fresh=True) as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=180) as api,
    ):
        puzzle = api.get("/puzzles/zero/1").json()
        path = f"{opened(api, KEPT_THE_TWENTY)}/seats/0"
        review = completed(api, path)
        process = psutil.Process(server.process.pid)
        workers = process.children()
        assert max(worker.nice() for worker in workers) >= min(process.nice() + 8, 19)
        server.restart()
        wait_for(lambda: all(not each.is_running() or each.status() == "zombie" for each in workers))
        assert api.get(path).json() == review and api.get("/puzzles/zero/1").json() == puzzle


def test_what_version_1_stored_still_opens(server, api):
    notes = json.loads((ROOT / "tests/fixtures/v1/coach-notes.json").read_text("utf-8"))
    with closing(sqlite3.connect(server.database, timeout=60)) as database, database:
        database.executemany("INSERT OR REPLACE INTO notes (key, value) VALUES (?, ?)", notes.items())
    review_id = next(iter(notes)).removeprefix("coach-record-")
    assert completed(api, f"/reviews/{review_id}/seats/0")["summary"]["costliest"][0]["best"] == "Y20"
    view = Seat(api, api.post("/daily/2026-05-31", json={"name": "Ann"})).turn()
    assert view["hand"] == json.loads(notes["coach-day-1-2026-05-31"])["hands"][0][0]


def test_processes_on_one_postgresql_share_reviews_and_the_daily_deal(tmp_path):
    with (
        Postgres() as postgres,
        Server(tmp_path, database=(url := postgres.new_database())) as one,
        Server(tmp_path, database=url) as other,
        httpx.Client(base_url=f"{one.url}/api", timeout=180) as first,
        httpx.Client(base_url=f"{other.url}/api", timeout=180) as second,
    ):
        path = f"{opened(first, KEPT_THE_TWENTY)}/seats/0"
        review = completed(second, path)
        assert first.get(path).json() == review
        hands = [
            Seat(api, api.post("/daily/today", json={"name": "Ann"})).turn()["hand"]
            for api in (first, second)
        ]
        assert hands[0] == hands[1]


def test_the_queue_is_bounded_and_a_dead_worker_is_replaced():
    async def scenario():
        pools, released = Pools(), asyncio.Event()
        queue = Jobs(pools, "hints", capacity=2)
        jobs = [queue.start(key, released.wait) for key in "aba"]
        assert jobs[0] is jobs[2]
        with pytest.raises(Unavailable, match="busy"):
            queue.start("c", released.wait)
        released.set()
        await asyncio.gather(*jobs)
        with pytest.raises(Unavailable, match="interrupted"):
            await queue.start("d", lambda: queue.step(os._exit, 1))
        assert await queue.start("e", lambda: queue.step(os.getpid)) != os.getpid()
        pools.close()

    asyncio.run(scenario())
