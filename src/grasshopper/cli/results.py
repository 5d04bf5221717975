"""Printing the result of a record or a score sheet."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from grasshopper.locales import say
from grasshopper.names import printable
from grasshopper.rule_words import house_words
from grasshopper.rules import Rules

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def print_result(result: Mapping[str, Any], rules: Rules, as_json: bool) -> None:
    if as_json:
        print(json.dumps(result))
        return

    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    names = list(map(printable, result["players"]))
    catches = bool(rules.scoring.grasshopper)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(say("result-round"), no_wrap=True)
    for name in names:
        table.add_column(Text(name), justify="right", overflow="fold")
    if "start" in result:
        table.add_row(say("result-start"), *(f"{points or ''} " for points in result["start"]))
    for number, line in enumerate(result["rounds"], 1):
        cells = zip(line["bids"], line["tricks"], line["points"], line["grasshoppers"], strict=True)
        table.add_row(
            str(number),
            *(_cell(bid, took, points, missed and catches) for bid, took, points, missed in cells),
        )
    table.add_section()
    caught = (sum(line["grasshoppers"][seat] for line in result["rounds"]) for seat in range(len(names)))
    table.add_row(
        say("result-grasshoppers" if catches else "result-misses"), *(f"{count} " for count in caught)
    )
    table.add_row(say("result-total"), *(f"{total} " for total in result["totals"]), style="bold")
    Console().print(table)
    print(say("result-legend" if catches else "result-legend-plain"))
    if rules.has_house_rules:
        print(house_words(rules))
    winners = [names[seat] for seat in result["winners"]]
    if winners:
        print(say("result-winners", count=len(winners), names=", ".join(winners)))
    else:
        print(say("result-unfinished"))


def _cell(bid: int | None, tricks: int | None, points: int, missed: bool) -> str:
    if tricks is None:
        return ""
    return f"({'?' if bid is None else bid}){tricks} {points:2}{'-' if missed else ' '}"
