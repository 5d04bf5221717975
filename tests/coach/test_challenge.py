"""A challenge's link: what it holds, and what is said of one that is broken."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest

from grasshopper import Rules, new_game
from grasshopper.coach.challenge import MAX_LENGTH, challenge_from, pack, unpack
from grasshopper.coach.replay import played_on
from grasshopper.errors import Problem
from grasshopper.rules import SCORING_PRESETS
from tests.helpers import ROOT

STORED = (ROOT / "tests/fixtures/v4/challenge-1.txt").read_text().strip()
HOUSE = Rules("winner", hands=(3, 2, 4), bids="uneven", scoring=SCORING_PRESETS["ten-and-two"])


def played(rules, seats=3, rounds=40):
    game = new_game(["Pip", "Zoë 🦗", *"ABCDE"][:seats], rules, seed=5)
    return played_on(game, ["random"] * seats, 7, rounds)


def levels(seats=3):
    return ["casual", None, *["beginner"] * (seats - 2)]


def refusal(text):
    with pytest.raises(Problem) as refused:
        unpack(text)
    return refused.value.code


@pytest.mark.parametrize(("rules", "seats"), [(Rules(), 4), (HOUSE, 3), (Rules(hands=[10] * 40), 7)])
def test_a_link_holds_the_whole_game_and_the_senders_result(rules, seats):
    game = played(rules, seats)
    text = pack(challenge_from(game, levels(seats), 2**62 - 1, helped=True, day="2027-01-02"))
    found = unpack(f"{text}).")
    assert len(text) < MAX_LENGTH / 2 and text[-1].isalnum()
    assert (found.seat, found.bots, found.bot_seed) == (1, levels(seats), 2**62 - 1)
    assert (found.helped, found.day, sum(line.points for line in found.lines)) == (
        True,
        "2027-01-02",
        game.totals[1],
    )
    assert played_on(found.game, ["random"] * seats, 7, 40).rounds == game.rounds
    assert (found.game.players, found.game.rules) == (game.players, rules)


def test_a_game_that_was_ended_early_is_sent_as_far_as_it_went():
    game = played(Rules(), rounds=3)
    found = unpack(pack(challenge_from(game, levels(), 0, day="2027-01-02")))
    assert (found.game.rules, len(found.game.deals), found.day) == (Rules(hands=(1, 2, 3)), 3, "2027-01-02")
    assert found.cards == challenge_from(played(Rules()), levels(), 0).cards
    assert found.cards != challenge_from(played(HOUSE), levels(), 0).cards


def test_the_link_of_this_format_goes_on_opening():
    found = unpack(STORED)
    assert (found.game.players[found.seat], found.game.rules, found.cards) == (
        "Zoë 🦗",
        HOUSE,
        "9929065d43cfdfb46789cde7",
    )
    assert [line.points for line in found.lines] == [14, 14, -6]


def test_a_link_that_is_cut_anywhere_says_so_and_a_changed_one_never_gives_other_cards():
    assert {refusal(STORED[:length]) for length in range(1, len(STORED) - 2)} == {"challenge-cut"}
    for place in range(2, len(STORED) - 3):
        changed = STORED[:place] + "AQ"[STORED[place] == "A"] + STORED[place + 1 :]
        with pytest.raises(Problem, match=r"changed|cut short"):
            unpack(changed)
    assert [refusal(text) for text in ("", "hello", f"2{STORED[1:]}")] == [
        "challenge-damaged",
        "challenge-damaged",
        "challenge-newer",
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"bots": ["os:system", None, "casual"]},
        {"bots": [None, None, "casual"]},
        {"bots": [None, "casual"]},
        {"deals": ["(" * 10, "(" * 7, "(" * 13]},
        {"deals": ["", "~", "é"]},
        {"bids": [9, 0, 0]},
        {"tricks": []},
        {"first_dealer": 3},
        {"players": ["Ann", "\x1b[2J", "Cy"]},
        {"players": ["Ann", "\ud800", "Cy"]},
        {"rules": {"jokers": 2}},
        {"day": "../x"},
        {"padding": " " * 100_000},
    ],
)
def test_a_link_that_was_made_up_is_refused(change):
    fields = json.loads(zlib.decompressobj().decompress(urlsafe_b64decode(STORED[2:] + "==")))
    made_up = urlsafe_b64encode(zlib.compress(json.dumps(fields | change).encode()))
    assert refusal(f"1.{made_up.decode()}") == "challenge-damaged"
