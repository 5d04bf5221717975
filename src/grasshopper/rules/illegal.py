"""The errors for a move that breaks the rules, and for rules that cannot be played by."""

from grasshopper.errors import Problem


class IllegalMove(Problem):
    """A move that the rules forbid. The message names the rule, and `code` is its stable id."""


class UnknownRule(Problem):
    """A rule that this version does not know. Passing over it would score another game."""


def check_number(field: str, value: object, lowest: int, highest: int) -> None:
    if type(value) is not int or not lowest <= value <= highest:
        raise Problem("rules-number", field=field, lowest=lowest, highest=highest)


def check_choice(field: str, value: object, choices: tuple[str, str]) -> None:
    if value not in choices:
        raise Problem("rules-choice", field=field, one=f'"{choices[0]}"', other=f'"{choices[1]}"')
