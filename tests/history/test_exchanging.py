"""Three devices and a club hand each other copies, old backups among them, in any order and again.

The club is the real one. A device is no more than the merge here; the web app tests its own in the same way.
"""

import random
from dataclasses import replace
from datetime import datetime
from operator import attrgetter

import pytest

from grasshopper.club import games, members, viewing
from grasshopper.club.applying import apply
from grasshopper.history import revisions
from grasshopper.history.copies import rivals
from grasshopper.history.game import sheet_of
from tests.club.clubs import SHEET, club_of, offered


def heads(sheets):
    return revisions.heads(sheets, attrgetter("revision"))


class Device:
    def __init__(self, name):
        self.name, self.copies = name, {}

    def take(self, *sheets):
        for sheet in sheets:
            self.copies[sheet.id] = heads([*self.copies.get(sheet.id, ()), sheet])

    def everything(self):
        return [sheet for copies in self.copies.values() for sheet in copies]

    def revise(self, sheet):
        known = [each.revision for each in self.copies.get(sheet.id, ())]
        self.take(made := replace(sheet, revision=revisions.after(known, self.name)))
        return made

    def exchange_with(self, club):
        for verdict in offered(club, self.everything(), can_ask=True).verdicts:
            assert verdict.standing != "refused"
        self.take(*(sheet_of(viewing.copy_of(each), 1) for each in club.games.values()))


@pytest.mark.parametrize("seed", range(30))
def test_all_end_the_same_and_nothing_is_lost_unasked(seed):
    chance, devices = random.Random(seed), [Device(name) for name in "abc"]
    club, ann, *people = club_of("Ann", *SHEET.players)
    made, backups, taken_out = [], [[]], set()
    for step in range(1, 80):
        device, kind = chance.choice(devices), chance.random()
        settled = [found[0] for copies in device.copies.values() if len(found := rivals(copies)) == 1]
        if kind < 0.07:
            made.append(
                device.revise(replace(SHEET, id=f"{step:020}", played_at=datetime(2000 + step, 1, 1)))
            )
        elif kind < 0.4 and settled:
            # Few values, so that corrections undo each other too.
            made.append(device.revise(replace(chance.choice(settled), start=(chance.randint(1, 3), 0, 0))))
        elif kind < 0.55:
            backups.append(device.everything())
        elif kind < 0.75:
            device.take(*chance.choice(backups))
        elif kind < 0.92:
            device.exchange_with(club)
        elif kind < 0.98:
            apply(club, members.change(club, ann, chance.choice(people).id, f"Name {step}", None))
        elif counted := club.counted_games:
            taken_out.add(game := chance.choice(counted).id)
            apply(club, games.take_out(club, club.active_members[0], game))

    for device in devices * 2:
        device.take(*(sheet for other in chance.sample(devices, 3) for sheet in other.everything()))
    for game_id, copies in devices[0].copies.items():
        # Whatever no later change has seen is still there, and is asked about if it differs.
        unseen = heads(each for each in made if each.id == game_id)
        assert {each.start for each in rivals(copies)} == {each.start for each in unseen}
        devices[0].revise(chance.choice(rivals(copies)))
    for device in devices:
        device.take(*devices[0].everything(), *chance.choice(backups))
        device.exchange_with(club)

    assert devices[0].copies == devices[1].copies == devices[2].copies
    assert {game.id: game.totals for game in club.counted_games} == {
        game_id: copies[0].totals for game_id, copies in devices[0].copies.items() if game_id not in taken_out
    }
    assert club.active_members == [ann, *people]
