"""Who sits at the table, and who plays for whom."""

from collections.abc import Collection

from grasshopper.errors import Conflict, NoSeat, NotAllowed
from grasshopper.rules import MAX_PLAYERS
from grasshopper.table.commands.checks import (
    free_name,
    game_in_play,
    must_be_host,
    must_be_lobby,
    must_be_owner,
)
from grasshopper.table.commands.opening import bot_name
from grasshopper.table.events import Event, LinkReissued, PlayerChanged, PlayerChanges, Seated, Unseated
from grasshopper.table.state import Player, Table


def join(table: Table, name: str, token_hash: str, program: bool = False) -> Event | None:
    """A token that has its seat keeps it. One that the host has replaced never gets another."""
    if table.is_seated(token_hash):
        # A latecomer has their seat before they join.
        own = table.holder(token_hash)
        return PlayerChanged(own.id, {"program": True}, table.host) if program and not own.program else None
    if token_hash in table.replaced:
        raise NoSeat("table-link-replaced")
    _must_have_room(table)
    return Seated(
        Player(table.next_player_id, free_name(name, table.players), token_hash=token_hash, program=program)
    )


def add_bot(table: Table, asker: Player, level: str) -> Event:
    must_be_host(table, asker)
    _must_have_room(table)
    return Seated(Player(table.next_player_id, bot_name(table.players), level))


def remove(table: Table, asker: Player, player_id: int, here: Collection[int]) -> Event:
    """In the lobby the seat goes. Once the cards are dealt it stays, and a bot stands in."""
    player = table.player(player_id)
    if player is not asker:
        _must_have_say_over(table, asker, player_id)
        must_be_lobby(table)
    host = table.host
    successors = [each for each in table.people if each is not player and not each.left]
    if player.id == host and successors and not table.finished:
        host = max(successors, key=lambda each: each.id in here).id
    if table.game is not None:
        return PlayerChanged(
            player.id, {"left": True, "stand_in": not table.finished}, host, player in table.undecided
        )
    if player.id == host:
        raise Conflict("table-last-person")
    return Unseated(player.id, host)


def change_player(
    table: Table,
    asker: Player,
    player_id: int,
    wishes: PlayerChanges,
    here: Collection[int],
    host: bool = False,
) -> Event | None:
    """With `host`, the player is handed that role."""
    player, changes = table.player(player_id), wishes.copy()
    if host or changes.keys() & {"bot", "hints"} or ("name" in changes and player is not asker):
        must_be_host(table, asker)
    if changes.keys() & {"name", "bot"}:
        must_be_lobby(table)
    if host or changes.keys() & {"hints", "stand_in"}:
        _must_be_person(player)
    if "bot" in changes and player.bot is None:
        raise Conflict("table-not-a-bot", name=player.name)
    if "program" in changes and player is not asker:
        raise NotAllowed("table-own-mark-only")
    if "name" in changes:
        changes["name"] = free_name(changes["name"], (each for each in table.players if each is not player))
    if "stand_in" in changes:
        _check_stand_in(table, asker, player, changes["stand_in"], here)
        if not changes["stand_in"]:
            changes["left"] = False
    declines = changes.get("stand_in", False) and player in table.undecided
    return (
        PlayerChanged(player.id, changes, player.id if host else table.host, declines)
        if wishes or host
        else None
    )


def reissue_link(table: Table, asker: Player, player_id: int, token_hash: str) -> Event:
    _must_have_say_over(table, asker, player_id)
    _must_be_person(table.player(player_id))
    if table.player(player_id).member:
        raise NotAllowed("club-members-link")
    return LinkReissued(player_id, token_hash)


def carry_link(table: Table, earlier: Table, player: Player) -> Event | None:
    """For a rematch: if the seat's link has been replaced at the `earlier` table, it is here too."""
    for each in table.people:
        if player.token_hash and not each.member and earlier.replaced.get(each.token_hash or "") == player.id:
            return LinkReissued(each.id, player.token_hash)
    return None


def _must_have_say_over(table: Table, asker: Player, player_id: int) -> None:
    (must_be_owner if player_id == table.owner else must_be_host)(table, asker)


def _check_stand_in(table: Table, asker: Player, player: Player, wanted: bool, here: Collection[int]) -> None:
    if not wanted:
        if player is not asker:
            raise NotAllowed("table-own-seat-only")
        return
    game_in_play(table)
    if player is not asker and player.id in here:
        raise Conflict("table-not-overdue" if table.pace == "slow" else "table-not-away", name=player.name)
    if not table.evening and all(each is player or each.stand_in for each in table.people):
        raise Conflict("table-last-person")


def _must_have_room(table: Table) -> None:
    must_be_lobby(table)
    if len(table.players) == MAX_PLAYERS:
        raise Conflict("table-full", limit=MAX_PLAYERS)


def _must_be_person(player: Player) -> None:
    if player.bot is not None:
        raise Conflict("table-is-a-bot", name=player.name)
