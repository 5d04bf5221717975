"""From a table to a challenge and its table, and to `champion` in the same seat."""

import json
import re

import pytest

from grasshopper import from_record
from grasshopper.coach.replay import lines_of, played_on
from grasshopper.data import to_json
from grasshopper.errors import Problem
from grasshopper.rules import Game
from tests.support.service import ask, play_out, service_on

pytestmark = pytest.mark.anyio
BOTS = ["random", "beginner"]
HOUSE = {"hands": [4, 3, 5], "bids": "uneven", "scoring": {"zero": 50}}


async def record_after(service, ticket, moves=None):
    await play_out(service, ticket.code, [ticket.token], moves)
    return await ask(service, "GET", f"tables/{ticket.code}/record")


async def test_the_same_moves_in_a_challenge_give_the_same_game(tmp_path):
    async with service_on(tmp_path / "db") as service:
        ticket = await ask(service, "POST", "tables", name="Ann", bots=BOTS, rules=HOUSE, start=True)
        assert (await record_after(service, ticket, moves=6))["bot_seed"] is None
        record = await record_after(service, ticket)
        sent = await ask(service, "POST", "challenges", record=record, seat=0, name="Anna")
        assert sent == await ask(service, "POST", "challenges/read", text=sent.text)
        assert (sent.sender, sent.opponents, sent.rules) == ("Anna", BOTS, record["rules"])
        assert not re.search(r'"[RYGB]\d+"', to_json(sent))

        taken = await ask(service, "POST", "challenges/play", text=sent.text, name="Pip")
        path = f"tables/{taken.code}"
        await play_out(service, taken.code, [taken.token], moves=1)
        view = await ask(service, "GET", path, taken.token)
        assert not view.can_take_back and not view.seats[0].hints
        with pytest.raises(Problem, match="no move can be taken back"):
            await ask(service, "POST", f"{path}/take-back", taken.token, version=view.version)
        again = await record_after(service, taken)
        for each in (*again["rounds"], *record["rounds"]):
            each["hands"] = list(map(sorted, each["hands"]))
        assert again["rounds"] == record["rounds"]
        assert again["practice"] and again["players"].count("Pip") == 1
        answer = await ask(service, "POST", "challenges", record=again, seat=0, name="Pip")
        assert (answer.cards, answer.lines) == (sent.cards, sent.lines)


async def test_the_champion_plays_the_finished_rounds_one_at_a_time(tmp_path):
    async with service_on(tmp_path / "db") as service:
        ticket = await ask(
            service, "POST", "tables", name="Ann", bots=BOTS, rules={"max_hand": 2}, start=True
        )
        for moves, rounds in ((6, 2), (None, 4)):
            record = await record_after(service, ticket, moves)
            review = await ask(service, "POST", "reviews", content=json.dumps(record).encode())
            steps = [
                await ask(service, "GET", f"reviews/{review.id}/seats/0/champion") for _ in range(rounds + 1)
            ]
            assert [len(each.champion) for each in steps] == [*range(1, rounds + 1), rounds]
            assert [each.complete for each in steps] == [False] * (rounds - 1) + [True] * 2
            assert len(steps[-1].record["rounds"]) == rounds
        game = from_record(record)
        start = Game.start(game.players, game.rules, game.deals, game.first_dealer)
        whole = played_on(start, ["champion", *BOTS], int(record["bot_seed"]), rounds)
        assert from_record(steps[-1].record).rounds == whole.rounds
        assert (steps[-1].own, steps[-1].opponents) == (lines_of(game.scores, 0), BOTS)
