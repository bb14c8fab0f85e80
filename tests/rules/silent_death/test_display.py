"""What a player is shown of a ship: its record sheet, its layers and the plan of its move."""

from starhex._core import showing
from starhex._core.hexes import distance
from starhex._core.views import Meters, Track
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import GAME, Model, Table, gunboat


def sheet(table, name):
    scene = GAME.scene(table.match.sight("blue"))
    return next(sheet for sheet in scene.sheets if sheet.name == name)


def blocks(sheet, kind):
    return [block for block in sheet.blocks if isinstance(block, kind)]


def layers(table, piece):
    return {layer.label: layer for layer in GAME.layers(table.match.sight("blue"), piece.id)}


def test_a_record_sheet_follows_the_damage():
    table = Table(Model("Ace", track=". D12 R1 D8 . . . . . X", dr=1)).hit("Ace", 4)
    shown = sheet(table, "Ace")
    (meters,), (track,) = blocks(shown, Meters), blocks(shown, Track)
    stats = [(stat.label, stat.value, stat.full) for stat in meters.stats]
    assert stats == [("Drive", 8, 12), ("DV", 10, 10), ("DR", 0, 1)]
    assert (track.crossed, shown.health, shown.fate) == (3, 70, "")
    assert track.legend["D8"] == "Drive 8 until crossed"
    shown = sheet(table.hit("Ace", 7), "Ace")
    assert (shown.health, shown.fate) == (0, "Destroyed")


def test_a_gunboats_health_is_that_of_its_worst_side():
    table = Table(gunboat("Fort")).hit("Fort", 7, track=2).hit("Fort", 6, track=0)
    assert sheet(table, "Fort").health == 90  # 63 of the rear's 70 boxes


def test_a_critical_shows_as_an_alert():
    table = Table(Model("Ace")).critical("Ace", 1, 2).critical("Ace", 5, 5)
    assert sheet(table, "Ace").alerts == ("Pilot dazed", "Only 3 MP next turn")


def test_layers_show_reach_and_each_weapons_field_with_its_verdicts():
    table = Table(Model("Ace", gun="impulsegun", drive=2), Model("Foe", out(W=3)))
    shown = layers(table, table["Ace"])
    assert set(shown["Reach"].overlays[0].hexes) == {MIDDLE, out(E=1), out(E=2)}
    gun = shown["Impulsegun (F)"]
    ranges = [sorted({distance(MIDDLE, at) for at in band.hexes}) for band in gun.overlays]
    assert ranges == [[1, 2, 3], [4, 5, 6, 7, 8], [9, 10]]
    assert gun.notes == ["Foe: It is outside the arc (F)."]


def test_a_torpedo_shows_how_far_it_can_get():
    table = Table(Model("Ace", out(NE=8)))
    (reach,) = layers(table, table.torpedo("Ace", MIDDLE, "E"))["Reach"].overlays
    assert [at in reach.hexes for at in (out(E=12), out(E=13), out(SE=9), out(SE=10))] == [
        1,
        0,
        1,
        0,
    ]


def test_a_plan_shows_the_shot_from_its_end_and_moves_nothing():
    table = Table(Model("Ace", gun="impulsegun"), Model("Foe", out(E=12), dv=3)).move("Ace")
    waiting = table.match.open[0]
    assert showing.plan(waiting, ["ahead"], False).outlook == []
    plan = showing.plan(waiting, ["ahead"] * 9, False)
    assert plan.outlook[0].startswith("Impulsegun at Foe: 100%")
    assert (plan.cost, plan.points, table["Ace"].at) == (9, 12, MIDDLE)
