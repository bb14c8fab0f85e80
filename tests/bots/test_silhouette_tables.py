"""The cadet's tables and surveys, against the engine's rules and its own plain appraisal."""

import numpy as np
import pytest
from msgspec import structs

from starhex._bots.silhouette import bearings
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Prospect, lie_of
from starhex._bots.silhouette.parties import Gunner, Mark
from starhex._bots.silhouette.piloting import Pilot
from starhex._bots.silhouette.worth import hits, loss, plates
from starhex._core.hexes import Grid, Hex, Pose, distance, within
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.arcs import defence_arc, in_arc, reach
from starhex._games.silhouette.attacks.batteries import batteries
from starhex._games.silhouette.harm.damage import severity_chances, severity_of
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.moving.helm import helm_of
from tests.rules.mospeada.sortie import Sortie
from tests.rules.scripted import out, spot
from tests.rules.silhouette.table import Model, Table


def exact_share(sight, firer, battery, target):
    weapon, hexes = battery.weapon, firer.range_to(target)
    attack = rolls.attack(sight, firer, battery, target).pool
    defence = rolls.likely_defence(sight, target, firer.at, weapon).pool
    spoilers = tuple(each.pool for each in rolls.interceptors(sight, target, weapon).values())
    spread, struck = (
        hits(attack, defence, spoilers),
        plates(target, Hit.by_weapon(target, firer, weapon)),
    )
    each = sum(p * loss(m * rolls.multiplier(weapon, hexes), struck) for m, p in spread.items())
    rolled = sum(sum(spread.values()) ** earlier for earlier in range(len(battery.mounts)))
    return min(1, each * rolled) if hexes <= reach(weapon) else 0


@pytest.mark.parametrize(
    ("ace", "foe", "band"),
    [
        ("shrike", "kestrel", "top"),  # harrier tracking, and attenuation
        ("albatross", "pelican", "half"),  # a sniper system, and a Smart weapon
        ("monitor", "picket", "stationary"),  # stealth
    ],
)
def test_a_shot_from_elsewhere_is_worth_what_the_engines_rolls_there_would_give(ace, foe, band):
    dust = [{"kind": "dust", "at": [22, 17], "radius": 1}]
    table = Table(Model("Ace", ace), Model("Foe", foe, out(E=4)), terrain=dust)
    sight, ace, foe = table.ref, table["Ace"], table["Foe"]
    ace.doings.band = band
    gunner, mark = Gunner(sight, ace), Mark(sight, foe)
    for battery in batteries(ace):
        prospect = Prospect(gunner, battery, mark)
        for at in [*within(foe.at, 2), *(foe.at.step(3, hexes) for hexes in range(3, 22))]:
            moved = structs.replace(ace, at=at)
            exact = exact_share(sight, moved, battery, foe)
            assert prospect.share(lie_of(sight, moved, foe)) == pytest.approx(exact)


@pytest.mark.parametrize("actions", [0, 1])
def test_its_armour_gives_the_engines_own_severities(actions):
    ship = Table(Model("Ace", "pelican"))["Ace"]
    ship.actions, hit = actions, Hit(ship.id, None)
    for damage in range(0, 300, 7):
        found = [0] * 4
        for plate in plates(ship, hit):
            found[severity_of(damage, plate.armour)] += plate.chance
        assert found == pytest.approx(severity_chances(ship, hit, {damage: 1}))


def test_the_tables_of_arcs_hold_for_every_hex_and_facing():
    chart, at = bearings.chart_of(Grid(12, 9)), Hex(3, 4)
    for other in Grid(12, 9).hexes():
        (offset,) = chart.offsets(np.array([chart.boards.index(at)]), other)
        assert chart.range[offset] == distance(at, other)
        for facing in range(6):
            pose, bearing = Pose(at, facing), facing * bearings.SECTORS + chart.sector[offset]
            assert bearings.DEFENCE_ARC[bearing] == defence_arc(pose, other).value
            for arc in ("F", "FF", "Rear", "Left", "Right"):
                assert bearings.bears(arc)[bearing] == in_arc(pose, arc, other)


def among_rocks():
    terrain = [
        {"kind": "planet", "at": spot(out(E=3)), "radius": 1},
        {"kind": "asteroids", "at": spot(out(NE=2))},
    ]
    foes = [Model("Foe", "shrike", out(E=7), "NW"), Model("Other", "picket", out(SE=5))]
    return Table(Model("Ace", "kestrel"), foes, terrain=terrain)


def in_the_sky():
    foes = [Model("Foe", "gurab", out(E=6), "W"), Model("Suit", "ride-armour", out(NE=3))]
    return Sortie(Model("Ace", "iigaa"), foes, levels={"Ace": 3, "Foe": 5, "Suit": 0})


@pytest.mark.parametrize("table", [among_rocks, in_the_sky])
def test_a_survey_gives_each_ending_its_plain_appraisal_and_a_legal_path(table):
    table = table().activate("Ace")
    view = Appraisal(table.ref, table["Ace"])
    options, helm = Pilot(view).options(), helm_of(table.ref, table["Ace"])
    scores = options.survey.offence + options.survey.standing
    assert len(scores) > 100
    assert len(set(scores)) > 30
    for index in range(0, len(scores), 3):
        stance = options.endings.stance(index)
        assert scores[index] == pytest.approx(view.score(stance))
        end = helm.plot(options.endings.steps(index)).end
        assert (end.pose, helm.band_of(end), end.hexes, end.altitude) == stance
