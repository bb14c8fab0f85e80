"""SD-48: the stand-in ships."""

import pytest

from tests.rules.silent_death.table import Model, Table

pytestmark = pytest.mark.rule("SD-48")
LAUNCHER = "Missile launcher"


def sheet(design):
    return Table(Model("Ace", design=design))["Ace"].sheet


@pytest.mark.parametrize(
    ("design", "kind", "tons", "crew", "ratings", "bpv"),
    [
        ("pit-viper-ii", "fighter", 50, 1, (19, 16, 0), 10),
        ("salamander", "fighter", 400, 2, (15, 12, 2), 58),
        ("seraph", "fighter", 1000, 2, (13, 12, 3), 117),
        ("betafortress-beta", "gunboat", 1500, 6, (7, 11, 3), 220),
    ],
)
def test_hulls(design, kind, tons, crew, ratings, bpv):
    ship = Table(Model("Ace", design=design))["Ace"]
    assert (ship.sheet.kind, ship.sheet.tons, len(ship.crew), ship.sheet.bpv) == (
        kind,
        tons,
        crew,
        bpv,
    )
    assert (ship.drive, ship.dv, ship.dr(0)) == ratings


@pytest.mark.parametrize(
    ("design", "torpedoes", "decoys", "point_defence", "damage_control"),
    [
        ("pit-viper-ii", {"mk10": 2}, 1, (0, 0), 2),
        ("salamander", {"mk10": 4}, 2, (7, 2), 6),
        ("seraph", {"mk20": 4}, 4, (7, 4), 6),
        ("betafortress-beta", {"mk50": 5, "mk10": 10}, 5, (6, 6), 6),
    ],
)
def test_torpedoes_and_defences(design, torpedoes, decoys, point_defence, damage_control):
    ship = Table(Model("Ace", design=design))["Ace"]
    assert (ship.torpedoes, ship.decoys, ship.sheet.damage_control) == (
        torpedoes,
        decoys,
        damage_control,
    )
    assert (ship.sheet.point_defence.kills_on, ship.point_defence) == point_defence


@pytest.mark.parametrize(
    ("design", "mounts"),
    [
        ("pit-viper-ii", [("2 Pulse lasers", 0, "F")]),
        (
            "salamander",
            [("Impulsegun", 0, "F"), ("2 Splatterguns", 1, "all round"), (LAUNCHER, 1, "F")],
        ),
        (
            "seraph",
            [
                ("Ion ram", 0, "F"),
                ("5 Pulse lasers", 1, "all round"),
                (LAUNCHER, 1, "F"),
                (LAUNCHER, 1, "F"),
            ],
        ),
        (
            "betafortress-beta",
            [
                ("4 Blatguns", 0, "F"),
                ("Ion ram", 1, "F FQR FQL"),
                ("2 Meld lasers", 2, "RQL FQL"),
                ("2 Meld lasers", 3, "FQR RQR"),
                ("4 Pulse lasers", 4, "all round"),
                ("Impulsegun", 5, "RQR R RQL"),
                *((LAUNCHER, gunner, "all round") for gunner in (1, 2, 3)),
            ],
        ),
    ],
)
def test_mounts_with_their_crew_and_arcs(design, mounts):
    fitted = sheet(design).mounts
    assert [(mount.name, mount.crew, mount.arcs_text) for mount in fitted] == mounts
    assert all(mount.ammunition == 10 for mount in fitted if not mount.gun)
