"""Who sits at a table, and at its rematch."""

import time
from contextlib import suppress
from functools import partial
from typing import Literal, cast

from grasshopper.data import Data
from grasshopper.errors import NotFound, Problem
from grasshopper.service.callers import NEWCOMER, SEAT, Onlooker, Seat
from grasshopper.service.operation import Keyed, operation
from grasshopper.service.rates import NEW_TABLES, Rate
from grasshopper.service.room import Room
from grasshopper.service.tickets import Ticket, ticket_at
from grasshopper.table.commands import opening, proposing, seating
from grasshopper.table.events import PlayerChanges, RematchOpened
from grasshopper.table.keys import digest, token_for
from grasshopper.table.state import OVERDUE_SECONDS
from grasshopper.table.view import BotName, ReactionName, TableView


class Joining(Keyed):
    name: str
    program: bool = False
    """A program will play this seat, and everybody is shown that."""


@operation("POST", "tables/{code}/join", who=NEWCOMER, status=201)
async def join(newcomer: Onlooker, body: Joining) -> Ticket:
    """Refused when the table is full or has started, or the name is taken."""
    token = newcomer.call.token_for(newcomer.room.table.id)
    await newcomer.room.change(lambda table: seating.join(table, body.name, digest(token), body.program))
    return await ticket_at(newcomer.room, token)


class TakeOver(Keyed):
    name: str


@operation("POST", "tables/{code}/players/{player}/take-over", who=NEWCOMER)
async def take_over(newcomer: Onlooker, player: int, body: TakeOver) -> None:
    """For a latecomer: ask for this bot's seat. Once the others agree, joining with the same key gives it."""
    if newcomer.call.idempotency_key is None:
        raise Problem("server-field-missing", field="id")
    token_hash = digest(newcomer.call.token_for(newcomer.room.table.id))
    await newcomer.room.change(lambda table: proposing.take_over(table, player, body.name, token_hash))


class NewBot(Data):
    level: BotName


@operation("POST", "tables/{code}/bots", who=SEAT)
async def add_bot(seat: Seat, body: NewBot) -> TableView:
    """For the host, in the lobby."""
    return await seat.act(seating.add_bot, body.level)


class PlayerChange(Data):
    """Only the fields that are sent change."""

    name: str | None = None
    """In the lobby, by the player or the host."""
    bot: BotName | None = None
    """In the lobby, by the host: another level for a bot."""
    hints: bool | None = None
    """By the host."""
    stand_in: bool | None = None
    """True: for oneself, or for anybody who is away. False: take one's own seat back."""
    program: bool | None = None
    """For one's own seat: whether a program plays it from now on."""
    host: Literal[True] | None = None
    """By the host: hand the role on."""


@operation("PATCH", "tables/{code}/players/{player}", who=SEAT)
async def change_player(seat: Seat, player: int, body: PlayerChange) -> TableView:
    wishes = {name: value for name, value in vars(body).items() if value is not None and name != "host"}
    return await seat.act(
        seating.change_player, player, cast(PlayerChanges, wishes), _here(seat.room), bool(body.host)
    )


@operation("DELETE", "tables/{code}/players/{player}", who=SEAT)
async def remove_player(seat: Seat, player: int) -> None:
    """Leave, or as the host remove somebody from the lobby. In a game a bot stands in for whoever leaves."""
    await seat.change(seating.remove, player, _here(seat.room))


@operation("POST", "tables/{code}/players/{player}/link", who=SEAT, status=201)
async def reissue_link(seat: Seat, player: int) -> Ticket:
    """For the host: a new token for this seat. The old one stops working."""
    token = token_for("link", seat.call.secret)
    await seat.change(seating.reissue_link, player, digest(token))
    await _carry_links(seat)
    return Ticket(seat.room.table.code, seat.room.table.seat_of(player), token)


class NewReaction(Data):
    reaction: ReactionName


@operation("POST", "tables/{code}/reactions", who=SEAT, rate=Rate("reactions", 10, 10, per_token=True))
async def react(seat: Seat, body: NewReaction) -> None:
    """It stands in everybody's view for a few seconds."""
    await seat.room.refresh()
    seat.room.presence.react(digest(seat.call.secret)[:12], seat.player.id, body.reaction, time.time())
    await seat.room.update_attendance()


@operation("POST", "tables/{code}/rematch", who=SEAT)
async def rematch(seat: Seat) -> TableView:
    """The view of the next table, where every token works too. Somebody who had left sits down there anew."""
    following = await _following_room(seat)
    await _carry_links(seat)
    own, key = seat.player, seat.seat_key or ""
    await following.change(lambda table: seating.join(table, own.name, key, own.program))
    await following.see(key)
    return following.view(key)


def _here(room: Room) -> frozenset[int]:
    """Nobody is away from a slow game, until they have kept the others waiting for days."""
    table = room.table
    if table.pace == "live":
        return room.attendance.here
    overdue = table.awaited if time.time() - table.turn_since > OVERDUE_SECONDS else None
    return frozenset(player.id for player in table.players if player is not overdue)


async def _following_room(seat: Seat) -> Room:
    """However many ask at once, there is only one."""
    room, rooms = seat.room, seat.call.service.rooms
    await room.refresh()
    events, known = opening.rematch(room.table, seat.player), room.table.rematch
    if known is not None:
        with suppress(NotFound):
            following = await rooms.find(known)
            await following.refresh()
            return following
    seat.call.limit(NEW_TABLES)
    following = await rooms.open(events, f"rematch {room.name} {room.table.bot_seed} {known}")
    await room.change(lambda table: RematchOpened(following.table.code) if table.rematch == known else None)
    return following


async def _carry_links(seat: Seat) -> None:
    """Rematches share their tokens, so a link that is replaced here must be replaced there."""
    room = seat.room
    with suppress(NotFound):
        while (earlier := room.table).rematch and earlier.replaced:
            room = await seat.call.service.rooms.find(earlier.rematch)
            for player in earlier.people:
                await room.change(partial(seating.carry_link, earlier=earlier, player=player))
