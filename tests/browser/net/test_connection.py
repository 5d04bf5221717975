"""The connection to the server: blocked or silent sockets, lost answers, older views, and a full disk."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.company import Company, at_home, play_together, press
from tests.browser.playing import MY_BID, MY_CARD, play_until, step
from tests.support.server import wait_for

LIVE = "**/api/tables/*/live"
MOVES = "**/api/tables/*/moves"


def own_bid(page):
    return page.locator(".own-plate .tally")


def open_without_sockets(page, link):
    page.route_web_socket(LIVE, lambda socket: socket.close(code=1008))
    page.goto(link)


def open_intercepting_moves(page, link, handle):
    """`handle(move, socket)` sees each move on the socket, and returns whether it reaches the server."""
    received = []

    def relay(socket):
        upstream = socket.connect_to_server()

        def to_server(text):
            move = json.loads(text).get("move")
            if not move or handle(move, socket):
                upstream.send(text)

        def to_page(text):
            socket.send(text)
            received.append(text)

        socket.on_message(to_server)
        upstream.on_message(to_page)

    page.route_web_socket(LIVE, relay)
    page.goto(link)
    wait_for(lambda: page.wait_for_timeout(50) or received)


def test_the_game_goes_on_by_polling_when_sockets_are_blocked(open_page, server):
    company = Company(server.url, "Anna", "Bence", max_hand=1)
    anna = open_page(company.link("Anna"), base=at_home(server))
    bence = open_page(None, base=at_home(server))
    addresses = []
    bence.on("request", lambda request: addresses.append(request.url))
    open_without_sockets(bence, company.link("Bence"))
    play_until(bence, MY_BID)

    press(anna, "Say something", "Hello!")
    expect(bence.locator(".reaction")).to_have_text("Hello!")
    play_together([anna, bence])
    assert any(address.endswith("?here=true") for address in addresses)
    assert not any(company.tokens["Bence"] in address for address in addresses)


def test_a_silent_socket_is_replaced_and_an_older_view_is_ignored(open_page, server):
    company = Company(server.url, "Anna", "Bence", "Cili")
    first_view = company.view("Cili")
    sockets = []

    def answer_once(socket):
        sockets.append(socket)
        if len(sockets) > 1:
            socket.connect_to_server()
        else:
            socket.on_message(lambda text: "token" in text and socket.send(json.dumps({"view": first_view})))

    page = open_page(None)
    page.route_web_socket(LIVE, answer_once)
    page.goto(company.link("Cili"))
    expect(page.locator('.table[data-live="true"]')).to_be_visible()

    # The phone was locked meanwhile, and its socket died without a word.
    company.move("Bence")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(MY_BID)).to_be_visible()
    while len(sockets) < 2:
        page.wait_for_timeout(50)

    page.evaluate("""() => new MutationObserver(() => { window.back ||= !document.querySelector('.bids') })
        .observe(document.body, { subtree: true, childList: true })""")
    sockets[1].send(json.dumps({"view": first_view}))
    company.send("POST", "/reactions", "Anna", reaction="wow")
    expect(page.locator(".reaction")).to_have_text("Wow!")
    assert page.evaluate("window.back") is False


@pytest.mark.parametrize("socket_fault", ["blocked", "dies", "swallows the move"])
def test_a_move_is_sent_again_under_the_same_id_until_it_is_answered(open_page, server, socket_fault):
    company = Company(server.url, "Anna", "Bence")
    version, sent, by_socket = company.view()["version"], [], []

    def lose(route):
        sent.append(route.request.post_data_json)
        if len(sent) == 1:
            route.fulfill(status=502, body="<h1>Bad Gateway</h1>")
        elif len(sent) == 2:
            route.abort()
        else:
            route.fetch()
            route.abort()

    def lose_on_socket(move, socket):
        by_socket.append(move)
        if socket_fault == "dies":
            socket.close()

    page = open_page(None, expected=["502", "ERR_FAILED"])
    if socket_fault == "blocked":
        open_without_sockets(page, company.link("Bence"))
    else:
        open_intercepting_moves(page, company.link("Bence"), lose_on_socket)
    page.route(MOVES, lose)
    play_until(page, MY_BID)
    step(page)
    expect(own_bid(page)).to_have_text("0")
    assert len(sent) >= 3
    assert all(each == sent[0] for each in sent)
    assert by_socket == ([] if socket_fault == "blocked" else sent[:1])
    assert company.view()["version"] == version + 1
    company.move("Anna")
    play_until(page, MY_CARD)


@pytest.mark.parametrize("way", ["socket", "route"])
def test_a_refused_move_is_explained_and_can_be_made_again(open_page, server, way):
    company = Company(server.url, "Anna", "Bence")
    page = open_page(None, expected=["503"])
    refusal = {"error": {"code": "store-disk-full", "message": "The disk is full."}}
    moves = []

    def refuse_the_first(move, socket):
        moves.append(move)
        if len(moves) == 1:
            socket.send(json.dumps({"moved": {"id": move["id"], "status": 503} | refusal}))
        return len(moves) > 1

    if way == "socket":
        open_intercepting_moves(page, company.link("Bence"), refuse_the_first)
    else:
        open_without_sockets(page, company.link("Bence"))
        page.route(MOVES, lambda route: route.fulfill(status=503, json=refusal), times=1)
    play_until(page, MY_BID)
    step(page)
    expect(page.locator(".toast")).to_have_text("The disk is full.")
    play_until(page, MY_BID)
    step(page)
    expect(own_bid(page)).to_have_text("0")
