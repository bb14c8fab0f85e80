"""The guns of the pack, and their odds, against the printed table and icepool."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool
import pytest

from starhex._core import showing
from starhex._games.silent_death import odds
from starhex._games.silent_death.ships.weapons import guns
from starhex._games.silent_death.turn import LaunchPhase
from starhex._games.silent_death.warheads.missiles import salvo_odds
from tests.rules.scripted import out
from tests.rules.silent_death.table import PACKS, Model, Table, gunboat

rule = pytest.mark.rule

# Weapon, notes, sides, damage, range, target speed, and then guns:points/slots.
PRINTED = """
pulse-laser   - 8 Low    3/9/10  -  1:1/1 2:2/1 3:3/2 4:4/3 5:5/4 6:6/5
meld-laser    - 8 Medium 6/18/20 12 1:2/2 2:4/4
turbo-laser   - 8 High   9/25/30 8  1:5/5
splattergun   - 6 Medium 2/6/10  -  1:1/1 2:4/2 4:10/6 6:16/10
blatgun       - 6 High   4/10/15 13 1:3/3 2:8/6 4:18/15 6:24/20
disruptorgun  d 8 Medium 1/2/6   -  1:2/1 2:4/3
disintegrator d 8 High   1/3/12  11 1:4/4
impulsegun    - 8 High   3/8/10  -  1:2/2
ion-ram       - 8 All    5/13/15 15 1:7/6
plazgun       p 6 All    2/4/10  -  1:10/10
heavy-plazgun p 6 Allx2  4/8/15  11 1:20/20
minigun       m 6 Low    2/5/12  -  1:1/1 2:2/1 3:3/2 4:4/3
autocannon    m 6 Medium 3/10/24 10 1:2/2 2:4/3 4:8/6
railrepeator  m 6 High   4/15/36 6  1:8/8
protobolter   b 6 10/8/6 8/12/16 14 1:3/2
"""
ATTACK_DIE = {1: 4, 4: 4, 5: 6, 7: 8, 10: 10}


class Printed(NamedTuple):
    id: str
    note: str
    sides: int
    damage: str
    range: tuple[int, ...]
    target_speed: int | None
    linked: int
    price: tuple[int, ...]

    @property
    def bonus(self):
        return (self.linked - 1) * (2 if self.id.startswith(("splattergun", "blatgun")) else 1)


def numbers(text):
    return tuple(map(int, text.split("/")))


def printed_mounts():
    for line in PRINTED.strip().splitlines():
        weapon, note, sides, damage, bands, speed, *prices = line.split()
        for linked, price in (each.split(":") for each in prices):
            name = weapon if linked == "1" else f"{weapon}-{linked}"
            limit = None if speed == "-" else int(speed)
            yield Printed(
                name, note, int(sides), damage, numbers(bands), limit, int(linked), numbers(price)
            )


MOUNTS = {mount.id: mount for mount in printed_mounts()}
every_mount = pytest.mark.parametrize("mount", MOUNTS.values(), ids=list(MOUNTS))


def base_damage(reading, band, a, b, c, low_pair):
    if reading[0].isdigit():
        return numbers(reading)[band]
    if a == b == c:
        low = medium = high = a + b + c
    elif a == b:
        low, medium, high = a + b, (a + b if low_pair else c), c
    elif b == c:
        low, medium, high = a, b + c, b + c
    else:
        low, medium, high = a, b, c
    total = a + b + c
    return {"Low": low, "Medium": medium, "High": high, "All": total, "Allx2": 2 * total}[reading]


@cache
def sorted_rolls(sides, attack_die):
    return icepool.Pool([icepool.d(sides), icepool.d(sides), icepool.d(attack_die)]).expand()


def expected(mount, gunnery, band, dv, dr, low_pair=False, per_box=1):
    """The chance to hit, and of each number of boxes lost."""

    def points(a, b, c):
        to_hit = a + b + c + (mount.linked - 1) + (1, 0, -1)[band]
        if to_hit < dv + (mount.note == "d") or (mount.note == "p" and a == b == c):
            return -1
        base = base_damage(mount.damage, band, a, b, c, low_pair)
        return base * (2 if mount.note == "m" and (a == b or b == c) else 1) + mount.bonus

    damage = sorted_rolls(mount.sides, ATTACK_DIE[gunnery]).map(points, star=True)
    boxes = damage.map(lambda n: max(0, n - (0 if mount.note == "d" else dr)) // per_box)
    return 1 - damage.probability(-1), spread(boxes)


def spread(die):
    return {outcome: die.probability(outcome) for outcome in die.outcomes()}


def shown(preview):
    return Fraction(preview.chance), {n: Fraction(chance) for n, chance in preview.spread.items()}


@rule("SD-21")
def test_the_pack_has_the_printed_mounts_and_no_others():
    assert {entry.id for entry in guns(PACKS) if entry.pack == "silent-death"} == set(MOUNTS)


@rule("SD-19", "SD-21")
@every_mount
def test_a_mount_has_its_printed_numbers(mount):
    gun = next(entry.value for entry in guns(PACKS) if entry.id == mount.id)
    assert (gun.dice, gun.range, gun.target_speed) == (
        (mount.sides,) * 2,
        mount.range,
        mount.target_speed,
    )
    assert gun.damage_text == mount.damage + (f"+{mount.bonus}" if mount.bonus else "")
    assert (gun.cost, gun.slots) == mount.price
    assert gun.shots == {"m": 4, "b": 1}.get(mount.note)


@rule("SD-16", "SD-18", "SD-20", "SD-22")
@every_mount
def test_the_odds_of_a_shot_agree_with_icepool(mount):
    for band, hexes in enumerate(mount.range):
        for gunnery, dv, dr in [(1, 12, 0), (5, 5, 1), (7, 16, 2), (10, 11, 4)]:
            shot = odds.shot(PACKS, mount.id, None, gunnery=gunnery, hexes=hexes, dv=dv, dr=dr)
            assert (shot.hit, shot.damage) == expected(mount, gunnery, band, dv, dr)


@pytest.mark.parametrize(("gun", "hexes"), [("impulsegun", 11), ("protobolter", 4)])
def test_a_shot_out_of_range_has_no_chance(gun, hexes):
    shot = odds.shot(PACKS, gun, None, gunnery=10, hexes=hexes, dv=1, dr=0)
    assert (shot.hit, shot.damage) == (0, {0: 1})


@rule("SD-18")
@every_mount
@pytest.mark.parametrize("low_pair", [False, True])
def test_the_fire_question_previews_the_same_odds_with_either_reading_of_medium(mount, low_pair):
    foes = [
        Model(f"Foe{band}", (2 + hexes, 17), drive=6, dv=12, dr=2)
        for band, hexes in enumerate(mount.range)
    ]
    table = Table(Model("Ace", (2, 17), gun=mount.id), foes, options={"low-pair-adds": low_pair})
    previews = [shown(offer.preview) for offer in table.aim("Ace").ask.options[:-1]]
    assert previews == [expected(mount, 7, band, 12, 2, low_pair) for band in range(3)]


def test_a_preview_lists_its_modifiers_and_follows_the_damage_on_both_ships():
    table = Table(Model("Ace", gun="pulse-laser-4"), Model("Foe", out(E=10), dv=15, dr=1))
    preview = (
        table.critical("Ace", 4, 5)
        .critical("Foe", 3, 4)
        .aim("Ace")
        .preview("4 Pulse lasers at Foe")
    )
    assert [(each.value, each.rule) for each in preview.modifiers] == [
        (3, "SD-19"),
        (-1, "SD-16"),
        (-2, "SD-25"),
    ]
    assert shown(preview) == expected(MOUNTS["pulse-laser-4"], 7, 2, 15 - 3 + 2, 1)


@rule("SD-41")
def test_a_preview_uses_the_track_that_would_be_hit_and_a_warhounds_thick_boxes():
    hound = gunboat("Hound", out(E=4), kind="warhound", dr=1)
    table = Table(Model("Ace", gun="ion-ram"), hound).hit("Hound", 81, [3, 3], track=2)
    preview = table.aim("Ace").preview("Ion ram at Hound")
    assert shown(preview) == expected(MOUNTS["ion-ram"], 7, 0, 10, 0, per_box=2)


def test_a_plotted_move_previews_the_shot_from_where_it_would_end():
    table = Table(Model("Ace", gun="impulsegun"), Model("Foe", out(E=11), dr=1)).move("Ace")
    hit, boxes = expected(MOUNTS["impulsegun"], 7, 1, 10, 1)
    average = float(sum(lost * chance for lost, chance in boxes.items()))
    assert table.ask.plan.outlook == []
    plan = showing.plan(table.match.open[0], ["ahead"] * 3, onward=False)
    assert plan.outlook == [f"Impulsegun at Foe: {round(hit * 100)}%, {average:.1f} boxes"]


class Salvo(icepool.MultisetEvaluator):
    """The sum of the dice, and the sum of those that show the highest number."""

    def initial_state(self, order, outcomes, *sizes):
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, state, order, face, count):
        total, highest = state
        return total + face * count, face * count or highest


@cache
def expected_salvo(missiles, dv, dr):
    rolls = Salvo()(icepool.d6.pool(missiles))
    damage = rolls.map(lambda total, highest: highest + missiles if total >= dv else 0, star=True)
    return 1 - damage.probability(0), spread(damage.map(lambda n: max(0, n - dr)))


@rule("SD-27")
@pytest.mark.parametrize("missiles", range(1, 11))
def test_the_odds_of_a_salvo_agree_with_icepool(missiles):
    for dv, dr in [(5, 0), (12, 2), (17, 4)]:
        ours = salvo_odds(missiles, dv, dr, 1)
        assert (ours.hit, ours.boxes) == expected_salvo(missiles, dv, dr)


@rule("SD-26")
def test_the_lock_question_previews_the_salvo():
    table = Table(
        Model("Ace", mounts=[{"missiles": 10}], skill=4), Model("Foe", out(E=3), dv=17, dr=4)
    )
    for size in (5, 10):
        preview = table.run(LaunchPhase()).preview(f"{size} missiles at Foe")
        assert shown(preview) == (Fraction(4, 10), expected_salvo(size, 17, 4)[1])
        table.hold()
