"""Scenes as lines of text, 80 cells wide at most. Nothing depends on colour alone."""

from collections.abc import Iterable, Sequence

from rich.style import Style
from rich.text import Text

from grasshopper.locales import say
from grasshopper.rules import Card, Colour, Move, Round, View
from grasshopper.terminal import words
from grasshopper.terminal.scenes import Scene

WIDTH = 80
CREAM, GOLD, FADED, GOOD, BAD = "#fbf5e1", "#ffd45e", "#a9c7a4", "#b6f08c", "#ffab91"
_FACES = {
    Colour.RED: ("#ffffff", "#c9352b"),
    Colour.YELLOW: ("#2b2200", "#f4c430"),
    Colour.GREEN: ("#0b260b", "#6cc957"),
    Colour.BLUE: ("#ffffff", "#2a6fd1"),
}
_SHAPES = {Colour.RED: "∙∙∙", Colour.YELLOW: "☼", Colour.GREEN: "♣", Colour.BLUE: "♦"}
_BACK = (FADED, "#3d5a40")
_UNPLAYABLE = ("#9aa89a", "#33473a")
CARD_HEIGHT = 5

Block = list[Text]


def fitted(text: str | Text, width: int, style: str = "") -> Text:
    """Centred in exactly `width` cells, however wide its characters are."""
    cell = Text(text, style) if isinstance(text, str) else text.copy()
    cell.truncate(width, overflow="ellipsis")
    spare = width - cell.cell_len
    return Text.assemble(" " * (spare // 2), cell, " " * (spare - spare // 2))


def beside(blocks: Sequence[Block], width: int) -> Block:
    return [Text().join(fitted(line, width) for line in row) for row in zip(*blocks, strict=True)]


def centred(lines: Iterable[Text]) -> Text:
    return Text("\n", no_wrap=True).join(fitted(line, WIDTH) for line in lines)


def card_face(card: Card | None, trump: Colour, coloured: bool, playable: bool = True) -> Block:
    """A card, or with None its back. Trumps carry a star."""
    if card is None:
        rows, (ink, paper) = ["░░░░░", "░ ? ░", "░░░░░"], _BACK
    else:
        star = "★" if card.colour is trump else " "
        rows = [f" {card.number:<2}{star} ", _SHAPES[card.colour].center(5), f"   {card.colour} "]
        ink, paper = _FACES[card.colour] if playable else _UNPLAYABLE
    if coloured:
        middle = [Text.assemble(("▐", paper), (row, f"bold {ink} on {paper}"), ("▌", paper)) for row in rows]
        return [Text("▗▄▄▄▄▄▖", paper), *middle, Text("▝▀▀▀▀▀▘", paper)]
    across, down, weight = ("─", "│", "bold") if playable else ("╌", "╎", "dim")
    outline = [f"╭{across * 5}╮", *(f"{down}{row}{down}" for row in rows), f"╰{across * 5}╯"]
    return [Text(line, weight) for line in outline]


def header(view: View, round_: Round) -> Text:
    ink, paper = _FACES[round_.trump]
    trump = Text(f" ★ {words.colour(round_.trump)} {round_.trump_card} ", f"bold {ink} on {paper}")
    house = f"{say('terminal-house-rules')} · " if view.rules.has_house_rules else ""
    rows = [
        (
            Text(words.heading(round_, view.rules.round_count), "bold"),
            Text(f"{say('terminal-trump')} ") + trump,
        ),
        (Text(house + say(f"terminal-lead-{round_.rules.lead}"), FADED), Text(words.balance(round_), GOLD)),
    ]
    for left, right in rows:
        left.truncate(WIDTH - 3 - right.cell_len, overflow="ellipsis", pad=True)
    return centred(Text.assemble(left, " ", right) for left, right in rows)


def _seat_width(seats: int) -> int:
    return min(WIDTH // seats, 18)


def seats(names: Sequence[str], levels: Sequence[str | None], scene: Scene) -> Text:
    round_, width = scene.round, _seat_width(len(names))
    blocks = []
    for seat, (name, level) in enumerate(zip(names, (None, *levels), strict=True)):
        bid, taken = round_.bids[seat], round_.taken[seat]
        if bid is None:
            tally = Text(say("terminal-dealer") if seat == round_.dealer else "…", FADED)
        else:
            colour = GOOD if taken == bid else BAD if taken > bid else CREAM
            tally = Text(say("terminal-tally", tricks=taken, bid=bid), f"bold {colour}")
        pips = "" if bid is None else "●" * min(taken, bid) + "○" * (bid - taken) + "×" * (taken - bid)
        pips = " ".join(pips) if 2 * len(pips) < width else pips
        plate = fitted(name, width - 1)
        plate.stylize(f"bold reverse {GOLD}" if seat == scene.turn else "bold")
        about = words.level(level) if level else "" if seat else say("terminal-you")
        total = say("terminal-total", total=scene.totals[seat])
        blocks.append([plate, Text(about, FADED), Text(total, FADED), tally, Text(pips, tally.style)])
    return centred(beside(blocks, width))


def trick(scene: Scene, coloured: bool) -> Text:
    round_ = scene.round
    lying = {seat % round_.seats: card for seat, card in enumerate(round_.on_table, round_.leader)}
    blocks = []
    for seat in range(round_.seats):
        if seat in lying or round_.blind:
            face = card_face(lying.get(seat), round_.trump, coloured)
        else:
            face = [Text("·" if row == CARD_HEIGHT // 2 else "", FADED) for row in range(CARD_HEIGHT)]
        leads = seat == round_.leader and not round_.bidding
        if seat == round_.winning:
            note = Text(f"{'» ' * leads}{say('terminal-winning')}", f"bold {GOLD}")
        else:
            note = Text(f"» {say('terminal-leader')}" * leads, FADED)
        blocks.append([*face, note])
    return centred(beside(blocks, _seat_width(round_.seats)))


def round_scores(round_: Round) -> Text:
    blocks = []
    score = round_.score
    for bid, points, missed, caught in zip(
        score.bids, score.points, score.grasshoppers, words.caught(round_), strict=True
    ):
        style, mark = (BAD, "✗") if missed else (GOOD, "✓" if bid else "\\ ★ /")
        picture = [r" \\  /\ ", "(°)==/=>", " /|  \\  "] if caught else ["", mark, ""]
        figure = Text(f"{points}{'-' * caught}" if missed else f"+{points}", f"bold {style}")
        blocks.append([Text(), *(Text(line, style) for line in picture), figure])
    return centred(beside(blocks, _seat_width(round_.seats)))


def _pressable(block: Block, index: int) -> Block:
    for line in block:
        line.stylize(Style(meta={"choice": index}))
    return block


def bid_buttons(round_: Round, chosen: int, chances: Sequence[float]) -> Block:
    """After a hint, the chance of keeping each legal bid stands under it."""
    blocks, left = [], iter(chances)
    for bid in range(round_.hand_size + 1):
        is_legal = bid != round_.forbidden_bid
        frame = "╔═╗║╚╝" if bid == chosen else "╭─╮│╰╯" if is_legal else "╭╌╮╎╰╯"
        across, down = frame[1] * 4, frame[3]
        face = f"{down}{' ' if is_legal else '✗'}{bid:>2} {down}"
        lines = [frame[0] + across + frame[2], face, frame[4] + across + frame[5]]
        style = f"dim {FADED}" if not is_legal else f"bold {GOLD}" if bid == chosen else CREAM
        chance = Text(f"{next(left):.0%}" if chances and is_legal else "", FADED)
        blocks.append([*_pressable([Text(line, style) for line in lines], bid), chance])
    return beside(blocks, 7)


def hand(scene: Scene, legal: Sequence[Move], chosen: int, coloured: bool) -> Text:
    """While a card is asked for, the chosen one is lifted, and each shows its key."""
    asked = bool(legal) and not scene.round.bidding
    blocks = []
    for index, card in enumerate(scene.hand):
        face = card_face(card, scene.round.trump, coloured, playable=not asked or card in legal)
        key = Text(str((index + 1) % 10) * (card in legal), FADED)
        lifted = asked and index == chosen
        block = [*face, Text("▲", GOLD), key] if lifted else [Text(), *face, key]
        blocks.append(_pressable(block, index) if asked else block)
    return centred(beside(blocks, 7))


def sheet(view: View) -> Text:
    """As on the game's own sheet: the bid in brackets, tricks, points, and a minus for a grasshopper."""
    players = range(len(view.players))
    width = min((WIDTH - 14) // len(players), 14)

    def row(label: str, cells: Iterable[Text], style: str = "") -> Text:
        title = Text(label, style or FADED)
        title.truncate(13, overflow="ellipsis", pad=True)
        return Text().join([title, *(fitted(cell, width) for cell in cells)])

    lines = [row(say("result-round"), (fitted(name, width - 1, "bold") for name in view.players), "bold")]
    for number, size in enumerate(view.rules.hands, 1):
        cells = [Text("·", FADED) for _ in players]
        if number <= len(view.scores):
            cells = [_sheet_cell(view.rounds[number - 1], seat, width) for seat in players]
        elif number == view.round.number:
            so_far = zip(view.round.bids, view.round.taken, strict=True)
            cells = [Text("·" if bid is None else f"({bid}){took}    ", GOLD) for bid, took in so_far]
        lines.append(row(f"{number:>2} {'■' * size}", cells))
    if cost := view.rules.scoring.grasshopper:
        caught = (sum(score.grasshoppers[seat] for score in view.scores) for seat in players)
        lines.append(row(say("result-grasshoppers"), (Text(f"{-cost * n:>6} ", BAD) for n in caught), BAD))
    totals = (Text(f"{total:>6} ", f"bold {GOLD}") for total in view.totals)
    return centred([*lines, row(say("result-total"), totals, f"bold {GOLD}")])


def _sheet_cell(round_: Round, seat: int, width: int) -> Text:
    """Where there is no room for both, the points go before the bid and tricks."""
    score = round_.score
    how = f"({score.bids[seat]}){score.tricks[seat]} "
    points = f"{score.points[seat]:>2}{'-' if words.caught(round_)[seat] else ' '}"
    style = BAD if score.grasshoppers[seat] else GOOD
    return Text.assemble((how if len(how + points) <= width else "", FADED), (points, style))


def podium(view: View) -> Text:
    """Everybody in seat order, on a step as high as their place."""
    totals, width = view.totals, _seat_width(len(view.players))
    blocks = []
    for name, total in zip(view.players, totals, strict=True):
        ahead = sum(other > total for other in totals)
        height, style = max(6 - 2 * ahead, 1), GOLD if ahead == 0 else FADED
        top = [Text("★" * (ahead == 0), GOLD), fitted(name, width - 1, "bold"), Text(str(total), style)]
        blocks.append([Text()] * (6 - height) + top + [Text("█" * (width - 3), style)] * height)
    return centred(beside(blocks, width))


def keys(*pairs: tuple[str, str]) -> Text:
    return Text("  ").join(Text.assemble((key, f"bold {GOLD}"), " ", (what, FADED)) for key, what in pairs)
