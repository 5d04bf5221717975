"""What happens in a club, and what each event does to it."""

from dataclasses import field

from grasshopper.club.state import Club, ClubGame, Evening, EveningGame, Member, StoredGame
from grasshopper.eventlog import LogKind, StoredEvent
from grasshopper.history.copies import root_of
from grasshopper.history.revisions import joined
from grasshopper.rules import Rules


class Event(StoredEvent):
    pass


class Founded(Event, stored_as="founded"):
    name: str
    invite: str = field(repr=False)
    member: str
    member_name: str
    token_hash: str = field(repr=False)


class Renamed(Event, stored_as="renamed"):
    name: str


class InvitationRenewed(Event, stored_as="invitation-renewed"):
    invite: str = field(repr=False)


class Joined(Event, stored_as="joined"):
    member: str
    name: str
    token_hash: str = field(repr=False)


class DeviceCodeIssued(Event, stored_as="device-code-issued"):
    member: str
    code_hash: str = field(repr=False)
    until: float


class DeviceAdded(Event, stored_as="device-added"):
    member: str
    token_hash: str = field(repr=False)


class LinkReplaced(Event, stored_as="link-replaced"):
    member: str
    token_hash: str = field(repr=False)


class MemberChanged(Event, stored_as="member-changed"):
    member: str
    name: str
    organiser: bool


class MemberRemoved(Event, stored_as="member-removed"):
    member: str


class Merged(Event, stored_as="merged"):
    member: str
    into: str


class TableAdded(Event, stored_as="table-added"):
    table: str
    code: str = field(repr=False)


class TableClosed(Event, stored_as="table-closed"):
    """With no game if the table was deleted, or its game was practice."""

    table: str
    game: ClubGame | None


class GamesAdded(Event, stored_as="games-added"):
    """`names` are those of the new members, by id."""

    names: dict[str, str]
    games: list[ClubGame]
    # How many of them are corrections, and later revisions of games that say the same as before.
    replaced: int = 0
    revisions: dict[str, str] = field(default_factory=dict)


class GameRemoved(Event, stored_as="game-removed"):
    game: str


class GamePutBack(Event, stored_as="game-put-back"):
    game: str


class DailyPlayed(Event, stored_as="daily-played"):
    day: str
    member: str
    total: int


class EveningBegun(Event, stored_as="evening-begun"):
    evening: str
    at: str
    members: list[str]
    game_count: int
    rules: Rules
    table_size: int
    projector: str = field(repr=False)
    first: EveningGame


class EveningChanged(Event, stored_as="evening-changed"):
    evening: str
    members: list[str]
    game_count: int


class EveningAdvanced(Event, stored_as="evening-advanced"):
    """A game has ended at all tables. Counting it and planning the next are one step, so both happen once."""

    evening: str
    games: list[ClubGame]
    following: EveningGame | None


def apply(club: Club, event: Event) -> Club:
    club.revision += 1
    match event:
        case Founded(name, invite, member, member_name, token_hash):
            club.name, club.invite = name, invite
            club.members[member] = Member(member, member_name, organiser=True)
            _add_token(club, member, token_hash)
        case Renamed(name):
            club.name = name
        case InvitationRenewed(invite):
            club.invite = invite
        case Joined(member, name, token_hash):
            club.members[member] = Member(member, name)
            _add_token(club, member, token_hash)
        case DeviceCodeIssued(member, code_hash, until):
            club.members[member].device_code = code_hash, until
        case DeviceAdded(member, token_hash):
            club.members[member].device_code = "", 0
            _add_token(club, member, token_hash)
        case LinkReplaced(member, token_hash):
            _revoke(club, club.members[member])
            _add_token(club, member, token_hash)
        case MemberChanged(member, name, organiser):
            changed = club.members[member]
            changed.former += [changed.name] if name != changed.name else []
            changed.name, changed.organiser, changed.named_in = name, organiser, None
        case MemberRemoved(member):
            club.members[member].removed = True
            _revoke(club, club.members[member])
        case Merged(member, into):
            merged, club.merged_into[member] = club.members.pop(member), into
            club.members[into].organiser |= merged.organiser
            club.members[into].former += [merged.name, *merged.former]
            club.members[into].named_in = None
            for token_hash in merged.token_hashes:
                _add_token(club, into, token_hash)
            club.history_version += 1
        case TableAdded(table, code):
            club.open_tables[table] = code
        case TableClosed(table, game):
            club.closed_tables[table] = club.open_tables.pop(table)
            _add_games(club, [game] if game else [])
        case GamesAdded(names, games, _, revisions):
            club.members |= {member: Member(member, name, named_in=0) for member, name in names.items()}
            _add_games(club, games)
            for game_id, revision in revisions.items():
                club.games[game_id].revision = revision
        case GameRemoved(game_id) | GamePutBack(game_id):
            club.games[game_id].taken_out = isinstance(event, GameRemoved)
            _count(club, club.games[game_id].game, -1 if isinstance(event, GameRemoved) else 1)
            _note_amendment(club, game_id)
        case DailyPlayed(day, member, total):
            club.daily.setdefault(day, {})[member] = total
        case EveningBegun(evening, at, members, game_count, rules, size, projector, first):
            club.evenings[evening] = Evening(
                evening, at, members, game_count, rules, size, projector, [first]
            )
        case EveningChanged(evening, members, game_count):
            club.evenings[evening].members, club.evenings[evening].game_count = members, game_count
        case EveningAdvanced(evening, games, following):
            club.evenings[evening].totals.append([list(each.totals) for each in games])
            club.evenings[evening].games += [following] if following else []
            _add_games(club, games)
    return club


CLUB_LOG = LogKind[Club]("store-club-damaged", Event, lambda club, event, _: apply(club or Club(""), event))


def _add_token(club: Club, member: str, token_hash: str) -> None:
    club.members[member].named_in = None
    club.members[member].token_hashes.append(token_hash)
    club.by_token_hash[token_hash] = club.members[member]


def _revoke(club: Club, member: Member) -> None:
    for token_hash in member.token_hashes:
        del club.by_token_hash[token_hash]
    club.revoked.update(member.token_hashes)
    member.token_hashes, member.device_code = [], ("", 0)


def _add_games(club: Club, games: list[ClubGame]) -> None:
    for game in games:
        stored = StoredGame(game, club.revision, game.revision, game.added_by)
        known = club.games.get(game.id)
        if game.added_by and not game.revision:
            # In version 2 of the database, each copy that is stored corrects the one before.
            stored.revision = joined(root_of(game.sheet), known.revision if known else "")
        if known and not known.taken_out:
            _count(club, known.game, -1)
            if game.added_by:
                stored.added_by, stored.earlier = known.added_by, known.game
        if known:
            _note_amendment(club, game.id)
        club.games[game.id] = stored
        club.alike.add(game.id, game.sheet)
        _count(club, game, 1)


def _count(club: Club, game: ClubGame, step: int) -> None:
    club.history_version += 1
    for member in (club.members[each] for each in club.present_ids(game.members) if each):
        if member.named_in is not None:
            member.named_in += step


def _note_amendment(club: Club, game_id: str) -> None:
    club.amended.pop(game_id, None)
    club.amended[game_id] = club.revision
