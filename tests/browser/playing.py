"""Playing at the table by pressing what a person would press. It works in every language."""

# What there is to do: make a move, go on after a round, or press the mat to skip a pause.
DUE = """(goal) => {
    if (goal && document.querySelector(goal)) return "goal";
    const table = document.querySelector(".table");
    if (!table || document.querySelector("dialog[open]")) return null;
    const { stage, turn, live } = table.dataset;
    if (stage === "end") return "end";
    if (turn) return turn;
    if (table.querySelector(".summary button")) return "summary";
    return live === "false" && stage !== "summary" ? "pause" : null;
}"""

_CENTRE = """(selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

_TARGETS = {
    "bid": ".bids button",
    "card": '.hand button[aria-disabled="false"]',
}

MY_BID = '.table[data-turn="bid"]'
MY_CARD = '.table[data-turn="card"]'
THE_END = '.table[data-stage="end"]'


def press_due(page, due):
    if due == "pause":
        # Not by the mouse: by the time that it pressed, a button could have appeared there.
        page.evaluate("document.querySelector('.mat')?.click()")
    elif due == "summary":
        page.evaluate("document.querySelector('.summary button')?.click()")
    elif due in _TARGETS and (centre := page.evaluate(_CENTRE, _TARGETS[due])):
        page.mouse.click(*centre)


def step(page):
    """Make the press that is due now, without waiting. Says which it was, or None."""
    due = page.evaluate(DUE, None)
    press_due(page, due)
    return due


def play_until(page, selector):
    """Bid 0 and play the lowest card allowed, until `selector` matches. For one person among bots."""
    while (due := page.wait_for_function(DUE, arg=selector, polling=20).json_value()) != "goal":
        assert due != "end", f"the game ended before {selector}"
        press_due(page, due)


def play_to_end(page):
    play_until(page, THE_END)


def cards_in_hand(page):
    return page.locator(".hand button").evaluate_all(
        "(buttons) => buttons.map((button) => button.dataset.card)"
    )
