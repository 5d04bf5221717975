"""The rules that a sheet was played by: its own if it carries them, or else those that the user gives."""

from dataclasses import replace

from grasshopper.errors import Problem
from grasshopper.rules import MAX_HAND, MAX_ROUNDS, Rules
from grasshopper.scorepad.house import house_in
from grasshopper.scorepad.reading.cells import HAND_SIZES
from grasshopper.scorepad.reading.lines import Written


def possible_rules(game: Written, given: Rules) -> list[Rules]:
    """To be tried in turn. A column of hand sizes decides the deals, unless the tricks belie it."""
    rules = _own(game, given) if game.carries_rules else given
    sizes = tuple(game.cards.get(number, 0) for number in range(1, len(game.cards) + 1))
    if not 0 < len(sizes) <= MAX_ROUNDS or not all(0 < size <= MAX_HAND for size in sizes):
        return [rules]
    is_blind = game.blind_round == len(sizes) and sizes[-1] == 1

    def goes_on_as(hands: tuple[int, ...]) -> bool:
        return sizes == (hands if is_blind else hands[: len(sizes)])

    if goes_on_as(rules.hands):
        return [rules]
    if not any(map(goes_on_as, HAND_SIZES.values())):
        return [replace(rules, hands=sizes, blind=is_blind), rules]
    return [rules] if rules.deals_by_the_book else [replace(rules, hands=Rules().hands, blind=True), rules]


def why_no_deals(game: Written) -> Problem | None:
    """The first unusable cell in a column of hand sizes that are not the rulebook's."""
    if any(game.cards.items() <= dict(enumerate(hands, 1)).items() for hands in HAND_SIZES.values()):
        return None
    rows = (line.row for line in game.lines if not 0 < game.cards.get(line.round, 0) <= MAX_HAND)
    cause = Problem("rules-number", field="cards", lowest=1, highest=MAX_HAND)
    return next((Problem("sheet-in-row", row=row, cause=cause) for row in rows), None)


def _own(game: Written, given: Rules) -> Rules:
    rules = None
    for cell, row in game.about.get("house_rules", {}).items():
        try:
            found = Rules.from_plain({"lead": given.lead} | house_in(cell))
        except Problem as cause:
            raise Problem("sheet-in-row", row=row, cause=Problem("sheet-bad-rules", cause=cause)) from None
        if rules not in (None, found):
            raise Problem("sheet-rules-differ", row=row)
        rules = found
    return rules or Rules(given.lead)
