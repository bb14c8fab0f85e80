"""Players who have only a keyboard, or only a finger. Each notes what shuts her out."""

import math
import re

from playwright.sync_api import expect

from tests.browser.axe import barriers

MOST_TABS = 200
THUMB = 36  # pixels, for the buttons that answer a question

_FOCUS = """() => {
    const focused = document.activeElement;
    const isMarked = getComputedStyle(focused).outlineStyle !== "none" || focused.matches("h1, h2");
    return focused !== document.body && focused.checkVisibility() && isMarked;
}"""
_TOWARDS = """control => control === document.activeElement ? "Enter"
    : control.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab"
"""
_CRAMPED = """least => [...document.querySelectorAll(":is(.question, .ring, dialog) button")]
    .filter(button => button.checkVisibility())
    .filter(button => Math.min(button.offsetWidth, button.offsetHeight) < least)
    .map(button => button.textContent)"""
_SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
_KIND = """panel => [".course", ".place-form", ".results-bar", ".spread", ".offer", ".pass"]
    .find(kind => panel.querySelector(kind))"""


class Hand:
    def __init__(self, player, album=None):
        """With a folder for an album, she takes a picture of each kind of screen."""
        self.player, self.page, self.album = player, player.page, album
        self.seen, self.barriers = set(), []

    def look_over(self, screen, within=".question, .markers"):
        """Once for each kind of screen, and only in the part that is new, since axe is slow."""
        if screen in self.seen:
            return
        self.seen.add(screen)
        self.barriers += barriers(self.page, within)
        if self.album:
            self.page.screenshot(path=self.album / f"{len(self.seen)} {screen.lstrip('.')}.png")

    def answer(self):
        """Flies on, picks a hex, or takes the first option; and declines only if there is none."""
        kind = self.player.question.evaluate(_KIND)
        self.look_over(kind)
        how = {".course": self.move, ".place-form": self.place, ".pass": self.decline}
        with self.player.answering():
            how.get(kind, self.choose)()

    def play_to_the_end(self):
        while not self.player.end_screen.count():
            self.answer()
        self.look_over("the end", within="dialog")


class Typist(Hand):
    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def use(self, control):
        """Tabs to it, and presses Enter."""
        element = control.element_handle()
        for _ in range(MOST_TABS):
            self.press(key := element.evaluate(_TOWARDS))
            if key == "Enter":
                return
        raise AssertionError(f"Tab never reaches {control}.")

    def answer(self):
        super().answer()
        assert self.page.evaluate(_FOCUS), "The focus is lost, or does not show."

    def move(self):
        self.press("ArrowUp")
        # Until the step shows, Enter means staying put, and is refused where that would do harm.
        expect(self.player.course).to_contain_text("facing")
        self.press("Enter")

    def place(self):
        self.press("ArrowDown", "ArrowDown", "Enter")

    def choose(self):
        self.press("ArrowDown", "Enter")

    def decline(self):
        self.press("Space")


class Thumb(Hand):
    def look_over(self, screen, **where):
        if screen in self.seen:
            return
        super().look_over(screen, **where)
        self.barriers += [f"{name} is too small" for name in self.page.evaluate(_CRAMPED, THUMB)]
        assert not self.page.evaluate(_SIDEWAYS), f"The page scrolls sideways at {screen}."

    def move(self):
        """One tap on a facing previews it, and only the next commits."""
        ship = self.player.where(self.page.locator(".ship.acting"))
        nearest = sorted(self.player.lit_hexes(), key=lambda spot: math.dist(spot, ship))
        self.page.touchscreen.tap(*nearest[1])
        if self.player.button("Move here").count():
            self.player.button("Move here").tap()
        facing = self.page.locator(".facing.sure").last
        if facing.get_attribute("aria-current") == "false":
            facing.tap()
            expect(facing).to_have_attribute("aria-current", "true")
            self.look_over("facings")
        facing.tap()

    def place(self):
        """A tap only picks the hex."""
        self.page.touchscreen.tap(*self.player.lit_hexes()[0])
        expect(self.page.get_by_label("Hex", exact=True)).to_have_value(re.compile(r"\d+,\d+"))
        self.player.button("Choose it").tap()

    def choose(self):
        self.player.offers.first.tap()
        if (armed := self.player.offers.filter(has_text="Tap again")).count():
            armed.tap()

    def decline(self):
        self.player.decline.tap()
