"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from grasshopper.errors import Problem
from grasshopper.files.reading import parse_json, read_bytes
from grasshopper.rules import MAX_HAND, Lead, Rules

Database = Annotated[
    str | None, typer.Option(help="A SQLite file or a PostgreSQL URL.", envvar="GRASSHOPPER_DATABASE")
]
RulesOption = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="JSON or FILE",
        help="""House rules, such as '{"hands": [3, 2, 1], "bids": "uneven", "scoring": {"zero": 10}}'.""",
    ),
]
LeadOption = Annotated[
    Lead | None, typer.Option(help="Who leads after the first trick; the bidder if not given.")
]
LargestHand = Annotated[
    int | None, typer.Option(min=1, max=MAX_HAND, help=f"The largest hand; {MAX_HAND} if not given.")
]


def chosen_rules(option: str | None, lead: Lead | None = None, max_hand: int | None = None) -> Rules:
    """`--rules`, and the flags that stand for two of its fields. They may not contradict it."""
    from grasshopper.record.reading import rules_of

    flags = {name: value for name, value in (("lead", lead), ("max_hand", max_hand)) if value}
    try:
        fields = {} if option is None else parse_json(_content(option))
        rules = rules_of(flags | fields if isinstance(fields, dict) else fields)
    except Problem as cause:
        raise Problem("rules-option", cause=cause) from None
    for name, value in flags.items():
        if getattr(rules, name) != value:
            raise Problem("rules-flag-differs", flag=name.replace("_", "-"), found=str(getattr(rules, name)))
    return rules


def _content(option: str) -> bytes:
    # The shell of Windows passes single quotes on.
    text = option.strip().strip("'")
    return text.encode(errors="replace") if not text or text.startswith("{") else read_bytes(Path(option))
