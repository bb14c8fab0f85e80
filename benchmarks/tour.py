"""A short battle of every pack, by keyboard at a desk and by touch on a phone, checked by axe.

Each kind of screen is also saved as a picture, since only a person can say whether it is ugly.

python -m benchmarks.tour FOLDER [--only doomsday nebula] [--turns 3]
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.frames import chromium
from benchmarks.targets import judge, matchup, parser
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.hands import Thumb, Typist
from tests.browser.player import Player
from tests.server.process import running

SCENARIOS = {
    "silent-death": "dogfight",
    "doomsday": "doomsday",
    "wing-commander": "kilrathi-patrol",
    "galactica": "vipers-and-raiders",
    "silhouette": "border-patrol",
    "nebula": "nebula-duel",
    "mospeada": "intercept",
}
SEATS = {"keyboard": (Typist, DESKTOP), "touch": (Thumb, PHONE)}


def visit(browser, url, pack, means, asked):
    make_hand, screen = SEATS[means]
    with browser.new_context(base_url=url, reduced_motion="reduce", **screen) as context:
        player = Player(context.new_page())
        players = matchup(SCENARIOS[pack]).players
        players[next(iter(players))] = "person"
        player.start(SCENARIOS[pack], players, asked.seed, most_ships=1, turns=asked.turns)
        hand = make_hand(player, album=asked.folder / f"{pack}-{means}")
        hand.look_over("the table", within="main")
        hand.play_to_the_end()
    faults = hand.barriers + player.errors
    figure = f"{len(faults)} faults on {len(hand.seen)} kinds of screen"
    judge(f"{pack} by {means}", figure, "none", not faults)
    for fault in faults:
        print(f"       {fault}")


if __name__ == "__main__":
    options = parser(__doc__, list(SCENARIOS))
    options.add_argument("folder", type=Path, help="for the pictures")
    options.add_argument("--turns", type=int, default=3)
    asked = options.parse_args()
    with TemporaryDirectory() as data, running(data) as (client, _), chromium() as browser:
        for pack in asked.only:
            for means in SEATS:
                visit(browser, client.url, pack, means, asked)
