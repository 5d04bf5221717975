"""Prints seeded random games under random rules, with what Python makes of each. The pad must agree."""

import json
import random
from dataclasses import asdict, fields
from typing import Any

from grasshopper.history.copies import root_of
from grasshopper.rules import MAX_HAND, MAX_ROUNDS, Rules, Scoring
from grasshopper.rules.scoring import MAX_POINTS, SCORING_PRESETS
from grasshopper.scorepad.sheet import Sheet, SheetRound
from grasshopper.scorepad.writing import to_csv


def _asked(chance: random.Random) -> dict[str, Any]:
    most = chance.randint(1, MAX_HAND)
    own = [chance.randint(1, most) for _ in range(chance.randint(1, MAX_ROUNDS - 1))]
    deals = [{}, {"hands": own}, {"hands": [*own, 1], "blind": True}, {"hands": Rules(max_hand=most).hands}]
    numbers = {each.name: chance.choice([0, chance.randint(0, MAX_POINTS)]) for each in fields(Scoring)}
    return {
        "lead": chance.choice(["bidder", "winner"]),
        "max_hand": most,
        **chance.choice(deals),
        "bids": chance.choice(["free", "uneven"]),
        "scoring": chance.choice([numbers, {}, {"grasshopper": 0}]),
    }


def _round(chance: random.Random, size: int, seats: int) -> SheetRound:
    takers = chance.choices(range(seats), k=size)
    tricks = tuple(map(takers.count, range(seats)))
    return SheetRound(tuple(chance.choice([n, n, 0, chance.randint(0, size)]) for n in tricks), tricks)


def _case(seed: int) -> dict[str, Any]:
    chance = random.Random(seed)
    asked, seats = _asked(chance), chance.randint(2, 7)
    rules = Rules.from_plain(asked)
    scores = tuple(_round(chance, size, seats) for size in rules.hands)
    sheet = Sheet(tuple(f"Seat {seat}" for seat in range(seats)), rules, scores, 0, id="game")
    others = [sum(score.bids) - score.bids[index % seats] for index, score in enumerate(scores)]
    return {
        "asked": asked,
        "plain": rules.plain(),
        "result": sheet.result(),
        "forbidden": list(map(rules.forbidden_bid, rules.hands, others)),
        "root": root_of(sheet),
        "csv": to_csv(sheet).decode(),
    }


if __name__ == "__main__":
    presets = {name: asdict(scoring) for name, scoring in SCORING_PRESETS.items()}
    print(json.dumps({"presets": presets, "cases": list(map(_case, range(200)))}))
