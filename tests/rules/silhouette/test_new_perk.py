"""Adds the perk of docs/architecture.md, as its reader would."""

import pytest

from starhex import Battle
from starhex._content import library
from starhex._games.silhouette.ships import gear, perks
from tests.content.samples import write
from tests.manual.pages import page

MANUAL = page("docs/architecture.md")


@pytest.fixture
def supercharger():
    library()
    exec(MANUAL.fragment("python"), module := vars(perks).copy())
    gear._effects.cache_clear()
    yield
    module["Supercharger"].__module__ = __name__  # where the game does not look
    gear._effects.cache_clear()


def test_a_supercharged_vehicle_is_two_faster(supercharger, tmp_path):
    scenario = library().scenario("border-patrol")
    ship = scenario.sides[0].ships[0].ship
    files = {
        "pack.toml": 'id = "house"\nname = "House"\ngame = "silhouette"\nbuilds_on = "silhouette"',
        "perks.toml": MANUAL.fragment("toml"),
        f"ships/{ship}.toml": 'perks = ["supercharger"]',
    }
    write(tmp_path, files)
    plain, tuned = (
        Battle.new("border-patrol", 1, packs=packs)._match.ref.board.units["blue.1"].top
        for packs in ([], [tmp_path])
    )
    assert tuned == plain + 2
