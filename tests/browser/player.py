"""What a person does at the page, in the words that the tests use."""

import math
import re
from contextlib import contextmanager

import msgspec
from playwright.sync_api import expect

from starhex._content import library

COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")

# The lit hexes are one SVG path, in which a hex's centre lies between opposite corners.
_LIT_HEXES = """path => path.getAttribute("d").split("M").slice(1).map(tile => {
    const [ax, ay, , , , , bx, by] = tile.split(/[ ,z]/).map(Number);
    const {x, y} = new DOMPoint((ax + bx) / 2, (ay + by) / 2).matrixTransform(path.getScreenCTM());
    return [x, y];
}).filter(([x, y]) => document.elementFromPoint(x, y)?.matches(".map-surface"))"""
_CENTRE = "piece => [piece.getScreenCTM().e, piece.getScreenCTM().f]"


def shortened(scenario, most_ships=None, **changes):
    sides = [side | {"ships": side["ships"][:most_ships]} for side in scenario["sides"]]
    return scenario | {"sides": sides} | changes


class Player:
    def __init__(self, page):
        self.page = page
        # Not by role, which weighs every element of the page, and these are asked for constantly.
        self.question = page.locator('section[aria-label="Question"]')
        self.prompt = self.question.locator("header h2")
        self.offers = self.question.locator(".offer")
        self.decline = self.question.locator(".pass")
        self.course = page.locator(".course")
        self.announcer = page.locator(".announcer")
        self.log = page.locator(".log .line")
        self.end_screen = page.locator('dialog[open][aria-label="The battle is over"]')
        self.errors = []
        self._expected = []
        page.on("pageerror", self._note_error)
        page.on("console", self._note)

    def leave(self):
        """Leaves nothing for whoever has the screen next."""
        page = self.page
        page.remove_listener("pageerror", self._note_error)
        page.remove_listener("console", self._note)
        page.unroute_all()
        page.evaluate("location.protocol === 'http:' && localStorage.clear()")
        page.goto("about:blank")
        page.mouse.move(0, 0)
        page.emulate_media(reduced_motion="reduce")

    def _note_error(self, error):
        self.errors.append(str(error))

    def _note(self, message):
        if message.type == "error" and not any(part in message.text for part in self._expected):
            self.errors.append(message.text)

    def expect_error(self, part):
        self._expected.append(part)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def start(self, scenario_id, players, seed=1, **cuts):
        self.open(scenario_id, players, seed, **cuts)
        self.wait_to_be_asked()

    def open(self, scenario_id, players, seed=1, **cuts):
        self.launch(shortened(self.scenario(scenario_id), **cuts), players, seed)

    @staticmethod
    def scenario(scenario_id):
        return msgspec.json.decode(msgspec.json.encode(library().scenario(scenario_id)))

    def launch(self, scenario, players, seed=1):
        """Open a seeded battle without going through the home page."""
        battle = {"scenario": scenario, "players": players, "seed": seed}
        created = self.page.request.post("/api/battles", data=battle).json()
        self.page.goto(f"/#/battle/{created['id']}")

    def seed_new_battles(self, seed, **cuts):
        def seeded(route):
            battle = route.request.post_data_json
            scenario = shortened(battle["scenario"], **cuts)
            route.continue_(post_data=battle | {"scenario": scenario, "seed": seed})

        self.page.route("**/api/battles", seeded)

    def wait_to_be_asked(self):
        expect(self.page.locator('.question[aria-busy="false"]:not(.waiting)')).to_be_attached()

    @contextmanager
    def answering(self):
        """Waits afterwards for the next question, or for the end."""
        asked = self.question.get_attribute("data-question")
        yield
        self.page.locator(f'.question[aria-busy="false"]:not([data-question="{asked}"])').wait_for()

    def answer(self):
        """Close with the enemy, hold the torpedoes back, and take every shot."""
        with self.answering():
            if self.course.count():
                self._fly_at_the_enemy()
            elif self._would_decline():
                self.decline.click()
            else:
                self.offers.first.click()

    def _would_decline(self):
        unwanted = "torpedo" in self.prompt.inner_text() or not self.offers.count()
        return unwanted and self.decline.count()

    def choose(self, name):
        with self.answering():
            self.question.get_by_role("button", name=name).first.click()

    def give(self, ship, player):
        self.page.get_by_role("tab", name="Bots").click()
        switch = self.page.get_by_role("group", name=f"{ship} flown by")
        switch.get_by_role("button", name=player).click()

    def export(self, what):
        self.button("Export").click()
        with self.page.expect_download() as download:
            self.button(what).click()
        return download.value.path()

    def unfold(self, heading):
        self.question.get_by_role("button", name=heading, exact=True).click()

    def take_the_seat(self, side):
        self.button(f"Take the seat as {side}").click()
        self.wait_to_be_asked()

    def play_until(self, locator):
        while not locator.count():
            assert not self.end_screen.count(), "The battle ended first."
            self.answer()

    def lit_hexes(self):
        """Where on the screen a move can safely end, less any hex that a button lies over."""
        return self.page.locator(".reachable .sure").first.evaluate(_LIT_HEXES)

    def where(self, piece):
        return piece.evaluate(_CENTRE)

    def _fly_at_the_enemy(self):
        colour = self.page.locator(".ship.acting").get_attribute("style")
        enemies = self.page.locator(f':is(.ship, .marker):not([style="{colour}"])')
        enemy = self.where(enemies.first)
        goal = min(self.lit_hexes(), key=lambda spot: abs(math.dist(spot, enemy) - 120))
        self.page.mouse.click(*goal)
        if self.button("Move here").count():
            self.button("Move here").click()
        angle = math.atan2(enemy[1] - goal[1], enemy[0] - goal[0])
        heading = re.compile(rf"Face {COMPASS[round(angle / math.tau * 6) % 6]}\.")
        sure = self.page.locator(".facing.sure")
        sure.first.wait_for()
        towards = sure.and_(self.button(heading))
        (towards if towards.count() else sure.first).click()
