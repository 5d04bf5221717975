"""An evening of nine. The organiser does not play; three of the nine are on phones, the others programs."""

from playwright.sync_api import expect

from tests.browser.club.helpers import REFUSED, follow, link_of, look, pick, poll_now, ranking
from tests.browser.company import CURTAIN, at_home, code_of, open_players, play_together, press
from tests.browser.helpers import TV
from tests.browser.playing import THE_END, step
from tests.support.client import client_of, ok, play
from tests.support.clubs import Member, begin_evening, club_of, tables_of
from tests.support.server import wait_for

NAMES = ["Ágnes", "Bence", "Csilla", "Dénes", "Emese", "Ferenc", "Gizella", "Huba", "Ildikó"]


def test_an_evening_of_nine(open_page, server):
    olga = Member.founder(client_of(server.url), "Olga")
    nine = [olga.bring(name) for name in NAMES]
    phones = {each.id: open_page(link_of(each)) for each in nine[:3]}
    organiser = open_page(link_of(olga), base=at_home(server), expected=[REFUSED])
    follow(organiser, "Hold a club evening")
    press(organiser, "Everybody")
    organiser.get_by_label("Olga").uncheck()
    organiser.get_by_role("group", name="Games").get_by_label("2").check()
    organiser.get_by_role("slider").fill("1")
    expect(organiser.get_by_text("Tables: 3. Bots in spare seats: 3.")).to_be_visible()
    look(organiser, "evening-new")
    press(organiser, "Begin the evening")
    press(organiser, "Show on a projector")
    link = organiser.get_by_label("The projector’s link").input_value()
    look(organiser, "evening-link")
    press(organiser, "Close")
    evening = f"/evenings/{olga.get()['evenings'][0]['id']}"

    projector = open_page(link, base=at_home(server), size=TV)
    expect(projector.locator(".tables > li")).to_have_count(3)
    look(projector, "projector-first", scroll=False)
    first = tables_of([olga, *nine], evening, 1)
    for each in nine[:3]:
        assert any(
            seat.token == each.token
            for table in first
            for seat in table
            if seat.code == code_of(phones[each.id])
        )

    back = organiser.url
    organiser.goto(f"#/t/{first[0][0].code}")
    expect(organiser.get_by_role("alert")).to_contain_text("they stay secret")
    look(organiser, "evening-outsider")
    organiser.goto(back)

    # Ildikó goes home, and Olga takes her place from the next game on.
    press(organiser, "Change players or games")
    organiser.get_by_label("Ildikó").uncheck()
    organiser.get_by_label("Olga").check()
    look(organiser, "evening-change")
    press(organiser, "Save")
    expect(organiser.get_by_role("dialog")).to_have_count(0)

    agnes = phones[nine[0].id]
    open_players(agnes)
    expect(agnes.get_by_role("dialog").get_by_role("button", name="TV")).to_have_count(0)
    press(agnes, "Close")
    own = next(table for table in first if table[0].code == code_of(agnes))
    stuck, other = (table for table in first if table is not own)
    play(own)
    play(other)
    play_together([agnes])
    expect(agnes.get_by_text("1 table is still playing")).to_be_visible()
    expect(agnes.locator(THE_END).get_by_role("link", name="Review")).to_have_count(0)
    expect(agnes.get_by_role("button", name="Rematch")).to_have_count(0)
    look(agnes, "evening-podium")

    poll_now(organiser)
    expect(organiser.get_by_role("button", name="Move things on")).to_have_count(1)
    look(organiser, "evening-organiser", axe=True)
    press(organiser, "Move things on")
    look(organiser, "evening-move-on")
    press(organiser, "Let bots finish this table’s game")
    expect(ranking(projector).first).to_be_visible()
    look(projector, "projector-second", scroll=False, axe=True)

    second = tables_of([olga, *nine], evening, 2)
    codes = {seat.token: seat.code for table in second for seat in table}
    assert nine[8].token not in codes and stuck[0].code not in codes.values()
    organiser.wait_for_url(f"**/#/t/{codes[olga.token]}")

    def have_arrived():
        on_the_way = [each for each in nine[:3] if code_of(phones[each.id]) != codes[each.token]]
        for each in on_the_way:
            step(phones[each.id])
        return not on_the_way

    wait_for(have_arrived)
    for table in second:
        play(table)
    expect(projector.get_by_text("The evening is over")).to_be_visible()
    expect(ranking(projector).locator("bdi")).to_have_text(
        [each["name"] for each in olga.get(evening)["standings"]]
    )
    look(projector, "projector-end", scroll=False)
    play_together([agnes])
    follow(agnes, "The evening is over")
    expect(ranking(agnes)).to_have_count(10)
    look(agnes, "evening-end")


def test_sixty_people_fit_on_the_projector(open_page, server):
    members = club_of(client_of(server.url), 60)
    evening = begin_evening(members)
    for table in tables_of(members, evening, 1):
        play(table)
    view = members[0].get(evening)
    projector = open_page(f"#/evening/{view['id']}/{members[0].club}/{view['projector']}", size=(1280, 720))
    expect(ranking(projector)).to_have_count(60)
    expect(projector.locator(".tables > li")).to_have_count(15)
    look(projector, "projector-sixty", scroll=False)


def test_a_lost_answer_begins_one_evening_and_saving_keeps_another_organisers_change(open_page, server):
    olga = Member.founder(client_of(server.url), "Olga")
    *early, late = (olga.bring(name) for name in NAMES[:5])
    page = open_page(link_of(olga), expected=["net::ERR_"])
    follow(page, "Hold a club evening")
    for name in NAMES[:4]:
        page.get_by_label(name).check()
    page.route("**/evenings", lambda route: route.fetch() and route.abort(), times=1)
    press(page, "Begin the evening")
    expect(page.get_by_role("alert")).to_be_visible()
    press(page, "Begin the evening", "Change players or games")
    (evening,) = (f"/evenings/{each['id']}" for each in olga.get()["evenings"])

    everybody = [each.id for each in (*early, late)]
    ok(olga.ask("PATCH", evening, members=everybody))
    page.get_by_role("group", name="Games").get_by_label("5").check()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert (olga.get(evening)["members"], olga.get(evening)["games"]) == (everybody, 5)


def test_a_shared_phone_has_one_table_and_the_evening_is_called_off(open_page, server):
    olga = Member.founder(client_of(server.url), "Olga")
    mum, child, *others = (olga.bring(name) for name in NAMES[:6])
    phone = open_page(link_of(mum), expected=[REFUSED])
    expect(phone.get_by_role("link", name="Members")).to_be_visible()
    phone.goto(link_of(child))
    wait_for(lambda: mum.get()["sharing"] == sorted([mum.id, child.id]))
    body = {"games": 3, "table_size": 2, "rules": {"max_hand": 1}}
    everybody = [each.id for each in (mum, child, *others)]
    evening = f"/evenings/{ok(olga.ask('POST', '/evenings', members=everybody, **body))['evening']}"
    poll_now(phone)
    expect(phone.locator(CURTAIN)).to_be_visible()
    play_together([phone])
    for table in tables_of([mum, child, *others], evening, 1):
        if table[0].code != code_of(phone):
            play(table)
    ok(olga.ask("PATCH", evening, members=everybody[:-1]))

    (second,) = (table["code"] for table in mum.get()["tables"] if table["yours"])
    phone.wait_for_url(f"**/#/t/{second}")
    expect(phone.locator(CURTAIN)).to_be_visible()

    organiser = open_page(link_of(olga))
    follow(organiser, "Club evening")
    expect(ranking(organiser).last).to_contain_text(f"{NAMES[5]} has left")
    expect(ranking(organiser).locator("td:first-of-type")).to_have_text(["1"] * 6)
    look(organiser, "evening-left")
    press(organiser, "Call the evening off")
    look(organiser, "evening-call-off")
    press(organiser, "Call the evening off")
    expect(organiser.get_by_role("heading", name="The evening was called off")).to_be_visible()
    expect(ranking(organiser)).to_have_count(6)
    look(organiser, "evening-called-off")
    follow(organiser, "Back")
    expect(organiser.get_by_role("link", name="Hold a club evening")).to_be_visible()

    expect(phone.get_by_text("This table has been cleared away")).to_be_visible()
    look(phone, "evening-table-gone")
    press(phone, "Club")
    follow(phone, "Members")
    pick(phone, NAMES[1])
    press(phone, "Take off this device", "Take off this device")
    wait_for(lambda: mum.get()["sharing"] == [mum.id])
