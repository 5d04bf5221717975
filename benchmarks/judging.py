"""The search beside a much longer one, and beside another checkout's.

python -m benchmarks.judging hints                  how many bid hints give points away
python -m benchmarks.judging endgame                what is left to gain in the last three tricks
python -m benchmarks.judging review OTHER_CHECKOUT  a review's processor time
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from benchmarks.coach_ranking import play
from grasshopper import View, bots, to_record
from grasshopper.bots import champion
from grasshopper.bots.champion.race import Race
from grasshopper.bots.champion.utility import Utility
from grasshopper.coach.hints import hint
from grasshopper.coach.positions import turns

# 16 times the deals of `champion.evaluate`.
_LONG_LOOK = 4096
_REVIEW = """
import json, sys, time
from grasshopper import from_record, new_game
from grasshopper.coach.review import review_game, summarise
warming, *games = map(from_record, json.load(sys.stdin))
list(review_game(warming, 0))
began = time.process_time()
losses = [summarise(list(review_game(game, 0))).accounts[-1].loss for game in games]
print(time.process_time() - began, sum(losses))
"""


def _bids() -> Iterator[View]:
    for seed in count(100):
        game = play("casual", 4, seed)
        for round_ in game.rounds:
            yield next(before for before, _ in turns(game, round_.number) if before.to_move == 0).view(0)


def hints(number: int) -> None:
    losses = []
    for view in islice(_bids(), number):
        points = {each.move: each.points for each in champion.evaluate(view, 1, _LONG_LOOK)}
        losses.append(max(points.values()) - points[hint(view).move])
    costly = sum(loss >= 2 for loss in losses)
    print(f"{costly} of {number} bid hints give away 2 points or more; mean {statistics.fmean(losses):.3f}")


def endgame(number: int) -> None:
    losses = dict.fromkeys(("expert", "champion"), 0.0)
    for game in (play("expert", 4, seed) for seed in range(number)):
        for view in (before.view(0) for each in game.rounds for before, _ in turns(game, each.number)):
            if view.round.bidding or len(view.hand) > 3 or len(view.legal_moves) < 2:
                continue
            race = Race(view, 1, Utility(view).of)
            race.play(_LONG_LOOK)
            for name in losses:
                losses[name] += max(
                    race.gap(each, race.actions[bots.choose(name, 0, view)]) for each in race.running
                )
    for name, loss in losses.items():
        print(f"{name} gives away {loss / number:.2f} points a game in the last three tricks")


def review(other: Path, number: int) -> None:
    games = [play("casual", 4, 0, max_hand=2), *(play("casual", 4, seed) for seed in range(number))]
    records, seconds = json.dumps(list(map(to_record, games))), []
    for checkout in (other, Path(__file__).parent.parent):
        env = os.environ | {"PYTHONPATH": str(checkout / "src")}
        printed = subprocess.check_output([sys.executable, "-c", _REVIEW], input=records, env=env, text=True)
        took, loss = (float(each) / number for each in printed.split())
        seconds.append(took)
        print(f"{checkout.name}: {took:.1f} s of processor and {loss:.1f} points given away a game")
    print(f"ratio {seconds[1] / seconds[0]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["hints", "endgame", "review"])
    parser.add_argument("other", type=Path, nargs="?")
    parser.add_argument("--count", type=int)
    asked = parser.parse_args()
    if asked.what == "hints":
        hints(asked.count or 300)
    elif asked.what == "endgame":
        endgame(asked.count or 10)
    else:
        review(asked.other or parser.error("review needs the other checkout"), asked.count or 3)


if __name__ == "__main__":
    main()
