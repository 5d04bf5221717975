"""Clubs through their operations, with tables that are pruned, damaged and killed under them."""

import json
import random
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import replace

import pytest

from grasshopper.data import to_json
from grasshopper.errors import Problem, Unavailable
from grasshopper.scorepad.writing import to_csv
from grasshopper.table.keys import new_token
from tests.club.clubs import SHEET, mended
from tests.helpers import ROOT
from tests.support.service import ask, play_out, service_on

pytestmark = pytest.mark.anyio
SHORT = {"max_hand": 1}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


def sql(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("PRAGMA foreign_keys=ON")
        return connection.execute(statement, values).fetchall()


async def club_of(service, count):
    """The club's path, and the tokens by member, with the organiser's first."""
    ann = await ask(service, "POST", "clubs", name="Home", member="Ann")
    path = f"clubs/{ann.club}"
    others = [
        await ask(service, "POST", f"{path}/members", invite=ann.invite, name=f"M{n}")
        for n in range(1, count)
    ]
    return path, {each.member: each.token for each in (ann, *others)}, ann


async def evening_of(service, count=4, games=2):
    path, tokens, ann = await club_of(service, count)
    body = {"members": list(tokens), "games": games, "table_size": 2, "rules": SHORT}
    evening = f"{path}/evenings/{(await ask(service, 'POST', f'{path}/evenings', ann.token, **body)).evening}"
    tables = (await ask(service, "GET", evening, ann.token)).tables
    return path, evening, ann.token, [(each.code, [tokens[one] for one in each.members]) for each in tables]


async def test_a_pruned_table_is_not_dealt_again_and_keeps_its_result(file):
    async with service_on(file) as service:
        path, evening, ann, (first, second, third) = await evening_of(service, 6, games=1)
        await play_out(service, *first)
        await ask(service, "GET", path, ann)
    sql(file, "DELETE FROM tables WHERE code != ?", third[0])
    async with service_on(file) as service:
        await ask(service, "GET", path, ann)
        assert sql(file, "SELECT code FROM tables") == [(third[0],)]
        await play_out(service, *third)
        shown = await ask(service, "GET", evening, ann)
        assert shown.finished and sorted(row.games for row in shown.standings) == [0, 0, 1, 1, 1, 1]
        assert second[0] not in str(sql(file, "SELECT code FROM tables"))


async def test_a_damaged_table_stops_no_other(file):
    async with service_on(file) as service:
        path, evening, ann, (damaged, healthy) = await evening_of(service)
    sql(
        file,
        "UPDATE events SET event = '{' WHERE table_id = (SELECT id FROM tables WHERE code = ?)",
        damaged[0],
    )
    async with service_on(file) as service:
        assert [each.code for each in (await ask(service, "GET", path, ann)).tables] == [healthy[0]]
        await play_out(service, *healthy)
        assert (await ask(service, "GET", evening, ann)).game == 2


async def test_after_a_kill_an_evening_goes_on_with_nobody_reading_the_club(file):
    async with service_on(file) as service:
        *_, tables = await evening_of(service)
        service.rooms.observers.stored.clear()
        for table in tables:
            await play_out(service, *table)
    async with service_on(file) as service:
        assert len(sql(file, "SELECT * FROM tables")) == 2
        await service.upkeep.resume()
        assert len(sql(file, "SELECT * FROM tables")) == 4


async def test_a_table_that_finishes_while_another_is_stored_counts_too(file, monkeypatch):
    async with service_on(file) as service:
        path, _, ann, (slower, quicker) = await evening_of(service, games=1)
        service.rooms.observers.stored.clear()
        await play_out(service, *quicker)
        club = await service.clubs.find(path.removeprefix("clubs/"))
        change = club.change

        async def slowly(decide, **options):
            await change(decide, **options)
            await play_out(service, *slower)

        monkeypatch.setattr(club, "change", slowly)
        await service.upkeep.resume()
        assert (await ask(service, "GET", path, ann)).game_count == 2


async def test_on_a_full_disk_a_club_can_still_be_read(file, monkeypatch):
    async def full(*_, **__):
        raise Unavailable("store-disk-full")

    async with service_on(file) as service:
        path, evening, ann, tables = await evening_of(service)
        service.rooms.observers.stored.clear()
        for table in tables:
            await play_out(service, *table)
        monkeypatch.setattr(service.rooms.store.threads, "write", full)
        assert (await ask(service, "GET", path, ann)).name == "Home"
        assert (await ask(service, "GET", evening, ann)).game == 1
        assert (await ask(service, "GET", f"{path}/export", ann))["games"] == []


async def test_an_evening_that_is_called_off_keeps_its_finished_games_and_no_other_table(file):
    async with service_on(file) as service:
        path, evening, ann, (finished, begun) = await evening_of(service)
        await play_out(service, *finished)
        await play_out(service, *begun, moves=1)
        for _ in range(2):
            await ask(service, "DELETE", evening, ann)
        club, shown = await ask(service, "GET", path, ann), await ask(service, "GET", evening, ann)
        assert (club.game_count, club.tables, shown.finished, shown.called_off) == (1, [], True, True)
        assert sql(file, "SELECT code FROM tables") == [(finished[0],)]


async def test_what_bots_have_played_counts_for_nobody(file):
    async with service_on(file) as service:
        path, evening, ann, (abandoned, played) = await evening_of(service, games=1)
        await ask(service, "POST", f"{evening}/tables/{abandoned[0]}/move-on", ann, everybody=True)
        for table in (abandoned, played):
            await play_out(service, *table)
        club, shown = await ask(service, "GET", path, ann), await ask(service, "GET", evening, ann)
        assert [row.games for row in club.standings] == [1, 1]
        assert [(row.games, row.place is None) for row in shown.standings] == [(1, False)] * 2 + [
            (0, True)
        ] * 2
        assert sorted(game.caveats for game in club.games) == [[], ["substitute"]]


async def exported(service, path, token):
    return to_json(await ask(service, "GET", f"{path}/export", token)).encode()


async def test_a_club_moves_whole_and_its_members_claim_their_names_again(file, tmp_path):
    async with service_on(file) as old, service_on(tmp_path / "new.db") as new:
        path, evening, ann, tables = await evening_of(old, games=1)
        for table in tables:
            await play_out(old, *table)
        for sheet in (SHEET, mended(SHEET), replace(SHEET, id="0123456789abcdef", players=("A", "B", "C"))):
            await ask(old, "POST", f"{path}/games", ann, content=to_csv(sheet))
        await ask(old, "DELETE", f"{path}/games/0123456789abcdef", ann)
        before = await ask(old, "GET", path, ann)
        await ask(old, "PATCH", f"{path}/members/{before.members[1].id}", ann, name="Bo")
        await ask(old, "DELETE", f"{path}/members/{before.members[2].id}", ann)
        file_ = await exported(old, path, ann)

        moved = await ask(new, "POST", "clubs/import?member=m1", content=file_)
        again = json.loads(await exported(new, f"clubs/{moved.club}", moved.token))
        assert again == json.loads(file_) and moved.member == before.members[1].id
        there = evening.replace(path, f"clubs/{moved.club}")
        assert (await ask(new, "GET", there, moved.token)).standings == (
            await ask(old, "GET", evening, ann)
        ).standings
        claimed = await ask(
            new, "POST", f"clubs/{moved.club}/members", invite=moved.invite, name="", claim=before.you
        )
        assert (await ask(new, "GET", f"clubs/{moved.club}", claimed.token)).game_count == 3


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda file: {}, None),
        (lambda file: {"format": "grasshopper-browser"}, "club-file-other"),
        (lambda file: {"version": 3}, "store-newer"),
        (lambda file: {"games": [{}]}, "club-file-field"),
        (lambda file: {"members": file["members"][:1]}, "club-file-damaged"),
        (lambda file: {"members": file["members"][1:]}, "club-not-in-file"),
    ],
)
async def test_the_released_export_opens_and_a_damaged_one_names_its_cause(file, change, code):
    released = json.loads((ROOT / "tests/fixtures/v4/club-export-1.json").read_bytes())
    path, content = (
        f"clubs/import?member={released['members'][0]['name']}",
        json.dumps(released | change(released)),
    )
    async with service_on(file) as service:
        if code:
            with pytest.raises(Problem) as refusal:
                await ask(service, "POST", path, content=content.encode())
            assert (refusal.value.code, sql(file, "SELECT * FROM clubs")) == (code, [])
            return
        moved = await ask(service, "POST", path, content=content.encode("utf-16"))
        again = json.loads(await exported(service, f"clubs/{moved.club}", moved.token))
    for part in ("games", "daily", "evenings"):
        assert len(again[part]) == len(released[part]) > 0
    assert [each["record"] for each in again["games"]] == [each["record"] for each in released["games"]]
    assert wins(again["standings"]) == wins(released["standings"])


def wins(standings):
    return {row["member"]: (row["games"], row["wins"]) for row in standings}


class Model:
    """Anybody tries anything. An answer may be lost, and the process killed before it is asked again."""

    def __init__(self, file, seed):
        self.file, self.chance, self.stack = file, random.Random(seed), AsyncExitStack()

    async def restart(self):
        await self.stack.aclose()
        self.service = await self.stack.enter_async_context(service_on(self.file))

    async def ask(self, method, path, token=None, /, **body):
        key = new_token()
        for last in (False, True)[self.chance.random() > 0.3 :]:
            with suppress(Problem):
                answer = None
                answer = await ask(self.service, method, path, token, key=key, **body)
            if not last and self.chance.random() < 0.3:
                await self.restart()
        return answer

    async def step(self, number):
        pick, club, tokens = self.chance.choice, self.club, self.tokens
        shown = await self.as_organiser()
        ids, token = [each.id for each in shown.members], pick([*tokens, self.organiser, self.organiser])
        member, other = f"{club}/members/{pick([*ids, *(each.id for each in shown.removed)])}", pick(ids)
        games = [each.id for each in (*shown.games, *shown.taken_out)] or ["none"]
        evening = f"{club}/evenings/{shown.evenings[0].id if shown.evenings else 'none'}"
        code = pick([each.code for each in shown.tables] or ["none"])
        some = self.chance.sample(ids, min(len(ids), self.chance.randint(2, 5)))
        names = tuple(self.chance.sample(["Ann", "M1", "M2", "M3", "Guest"], 3))
        sheet = to_csv(replace(SHEET, id=f"{self.chance.randrange(4):020}", players=names))
        requests = [
            (
                "POST",
                f"{club}/members",
                {"invite": shown.invite, "name": f"N{number}", "claim": pick([None, other])},
            ),
            (
                "PATCH",
                member,
                pick([{"name": f"N{number}"}, {"organiser": pick([True, False])}, {"merge_into": other}]),
            ),
            ("DELETE", member, {}),
            ("POST", f"{member}/link", {}),
            ("POST", f"{club}/recovery", {}),
            ("PUT", f"{club}/sharing", {"tokens": [pick(tokens)]}),
            ("POST", f"{club}/games", {"content": sheet}),
            ("DELETE", f"{club}/games/{pick(games)}", {}),
            ("POST", f"{club}/games/{pick(games)}/put-back", {}),
            ("POST", f"{club}/tables", {"members": some[:3], "rules": SHORT, "start": True}),
            ("POST", f"{club}/evenings", {"members": ids[:5], "games": 2, "table_size": 3, "rules": SHORT}),
            ("PATCH", evening, {"members": some}),
            ("POST", f"{evening}/tables/{code}/move-on", {"everybody": pick([True, False])}),
            ("DELETE", evening, {}),
            ("DELETE", f"tables/{code}", {}),
        ]
        if shown.tables and self.chance.random() < 0.3:
            seats = [
                each
                for each in tokens
                if (view := await self.ask("GET", f"tables/{code}", each)) and view.seat is not None
            ]
            if seats:
                await play_out(self.service, code, seats, pick([1, None]))
        method, path, body = pick(requests)
        answer = await self.ask(method, path, token, **body)
        tokens += [answer.token] if hasattr(answer, "token") else []

    async def as_organiser(self):
        """With any token that was ever given out."""
        for token in reversed(self.tokens):
            with suppress(Problem):
                shown = await ask(self.service, "GET", self.club, token)
                if any(each.organiser and each.id == shown.you for each in shown.members):
                    self.organiser = token
                    return shown
        raise AssertionError("no organiser can get in")


@pytest.mark.parametrize("seed", range(4))
async def test_a_seeded_club_adds_up_and_leaves_no_table_behind(file, seed):
    model = Model(file, seed)
    async with model.stack:
        await model.restart()
        model.club, tokens, _ = await club_of(model.service, 6)
        model.tokens = list(tokens.values())
        for number in range(70):
            await model.step(number)
        await model.restart()
        await model.service.upkeep.resume()
        shown = await model.as_organiser()
        whole = json.loads(await exported(model.service, model.club, model.organiser))
        played, won = Counter(), Counter()
        for game in (each["sheet"]["game"] for each in whole["games"]):
            played.update(filter(None, game["members"]))
            won.update(
                each
                for each, total in zip(game["members"], game["totals"], strict=True)
                if total == max(game["totals"])
            )
        present = {each.id for each in shown.members}
        assert wins(whole["standings"]) == {
            each: (played[each], won[each]) for each in played if each in present
        }
        for (code,) in sql(file, "SELECT code FROM tables"):
            assert (await model.service.rooms.find(code)).table.finished or code in {
                each.code for each in shown.tables
            }
        await ask(model.service, "DELETE", model.club, model.organiser)
        assert sql(file, "SELECT * FROM tables") == []
