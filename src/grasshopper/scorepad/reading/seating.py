"""Who played, and who came late or left early."""

from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher

from grasshopper.errors import Problem
from grasshopper.names import keys_within_game
from grasshopper.rules import MAX_PLAYERS, MIN_PLAYERS
from grasshopper.scorepad.reading.cells import Line, signed_number
from grasshopper.scorepad.reading.lines import Written
from grasshopper.scorepad.reading.words import key
from grasshopper.scorepad.sheet import MAX_NAMES, MAX_START

# Each round's lines, by the key of the player's name.
Rounds = dict[int, dict[str, Line]]
Key = Callable[[str], str]
_ALIKE = 0.6


def player_keys(lines: list[Line]) -> Key:
    by_round: dict[int, set[str]] = {}
    for line in lines:
        by_round.setdefault(line.round, set()).add(line.player)
    return keys_within_game(set(map(frozenset, by_round.values())))


def players_of(game: Written, rounds: Rounds, key_of: Key) -> tuple[dict[str, str], list[Problem]]:
    """Names by their key, in order of first appearance."""
    first: dict[str, Line] = {}
    for line in game.lines:
        first.setdefault(key_of(line.player), line)
    played: dict[str, list[int]] = {each: [] for each in first}
    for number in sorted(rounds):
        for each, line in rounds[number].items():
            played[each] += [number] if line.bid or line.tricks else []
    notes = []
    # In the pad's own export, somebody with no round yet has just sat down.
    if "sheet_version" not in game.about and any(line.tricks for line in game.lines):
        starters = {key_of(line.player) for line in game.starts if signed_number(line.points)}
        for each in [each for each in first if not played[each] and each not in starters]:
            # A form with columns for the whole family, or a row for each of them.
            notes.append(first.pop(each).refusal("sheet-player-absent"))
    if not MIN_PLAYERS <= len(first) <= MAX_NAMES:
        raise wrong_count((list(first.values()) or game.lines)[-1].row, len(first))
    # Where a name is typed in several ways, the commonest is taken.
    spellings = Counter(line.player for line in game.lines)
    usual = {key_of(name): name for name, _ in reversed(spellings.most_common())}
    players = {each: usual[each] for each in first}
    _check_spellings(rounds, {each: played[each] for each in players if played[each]})
    for each, name in players.items():
        _check_unbroken(each, name, played[each], rounds)
    return players, notes


def wrong_count(row: int, found: int) -> Problem:
    return Problem("sheet-player-count", row=row, found=found, lowest=MIN_PLAYERS, highest=MAX_PLAYERS)


def start_of(game: Written, players: dict[str, str], key_of: Key) -> tuple[int, ...]:
    start: dict[str, int] = {}
    for line in game.starts:
        number = signed_number(line.points)
        if number == 0:
            continue
        if number is None or abs(number) > MAX_START:
            raise line.refusal("sheet-start-range", line.points, limit=MAX_START)
        if key_of(line.player) not in players or start.setdefault(key_of(line.player), number) != number:
            raise Problem("sheet-start-unclear", row=line.row, player=line.player)
    return tuple(start.get(each, 0) for each in players) if start else ()


def _check_spellings(rounds: Rounds, played: dict[str, list[int]]) -> None:
    """In the long shape, a slip in a name would pass for one player who leaves and another who comes."""
    for each, numbers in played.items():
        if len(rounds) < 3 or len(numbers) > 1:
            continue
        (number,) = numbers
        for other, theirs in played.items():
            if other in rounds[number] or not theirs[0] - 1 <= number <= theirs[-1] + 1:
                continue
            if theirs[0] < number < theirs[-1] or _are_alike(each, other):
                raise rounds[number][each].refusal("sheet-player-once")


def _are_alike(one: str, other: str) -> bool:
    is_part = set(one.split()) <= set(other.split()) or set(other.split()) <= set(one.split())
    return is_part or SequenceMatcher(None, key(one), key(other)).ratio() >= _ALIKE


def _check_unbroken(player: str, name: str, numbers: list[int], rounds: Rounds) -> None:
    for number in range(min(numbers, default=0), max(numbers, default=0)):
        if number not in numbers:
            lines = rounds[number]
            row = lines[player].row if player in lines else min(line.row for line in lines.values())
            raise Problem("sheet-player-missing", row=row, round=number, player=name)
