"""What needs the others' consent. One proposal is open at a time, and a single no ends it."""

from grasshopper.errors import Conflict
from grasshopper.table.commands.checks import check_moment, free_name, game_in_play, must_be_no_evening
from grasshopper.table.events import Answered, Event, TakeBackProposed, TakeOverProposed
from grasshopper.table.state import Player, Table


def take_back(table: Table, asker: Player, version: int) -> Event:
    must_be_no_evening(table)
    check_moment(table, version)
    _must_be_free(table)
    if not table.may_propose_take_back(asker):
        raise Conflict("table-nothing-to-take-back")
    return TakeBackProposed(asker.id)


def take_over(table: Table, player_id: int, name: str, token_hash: str) -> Event | None:
    """Nothing if this latecomer has asked already, or has a seat."""
    if table.is_seated(token_hash) or (table.proposal and table.proposal.token_hash == token_hash):
        return None
    game_in_play(table)
    bot = table.player(player_id)
    if bot.bot is None:
        raise Conflict("table-not-a-bot", name=bot.name)
    if table.kind != "game" or all(each.stand_in for each in table.people):
        raise Conflict("table-started")
    _must_be_free(table)
    name = free_name(name, (each for each in table.players if each is not bot))
    return TakeOverProposed(bot.id, name, token_hash)


def answer(table: Table, asker: Player, proposal: int, agrees: bool) -> Event | None:
    """Nothing if that proposal is settled: an answer never counts for a later one."""
    if table.proposal is None or table.proposal.id != proposal or (agrees and asker not in table.undecided):
        return None
    return Answered(asker.id, agrees)


def _must_be_free(table: Table) -> None:
    if table.proposal:
        raise Conflict("table-proposal-open")
