"""A bot in a seat at a server's table."""

from grasshopper.arena.entrants import checked_move
from grasshopper.bots import Bot
from grasshopper.client.following import Follower
from grasshopper.rules import View


def play(follower: Follower, bot: Bot, name: str) -> View:
    """To the end of the game, whose last view it returns."""
    while not (seen := follower.wait_until(lambda now: now.may_move or bool(now.question) or now.over)).over:
        if seen.question:
            # Unanswered, it would hold the table up.
            follower.answer(seen.question, agree=True)
        else:
            follower.send(checked_move(bot, name, seen.view), seen)
    return seen.view
