"""Phones at a table over relays, in any of the three engines."""

import json
from contextlib import contextmanager
from types import SimpleNamespace

from grasshopper.site.writing import write_site
from tests.browser.history import READ_SHELF
from tests.support.mosquitto import Mosquitto
from tests.support.server import wait_for
from tests.support.webspace import WebSpace

SETTINGS = {"speed": "fast", "reduceMotion": True, "liftFirst": False, "tutorialOffered": True}
LINK = ".link input"


@contextmanager
def site_with_relays(folder):
    with Mosquitto(folder) as first, Mosquitto(folder) as second:
        write_site(folder / "cards", [first.url, second.url])
        with WebSpace(folder / "cards") as space:
            yield SimpleNamespace(
                space=space, url=space.url, brokers=[first, second], folder=folder / "cards"
            )


def set_up(page, url):
    page.goto(f"{url}licences.txt")
    text = json.dumps({"version": 1, "data": SETTINGS})
    page.evaluate("(text) => localStorage.setItem('grasshopper.settings', text)", text)


def give_name(page, name):
    page.fill("[autocomplete=nickname]", name)
    page.click("form button")


def shows(page, text):
    page.wait_for_function("(text) => document.body.innerText.includes(text)", arg=text, polling=100)


def code_at(page):
    return page.evaluate("location.hash.split('/')[2]")


def finished_games(page, count):
    """The records in this phone's history, once there are so many."""
    found = wait_for(lambda: len(records := page.evaluate(READ_SHELF, "record")) == count and records)
    assert page.evaluate(READ_SHELF, "game").keys() == found.keys()
    return list(found.values())
