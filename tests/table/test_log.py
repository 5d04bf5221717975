"""The logs of every release open."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from grasshopper import Rules, new_game
from grasshopper.errors import Unavailable
from grasshopper.eventlog import Entry
from grasshopper.table import events
from grasshopper.table.commands.opening import arranged_table, new_table
from grasshopper.table.records import record_of
from tests.helpers import ROOT, holds


def table_of(entries):
    return events.TABLE_LOG.replay(entries)


def test_every_released_entry_is_written_again_with_all_that_it_held():
    uri = f"{(ROOT / 'tests/fixtures/v1/tables.db').as_uri()}?immutable=1"
    with closing(sqlite3.connect(uri, uri=True)) as database:
        rows = [Entry(*row) for row in database.execute("SELECT seq, command, event FROM events")]
    assert len({json.loads(row.event)["type"] for row in rows}) > 5
    for row in rows:
        event, at = events.TABLE_LOG.read(row)
        assert holds(json.loads(event.entry(row.seq, at).event), json.loads(row.event))


def test_changed_rules_are_read_back_as_rules():
    table = table_of([new_table("Ann", "ann", Rules(), [])[0].entry(0, 1.0)])
    entry = events.TableChanged({"rules": Rules("winner", 3)}).entry(1, 2.0)
    assert json.loads(entry.event)["changes"] == {"rules": {"lead": "winner", "max_hand": 3}}
    assert events.TABLE_LOG.after(table, entry, 1) == replace(
        table, rules=Rules("winner", 3), revision=1, version=1
    )


def test_no_bot_of_an_arranged_table_has_the_persons_name():
    game = new_game(["pip\u200b", "Pip", "Momo"], seed=1)
    opened = arranged_table(game, 0, "ann", [None, "zero", "zero"], kind="daily")[0]
    assert [player.name for player in opened.players] == ["pip\u200b", "Kiki", "Momo"]


def test_a_stored_log_with_clocks_and_proposals_opens():
    lines = (ROOT / "tests/fixtures/v2/table-log.jsonl").read_text().splitlines()
    table = table_of([Entry(seq, None, line) for seq, line in enumerate(lines)])
    assert table.game.players == ("Ann", "Late", "Ben") and table.holder("late").bot is None
    assert (table.game.round.bids, table.late_moves, table.practice) == ((None, 0, None), {2: 1}, True)
    assert (table.proposal, table.turn_shown) == (None, True)


def test_a_stored_log_with_a_hint_opens():
    lines = (ROOT / "tests/fixtures/v3/table-log-hinted.jsonl").read_text().splitlines()
    before, after = (
        table_of([Entry(seq, None, line) for seq, line in enumerate(log)]) for log in (lines[:-1], lines)
    )
    assert (record_of(before)["hinted"], record_of(after)["hinted"]) == ([], [0])
    # A move that was chosen before the hint came is still for the present position.
    assert after.version == before.version


def test_a_log_with_an_unknown_rule_is_newer_and_not_damaged():
    entry = new_table("Ann", "ann", Rules(bids="uneven"), [])[0].entry(0, 0)
    assert table_of([entry]).rules == Rules(bids="uneven")
    with pytest.raises(Unavailable, match="newer"):
        table_of([entry._replace(event=entry.event.replace('"bids"', '"follow_suit"'))])
