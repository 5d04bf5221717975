"""Lines out and lines in, for the plain game."""

import sys
import threading
import unicodedata
from collections.abc import Iterable

from grasshopper.client.seen import Question
from grasshopper.locales import say
from grasshopper.terminal import words
from grasshopper.terminal.seats import SECONDS_BETWEEN_LOOKS, Seat

_LONGEST_LINE = 1000


def somebody_types() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def tell(lines: Iterable[str]) -> None:
    print(*lines, sep="\n", flush=True)


def ask(prompt: str) -> str:
    _show(prompt)
    return _read()


def command(prompt: str) -> str:
    return _as_command(ask(prompt))


def command_at_table(prompt: str, seat: Seat) -> tuple[str, Question | None]:
    """Also gives the last question that was put.

    Reading a line cannot be interrupted on every system, so a thread says what the table wants meanwhile.
    """
    typed, question = threading.Event(), seat.question

    def watch() -> None:
        nonlocal question
        shown = prompt
        while not typed.wait(SECONDS_BETWEEN_LOOKS):
            if seat.outdated:
                coming = seat.coming_question
                if (now := consent(coming) if coming else say("join-press-enter")) != shown:
                    question, shown = coming, now
                    _show(f"\n{now}")

    _show(prompt)
    threading.Thread(target=watch, daemon=True).start()
    try:
        return _as_command(_read()), question
    finally:
        typed.set()


def consent(question: Question) -> str:
    return f"{words.proposal(question)} {words.yes_or_no('join-ask-consent')}"


def _show(prompt: str) -> None:
    print(prompt, end=" " if somebody_types() else "\n", flush=True)


def _read() -> str:
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        raise EOFError
    return line.strip().lstrip("\ufeff")


def _as_command(line: str) -> str:
    typed = unicodedata.normalize("NFKC", line).replace(" ", "").lower()
    if typed in ("q", "quit", "exit"):
        raise EOFError
    return typed
