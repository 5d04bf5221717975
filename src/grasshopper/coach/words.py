"""A hint in words, for the terminal."""

from grasshopper.coach.hints import Hint
from grasshopper.coach.reasons import Reason
from grasshopper.locales import say
from grasshopper.names import printable


def reason_line(reason: Reason) -> str:
    return printable(say(reason.code, **reason.details))


def hint_lines(hint: Hint) -> list[str]:
    """The suggestion with its reason, and for a bid the chance of making each one."""
    if isinstance(hint.best, str):
        return [f"{say('coach-play', card=hint.best)} {reason_line(hint.reason)}"]
    chances = (say("coach-chance", bid=each.move, percent=round(100 * each.chance)) for each in hint.options)
    return [
        f"{say('coach-bid', bid=hint.best)} {reason_line(hint.reason)}",
        say("coach-chances", chances=", ".join(chances)),
    ]
