from playwright.sync_api import expect

from tests.browser.helpers import check_accessibility, check_fits, screenshot

_SWITCH = """(language) => {
    const key = "grasshopper.settings";
    const settings = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...settings, data: { ...settings.data, language } });
    dispatchEvent(new StorageEvent("storage", { key }));
}"""
_LOSE = """(ending) => {
    const send = fetch;
    window.fetch = async (url, options) => {
        const answer = await send(url, options);
        if (!url.pathname?.endsWith(ending)) return answer;
        window.fetch = send;
        throw new TypeError("lost");
    };
}"""
REFUSED = r"status of 40[134]|status of 422"


def look(page, name, scroll=True, axe=False):
    """The screen fits in Hungarian and in English."""
    for language in ("hu", "en"):
        page.evaluate(_SWITCH, language)
        expect(page.locator("html")).to_have_attribute("lang", language)
        screenshot(page, f"club-{name}-{language}", full_page=not page.locator("dialog[open]").count())
        check_fits(page, scroll)
    if axe:
        check_accessibility(page, ["light"])


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name).first.click()


def pick(page, name):
    page.get_by_role("button", name=name).first.click()


def link_of(member):
    return f"#/member/{member.token}/{member.club}"


def type_code(page, code):
    follow(page, "Join with a code")
    page.get_by_label("The table’s code").fill(code)
    page.keyboard.press("Enter")


def shown_code(page):
    return page.locator(".letters .code").last.text_content().replace(" ", "")


def poll_now(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def lose_the_answer(page, path_ending):
    """Once, after the server has done what was asked."""
    page.evaluate(_LOSE, path_ending)


def ranking(page):
    return page.locator(".ranking tbody tr")
