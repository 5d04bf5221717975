"""An impatient player at a table, who writes down every move that they mean."""

from playwright.sync_api import expect

from tests.browser.company import CURTAIN, code_of
from tests.browser.playing import cards_in_hand
from tests.support.client import Seat, ok
from tests.support.server import wait_for

# For a device that several share: notes each hand that shows without its owner having just asked.
PEEPING = """let asked = null;
let lifted = false;
addEventListener("click", ({ target }) => {
    if (target.closest(".curtain button")) asked = document.querySelector(".pass span").textContent;
});
new MutationObserver(() => {
    const hangs = document.querySelector(".curtain") !== null;
    if (hangs && lifted) asked = null;
    lifted = !hangs;
    const holder = document.querySelector(".hand [data-number]") && document.querySelector(".own-plate bdi");
    if (holder && !asked?.includes(holder.textContent)) console.error(`unasked: ${holder.textContent}`);
}).observe(document, { subtree: true, childList: true });"""

_SCREEN = f"""() => {{
    const table = document.querySelector(".table");
    if (!table) return null;
    const {{ stage, turn, live, round }} = table.dataset;
    const due = document.querySelector('{CURTAIN}') ? "curtain" : turn || (live === "true" ? "" : stage);
    const seat = Number(table.querySelector(".own-plate .plate")?.dataset.seat);
    const tallies = [...table.querySelectorAll(".plate")].map(
        (plate) => [Number(plate.dataset.seat), plate.querySelector(".tally").textContent.trim()]);
    return {{ due: stage === "end" ? "end" : due, seat, round: Number(round), tallies }};
}}"""


def moves_of(round_, seat):
    plays = [play for trick in round_["tricks"] for play in trick["plays"]] + round_["on_table"]
    cards = [] if round_["blind"] else [play["card"] for play in plays if play["seat"] == seat]
    return [] if round_["bids"][seat] is None else [round_["bids"][seat], *cards]


def tallies_of(round_):
    bidding = None in round_["bids"]
    return [
        [seat, "…" if bid is None else str(bid) if bidding else f"{bid} {taken}"]
        for seat, (bid, taken) in enumerate(zip(round_["bids"], round_["taken"], strict=True))
    ]


class ImpatientGame:
    """`others` are the seats on other devices, which move at once and agree to everything."""

    def __init__(self, fingers, http, others=()):
        self.fingers, self.page, self.chance, self.others = fingers, fingers.page, fingers.chance, others
        self.page.locator(".table").wait_for()
        code = code_of(self.page)
        tokens = self.page.evaluate(
            """(code) => Object.keys(localStorage).filter((key) => key.includes(`.seat.${code}.`))
                .map((key) => JSON.parse(localStorage[key]).data)""",
            code,
        )
        self.seats = {seat.view()["seat"]: seat for seat in (Seat(http, code, token) for token in tokens)}
        self.table = Seat(http, code)
        begun = self.table.view()["current"]
        self.meant = [(seat, begun["number"], move) for seat in self.seats for move in moves_of(begun, seat)]
        self.taken_back = False

    def play_until(self, goal="end", mischief=0.3):
        while (screen := wait_for(self._screen))["due"] != goal:
            assert screen["due"] != "end", f"the game ended before {goal}"
            self.fingers.check_focus()
            if screen["due"] in ("bid", "card"):
                self._check_screen(screen)
            elif screen["due"] not in ("curtain", "summary") or (screen["due"] == "summary" and self.others):
                self.page.evaluate("document.querySelector('.mat')?.click()")
                self.page.wait_for_timeout(30)
                continue
            if self.chance.random() < mischief:
                self._fidget(screen)
            else:
                self._go_on(screen)
        self._check_moves()

    def _screen(self):
        for other in self.others:
            if (view := other.view())["legal_moves"]:
                other.move(view)
        screen = self.page.evaluate(_SCREEN)
        return screen if screen and screen["due"] else None

    def _go_on(self, screen):
        fingers, due = self.fingers, screen["due"]
        if due in ("curtain", "summary"):
            fingers.double_tap(f".{due} button")
            expect(self.page.locator(f".{due}")).to_have_count(0)
        else:
            view = self.seats[screen["seat"]].view()
            move = self.chance.choice(view["legal_moves"])
            if self.chance.random() < 0.1:
                fingers.lose_next_answer()
            fingers.make_move(move)
            self.meant.append((screen["seat"], screen["round"], move))
            fingers.done["moves"] += 1
            self.table.until(lambda after: after["version"] > view["version"])
            self.page.wait_for_function("() => document.querySelector('.table') && !loseAnswer")
            wait_for(lambda: self.page.evaluate(_SCREEN) != screen)
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self._check_moves()

    def _fidget(self, screen):
        fingers, whim = self.fingers, self.chance.choice(["reload", "back", "dialog", "take back"])
        if whim == "reload":
            fingers.reload()
        elif whim == "back":
            fingers.leave_and_return()
        elif screen["due"] == "summary":
            return
        elif whim == "dialog" or screen["due"] == "curtain":
            name = self.chance.choice(["Menu", "Score sheet"])
            fingers.glance_at(self.page.get_by_role("button", name=name, exact=True))
        else:
            self._take_back(screen["seat"])
        if screen["due"] == "summary":
            assert wait_for(self._screen) == screen | {"seat": wait_for(self._screen)["seat"]}
        self._check_moves()

    def _take_back(self, seat):
        view = self.seats[seat].view()
        if len(self.seats) > 1 or not (view["can_take_back"] or view["can_propose_take_back"]):
            return
        before = self.page.evaluate(_SCREEN)
        self.fingers.press("Take back my move")
        if not self.taken_back:
            self.fingers.press("Ask the others" if self.others else "Take it back")
        for other in self.others:
            asked = other.until(lambda now: now["proposal"])["proposal"]
            ok(other.ask("POST", "/consent", proposal=asked["id"], agree=True))
        self.table.until(lambda after: after["version"] > view["version"])
        wait_for(lambda: self.page.evaluate(_SCREEN) != before or self.page.locator(".toast").count())
        self.taken_back = True
        self.meant.pop()
        self.fingers.done["take-backs"] += 1

    def _check_screen(self, screen):
        view = self.seats[screen["seat"]].view()
        assert view["legal_moves"], f"the screen asks for a move that is not due: {screen}"
        assert (screen["round"], sorted(screen["tallies"])) == (view["round"], tallies_of(view["current"]))
        wait_for(lambda: sorted(cards_in_hand(self.page)) == sorted(view["hand"]), seconds=20)

    def _check_moves(self):
        view = self.table.view()
        assert view["practice"] == self.taken_back
        for round_ in filter(None, (view["previous"], view["current"])):
            for seat in self.seats:
                meant = [move for *whose, move in self.meant if whose == [seat, round_["number"]]]
                assert moves_of(round_, seat) == meant, f"seat {seat} in round {round_['number']}"
