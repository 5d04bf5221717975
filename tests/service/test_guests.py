"""A device as the host of other phones, and as the one that carries on when that host is lost."""

import json

import pytest

from grasshopper.table.keys import digest
from tests.helpers import EXAMPLES
from tests.support.device import Storage

pytestmark = pytest.mark.anyio
WHOLE = json.loads((EXAMPLES / "two-players-short.json").read_bytes()) | {
    "id": "lost",
    "played_at": "2026-05-31T18:00:00+00:00",
    "practice": False,
    "ended_early": False,
    "bots": [None, None],
    "caveats": ["hints", "substitute"],
    "hinted": [1],
}
SO_FAR = WHOLE | {"rounds": WHOLE["rounds"][:2]}
SEATS = [{"token_hash": digest("first")}, {"token_hash": digest("second")}]


async def test_a_guest_is_offered_one_table_at_a_servers_rates(tab):
    async with tab(Storage()) as ask:
        shared, private = [await ask("POST", "tables", name="Ann") for _ in range(2)]
        table, guest = f"tables/{shared['code']}", {"address": "key", "table": shared["code"]}
        token = (await ask("POST", f"{table}/join", guest=guest, name="Bo"))["token"]
        for method, path in [
            ("POST", "tables"),
            ("GET", "daily/today"),
            ("GET", f"tables/{private['code']}"),
        ]:
            assert (await ask(method, path, guest=guest, name="Bo"))["status"] == 404

        async def refusals(token, guest):
            answers = [
                await ask("POST", f"{table}/reactions", token, guest=guest, reaction="wow") for _ in range(12)
            ]
            return [answer["status"] for answer in answers if answer]

        assert await refusals(token, guest) == [429, 429]
        assert await refusals(shared["token"], None) == []


async def test_a_game_goes_on_from_its_record_with_its_seats_and_caveats(tab):
    storage = Storage()
    async with tab(storage) as ask:
        made = [
            await ask("POST", "continuations", key="the same key", record=SO_FAR, seats=SEATS, host=1)
            for _ in range(2)
        ]
        assert list(storage.logs) == [made[0]["code"]] == [made[1]["code"]] and made[0]["hand"] == []
    async with tab(storage) as ask:
        view = await ask("GET", f"tables/{made[0]['code']}", "second")
        record = await ask("GET", f"tables/{made[0]['code']}/record")
    assert (view["seat"], view["round"], view["phase"], view["seats"][1]["host"]) == (1, 3, "bidding", True)
    assert len(view["hand"]) == view["hand_sizes"][2]
    assert (record["caveats"], record["hinted"]) == (["hints", "substitute"], [1])
    assert [each["plays"] for each in record["rounds"]] == [each["plays"] for each in SO_FAR["rounds"]]


async def test_somebody_whose_seat_a_bot_had_played_keeps_the_seat_and_gets_no_credit(tab):
    async with tab(Storage()) as ask:
        record = SO_FAR | {"bots": ["casual", None]}
        code = (await ask("POST", "continuations", record=record, seats=SEATS, host=1))["code"]
        assert (await ask("GET", f"tables/{code}", "first"))["seats"][0]["bot"] is None
        assert (await ask("GET", f"tables/{code}/record"))["bots"] == ["casual", None]


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"record": WHOLE}, "table-finished"),
        ({"seats": [{"bot": "os:system"}, {}]}, "server-field-not-among"),
        ({"seats": [{}, {"bot": "zero"}]}, "table-seats-do-not-fit"),
        ({"seats": SEATS[:1]}, "table-seats-do-not-fit"),
        ({"seats": SEATS[:1] * 2}, "table-seats-do-not-fit"),
        ({"seats": [{"token_hash": "member:1"}, {}]}, "table-seats-do-not-fit"),
    ],
)
async def test_what_cannot_go_on_is_refused(tab, wrong, code):
    async with tab(storage := Storage()) as ask:
        answer = await ask("POST", "continuations", **{"record": SO_FAR, "seats": SEATS, "host": 1} | wrong)
    assert (answer["error"]["code"], storage.logs) == (code, {})
