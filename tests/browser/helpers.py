"""Screen sizes, and the checks that every screen must pass."""

import os
from functools import cache
from pathlib import Path

from tests.helpers import ROOT

SMALL = (320, 568)
PHONE = (360, 740)
LANDSCAPE = (740, 360)
TABLET = (820, 1180)
DESKTOP = (1440, 900)
TV = (1920, 1080)

# Chromium finds this name on loopback, yet treats it as any plain-http host of a home network.
HOME_HOST = "grasshopper.test"
# What Chromium logs while the network or the server is gone.
OFFLINE = r"net::ERR_|WebSocket connection to .* failed|WebSocket is closed before"

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The only rules among those that a colour scheme can break.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

_SETTLE = """async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const ending = document.getAnimations().filter((each) => each.effect.getComputedTiming().endTime < 5000);
    await Promise.allSettled(ending.map((each) => each.finished));
}"""

_OVERFLOWING = """() => [...document.body.querySelectorAll("*")].filter((element) => {
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (!hasText || !(element instanceof HTMLElement) || !element.checkVisibility()) return false;
    const box = element.getBoundingClientRect();
    if (box.width <= 1 || getComputedStyle(element).textOverflow === "ellipsis") return false;
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
        const scrolls = ["auto", "scroll"].includes(getComputedStyle(outer).overflowX);
        const onlySpoken = outer.offsetWidth === 1;
        if (onlySpoken || (scrolls && outer.scrollWidth > outer.clientWidth)) return false;
    }
    // Measuring the contents leaves out decoration, such as a speech bubble's tail.
    const contents = new Range();
    contents.selectNodeContents(element);
    const overflows = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const spills = overflows && contents.getBoundingClientRect().right > box.right + 1;
    return spills || box.left < -1 || box.right > innerWidth + 1;
}).map((element) => element.textContent.trim())"""


def settle(page):
    """Wait for the fonts, and for the animations that end."""
    page.evaluate(_SETTLE)


def screenshot(page, name, **options):
    """Save a picture to look at, if `GRASSHOPPER_SCREENSHOTS` names a folder."""
    if folder := os.environ.get("GRASSHOPPER_SCREENSHOTS"):
        settle(page)
        page.screenshot(path=Path(folder) / f"{name}.png", **options)


def check_fits(page, scroll=True):
    """Nothing scrolls sideways and no text is cut off. Without `scroll`, nothing scrolls down either."""
    settle(page)
    wide, tall = page.locator("html").evaluate(
        "(html) => [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight]"
    )
    cut_off = page.evaluate(_OVERFLOWING)
    assert not cut_off, f"text is cut off: {cut_off}"
    assert wide <= 0, f"the page is {wide} px too wide"
    assert scroll or tall <= 0, f"the page is {tall} px too tall"


def check_accessibility(page, schemes=("light", "dark")):
    """axe-core finds no violation of WCAG 2.2 AA in these colour schemes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    was_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    found = []
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        settle(page)
        violations = page.evaluate(
            """async (runOnly) =>
                (await axe.run({ runOnly, resultTypes: ["violations"], preload: false })).violations""",
            WCAG_22_AA if scheme == schemes[0] else COLOUR_RULES,
        )
        found += [
            f"{scheme}: {violation['id']}: {node['html']}\n{node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]
    page.emulate_media(color_scheme="dark" if was_dark else "light")
    assert not found, "\n\n".join(found)


@cache
def _axe_source():
    return (ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8") + ";0"
