"""Which games join a club's history, each once, and which copy of one counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple

from grasshopper.club.events import Event, GamePutBack, GameRemoved, GamesAdded
from grasshopper.club.members import must_have_room, new_id
from grasshopper.club.state import Club, ClubGame, Member, StoredGame
from grasshopper.club.view import Mark, Standing
from grasshopper.errors import Conflict, Problem
from grasshopper.history import revisions
from grasshopper.history.copies import holds, is_typed, lasting_id, revision_of, stated_revision
from grasshopper.history.likeness import Seated, is_telling, likeness
from grasshopper.history.people import People
from grasshopper.names import clean_name, name_key
from grasshopper.scorepad.sheet import Sheet, rounds_of
from grasshopper.table.state import Table

MAX_GAMES = 50_000
# The author of a correction that came in a file with no revision.
_BY_FILE = "file"


class Offer(NamedTuple):
    """A game on its way in. It is made in a worker, since a file can hold thousands."""

    id: str
    sheet: Sheet
    revision: str
    # By seat: None for a bot, or the name on the sheet, the sender's present name for them, and any others.
    names: list[list[str] | None]
    refusal: Problem | None
    marks: Sequence[Mark] = ()


class Verdict(NamedTuple):
    id: str
    standing: Standing
    note: Problem | None = None
    # The id of the club's game that it is, or looks like.
    copy: str | None = None


@dataclass
class Outcome:
    event: GamesAdded = field(default_factory=lambda: GamesAdded({}, []))
    verdicts: list[Verdict] = field(default_factory=list)


def offer_of(sheet: Sheet, known: People) -> Offer:
    try:
        names = [
            [name, *map(clean_name, known.names_of(name))] if name else None for name in _names_of(sheet)
        ]
    except Problem as refusal:
        return Offer(lasting_id(sheet), sheet, "", [], refusal)
    return Offer(lasting_id(sheet), sheet, revision_of(sheet), names, None)


def game_at(table: Table) -> ClubGame:
    """It is dated by its last move, so that the history grows at its end."""
    assert table.game is not None
    sheet = Sheet(
        table.game.players,
        table.rules,
        rounds_of(table.game.scores),
        table.game.first_dealer,
        id=table.id,
        played_at=datetime.fromtimestamp(table.turn_since, UTC).replace(microsecond=0),
        bots=tuple(table.levels_credited()),
    )
    members = [
        None if level else player.member for player, level in zip(table.players, sheet.bots, strict=True)
    ]
    return game_of(sheet, members, True, None, marks_of(bool(table.hinted), table.had_substitute))


def marks_of(hinted: bool, had_substitute: bool) -> list[Mark]:
    found: dict[Mark, bool] = {"hints": hinted, "substitute": had_substitute}
    return [mark for mark in found if found[mark]]


def must_have_room_for(club: Club, offers: Sequence[Offer]) -> None:
    """Before the first of them is stored."""
    people, seats = club.people(), {tuple(names) for each in offers for names in each.names if names}
    must_have_room(club, len({name_key(names[0]) for names in seats if not any(map(people.called, names))}))
    if len(club.games) + len({each.id for each in offers} - club.games.keys()) > MAX_GAMES:
        raise Conflict("club-too-many-games", limit=MAX_GAMES)


def add_games(
    club: Club, asker: Member, offers: Iterable[Offer], has_record: bool, can_ask: bool, sent_along: set[str]
) -> Outcome:
    """`sent_along` are the ids of all that came together: the sender holds them to be different games.

    With `can_ask`, a game that looks like another waits for a person's word. Else it counts, with a note.
    """
    adding = _Adding(club, asker, has_record, can_ask, sent_along)
    for offer in offers:
        try:
            verdict = adding.judge(offer)
        except Problem as refusal:
            verdict = Verdict(offer.id, "refused", refusal)
        adding.outcome.verdicts.append(verdict)
    return adding.outcome


def take_out(club: Club, asker: Member, game_id: str) -> Event | None:
    return None if club.stored_game(game_id).taken_out else GameRemoved(game_id, asker.id)


def put_back(club: Club, game_id: str) -> Event | None:
    return GamePutBack(game_id) if club.stored_game(game_id).taken_out else None


class _Adding:
    def __init__(
        self, club: Club, asker: Member, has_record: bool, can_ask: bool, sent_along: set[str]
    ) -> None:
        self.outcome = Outcome()
        self._club = club
        self._asker = asker
        self._has_record = has_record
        self._can_ask = can_ask
        self._sent_along = sent_along
        self._people = club.people()
        self._tables = club.all_tables()
        # By the key of a name that no member has, and by the id of a game that is about to be stored.
        self._new_members: dict[str, tuple[str, str]] = {}
        self._added: dict[str, StoredGame] = {}

    def judge(self, offer: Offer) -> Verdict:
        if offer.refusal:
            raise offer.refusal
        stored = self._added.get(offer.id) or self._club.games.get(offer.id)
        if stored:
            return self._judge_copy(offer, stored)
        if offer.id in self._tables:
            raise Problem("club-server-saw-it")
        members = self._members(offer, None)
        how, other = self._most_alike(offer, members)
        if other and (
            self._can_ask or (how == "same" and (is_typed(offer.sheet) or is_typed(other.game.sheet)))
        ):
            return Verdict(offer.id, "looks-like", None, other.game.id)
        self._store(offer, members, offer.revision)
        note = Problem("club-likely-copy", players=", ".join(offer.sheet.players)) if other else None
        return Verdict(offer.id, "counts", note)

    def _judge_copy(self, offer: Offer, stored: StoredGame) -> Verdict:
        ours, theirs, is_stated = stored.game, offer.sheet, bool(stated_revision(offer.sheet))
        members = self._members(offer, stored)
        is_same = holds(ours.sheet, theirs) or self._likeness(theirs, members, stored) == "same"
        if stored.taken_out:
            return Verdict(offer.id, "taken-out", Problem("club-taken-out"))
        if ours.added_by is None:
            if not is_same:
                raise Problem("club-server-saw-it")
            return Verdict(offer.id, "counts")
        if is_stated and revisions.has_seen(stored.revision, offer.revision):
            return Verdict(offer.id, "counts", None if is_same else Problem("club-older-copy"), offer.id)
        is_later = is_stated and revisions.has_seen(offer.revision, stored.revision)
        if is_later and holds(ours.sheet, theirs) and holds(theirs, ours.sheet):
            # A correction and its undoing may lie between, and that must not come later.
            self.outcome.event.revisions[offer.id] = offer.revision
            return Verdict(offer.id, "counts")
        if is_same and not is_later:
            return Verdict(offer.id, "counts", None, offer.id)
        if is_stated and not is_later:
            return Verdict(offer.id, "differs", Problem("club-copies-differ"), offer.id)
        if not is_stated and len(theirs.scores) < len(ours.rounds):
            return Verdict(offer.id, "counts", Problem("club-older-copy"), offer.id)
        owner = self._club.members[self._club.present_id(stored.added_by or ours.added_by)]
        if not self._asker.organiser and owner is not self._asker:
            raise Problem("club-not-your-game", name=owner.name)
        revision = (
            offer.revision if is_stated else revisions.after([stored.revision, offer.revision], _BY_FILE)
        )
        self._store(offer, members, revision)
        self.outcome.event.replaced += 1
        return Verdict(offer.id, "counts")

    def _members(self, offer: Offer, earlier: StoredGame | None) -> list[str | None]:
        """By seat. In a correction a name stays whose it was, whatever has been renamed since."""
        seated = (
            zip(earlier.game.players, self._club.present_ids(earlier.game.members), strict=True)
            if earlier
            else ()
        )
        before = {name_key(name): member for name, member in seated if member}
        members = [
            before.get(name_key(each[0])) or self._member_called(each) if each else None
            for each in offer.names
        ]
        found = [each for each in members if each]
        if len(set(found)) < len(found):
            raise Problem("club-member-twice")
        return members

    def _member_called(self, names: list[str]) -> str:
        person = next(filter(None, map(self._people.called, names)), None)
        name = names[1]
        return person.id if person else self._new_members.setdefault(name_key(name), (new_id(), name))[0]

    def _most_alike(self, offer: Offer, members: list[str | None]) -> tuple[str | None, StoredGame | None]:
        for game_id in self._club.alike.candidates(offer.sheet):
            other = self._club.games[game_id]
            could_be = is_typed(offer.sheet) or is_typed(other.game.sheet) or is_telling(offer.sheet)
            if (
                could_be
                and game_id not in self._sent_along
                and (how := self._likeness(offer.sheet, members, other))
            ):
                return how, other
        return None, None

    def _likeness(self, sheet: Sheet, members: list[str | None], other: StoredGame) -> str | None:
        def seated(game: Sheet, ids: list[str | None]) -> Seated:
            return Seated(game, [member or name for member, name in zip(ids, game.players, strict=True)])

        return likeness(
            seated(sheet, members), seated(other.game.sheet, self._club.present_ids(other.game.members))
        )

    def _store(self, offer: Offer, members: list[str | None], revision: str) -> None:
        sheet = replace(offer.sheet, id=offer.id, revision=revision)
        game = game_of(sheet, members, self._has_record, self._asker.id, offer.marks)
        self.outcome.event.games.append(game)
        self.outcome.event.names.update(each for each in self._new_members.values() if each[0] in members)
        self._added[offer.id] = StoredGame(game, 0, revision, self._asker.id)


def _names_of(sheet: Sheet) -> list[str | None]:
    """By seat, with None for a bot."""
    if sheet.practice:
        raise Problem("pad-import-practice")
    if not sheet.is_over:
        raise Problem("club-game-unfinished")
    levels = sheet.bots or (None,) * len(sheet.players)
    names = [None if level else clean_name(name) for name, level in zip(sheet.players, levels, strict=True)]
    keys = [name_key(name) for name in names if name]
    if not keys or len(set(keys)) < len(keys):
        raise Problem("club-member-twice" if keys else "club-only-bots")
    return names


def game_of(
    sheet: Sheet, members: Sequence[str | None], has_record: bool, added_by: str | None, marks: Sequence[Mark]
) -> ClubGame:
    return ClubGame(
        id=sheet.id or "",
        played_at=sheet.played_at.isoformat() if sheet.played_at else None,
        players=sheet.players,
        members=tuple(members),
        rules=sheet.rules,
        first_dealer=sheet.first_dealer,
        rounds=[[*score.bids, *score.tricks] for score in sheet.scores],
        start=sheet.start,
        has_record=has_record,
        added_by=added_by,
        revision=sheet.revision,
        bots=sheet.bots,
        apart=sheet.apart,
        caveats=tuple(marks),
    )
