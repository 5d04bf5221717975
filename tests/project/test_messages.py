"""Every language has every message, with the same placeholders, and the code uses exactly those messages."""

import re
from collections import Counter
from functools import cache

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from grasshopper.locales import FOLDER, LANGUAGES, pick_language, say, system_language
from tests.helpers import ROOT

ID = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*"
# Where code asks for a message by a whole id.
ASKED_FOR = re.compile(rf"""(?<![\w.])(?:t|say|\w*Problem|IllegalMove|Refusal)\(\s*["']({ID})["']""")
LITERAL = re.compile(rf"""["'`]({ID})["'`]""")
PREFIX = re.compile(rf"""["'`]({ID}-)\$?\{{""")


class Placeholders(Visitor):
    def __init__(self, message):
        self.shown, self.selectors = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)

    def visit_SelectExpression(self, node):
        self.selectors |= Placeholders(node.selector).shown
        self.visit(node.variants)


@cache
def entries(language):
    return [
        (path.name, entry)
        for path in sorted((FOLDER / language).glob("*.ftl"))
        for entry in parse(path.read_text(encoding="utf-8")).body
    ]


def messages(language):
    return {
        (file, entry.id.name): entry for file, entry in entries(language) if isinstance(entry, ast.Message)
    }


@cache
def code():
    files = [
        *ROOT.glob("src/**/*.py"),
        *ROOT.glob("web/src/**/*.ts"),
        *ROOT.glob("web/src/**/*.svelte"),
        *ROOT.glob("web/*.ts"),
    ]
    return "\n".join(path.read_text(encoding="utf-8") for path in files if not path.name.endswith(".test.ts"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_files_parse_and_name_no_message_twice(language):
    assert [entry.content for _, entry in entries(language) if isinstance(entry, ast.Junk)] == []
    ids = Counter(entry.id.name for _, entry in entries(language) if isinstance(entry, ast.Message))
    assert [name for name, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_the_messages_and_placeholders_of_english(language):
    english, translated = messages("en"), messages(language)
    assert sorted(english.keys() ^ translated.keys()) == []
    wrong = []
    for key, message in english.items():
        ours, theirs = Placeholders(message), Placeholders(translated[key])
        # A language may need no plural where English has one, or the other way round.
        if not ours.shown <= theirs.shown | theirs.selectors <= ours.shown | ours.selectors:
            wrong.append(key)
    assert wrong == []


def test_every_message_that_the_code_asks_for_exists():
    asked_for = set(ASKED_FOR.findall(code()))
    assert "record-newer" in asked_for
    assert sorted(asked_for - {name for _, name in messages("en")}) == []


def test_every_message_is_used():
    literals, prefixes = set(LITERAL.findall(code())), tuple(PREFIX.findall(code()))
    assert [
        name for _, name in messages("en") if name not in literals and not name.startswith(prefixes)
    ] == []


@pytest.mark.parametrize(
    ("wishes", "language"),
    [("de_AT.UTF-8", "de"), ("pt-BR, it;q=0.8, en;q=0.5", "it"), ("C.UTF-8", None), ("fry", None)],
)
def test_the_first_known_language_is_picked(wishes, language):
    assert pick_language(wishes) == language


def test_the_terminal_follows_the_locale(monkeypatch):
    for name in ("GRASSHOPPER_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "hu_HU.UTF-8")
    assert system_language() == "hu"
    assert say("result-grasshoppers") == "Szöcskék"
