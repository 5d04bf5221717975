import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from grasshopper.cli.options import RulesOption, chosen_rules
from grasshopper.cli.results import AsJson
from grasshopper.cli.sheets import Encoding, MaxHand, Order, Points, naming_flags, note
from grasshopper.errors import Problem, explain
from grasshopper.locales import say
from grasshopper.names import clean_name, name_key, printable
from grasshopper.rule_words import house_words
from grasshopper.rules import Rules


def command(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Game records and score sheets, or folders of them. Default: the terminal's games."
        ),
    ] = None,
    merge: Annotated[
        list[str] | None, typer.Option(metavar="SPELLING=NAME", help="Count one name as another; repeatable.")
    ] = None,
    bots: Annotated[bool, typer.Option(help="Give bots rows and records.")] = False,
    max_hand: MaxHand = None,
    rules: RulesOption = None,
    encoding: Encoding = None,
    order: Order = None,
    points: Points = "check",
    as_json: AsJson = False,
) -> None:
    """Add up games to a table for everybody, and one for each company."""
    from grasshopper.files.folders import data_folder
    from grasshopper.history.loading import read_games
    from grasshopper.history.people import merged
    from grasshopper.standings.season import season_of

    paths = files or filter(Path.is_dir, [data_folder() / "records"])
    with naming_flags():
        sheets = list(
            read_games(
                paths,
                max_hand,
                rules=chosen_rules(rules, max_hand=max_hand),
                encoding=encoding,
                order=order,
                points=points,
            )
        )
    known = {name_key(name) for sheet in sheets for name in sheet.players}
    season = season_of(sheets, merged(_merge(text, known) for text in merge or ()), bots)
    for remark in (remark for sheet in sheets for remark in sheet.notes):
        note(explain(remark))
    for game in season["disputed"]:
        note(say("season-copies-differ", game=_named(game)))
    for one, other in season["likely_copies"]:
        note(say("season-likely-copies", one=_named(one), other=_named(other)))
    for clash in season["clashes"]:
        note(say("season-clash", one=clash["one"], other=clash["other"], game=_named(clash)))
    if not bots and any(sheet.bots for sheet in sheets):
        note(say("season-bots-left-out"))
    for reason, count in season["left_out"].items():
        if count:
            note(say(f"season-left-out-{reason}", count=count))
    if as_json:
        print(json.dumps(season))
    elif not season["companies"]:
        print(say("season-no-games"))
    else:
        if len(season["companies"]) > 1:
            _print_table(say("season-everybody"), season["everybody"])
        for table in season["companies"]:
            _print_table(", ".join(sorted(row["name"] for row in table["players"])), table)


def _named(game: Mapping[str, Any]) -> str:
    scores = ", ".join(f"{name} {total}" for name, total in zip(game["players"], game["totals"], strict=True))
    return f"{game['date']}: {scores}" if game["date"] else scores


def _merge(text: str, known: set[str]) -> tuple[str, str]:
    """A name may hold an equals sign itself, so the one that follows a known name divides the two."""
    for at, sign in enumerate(text):
        if sign == "=" and name_key(text[:at]) in known:
            return text[:at], clean_name(text[at + 1 :])
    raise Problem("season-unknown-merge", found=text[:100])


def _print_table(title: str, season: Mapping[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console()
    console.print(
        Text(printable(f"{title}: {say('season-game-count', count=season['games'])}"), style="bold")
    )
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("", justify="right")
    table.add_column(say("season-column-name"), overflow="fold")
    catches = all(_rules_of(each).scoring.grasshopper for each in (season, *season["other_rules"]))
    for column in (
        "games",
        "wins",
        "average",
        "exact",
        "zeros",
        "grasshoppers" if catches else "misses",
        "rating",
    ):
        table.add_column(say(f"season-column-{column}"), justify="right", overflow="fold")
    for row in season["players"]:
        exact = f"{row['exact_bids']}/{row['rounds']}"
        zeros = f"{row['kept_zeros']}/{row['zero_bids']}" if row["zero_bids"] else "-"
        average = "-" if row["average"] is None else row["average"]
        cells = (row["games"], row["wins"], average, exact, zeros, row["grasshoppers"], row["rating"])
        table.add_row(
            f"{row['place']}." if row["place"] else "", Text(printable(row["name"])), *map(str, cells)
        )
    console.print(table)
    if not season["players"][-1]["place"]:
        print(f"  {say('season-no-place')}\n")
    if season["house"] or season["other_rules"]:
        print(f"  {say('season-figures-under', rules=house_words(_rules_of(season)))}")
    _print_records(season)
    for figures in season["other_rules"]:
        print(f"  {say('season-game-count', count=figures['games'])}. {house_words(_rules_of(figures))}")
        averages = ", ".join(f"{row['name']} {row['average']}" for row in figures["players"])
        print(printable(f"  {say('season-column-average')}: {averages}"))
        _print_records(figures)


def _rules_of(figures: Mapping[str, Any]) -> Rules:
    return Rules.from_plain(figures["house"] or {})


def _print_records(figures: Mapping[str, Any]) -> None:
    for record in figures["records"]:
        kind = record["kind"].replace("_", "-")
        holder = ", ".join(filter(None, (record["name"], record["date"])))
        print(printable(f"  {say(f'season-record-{kind}')}: {record['value']} ({holder})"))
    print()
