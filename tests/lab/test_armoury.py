"""The racks' figures against icepool, and what it takes for one weapon to beat another."""

from collections import Counter
from fractions import Fraction

import pytest
from icepool import d, d6
from icepool import map as rolled
from msgspec import convert, defstruct

from starhex._content import library
from starhex._core.catalogue import Catalogue, Entry
from starhex._games.silent_death.odds import blast
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._games.silent_death.ships.weapons import Weapon as Gun
from starhex._games.silhouette.attacks.batteries import battery_of
from starhex._games.silhouette.attacks.rolls import attack, defence
from starhex._games.silhouette.dice import Pool, margins
from starhex._games.silhouette.odds import shot
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._lab.silent_death import armoury as silent_death
from starhex._lab.silhouette import armoury as silhouette
from tests.rules.scripted import out
from tests.rules.silhouette.table import Craft, Table

PLAIN = {
    Gun: {"dice": [4, 4], "damage": "High", "range": [2, 2, 2], "cost": 5, "slots": 2},
    Warhead: {"dice": 2, "cost": 5, "slots": 1},
    Weapon: {"dm": 10, "br": 1, "cost": 5},
}


def armoury_of(kind):
    return silhouette if kind is Weapon else silent_death


def racks(kind, model=None, **weapons):
    """Each weapon is given by the ways in which it is not the plain one."""
    tables = {key: PLAIN[kind] | {"name": key} | own for key, own in weapons.items()}
    made = {key: convert(table, model or kind) for key, table in tables.items()}
    catalogue = Catalogue(Entry(key, key, "house", weapon) for key, weapon in made.items())
    return armoury_of(kind).racks(catalogue, "house")


def beaten(kind, model=None, **weapons):
    arms = (arm for rack in racks(kind, model, **weapons) for arm in rack.arms)
    return {arm.id: arm.beaten_by for arm in arms if arm.beaten_by}


def shipped(game, pack, also=()):
    armoury = silhouette if game == "silhouette" else silent_death
    found = armoury.racks(library().catalogue(game), pack, also)
    return {rack.name: {arm.id: arm for arm in rack.arms} for rack in found}


def test_a_guns_figure_is_its_mean_over_twelve_hexes():
    def boxes(to_hit):
        def read(*faces):
            hit = sum(faces) + to_hit >= 13
            return hit * max(0, max(faces) * faces.count(max(faces)) + 1 - 2)

        return rolled(read, d6, d6, d(8)).mean()

    linked = [{"guns": 2, "cost": 7}]
    gun = {"dice": [6, 6], "range": [3, 8, 10], "least_range": 2, "linked": linked}
    ((_, twin),) = (rack.arms for rack in racks(Gun, gun=gun))
    assert (twin.id, twin.cost, twin.reach, twin.notes) == ("gun-2", 7, 10, "Least range 2")
    assert twin.damage == pytest.approx((2 * boxes(2) + 5 * boxes(1) + 2 * boxes(0)) / 12)


def test_a_gun_that_crosses_off_no_boxes_says_what_it_does():
    ((plain, leech),) = (rack.arms for rack in racks(Gun, a={}, b={"effect": "drain-drive"}))
    assert leech.damage == 0 < plain.damage
    assert leech.notes.startswith(f"Drain-drive by {plain.damage:.2f} a shot")


@pytest.mark.parametrize(("dice", "sides"), [(0, 12), (1, 12), (3, 4), (10, 12)])
def test_a_torpedos_figure_is_its_dice_less_dr(dice, sides):
    boxes = (dice @ d(sides)).map(lambda points: max(0, points - 2))
    ((arm,),) = (rack.arms for rack in racks(Warhead, a={"dice": dice, "sides": sides}))
    assert arm.damage == pytest.approx(boxes.mean())
    halved = boxes // 2
    assert blast(Warhead("", dice, sides), 2, 2).boxes == {n: halved.probability(n) for n in halved}


def test_a_silhouette_weapons_figure_is_its_mean_over_sixteen_hexes():
    def total(a, b, bonus):
        return 0 if a == b == 1 else max(0, max(a, b) + (a == b == 6) + bonus)

    def damage(band):
        def struck(a, b, x, y):
            margin = max(total(a, b, 1 - band) - total(x, y, 0), x == y == 1)
            return 0 if a == b == 1 else margin * (10 + 2 - band)

        return rolled(struck, d6, d6, d6, d6).mean()

    ((arm,),) = (r.arms for r in racks(Weapon, a={"accuracy": 1, "rof": 2, "attenuating": 1}))
    assert arm.reach == 8
    assert arm.damage == pytest.approx((damage(0) + damage(1) + 2 * damage(2) + 4 * damage(3)) / 16)


@pytest.mark.parametrize("traits", [{}, {"accuracy": -1}, {"scatter": True}, {"smart": True}])
def test_a_bare_shot_has_the_odds_of_one_in_a_battle(traits):
    table = Table(Craft("Ace", weapons=[traits], quality=4), Craft("Foe", out(E=7)))
    ace, foe = table["Ace"], table["Foe"]
    battery, dodge = battery_of(ace, 0), defence(table.ref, foe, ace.at).pool
    real = attack(table.ref, ace, battery, foe)
    crew = sum(each.value for each in real.modifiers if each.rule in ("SIL-6", "SIL-14"))
    expected = Counter()
    for margin, chance in margins(real.pool, dodge).items():
        expected[max(0, margin) * 10] += chance
    assert shot(battery.weapon, 7, Pool(ace.sheet.skill("gunnery").dice, crew), dodge) == expected
    assert shot(battery.weapon, 25, Pool(2), dodge) == {0: Fraction(1)}


def test_a_weapon_with_no_cost_is_costed_by_threat_value_in_a_rack_of_its_own():
    free = {"cost": 0, "dm": 10, "rof": 2, "br": 3, "accuracy": 1}
    bought, rated = racks(Weapon, bought={}, free=free, harmless={"dm": 0})
    assert [(arm.id, arm.cost) for arm in bought.arms] == [("bought", 5)]
    assert [(arm.id, arm.cost) for arm in rated.arms] == [("free", round((144 + 27) * 1.5 / 3))]
    assert "Threat Value" in rated.name


def test_a_pack_has_its_own_weapons_and_those_that_it_amends():
    assert shipped("silent-death", "doomsday") == {}
    found = shipped("silent-death", "doomsday", also={"meld-laser", "mk10"})
    assert [list(arms) for arms in found.values()] == [["meld-laser", "meld-laser-2"], ["mk10"]]
    assert list(shipped("silhouette", "house", also={"lance"}).popitem()[1]) == ["lance"]


def test_a_twin_mount_at_the_price_of_a_single_beats_it():
    guns = shipped("silent-death", "house", also={"ion-cannon"})["Guns"]
    assert [arm.beaten_by for arm in guns.values()] == [("2 Ion Cannons",), ()]


DRAWBACKS = [
    (Gun, {"cost": 6}),
    (Gun, {"slots": 3}),
    (Gun, {"shots": 9}),
    (Gun, {"least_range": 2}),
    (Gun, {"target_speed": 30}),
    (Gun, {"burns_out": True}),
    (Gun, {"range": [1, 1, 1]}),
    (Gun, {"to_hit": -1}),
    (Warhead, {"cost": 6}),
    (Warhead, {"slots": 2}),
    (Warhead, {"speed": 11}),
    (Warhead, {"turn_cost": 4}),
    (Warhead, {"defence": 9}),
    (Warhead, {"per_turn": 3}),
    (Weapon, {"cost": 6}),
    (Weapon, {"ammunition": 9}),
    (Weapon, {"recharge": 1}),
    (Weapon, {"arc": "FF"}),
    (Weapon, {"hulls": ["cruiser"]}),
    (Weapon, {"heat": True}),
    (Weapon, {"accuracy": -1}),
]
MERITS = [
    (Gun, {"burst": 2}),
    (Gun, {"range": [2, 2, 3]}),
    (Weapon, {"arc": "T"}),
    (Weapon, {"br": 2}),
    (Weapon, {"rof": 1}),
    (Weapon, {"dual_purpose": ["cruiser"]}),
    *((Weapon, {trait: True}) for trait in ("piercing", "haywire", "indirect", "scatter")),
    *((Weapon, {trait: True}) for trait in ("anti_fighter", "anti_missile")),
]
DIFFERENCES = [
    (Gun, {"effect": "drain-drive"}),
    (Gun, {"disrupts": True}),
    (Warhead, {"guidance": "dumbfire"}),
    (Warhead, {"effects": [{"do": "stop-engines"}]}),
    (Weapon, {"arc": "Rear"}),
    (Weapon, {"area": 1}),
    (Weapon, {"path": 0}),
    (Weapon, {"gunnery": "torpedoes"}),
    (Weapon, {"location": "crew"}),
    *((Weapon, {trait: True}) for trait in ("missile", "guided", "smart", "turret", "designating")),
]
STRONG = {Gun: {"bonus": 30}, Warhead: {"dice": 9}, Weapon: {"dm": 90}}


@pytest.mark.parametrize("kind", PLAIN)
def test_more_damage_beats_less_and_twins_do_not_beat_each_other(kind):
    assert beaten(kind, a={}, b={}, c=STRONG[kind]) == {"a": ("c",), "b": ("c",)}


@pytest.mark.parametrize(("kind", "drawback"), DRAWBACKS)
def test_no_amount_of_damage_makes_up_for_a_drawback(kind, drawback):
    found = beaten(kind, plain={}, flawed=drawback, strong=STRONG[kind] | drawback)
    assert found == {"flawed": ("plain", "strong")}


@pytest.mark.parametrize(("kind", "merit"), MERITS)
def test_no_amount_of_damage_makes_up_for_a_merit(kind, merit):
    found = beaten(kind, plain={}, gifted=merit, strong=STRONG[kind])
    assert found == {"plain": ("gifted", "strong")}


@pytest.mark.parametrize(("kind", "difference"), DIFFERENCES)
def test_what_cuts_both_ways_is_not_ranked(kind, difference):
    assert beaten(kind, plain={}, odd=STRONG[kind] | difference) == {}
    assert beaten(kind, plain=STRONG[kind], odd=difference) == {}


def test_racks_of_torpedoes_are_compared_at_every_size():
    sizes = {"slim": [1, 1, 2], "bulky": [1, 2, 2], "uneven": [2, 2, 1], "loose": 1}
    found = beaten(Warhead, **{key: {"slots": slots} for key, slots in sizes.items()})
    assert found == {"bulky": ("slim",), "loose": ("slim", "bulky")}


def test_room_for_more_shots_is_a_merit():
    assert beaten(Gun, four={"shots": 4}, refillable={"shots": 1, "most_shots": 8}) == {}
    assert beaten(Gun, eight={"shots": 8}, few={"shots": 1, "most_shots": 8}) == {"few": ("eight",)}


def test_a_better_headline_does_not_beat_a_weapon_that_gets_through_more_armour():
    weapons = {"keen": {"accuracy": 3}, "heavy": {"dm": 16}}
    ((keen, heavy),) = (rack.arms for rack in racks(Weapon, **weapons))
    assert keen.damage > heavy.damage
    assert beaten(Weapon, **weapons) == {}


@pytest.mark.parametrize("kind", PLAIN)
def test_a_field_that_is_added_later_has_to_be_the_same(kind, monkeypatch):
    later, shelf = defstruct("Later", [("jams", bool, False)], bases=(kind,)), Catalogue.all
    monkeypatch.setattr(Catalogue, "all", lambda self, k: shelf(self, later if k is kind else k))
    assert beaten(kind, later, plain={}, strong=STRONG[kind]) == {"plain": ("strong",)}
    assert beaten(kind, later, plain={}, strong=STRONG[kind] | {"jams": True}) == {}
