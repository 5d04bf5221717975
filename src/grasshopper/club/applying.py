"""What each event does to a club."""

from grasshopper.club import events
from grasshopper.club.events import Event
from grasshopper.club.state import Club, ClubGame, Evening, Member, MovedGame, StoredGame
from grasshopper.eventlog import LogKind
from grasshopper.history.copies import root_of
from grasshopper.history.revisions import joined


def apply(club: Club, event: Event) -> Club:
    club.revision += 1
    match event:
        case events.Founded(name, invite, member, member_name, token_hash, recovery_hash):
            club.name, club.invite = name, invite
            club.members[member] = Member(member, member_name, organiser=True, recovery_hash=recovery_hash)
            _add_token(club, member, token_hash)
        case events.MovedIn(members, daily, evenings):
            (founder,) = club.members.values()
            club.members = {
                each.id: Member(each.id, each.name, removed=each.removed, former=each.former)
                for each in members
            }
            founder.former, club.members[founder.id] = club.members[founder.id].former, founder
            club.past_evenings = {each.id: each for each in evenings}
            for result in daily:
                club.daily.setdefault(result.day, {})[result.member] = result.total
        case events.GamesMovedIn(moved):
            for each in moved:
                _move_in(club, each)
        case events.Renamed(name):
            club.name = name
        case events.InvitationRenewed(invite):
            club.invite = invite
        case events.Joined(member, name, token_hash):
            club.members[member] = Member(member, name)
            _add_token(club, member, token_hash)
        case events.DeviceCodeIssued(member, code_hash, until):
            club.members[member].device_code = code_hash, until
        case events.DeviceAdded(member, token_hash):
            club.members[member].device_code = "", 0
            _add_token(club, member, token_hash)
        case events.LinkReplaced(member, token_hash, own):
            _revoke(club, club.members[member], keep_recovery=own)
            _add_token(club, member, token_hash)
        case events.RecoveryIssued(member, code_hash):
            club.members[member].recovery_hash = code_hash
        case events.DeviceShared(token_hashes):
            for other in {each for own in token_hashes for each in club.shared_devices.get(own, ())}:
                club.shared_devices.pop(other, None)
            club.shared_devices |= dict.fromkeys(token_hashes, token_hashes)
        case events.MemberChanged(member, name, organiser):
            changed = club.members[member]
            changed.former += [changed.name] if name != changed.name else []
            changed.name, changed.organiser, changed.named_in = name, organiser, None
        case events.MemberRemoved(member, new_invite):
            club.members[member].removed, club.members[member].organiser = True, False
            club.invite = new_invite or club.invite
            _revoke(club, club.members[member])
        case events.Merged(member, into):
            merged, club.merged_into[member] = club.members.pop(member), into
            club.members[into].organiser |= merged.organiser
            club.members[into].former += [merged.name, *merged.former]
            club.members[into].named_in = None
            club.members[into].recovery_hash = club.members[into].recovery_hash or merged.recovery_hash
            for token_hash in merged.token_hashes:
                _add_token(club, into, token_hash)
            club.history_version += 1
        case events.TableAdded(table, code, chosen):
            club.open_tables[table], club.rules = code, chosen or club.rules
        case events.TableClosed(table, game):
            club.closed_tables[table] = club.open_tables.pop(table)
            club.rules = game.rules if game else club.rules
            _add_games(club, [game] if game else [])
        case events.GamesAdded(names, games, _, revisions):
            club.members |= {member: Member(member, name, named_in=0) for member, name in names.items()}
            _add_games(club, games)
            for game_id, revision in revisions.items():
                club.games[game_id].revision = revision
        case events.GameRemoved(game_id, by):
            _set_taken_out(club, club.games[game_id], True, by)
        case events.GamePutBack(game_id):
            _set_taken_out(club, club.games[game_id], False)
        case events.DailyPlayed(day, member, total):
            club.daily.setdefault(day, {})[member] = total
        case events.EveningBegun(evening, at, members, game_count, rules, size, projector, first):
            club.rules = rules
            club.evenings[evening] = Evening(
                evening, at, members, game_count, rules, size, projector, [first]
            )
        case events.EveningChanged(evening, members, game_count):
            club.evenings[evening].members, club.evenings[evening].game_count = members, game_count
        case events.EveningTablesMade(evening):
            club.evenings[evening].tables_made = True
        case events.EveningTableEnded(evening, table, result):
            club.evenings[evening].ended[table] = result, club.revision
        case events.EveningAdvanced(evening, games, following):
            going = club.evenings[evening]
            going.ended |= {each.id: (each, club.revision) for each in games}
            _release_results(club, going)
            going.games_over += 1
            going.games += [following] if following else []
        case events.EveningCalledOff(evening):
            going = club.evenings[evening]
            going.abandoned = {
                each.id: each.code for each in going.games[-1].tables if each.id not in going.ended
            }
            going.called_off = True
            _release_results(club, going)
    return club


CLUB_LOG = LogKind[Club]("store-club-damaged", Event, lambda club, event, _: apply(club or Club(""), event))


def _add_token(club: Club, member: str, token_hash: str) -> None:
    # It also lets somebody back in who was removed.
    club.members[member].named_in, club.members[member].removed = None, False
    club.members[member].token_hashes.append(token_hash)
    club.by_token_hash[token_hash] = club.members[member]


def _revoke(club: Club, member: Member, keep_recovery: bool = False) -> None:
    member.recovery_hash = member.recovery_hash if keep_recovery else None
    for token_hash in member.token_hashes:
        del club.by_token_hash[token_hash]
    club.revoked.update(member.token_hashes)
    member.token_hashes, member.device_code = [], ("", 0)


def _add_games(club: Club, games: list[ClubGame], seq: int | None = None) -> None:
    for game in games:
        stored = StoredGame(game, seq or club.revision, game.revision, game.added_by)
        known = club.games.get(game.id)
        if game.added_by and not game.revision:
            # In version 2 of the database, each copy that is stored corrects the one before.
            stored.revision = joined(root_of(game.sheet), known.revision if known else "")
        if known and not known.taken_out:
            _count(club, known.game, -1)
            if game.added_by:
                stored.added_by, stored.earlier_totals = known.added_by, known.game.totals
        if known:
            _note_amendment(club, game.id)
        club.games[game.id] = stored
        club.alike.add(game.id, game.sheet)
        _count(club, game, 1)


def _move_in(club: Club, moved: MovedGame) -> None:
    _add_games(club, [moved.game])
    stored = club.games[moved.game.id]
    stored.added_by, stored.earlier_totals = moved.added_by, moved.earlier_totals
    if moved.taken_out:
        _set_taken_out(club, stored, True, moved.taken_out_by)


def _set_taken_out(club: Club, stored: StoredGame, taken_out: bool, by: str | None = None) -> None:
    stored.taken_out, stored.taken_out_by = taken_out, by
    _count(club, stored.game, -1 if taken_out else 1)
    _note_amendment(club, stored.game.id)


def _release_results(club: Club, evening: Evening) -> None:
    for table in evening.games[-1].tables:
        game, seq = evening.ended.get(table.id, (None, 0))
        _add_games(club, [game] if game else [], seq)
    evening.ended, evening.tables_made = {}, False


def _count(club: Club, game: ClubGame, step: int) -> None:
    club.history_version += 1
    for member in (club.members[each] for each in club.present_ids(game.members) if each):
        if member.named_in is not None:
            member.named_in += step


def _note_amendment(club: Club, game_id: str) -> None:
    club.amended.pop(game_id, None)
    club.amended[game_id] = club.revision
