"""DM-24: users' decks, as the manual describes them."""

import re

import pytest
from msgspec import structs

from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._games.silent_death.doomsday.deck import Card, Guns
from starhex._games.silent_death.doomsday.gunboat import Doomsday
from starhex._games.silent_death.doomsday.swarm import Swarm
from tests.contract.checks import play
from tests.manual.pages import page

pytestmark = pytest.mark.rule("DM-24")
MANUAL = page("docs/decks.md")
DECK, SCENARIO = "house/decks/vipers.toml", "house/scenarios/viper-run.toml"


def house(folder, edited=None, pattern="", replacement=""):
    """The manual's pack, with one file changed."""
    for name, text in MANUAL.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        written = re.sub(pattern, replacement, text) if name == edited else text
        (folder / name).write_text(written, encoding="utf-8")
    return library([folder / "house"])


def test_the_manuals_deck_flies_its_scenario_to_the_end(tmp_path):
    packs = house(tmp_path)
    match = Match.begin(*packs.kit(packs.scenario("viper-run")), Dice.seeded(1))
    play(match, 1, cadet_share=1)
    played = {e.facts["title"] for e in match.history.events if e.tag == "dm.raider-card"}
    assert (played, match.outcome.rule) == ({"Bore in", "Bite", "Vault"}, "DM-24")


def test_the_manual_names_every_instruction_and_number():
    keys = {field.name for kind in (Card, Guns, Doomsday, Swarm) for field in structs.fields(kind)}
    assert {key for key in keys - {"ramming"} if key not in MANUAL.spans} == set()


@pytest.mark.parametrize(
    ("file", "pattern", "replacement", "message"),
    [
        (DECK, "least = 3", "least = 6", "cards #2: Its least, 6, is more than its move, 5."),
        (DECK, "move = 7\nleast = 7", "", "cards #3: A card that leaps needs a move"),
        (DECK, "times = 2", "count = 2", "cards #2, guns: A card that fires all guns takes no"),
        (DECK, "times = 2", "times = 3", "times: It cannot be 3. Choose from: 1, 2."),
        (DECK, '"Bite"', '" "', "cards #2: A card needs a title."),
        (DECK, "leap = ", "leaps = ", "Did you mean 'leap'?"),
        (DECK, "(move|least|leap) = .*", "", "the swarm could never reach its goal."),
        (DECK, "copies", "draw = true\ncopies", "Every card plays another"),
        (DECK, "copies = .", "", "has 3 cards, but each of the 4 raiders needs one."),
        (
            DECK,
            'kind = "swarm"',
            "",
            "'vipers' is for a gunboat. To fly a swarm, a deck needs kind",
        ),
        (SCENARIO, "asteroids = true", "doomsday = true", "one deck: choose doomsday or swarm."),
        (SCENARIO, 'id = "swarm"', 'id = "vipers"', "There is no side 'swarm'."),
        (SCENARIO, "quota = 50", "quota = 0", "quota"),
    ],
)
def test_a_deck_that_cannot_work_is_refused_with_the_cause(
    tmp_path, file, pattern, replacement, message
):
    (warning,) = house(tmp_path, file, pattern, replacement).warnings
    assert message in warning
