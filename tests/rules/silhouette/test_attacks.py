"""The two rolls of an attack: range, speed, arcs and called shots."""

from math import atan2, degrees, sqrt

import pytest

from starhex._core.hexes import Pose, within
from starhex._games.silhouette.attacks.arcs import defence_arc, in_arc
from tests.rules.scripted import MIDDLE, out
from tests.rules.silhouette.table import Craft, Starship, Table, by, duel

rule = pytest.mark.rule


def off_the_nose(origin, facing, at):
    """Degrees, with the right positive, by plain trigonometry."""
    q, r = at.since(origin)
    angle = round(degrees(atan2(r * sqrt(3) / 2, q + r / 2)) - 60 * facing, 6)
    return (angle + 180) % 360 - 180


def why_not(table):
    (barred,) = table.activate("Ace").ask.barred
    assert "Gun at Foe" not in table.options
    return barred.why


@rule("SIL-23")
def test_both_rolls_add_up_all_their_modifiers():
    ace = Craft("Ace", quality=4, fire_control=3, stealth=1, weapons=[{"accuracy": -1}])
    foe = Craft("Foe", out(E=4), "NE", quality=3, manoeuvre=2, top=20, stealth=2, armour=99)
    table = Table(ace, foe).activate("Ace").answer("band:half").fire(dice=[6, 6, 3, 2, 3, 2, 2])
    assert table.told("sil.fired", fact="total") == [str(7 + 2 + 3 - 1 - 1 + 1 - 2)]
    assert table.told("sil.hit", fact="total") == [str(3 + 1 + 2 + 2 - 1)]


@rule("SIL-4", "SIL-23")
@pytest.mark.parametrize(("margin", "hits"), [(-1, []), (0, []), (1, [1]), (4, [4])])
def test_only_a_higher_attack_hits(margin, hits):
    assert duel(armour=99).fire(dice=by(margin)).margins == hits


@rule("SIL-23")
def test_the_log_tells_the_story_of_a_hit():
    assert duel().fire(dice=[*by(1), 4]).log == [
        "Ace fires Gun at Foe: 3.",
        "Foe defends with 2: a hit, by 1.",
        "Foe's hull takes 10 against armour 10: light.",
        "Foe's hull is down to armour 9.",
        "Systems damage for Foe's hull: movement.",
        "Foe is down to 6/11 MP, Manoeuvre 0.",
    ]


@rule("SIL-23")
def test_a_target_must_be_in_range_in_arc_and_detected():
    assert why_not(duel({"br": 1}, 9)) == "It is 9 hexes away, and Gun can reach 8."
    assert why_not(duel({"arc": "Rear"})) == "It is outside the arc of Gun."
    blue = [Craft("Ace"), Craft("Scout", out(W=1), sensors=4)]
    assert "no lock" in why_not(Table(blue, Craft("Foe", out(E=2), stealth=3)))


@rule("SIL-24")
@pytest.mark.parametrize(
    ("hexes", "modifier"),
    [(0, 1), (1, 0), (3, 0), (4, -1), (6, -1), (7, -2), (12, -2), (13, -3), (24, -3)],
)
def test_each_range_band_is_twice_the_last(hexes, modifier):
    table = duel()
    table["Foe"].at = out(E=hexes)
    assert table.modifiers().get("SIL-24", 0) == modifier


@rule("SIL-25")
@pytest.mark.parametrize(
    ("speeds", "modifier"),
    list(
        zip(
            [[0], [1, 2], [3, 4], [5, 6], [7, 9], [10, 19], [20, 99], [100, 999]],
            range(-3, 5),
            strict=True,
        )
    ),
)
def test_the_table_of_target_speeds(speeds, modifier):
    for speed in speeds:
        table = duel()
        table["Foe"].speed = speed
        assert table.defences().get("SIL-25", 0) == modifier


@rule("SIL-25")
def test_speed_is_the_hexes_of_the_latest_move_and_at_first_combat_speed():
    assert duel(top=14).defences() == {"SIL-25": 1}
    table = duel(hexes=6).activate("Foe").answer("right right ahead left left ahead stop").hold()
    assert table.defences()["SIL-25"] == table.end_round().defences()["SIL-25"] == -2


@rule("SIL-26")
@pytest.mark.parametrize("facing", range(6))
def test_the_defence_arcs_change_past_90_and_150_degrees(facing):
    for at in set(within(MIDDLE, 7)) - {MIDDLE}:
        angle = abs(off_the_nose(MIDDLE, facing, at))
        assert defence_arc(Pose(MIDDLE, facing), at).value == -(angle > 90) - (angle > 150)


@rule("SIL-26")
@pytest.mark.parametrize(("facing", "modifier"), [("NW", 0), ("NE", -1), ("E", -2)])
def test_an_attack_from_behind_lowers_the_defence_but_not_from_the_same_hex(facing, modifier):
    table = Table(Craft("Ace"), Craft("Foe", out(E=2), facing))
    assert table.defences().get("SIL-26", 0) == modifier
    assert table.answer("ahead ahead stop").defences() == {}


@rule("SIL-27")
@pytest.mark.parametrize("facing", range(6))
def test_the_weapon_arcs_with_their_edges_and_the_units_own_hex(facing):
    nose = MIDDLE.step(facing)
    for at in within(MIDDLE, 7):
        angle = off_the_nose(MIDDLE, facing, at)
        covers = {
            "T": True,
            "F": abs(angle) <= 90,
            "Rear": abs(angle) >= 90,
            "Left": angle <= 0,
            "Right": angle >= 0 or angle == -180,
            "FF": at == nose or abs(off_the_nose(nose, facing, at)) <= 60,
        }
        for arc, expected in covers.items():
            assert in_arc(Pose(MIDDLE, facing), arc, at) == (expected or at == MIDDLE), (arc, at)


@rule("SIL-28")
@pytest.mark.parametrize(("die", "row"), [(6, "movement"), (3, "crew")])
def test_a_called_shot_is_minus_one_and_turns_a_six_into_its_row(die, row):
    table = duel().fire("Called shot: Gun at Foe")
    assert table.options == ["Fire control", "Structure", "Crew", "Movement", "Auxiliary"]
    assert table.modifiers("Movement")["SIL-28"] == -1
    assert table.answer("Movement", [*by(2), die]).told("sil.damage-roll", fact="result") == [row]
    assert table["Ace"].actions == 0


@rule("SIL-28")
@pytest.mark.parametrize(
    ("aim", "dice", "part", "row"),
    [
        ("Drive", [4], "drive", "movement"),
        ("Drive: movement", [6], "drive", "movement"),
        ("Movement", [5, 6], "drive", "movement"),
    ],
)
def test_in_nebula_it_is_minus_two_and_names_a_section_a_row_or_both(aim, dice, part, row):
    table = Table(Craft("Ace", weapons=[{"dm": 90}]), Starship("Foe", out(E=2), "W"))
    table["Foe"].actions = 0
    assert table.fire("Called shot: Gun at Foe").modifiers(aim)["SIL-28"] == -2
    table.answer(aim, [3, 2, 4, *dice])
    assert f"Systems damage for Foe's {part}: {row}." in table.log
