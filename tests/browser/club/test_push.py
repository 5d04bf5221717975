"""From the switch to the notification. The browser's push service is a stand-in on loopback."""

import json

from playwright.sync_api import expect

from tests.browser.club.helpers import link_of, look
from tests.browser.company import Company
from tests.support.client import client_of, ok, play
from tests.support.clubs import club_of, seated
from tests.support.push import push_service, subscription_at
from tests.support.server import Server, wait_for

STAND_IN = """{
    const json = %s;
    const subscription = {
        endpoint: json.endpoint,
        options: { applicationServerKey: null },
        toJSON: () => json,
        unsubscribe: async () => delete sessionStorage.subscribed,
    };
    PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? subscription : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        sessionStorage.subscribed = applicationServerKey.length;
        return subscription;
    };
}"""
# Chromium drops a notification that is asked for in the moment before it shows.
NOTE_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...all) => show(...all).then(() => (self.hasShown = true));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag, data }) => ({ title, body, code: tag, kind: data }))"""
HIDE = """Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"))"""


def is_push(method):
    return lambda answer: answer.request.method == method and answer.url.endswith("/push") and answer.ok


def test_a_turn_is_told_after_opting_in(whole_chromium, open_page, tmp_path):
    with push_service() as service, Server(tmp_path, "--push-host", service.url) as server:
        ann, ben = club_of(client_of(server.url), 2)
        page = open_page(
            None,
            base=server.url,
            service_workers="allow",
            permissions=["notifications"],
            within=whole_chromium,
        )
        page.add_init_script(STAND_IN % json.dumps(subscription_at(f"{service.url}/201/ben")))
        page.goto(link_of(ben))
        switch = page.get_by_label("Tell me when it is my turn")
        expect(switch).not_to_be_checked()
        with page.expect_response(is_push("PUT")):
            switch.check()
        assert page.evaluate("sessionStorage.subscribed") == "65"
        look(page, "play")
        with page.expect_response(is_push("PUT")):
            page.reload()

        seats = seated([ann, ben], pace="slow")
        play(seats, until=lambda view: view["seat"] == 1)
        _, _, message = wait_for(lambda: service.heard)[0]
        assert message["code"] == seats[0].code
        devtools, registrations = page.context.new_cdp_session(page), []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registrations.extend(news["registrations"]),
        )
        devtools.send("ServiceWorker.enable")
        wait_for(lambda: page.evaluate("1") and registrations)
        (worker,) = page.context.service_workers
        worker.evaluate(NOTE_SHOWING)
        devtools.send(
            "ServiceWorker.deliverPushMessage",
            {
                "origin": server.url,
                "registrationId": registrations[0]["registrationId"],
                "data": json.dumps(message),
            },
        )
        wait_for(lambda: worker.evaluate("self.hasShown"))
        assert wait_for(lambda: page.evaluate(SHOWN)) == [message]

        # He moves on another device, and is a guest at a table that has not begun.
        club = page.url
        ok(seats[1].move(seats[1].view()))
        play(seats, until=lambda view: view["seat"] == 0)
        page.goto("#/")
        wait_for(lambda: page.evaluate(SHOWN) == [])
        company = Company(server.url, "Ann", "Ben", start=False)
        with page.expect_response(lambda answer: is_push("PUT")(answer) and company.code in answer.url):
            page.goto(company.link("Ben"))
        page.evaluate(HIDE)
        company.send("POST", "/start", "Ann")
        wait_for(
            lambda: (company.code, "turn") in [(each["code"], each["kind"]) for *_, each in service.heard]
        )

        page.goto(club)
        with page.expect_response(is_push("DELETE")):
            switch.uncheck()
        page.close()


def test_an_iphone_outside_the_home_screen_is_told_why_not(open_page, server):
    page = open_page(None, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1")
    page.add_init_script("delete window.PushManager")
    page.goto(link_of(club_of(client_of(server.url), 2)[1]))
    expect(page.get_by_text("only from the Home Screen")).to_be_visible()
    look(page, "iphone")
