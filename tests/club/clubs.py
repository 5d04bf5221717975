"""Clubs as plain data. A member's first token hash is their name."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from grasshopper.club import events, games, members, viewing
from grasshopper.club.applying import CLUB_LOG, apply
from grasshopper.club.history import History
from grasshopper.club.state import Club
from grasshopper.errors import Problem
from grasshopper.history.people import People
from grasshopper.scorepad.loading import parse_games
from tests.helpers import EXAMPLES

INVITE = "BCDFGHJK"
# Nagyi, Öcsi and Szülő. It has no id, as a sheet that somebody typed.
(TYPED,) = parse_games((EXAMPLES / "sheet-wide-excel.csv").read_bytes())
SHEET = replace(TYPED, id="3f0c1d2e4b5a69788796")


def club_of(organiser, *others):
    """The club, and then its members."""
    club = Club("club")
    apply(club, events.Founded("The Meadow", INVITE, "founder", organiser, organiser))
    for name in others:
        apply(club, members.join(club, INVITE, name, name, None))
    return club, *club.active_members


@contextmanager
def refused(code):
    with pytest.raises(Problem) as refusal:
        yield
    assert refusal.value.code == code


def offered(club, sheets, by=None, can_ask=False, people=()):
    offers = [games.offer_of(sheet, People(people)) for sheet in sheets]
    games.must_have_room_for(club, offers)
    outcome = games.add_games(
        club, by or club.active_members[0], offers, False, can_ask, {each.id for each in offers}
    )
    # By way of the log, as after a restart.
    apply(club, CLUB_LOG.read(outcome.event.entry(0, 0))[0])
    return outcome


def add(club, *sheets, **options):
    """How many games are new, how many replace another, and the notes on the rest."""
    outcome = offered(club, sheets, **options)
    notes = [each.note.code for each in outcome.verdicts if each.note]
    return len(outcome.event.games) - outcome.event.replaced, outcome.event.replaced, notes


def mended(sheet):
    line, *others = sheet.scores
    return replace(sheet, scores=(replace(line, bids=(1 - line.bids[0], *line.bids[1:])), *others))


def history_of(club):
    history = History()
    counted = [(game, club.present_ids(game.members)) for game in club.counted_games]
    history.update(counted, club.history_version)
    return history


def shown(club):
    return viewing.club_view(club, club.active_members[0].token_hashes[0], history_of(club), [])


def names_in(club):
    return [member.name for member in club.active_members]
