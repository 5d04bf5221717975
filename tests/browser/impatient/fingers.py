"""What an impatient person does to a touch screen, and what must hold after each of those things."""

import time
from collections import Counter

from playwright.sync_api import expect

# `loseAnswer = true` lets the next change reach the server, and loses what comes back.
LOSSY = """window.loseAnswer = false;
const [fetchWhole, sendWhole] = [fetch, WebSocket.prototype.send];
window.fetch = async (url, init) => {
    const lost = loseAnswer && init?.method === "POST";
    if (lost) loseAnswer = false;
    const answer = await fetchWhole(url, init);
    if (lost) throw new TypeError("Failed to fetch");
    return answer;
};
WebSocket.prototype.send = function (text) {
    if (loseAnswer && text.includes('"move"')) [loseAnswer, this.onmessage] = [false, null];
    sendWhole.call(this, text);
};"""

_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_CENTRE = """(element) => {
    const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const inReach = element.contains(document.elementFromPoint(...centre(element.getBoundingClientRect())));
    if (!inReach) element.scrollIntoView({ block: "center" });
    return centre(element.getBoundingClientRect());
}"""


class Fingers:
    def __init__(self, page, chance):
        self.page, self.chance, self.done = page, chance, Counter()
        self._touch = page.context.new_cdp_session(page)
        self._clock = 0.0
        page.add_init_script(LOSSY)
        page.add_init_script("tapsArrived = 0; addEventListener('mousedown', () => tapsArrived++, true)")

    def taps(self, points, gap):
        """Each bears the time at which it was meant, however late a busy machine delivers it."""
        time.sleep(max(0.0, self._clock + 0.4 - time.time()))
        self._clock = time.time() - gap
        for x, y in points:
            self._clock += gap
            time.sleep(max(0.0, self._clock - time.time()))
            for kind, touches, lag in (("touchStart", [{"x": x, "y": y}], 0), ("touchEnd", [], 0.02)):
                event = {"type": kind, "touchPoints": touches, "timestamp": self._clock + lag}
                self._touch.send("Input.dispatchTouchEvent", event)
        self._clock = time.time()

    def centre(self, target):
        target = self.page.locator(target).first if isinstance(target, str) else target
        expect(target).to_be_visible()
        self.page.evaluate(_PAINTED)
        return target.evaluate(_CENTRE)

    def double_tap(self, target):
        x, y = self.centre(target)
        stray = self.chance.uniform(-3, 3)
        self.taps([(x, y), (x + stray, y + stray)], self.chance.uniform(0.06, 0.25))
        self.done["double taps"] += 1

    def press(self, *names):
        for name in names:
            self.double_tap(self.page.get_by_role("button", name=name, exact=True).last)

    def make_move(self, move):
        """A card needs both taps. One that the browser itself has dropped is made again."""
        target = f'.bids [data-number="{move}"], .hand [data-card="{move}"]'
        self.page.evaluate("tapsArrived = 0")
        self.double_tap(target)
        self.page.evaluate(_PAINTED)
        if self.page.evaluate("tapsArrived < 2 && document.querySelector('.hand .lifted') !== null"):
            self.taps([self.centre(target)], gap=0)
            self.done["dropped taps"] += 1

    def lose_next_answer(self):
        self.page.evaluate("loseAnswer = true")
        self.done["lost answers"] += 1

    def reload(self):
        self.page.reload()
        self.page.locator("main").wait_for()
        self.done["reloads"] += 1

    def leave_and_return(self):
        """One press of Back leaves the page, whatever dialogs it has shown."""
        url = self.page.url
        self.page.evaluate("history.back()")
        self.page.wait_for_url(lambda now: now != url)
        self.page.locator("main").wait_for()
        self.page.go_forward()
        expect(self.page).to_have_url(url)
        self.done["ways back"] += 1

    def glance_at(self, opener):
        """A dialog opens and stays, and closing it in any way leaves the page as it was."""
        page, url = self.page, self.page.url
        self.double_tap(opener)
        expect(page.get_by_role("dialog")).to_have_count(1)
        self.check_focus()
        way = self.chance.choice(["back", "escape", "close"])
        if way == "back":
            page.go_back()
        elif way == "escape":
            page.keyboard.press("Escape")
        else:
            self.press("Close")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert page.url == url
        self.check_focus()
        self.done["dialogs"] += 1

    def check_focus(self):
        self.page.wait_for_function("() => document.activeElement !== document.body", polling=50)
