from playwright.sync_api import expect

from tests.browser.club.helpers import REFUSED, follow, link_of, look, pick, poll_now, ranking, shown_code
from tests.browser.company import CURTAIN, at_home, code_of, press
from tests.browser.pad.helpers import choose_file
from tests.scorepad.samples import NAMES, as_csv, long_rows
from tests.support.client import client_of, ok, play
from tests.support.clubs import Member, club_of, seated


def test_an_organiser_tidies_the_list(open_page, server):
    ann, one, two, three = club_of(client_of(server.url), 4)
    page = open_page(link_of(ann), base=at_home(server))
    merged = open_page(link_of(two), expected=[REFUSED])
    follow(merged, "Members")
    pick(merged, "Member 3")
    expect(merged.get_by_role("dialog").get_by_role("button")).to_have_count(1)
    press(merged, "Close")

    follow(page, "Members")
    pick(page, "Member 1")
    press(page, "Make an organiser")
    expect(page.get_by_role("button", name="Member 1")).to_contain_text("Organiser")
    pick(page, "Member 2")
    press(page, "Merge with another member")
    page.get_by_role("combobox").select_option(label="Member 1")
    look(page, "merge")
    press(page, "Merge with another member")
    expect(page.get_by_role("dialog")).to_have_count(0)
    pick(page, "Member 3")
    press(page, "Remove from the club", "Remove from the club")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Renew the invitation", "Renew the invitation")
    assert shown_code(page) == ann.get()["invite"] != ann.invite
    assert [each["id"] for each in ann.get()["members"]] == [ann.id, one.id]
    assert three.ask("GET").status_code == 401
    poll_now(merged)
    expect(merged.get_by_role("button", name="Member 1")).to_contain_text("On this device")


def test_a_lost_answer_founds_one_club_and_a_child_plays_on_the_same_phone(open_page, server):
    page = open_page("#/host", expected=["net::ERR_"])
    follow(page, "Start a club")
    page.get_by_label("The club’s name").fill("Home")
    page.get_by_label("Your name").fill("Dad")
    look(page, "clubs")
    lost = []

    def lose_the_answer(route):
        lost.append(route.fetch().json())
        route.abort()

    page.route("**/api/clubs", lose_the_answer, times=1)
    press(page, "Start a club")
    expect(page.get_by_role("alert")).to_be_visible()
    press(page, "Start a club")
    follow(page, "Later", "Members")
    press(page, "Add somebody on this device")
    page.get_by_role("textbox").fill("Lili")
    press(page, "Add")
    expect(page.get_by_role("dialog")).to_have_count(0)
    follow(page, "Play", "New game")
    page.get_by_label("Lili").check()
    page.locator("button.big").click()
    expect(page.locator(CURTAIN)).to_be_visible()
    assert Member(client_of(server.url), **lost[0]).get()["tables"][0]["players"] == ["Dad", "Lili"]


def test_a_devices_code_outlasts_a_lost_answer_and_a_reload(open_page, server):
    ann = Member.founder(client_of(server.url))
    page = open_page("#/", expected=["net::ERR_"])
    page.route("**/api/clubs/codes", lambda route: route.fetch() and route.abort(), times=1)
    page.goto(f"#/invite/{ok(ann.ask('POST', '/devices'))['code']}")
    expect(page.get_by_role("alert")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Members")).to_be_visible()
    assert ann.get()["members"][0]["devices"] == 2


def test_a_lost_answer_opens_one_table_unless_the_choices_change(open_page, server):
    (olga,) = club_of(client_of(server.url), 1)
    page = open_page(link_of(olga), expected=["net::ERR_"])
    follow(page, "New game")
    page.route("**/tables", lambda route: route.fetch() and route.abort(), times=2)
    for bots in "12":
        page.get_by_role("group", name="Bots").get_by_label(bots).check()
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/tables")):
            press(page, "Deal the cards")
        expect(page.get_by_role("alert")).to_be_visible()
    press(page, "Deal the cards")
    page.wait_for_url("**/#/t/*")
    players = {each["code"]: len(each["players"]) for each in olga.get()["tables"]}
    assert (list(players.values()), players[code_of(page)]) == ([2, 3], 3)


def test_a_sheet_with_two_spellings_is_asked_about_and_brings_the_right_names(open_page, server, tmp_path):
    ann, _ = club_of(client_of(server.url), 2)
    page = open_page(link_of(ann), expected=["status of 422"])
    (tmp_path / "sheet.csv").write_bytes(as_csv(long_rows(), ";", "cp1250"))
    follow(page, "History")
    press(page, "Add games")
    choose_file(page, "Choose sheets or records", tmp_path / "sheet.csv")
    expect(page.get_by_text('"Szülõ" (Windows-1252) or "Szülő" (Windows-1250)')).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="Szülõ")).to_be_visible()
    look(page, "two-spellings")
    pick(page, "Szülő")
    expect(page.get_by_text("sheet.csv")).to_have_count(0)
    assert set(NAMES) <= {each["name"] for each in ann.get()["members"]}


def test_a_seat_that_a_bot_played_counts_for_nobody_and_its_game_is_taken_out_and_put_back(open_page, server):
    ann, ben = club_of(client_of(server.url), 2)
    seats = seated([ann, ben])
    ok(seats[1].ask("PATCH", "/players/1", stand_in=True))
    play(seats[:1])
    absent = open_page(link_of(ben))
    follow(absent, "History")
    history = absent.url
    absent.goto(f"#/seat/{seats[1].code}/{ben.token}")
    expect(absent.get_by_text("This game does not count for Member 1")).to_be_visible()
    look(absent, "podium-uncredited")
    absent.goto("pad.html#/season")
    expect(absent.locator("main tbody bdi")).to_have_text(["Ann"])

    page = open_page(link_of(ann))
    follow(page, "History")
    expect(page.get_by_role("link", name="with a stand-in")).to_contain_text("Member 1 (bot)")
    follow(page, "with a stand-in")
    expect(page.get_by_text("count for nobody")).to_contain_text("Member 1")
    press(page, "Take out of the history", "Take out of the history")
    expect(ranking(page)).to_have_count(0)
    absent.goto(history)
    expect(absent.get_by_role("link", name="taken out by Ann")).to_be_visible()
    look(absent, "taken-out")
    follow(page, "taken out by Ann")
    expect(page.get_by_role("button", name="Put it back")).to_be_visible()
    look(page, "taken-out-game")
    press(page, "Put it back")
    expect(ranking(page).locator("bdi")).to_have_text(["Ann"])
