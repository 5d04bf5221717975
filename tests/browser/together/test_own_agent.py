"""A program plays a person in the browser."""

import json
import subprocess

from playwright.sync_api import expect

from tests.browser.company import Company, open_players, play_together, press, row
from tests.browser.helpers import check_fits, screenshot
from tests.browser.playing import MY_BID
from tests.helpers import GRASSHOPPER

MARK = "A program plays this seat"


def test_an_agent_sits_down_marked_as_a_program_and_plays_to_the_end(open_page, server, tmp_path):
    (tmp_path / "mine.py").write_text("class Agent:\n    choose = lambda _, view: view.legal_moves[0]")
    company = Company(server.url, "Anna", bots=["zero"], max_hand=1, start=False)
    page = open_page(company.link("Anna"))
    page.wait_for_url("**/#/t/*")
    command = [*GRASSHOPPER, "join", page.url, "--bot", "mine:Agent", "--json"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as agent:
        try:
            expect(row(page, "Agent")).to_contain_text(MARK)
            assert [row(page, name).locator(".avatar rect").count() for name in ("Anna", "Agent")] == [0, 1]
            check_fits(page)
            screenshot(page, "program-lobby", full_page=True)
            press(page, "Start the game")
            page.locator(MY_BID).wait_for()
            expect(page.locator(".plate", has_text="Agent").get_by_role("img", name=MARK)).to_be_visible()
            screenshot(page, "program-table")
            play_together([page])
            assert json.load(agent.stdout)["totals"] == company.view()["totals"]
        finally:
            agent.kill()


def test_a_person_who_takes_over_from_their_program_takes_its_mark_off(open_page, server):
    company = Company(server.url, "Anna", "Bence")
    company.send("PATCH", f"/players/{company.view()['seats'][1]['id']}", "Bence", program=True)
    anna, bence = (open_page(company.link(name)) for name in company.tokens)
    mark = anna.locator(".plate", has_text="Bence").get_by_role("img", name=MARK)
    expect(mark).to_be_visible()
    open_players(bence)
    press(bence, "Options: Bence")
    screenshot(bence, "program-taken-over")
    press(bence, "I play here, not a program")
    expect(mark).to_have_count(0)
