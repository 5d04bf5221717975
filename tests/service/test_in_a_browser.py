"""The tabs of one device, and its storage."""

import asyncio

import pytest

from tests.support.device import Storage

pytestmark = pytest.mark.anyio


async def two_people(ask):
    """The table's path, the token of the first to bid, and the version."""
    host = await ask("POST", "tables", name="Ann", rules={"max_hand": 2}, first_dealer=1, bots=["zero"])
    path = f"tables/{host['code']}"
    guest = await ask("POST", f"{path}/join", name="Bo")
    return path, guest["token"], (await ask("POST", f"{path}/start", host["token"]))["version"]


async def test_of_two_tabs_that_move_at_once_one_is_refused(tab):
    storage = Storage()
    async with tab(storage) as one, tab(storage) as other:
        path, token, version = await two_people(one)
        await other("GET", path, token)
        moves = (
            ask("POST", f"{path}/moves", token, id=bid, version=version, move=bid)
            for bid, ask in enumerate((one, other))
        )
        first, second = await asyncio.gather(*moves)
        assert first["current"]["bids"][2] == 0 and second["status"] == 409
        assert (await other("GET", path, token))["current"]["bids"][2] == 0


async def test_what_a_full_storage_refused_is_stored_once_there_is_room(tab):
    storage = Storage()
    storage.full = True
    async with tab(storage) as ask:
        path, token, version = await two_people(ask)
        assert storage.logs == {} and (await ask("GET", path, token))["legal_moves"] == [0, 1]
        storage.full = False
        view = await ask("POST", f"{path}/moves", token, id="a", version=version, move=1)
    async with tab(storage) as later:
        assert (await later("GET", path, token))["current"] == view["current"]


async def test_a_log_that_cannot_be_read_is_not_a_missing_table(tab):
    storage = Storage()
    async with tab(storage) as playing, tab(storage) as fresh:
        path, token, version = await two_people(playing)
        storage.unreadable = True
        for ask in (playing, fresh):
            refusal = await ask("GET", path, token)
            assert (refusal["status"], refusal["error"]["code"]) == (503, "store-device-unreadable")
        storage.unreadable = False
        assert [(await ask("GET", path, token))["version"] for ask in (playing, fresh)] == [version] * 2


async def test_with_the_storage_switched_off_a_new_game_plays_in_memory(tab):
    storage = Storage()
    storage.full = storage.unreadable = True
    async with tab(storage) as ask:
        path, token, version = await two_people(ask)
        await ask("POST", f"{path}/moves", token, id="a", version=version, move=1)
        assert (await ask("GET", path, token))["current"]["bids"][2] == 1


async def test_a_game_against_bots_alone_waits_for_nobody(tab):
    async with tab(Storage()) as ask:
        alone = await ask("POST", "tables", name="Ann", first_dealer=1, bots=["zero"], start=True)
        path, token, _ = await two_people(ask)
        seats = [{"code": alone["code"], "token": alone["token"]}, {"code": path[7:], "token": token}]
        assert (await ask("GET", f"tables/{alone['code']}", alone["token"]))["legal_moves"]
        assert [each["table"]["waits"] for each in await ask("POST", "waiting", seats=seats)] == [
            None,
            "turn",
        ]
