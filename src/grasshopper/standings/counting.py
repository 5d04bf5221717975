"""Which games count, each once, and in which order."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from grasshopper.history.copies import has_lasting_id, is_nameless, rivals
from grasshopper.history.likeness import LikenessIndex, Seated, is_telling, likeness
from grasshopper.scorepad.sheet import Sheet


@dataclass
class Counted:
    # In order of play.
    games: list[Sheet] = field(default_factory=list)
    # How many for each reason.
    left_out: dict[str, int] = field(default_factory=dict)
    # The copy that counts, of each game whose copies were changed independently.
    disputed: list[Sheet] = field(default_factory=list)
    # Games that both count, though they look like one.
    likely_copies: list[tuple[Sheet, Sheet]] = field(default_factory=list)


def counted_games(sheets: Iterable[Sheet], person: Callable[[str], str]) -> Counted:
    given, counted = list(sheets), Counted()
    by_id: dict[object, list[Sheet]] = defaultdict(list)
    for number, sheet in enumerate(given):
        by_id[sheet.id if has_lasting_id(sheet) else number].append(sheet)
    found = list(map(rivals, by_id.values()))
    counted.disputed = [first for first, *others in found if others]
    games = _without_copies([first for first, *_ in found], person, counted.likely_copies)
    real = [game for game in games if not game.practice]
    counted.games = sorted((game for game in real if game.is_over), key=moment_played)
    counted.left_out = {
        "doubled": len(given) - len(games),
        "practice": len(games) - len(real),
        "unfinished": len(real) - len(counted.games),
    }
    return counted


def _without_copies(
    sheets: list[Sheet], person: Callable[[str], str], likely: list[tuple[Sheet, Sheet]]
) -> list[Sheet]:
    """A sheet with no id is dropped if it says the same as another. The one that says more stays."""
    index, kept = LikenessIndex[int](), dict[int, Seated]()
    for number, sheet in sorted(enumerate(sheets), key=lambda each: _says_less(each[1])):
        game = Seated(sheet, list(map(person, sheet.players)))
        others = (kept[each] for each in index.candidates(sheet))
        alike = [(how, other.sheet) for other in others if (how := likeness(game, other))]
        if any(how == "same" and (is_nameless(sheet) or sheet.id == other.id) for how, other in alike):
            continue
        if alike and is_telling(sheet):
            likely.append((alike[0][1], sheet))
        kept[number] = game
        index.add(number, sheet)
    return [kept[number].sheet for number in sorted(kept)]


def _says_less(sheet: Sheet) -> tuple[bool, bool, bool, int]:
    unknown_bids = sum(score.bids.count(None) for score in sheet.scores)
    return not sheet.is_over, is_nameless(sheet), sheet.day is None, unknown_bids


def moment_played(sheet: Sheet) -> datetime:
    """Games with no date come first, in the order in which they were given."""
    moment = sheet.played_at or datetime.min
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
