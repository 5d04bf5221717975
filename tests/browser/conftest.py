"""One Chromium and one server for each worker, and pages that fail their test when they misbehave.

The web app must have been built.
"""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.helpers import HOME_HOST, PHONE
from tests.helpers import ROOT
from tests.support.server import Server
from tools.programs import CHROMIUM, CHROMIUM_SHELL

# Only a failing test waits this long, and a loaded machine needs it.
TIMEOUT_MS = 45_000
# This list replaces Playwright's. The address bar's pop-ups alone cost half a second for every new device.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AutofillServerCommunication,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,Translate"
)
CHROMIUM_FLAGS = [
    f"--disable-features={UNWANTED_FEATURES}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-gpu",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    # No other name resolves, so nothing can leave this machine.
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
]
QUICK_SETTINGS = {"speed": "fast", "tutorialOffered": True}
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""
# Else every table that a test looks at for a second would keep the judge busy for several.
NO_REVIEW_AHEAD = """((real) => (window.fetch = (asked, ...rest) =>
    String(asked.url ?? asked).endsWith("/review-ahead")
    ? Promise.resolve(new Response(null, { status: 204 })) : real(asked, ...rest)))(window.fetch)"""
# Playwright's own way opens a further page for it. The cookie says that it has been done.
FILL_STORAGE = """((origin, held) => {
    if (location.origin !== origin || document.cookie) return;
    document.cookie = "filled=1; path=/";
    for (const [key, text] of Object.entries(held)) localStorage.setItem(key, text);
})(...%s)"""


def _launch(browser_type, program):
    path = program.find()
    assert path, "Chromium is missing; ./test installs it"
    return browser_type.launch(executable_path=path, args=CHROMIUM_FLAGS)


# Playwright's event loop must be gone before other packages' tests start their own.
@pytest.fixture(scope="package")
def browser():
    assert (ROOT / "src/grasshopper/static/index.html").exists(), "build the web app first: npm run build"
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright, _launch(playwright.chromium, CHROMIUM_SHELL) as chromium:
        yield chromium


@pytest.fixture
def whole_chromium(browser):
    """For `open_page(within=...)`: notifications and installing need more than the engine."""
    with _launch(browser.browser_type, CHROMIUM) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared by the worker's tests: a test that kills a server starts its own."""
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limit") as running:
        yield running


def _watch(context, addresses, expected, faults):
    """Collect what goes wrong in any page of this context."""

    hosts = {urlsplit(address).netloc for address in addresses}

    def report(text):
        if not any(re.search(pattern, text) for pattern in expected):
            faults.append(text)

    def on_console(message):
        if message.type == "error":
            report(f"{message.text} ({message.location['url']})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob", "file") and url.netloc not in hosts:
            faults.append(f"request to another host: {request.url}")

    context.add_init_script(REPORT_VIOLATIONS)
    context.on("console", on_console)
    context.on("weberror", lambda error: report(f"uncaught: {error.error.stack or error.error}"))
    context.on("request", on_request)
    context.on("page", lambda page: page.on("websocket", on_request))


@pytest.fixture
def open_page(browser, request):
    """Opens `route` on a new device, or in a new tab of `same_device_as`. With None, the page stays blank.

    `settings` and `storage` (whole keys) are what the device holds at first. `expected` lists patterns of
    the console errors that the test provokes; any other error fails it. The service worker
    fetches the whole app, so it runs only with `service_workers="allow"`.
    """
    bases, faults = {}, []

    def open_page(
        route="#/",
        *,
        size=PHONE,
        scheme="light",
        locale="en",
        touch=False,
        motion=False,
        settings=None,
        storage=None,
        base=None,
        relays=(),
        same_device_as=None,
        expected=(),
        service_workers="block",
        within=browser,
        reviews_ahead=False,
        **context_options,
    ):
        if same_device_as:
            context = same_device_as.context
        else:
            base = (base or request.getfixturevalue("server").url).rstrip("/") + "/"
            held = {"grasshopper.settings": {"version": 1, "data": QUICK_SETTINGS | (settings or {})}}
            texts = {
                key: value if isinstance(value, str) else json.dumps(value)
                for key, value in (held | (storage or {})).items()
            }
            origin = "{0.scheme}://{0.netloc}".format(urlsplit(base))
            context = within.new_context(
                base_url=base,
                viewport={"width": size[0], "height": size[1]},
                color_scheme=scheme,
                locale=locale,
                has_touch=touch,
                service_workers=service_workers,
                reduced_motion="no-preference" if motion else "reduce",
                **context_options,
            )
            context.set_default_timeout(TIMEOUT_MS)
            context.add_init_script(FILL_STORAGE % json.dumps([origin, texts]))
            if not reviews_ahead:
                context.add_init_script(NO_REVIEW_AHEAD)
            _watch(context, [base, *relays], expected, faults)
            bases[context] = base
        page = context.new_page()
        if route is not None:
            page.goto(route if "://" in route else bases[context] + route)
        return page

    yield open_page
    for context in bases:
        context.close()
    assert not faults, "\n".join(faults)
