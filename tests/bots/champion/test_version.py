"""Cached evaluations are kept under `champion.fingerprint()`, so it must change whenever results do."""

import subprocess
import sys
from dataclasses import astuple
from hashlib import sha256

from grasshopper import bots
from grasshopper.bots import champion, weights
from grasshopper.coach import judge
from tests.helpers import ROOT, random_positions

# By fingerprint. Never change a line: raise `champion.VERSION`, and add one.
RESULTS = {
    "73120744294849af": "a4b64f8818267818",
    "6587276a4f44c11b": "97debef4d5e77ff4",
    "3cb969626728dff9": "af6138682856a271",
    "fe84b824d6c7ef2b": "c2a77d7ec370c245",
    "95ac14cb4251d52c": "acd9b9ef0699a009",
}


def results():
    for seats, lead, max_hand in [(2, "bidder", 10), (4, "winner", 5), (7, "bidder", 3)]:
        games = list(random_positions(seats, lead, max_hand, seed=seats))[:-1]
        for game in games[::-7]:
            view = game.view(game.to_move)
            yield [bots.create(name, 1).choose(view) for name in ("expert", "champion")]
            for each in champion.evaluate(view, seed=1, effort=16):
                yield each.move, [round(figure, 6) for figure in astuple(each)[1:]]
            yield list(map(astuple, judge.weigh(view)))
        yield judge.par(view.round), judge.par(games[-1].round)


def test_the_results_are_those_of_this_version():
    digest = sha256(repr(list(results())).encode()).hexdigest()[:16]
    assert RESULTS.get(champion.fingerprint()) == digest, f"{champion.fingerprint()} now gives {digest}"


def test_the_fingerprint_follows_the_version_and_the_weights(monkeypatch):
    fingerprints = {champion.fingerprint()}
    monkeypatch.setattr(champion, "VERSION", champion.VERSION + 1)
    fingerprints.add(champion.fingerprint.__wrapped__())
    for name in ("SHIPPED", "SELFISH"):
        monkeypatch.setattr(weights, name, ROOT / "README.md")
        fingerprints.add(champion.fingerprint.__wrapped__())
    assert len(fingerprints) == 4


def test_it_needs_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import grasshopper.bots.champion, grasshopper.coach.judge, grasshopper.record
grasshopper.bots.champion.fingerprint()
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["grasshopper"]
