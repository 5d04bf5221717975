"""What tests of every part need: the command, the examples, and games to look at."""

import os
import random
import subprocess
import sys
from dataclasses import fields, replace
from pathlib import Path

from grasshopper import Rules, new_game
from grasshopper.dealing import deal_game
from grasshopper.rules import DECK, LEADS, Deal, Scoring

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"
GRASSHOPPER = [sys.executable, "-m", "grasshopper"]


def run_command(*arguments, env=None, **options):
    return subprocess.run(
        [*GRASSHOPPER, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=300,
        check=False,
        **options,
    )


def random_positions(seats, lead="bidder", max_hand=10, seed=0):
    """Every position of one game played at random, the finished one included."""
    chance = random.Random(seed)
    game = new_game([f"P{seat}" for seat in range(seats)], Rules(lead, max_hand), seed=seed)
    yield game
    while not game.finished:
        game = game.after(chance.choice(game.view(game.to_move).legal_moves))
        yield game


def random_rules(chance):
    """The JSON object, with every field."""
    blind, names = chance.random() < 0.5, (each.name for each in fields(Scoring))
    return {
        "lead": chance.choice(LEADS),
        "hands": [*chance.choices(range(1, 11), k=chance.choice([1, 2, 5, 9, 39])), *[1] * blind],
        "blind": blind,
        "bids": chance.choice(["free", "uneven"]),
        "scoring": {name: chance.choice([0, chance.randint(1, 100)]) for name in names},
    }


def played_out(rules, seed=0):
    """A game of three, played at random."""
    chance, game = random.Random(seed), new_game(["A", "B", "C"], rules, seed, first_dealer=0)
    while not game.finished:
        game = game.after(chance.choice(game.view(game.to_move).legal_moves))
    return game


def with_other_unseen_cards(game, seat, seed=0):
    """The same game, but for the cards that `seat` has not seen. Hands keep their number of trumps."""
    chance = random.Random(seed)
    round_ = game.round
    seen = {round_.trump_card, *game.view(seat).hand, *(card for _, card in round_.plays())}
    swap = {card: card for card in seen}
    for is_trump in (True, False):
        unseen = [card for card in DECK if card not in seen and (card.colour is round_.trump) == is_trump]
        swap |= zip(unseen, chance.sample(unseen, len(unseen)), strict=True)

    def swapped(hands):
        return tuple(tuple(swap[card] for card in hand) for hand in hands)

    index = round_.number - 1
    deal = Deal(swapped(game.deals[index].hands), round_.trump_card)
    later = deal_game(round_.seats, game.rules, chance)[index + 1 :]
    return replace(game, deals=(*game.deals[:index], deal, *later), hands=swapped(game.hands))


def holds(whole, part):
    """Whether `whole` has all of `part`, and at most further fields."""
    if isinstance(part, dict):
        return all(holds(whole[name], part[name]) for name in part)
    if isinstance(part, list):
        return all(holds(*pair) for pair in zip(whole, part, strict=True))
    return whole == part
