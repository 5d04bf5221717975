"""The table of cases that the web app's twin of `history` answers too."""

import json
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from grasshopper.checking import checked
from grasshopper.history import copies, revisions
from grasshopper.history.game import PlayedGame, sheet_of
from grasshopper.history.likeness import LikenessIndex, Seated, likeness
from grasshopper.history.people import People, Person
from grasshopper.names import name_key

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


def variant(name, **more):
    return sheet_of(checked(PlayedGame, CASES["game"] | CASES["variants"][name] | more), 1)


def seated(name):
    return Seated(variant(name), list(map(name_key, variant(name).players)))


def test_roots():
    assert {name: copies.root_of(variant(name)) for name in CASES["roots"]} == CASES["roots"]


@pytest.mark.parametrize(("known", "author", "revision"), CASES["after"])
def test_a_change_descends_from_all_that_it_knew(known, author, revision):
    assert revisions.after(known, author) == revision


@pytest.mark.parametrize(("given", "heads"), CASES["heads"])
def test_heads_in_any_order_and_repeated(given, heads):
    assert all(sorted(revisions.heads(order * 2, str)) == heads for order in permutations(given))


@pytest.mark.parametrize(("given", "rivals"), CASES["rivals"])
def test_rivals_in_any_order(given, rivals):
    sheets = {name: variant(name, revision=revision) for name, revision in given}
    for order in permutations(sheets.values()):
        assert copies.rivals(order) == [sheets[name] for name in rivals]


@pytest.mark.parametrize(("name", "how"), CASES["likeness"].items())
def test_likeness_either_way_round(name, how):
    assert likeness(seated("game"), seated(name)) == likeness(seated(name), seated("game")) == how
    index = LikenessIndex()
    index.add("it", variant("game"))
    assert not how or list(index.candidates(variant(name))) == ["it"]


def test_whose_a_name_is():
    people = People(Person(**each) for each in CASES["people"])
    assert {name: (found := people.called(name)) and found.id for name in CASES["called"]} == CASES["called"]


def test_a_saved_file_has_its_revision_and_one_that_was_edited_descends_from_it():
    saved_as = f"r{CASES['roots']['game']} a:3"
    assert copies.revision_of(replace(variant("game"), saved_as=saved_as)) == "a:3"
    edited = copies.revision_of(replace(variant("slip"), saved_as=saved_as))
    assert revisions.heads(["a:3", edited, "a:4"], str) == [edited, "a:4"]
    assert copies.revision_of(replace(variant("game"), saved_as="1.5E+10")) == CASES["roots"]["game"]
