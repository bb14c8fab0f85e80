"""Whether a battle of 30 ships pans, zooms and animates smoothly, beside one of 6.

Cadets play each battle's first turns. Chromium then shows it at 1440 by 900, painting with no
graphics card. The mouse drags the map round in circles, the wheel zooms in and out, and the replay
runs at normal speed from three quarters through. A frame's time is the gap between two animation
frames, and over 33 ms is late, so run it on an idle machine. Its work is processor time.

python -m benchmarks.frames [--only silent-death silhouette] [--seconds 6]
"""

import math
import shutil
from contextlib import contextmanager
from itertools import cycle, pairwise
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import structs
from playwright.sync_api import sync_playwright

from benchmarks.targets import judge, parser
from starhex._bots import answer_one, seat
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._saves import dumps
from tests.browser.conftest import CHROMIUMS
from tests.server.process import running

# Each with the turns that it takes for the fleets to meet, while most ships are still there.
BATTLES = {"silent-death": ("dogfight", 2), "silhouette": ("nebula-duel", 1)}
FEW, MANY = 6, 30
LATE_MS = 33  # a 60 Hz screen has then missed a frame
MOST_LATE = 0.05
SCREEN = {"width": 1440, "height": 900}

_TIME_FRAMES = """() => {
    const times = window.frameTimes = [];
    const note = time => {
        times.push(time);
        if (window.frameTimes === times) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""
_STOP_TIMING = "() => { const times = window.frameTimes; window.frameTimes = null; return times }"
# Playwright's mouse waits for each event to be handled, and so moves on every other frame at best.
_GESTURE = """async ([type, steps]) => {
    const map = document.querySelector(".map-surface");
    for (const step of steps) {
        await new Promise(requestAnimationFrame);
        const Kind = type === "wheel" ? WheelEvent : PointerEvent;
        map.dispatchEvent(new Kind(type, {pointerId: 1, cancelable: true, ...step}));
    }
}"""


class Frames(NamedTuple):
    gaps: list[float]  # all in milliseconds
    main_thread: float  # for each frame
    browser: float  # the same, with painting and every other thread and process

    @property
    def late(self):
        return sum(gap > LATE_MS for gap in self.gaps) / len(self.gaps)

    def __str__(self):
        return (
            f"median {median(self.gaps):.1f} ms, 95% within {quantiles(self.gaps, n=20)[-1]:.1f}, "
            f"{self.late:.1%} late; work {self.main_thread:.1f} ms on the main thread "
            f"and {self.browser:.1f} in all"
        )


def fought(scenario, turns, ships, seed):
    """A save in which the first side is a person's, and she is to answer."""
    scenario = library().scenario(scenario)
    sides = [structs.replace(side, ships=fleet(side, ships // 2)) for side in scenario.sides]
    game, kit = library().kit(structs.replace(scenario, sides=sides))
    match, players = Match.begin(game, kit, Dice.seeded(seed)), {s.id: "cadet" for s in sides}
    bots = seat(players, seed)
    while match.state.position.turn <= turns or match.open[0].question.side != sides[0].id:
        answer_one(match, bots)
    return dumps(match, players | {sides[0].id: "person"})


def fleet(side, ships):
    numbered = zip(range(1, ships + 1), cycle(side.ships))
    return [structs.replace(ship, name=f"{ship.name} {number}") for number, ship in numbered]


class Screen:
    def __init__(self, browser, url):
        self.page = browser.new_page(base_url=url, viewport=SCREEN)
        self._page_tools = self.page.context.new_cdp_session(self.page)
        self._page_tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._browser_tools = browser.new_browser_cdp_session()

    def open(self, save):
        created = self.page.request.post("/api/import", data=save).json()
        self.page.goto(f"/#/battle/{created['id']}")
        self.page.locator('.question[aria-busy="false"]').wait_for()
        self.page.get_by_role("button", name="Whole map").click()
        self.page.wait_for_timeout(1000)

    def pan(self, seconds):
        self.page.get_by_role("button", name="Zoom in").click()
        self.page.mouse.move(700, 450)
        self.page.mouse.down()
        angles = (frame / 20 for frame in range(60 * seconds))
        circles = [
            {"clientX": 500 + 200 * math.cos(angle), "clientY": 450 + 200 * math.sin(angle)}
            for angle in angles
        ]
        frames = self._timed(lambda: self.page.evaluate(_GESTURE, ["pointermove", circles]))
        self.page.mouse.up()
        return frames

    def zoom(self, seconds):
        turns = (-15 if frame % 90 < 45 else 15 for frame in range(60 * seconds))
        wheel = [{"clientX": 500, "clientY": 450, "deltaY": turn} for turn in turns]
        return self._timed(lambda: self.page.evaluate(_GESTURE, ["wheel", wheel]))

    def animate(self, seconds):
        slider = self.page.get_by_role("slider", name="Moment")
        slider.fill(str(int(slider.get_attribute("max")) * 3 // 4))
        self.page.get_by_role("button", name="Follow the action").click()
        self.page.get_by_role("navigation", name="Replay").get_by_label("Play").click()
        return self._timed(lambda: self.page.wait_for_timeout(2000 * seconds))

    def _timed(self, act):
        self.page.evaluate(_TIME_FRAMES)
        before = self._work()
        act()
        times = self.page.evaluate(_STOP_TIMING)
        work = (
            1000 * (now - then) / len(times) for then, now in zip(before, self._work(), strict=True)
        )
        return Frames([later - earlier for earlier, later in pairwise(times)], *work)

    def _work(self):
        metrics = self._page_tools.send("Performance.getMetrics")["metrics"]
        processes = self._browser_tools.send("SystemInfo.getProcessInfo")["processInfo"]
        main_thread = next(each["value"] for each in metrics if each["name"] == "ThreadTime")
        return main_thread, sum(each["cpuTime"] for each in processes)


def measure(browser, url, save, seconds):
    screen = Screen(browser, url)
    screen.open(save)
    found = {act.__name__: act(seconds) for act in (screen.pan, screen.zoom, screen.animate)}
    screen.page.close()
    return found


def report(game, few, many):
    for name, frames in many.items():
        print(f"{'':7}{game}, {FEW} ships, {name}: {few[name]}")
        judge(
            f"{game}, {MANY} ships, {name}",
            f"{frames}, or {frames.browser / few[name].browser:.2f} times as much",
            f"{MOST_LATE:.0%} late",
            frames.late <= MOST_LATE,
        )


@contextmanager
def chromium():
    path = next(filter(None, map(shutil.which, CHROMIUMS)))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


if __name__ == "__main__":
    options = parser(__doc__, list(BATTLES))
    options.add_argument("--seconds", type=int, default=6, help="of panning, and of zooming")
    asked = options.parse_args()
    with TemporaryDirectory() as data, running(data) as (client, _), chromium() as browser:
        for game in asked.only:
            saves = [fought(*BATTLES[game], ships, asked.seed) for ships in (FEW, MANY)]
            report(game, *(measure(browser, client.url, save, asked.seconds) for save in saves))
