"""Speed bands, turning, terrain and vector movement."""

import pytest

from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import Hex
from starhex._games.silhouette.harm.hits import HEAVY, LIGHT
from tests.rules.scripted import MIDDLE, out, spot
from tests.rules.silhouette.table import MISS, Craft, Starship, Table, duel

rule = pytest.mark.rule
SPRINT = [{"name": "Sprint", "top": 16, "manoeuvre": -1}]


def ahead(hexes, then="stop"):
    return "ahead " * hexes + then


def under_way(*terrain, options=None, **fit):
    """Ace is active, with a gun that has Foe at short range from anywhere."""
    ace = Craft("Ace", **{"weapons": [{"br": 40}], "crew": 2} | fit)
    features = [{"kind": kind, "at": spot(at)} for kind, at in terrain]
    return Table(ace, Craft("Foe", (20, 2)), terrain=features, options=options).activate("Ace")


def at_top(*terrain, **fit):
    """Ace begins its move at top speed."""
    table = under_way(*terrain, **fit)
    table["Ace"].at_top = True
    return table.again("Ace")


def aim(table):
    return table.modifiers().get("SIL-14", 0)


def refuses(table, path):
    with pytest.raises(IllegalAnswer):
        table.answer(path)
    return True


@rule("SIL-14")
@pytest.mark.parametrize("facing", ["E", "SE", "SW", "W", "NW", "NE"])
def test_one_mp_enters_the_hex_ahead(facing):
    assert under_way(facing=facing).answer(ahead(3)).pose("Ace") == (out(**{facing: 3}), facing)


@rule("SIL-14")
@pytest.mark.parametrize(("top", "combat"), [(12, 6), (11, 6), (1, 1)])
def test_combat_speed_is_half_of_top_rounded_up_and_mp_are_not_saved(top, combat):
    table = under_way(top=top).answer("stop").again("Ace")
    assert refuses(table, ahead(combat + 1))
    assert table.answer(ahead(combat))["Ace"].at == out(E=combat)


@rule("SIL-14")
@pytest.mark.parametrize(
    ("path", "modifier"),
    [
        ("stop", 2),
        ("left stop", 2),
        ("left left stop", 1),
        (ahead(1), 1),
        (ahead(3), 1),
        ("back back back stop", 1),
        (ahead(4), 0),
        (ahead(7), 0),
    ],
)
def test_the_band_follows_the_mp_spent(path, modifier):
    assert aim(under_way(top=14).answer(path)) == modifier


@rule("SIL-14")
@pytest.mark.parametrize(
    ("band", "modifier", "most"), [("stationary", 2, 0), ("half", 1, 3), ("combat", 0, 6)]
)
def test_an_announced_band_counts_before_the_move_and_limits_it(band, modifier, most):
    table = under_way().answer(f"band:{band}")
    assert aim(table) == modifier
    assert refuses(table, ahead(most + 1))
    assert aim(table.answer(ahead(most))) == modifier


@rule("SIL-14")
def test_to_attack_before_moving_is_to_announce_combat_speed():
    table = under_way(weapons=[{"br": 40}, {"name": "Spare", "br": 40}])
    assert aim(table) == 0
    assert refuses(table.fire(dice=MISS), "back")
    assert "SIL-14" not in table.answer("stop").modifiers("Spare at Foe")


@rule("SIL-14")
def test_reversing_is_at_half_speed():
    table = under_way()
    assert refuses(table, "back back back back")
    assert aim(table.answer("back pause")) == 1
    assert table.answer("back back stop").pose("Ace") == (out(W=3), "E")


@rule("SIL-14")
def test_top_speed_is_more_than_combat_and_at_minus_three():
    table = at_top()
    assert aim(table) == -3
    assert "pass" not in table.option_ids
    assert all(refuses(table, path) for path in (ahead(6), ahead(13), "back"))
    assert aim(table.answer(ahead(7))) == -3
    assert at_top().answer(ahead(12))["Ace"].at == out(E=12)


@rule("SIL-14", "SIL-37")
@pytest.mark.parametrize("harm", [{"mp_lost": [6]}, {"power_failed": True}])
def test_damage_on_the_way_does_not_change_the_band(harm):
    table = under_way().answer(ahead(5, "pause"))
    for name, value in harm.items():
        setattr(table["Ace"], name, value)
    assert aim(table.answer("sweep", [3])) == 0
    assert table.answer("pass")["Ace"].doings.band == "combat"


@rule("SIL-14", "SIL-16")
@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("stop", "Ace holds its position."),
        ("left stop", "Ace turns to face NE."),
        ("ahead right stop", "Ace moves to 21,17, facing SE."),
    ],
)
def test_the_log_says_what_kind_of_move_it_was(path, line):
    table = under_way().answer(path)
    assert table.log_of("blue") == table.log_of("red") == [line]
    assert sum(not event.echo for event in table.events) == 1


@rule("SIL-15")
@pytest.mark.parametrize(("path", "may"), [(ahead(5), False), (ahead(6), True)])
def test_a_shift_up_needs_all_the_combat_mp_spent(path, may):
    assert "shift" not in under_way().option_ids
    assert ("shift" in under_way().answer(path).option_ids) == may


@rule("SIL-15")
def test_a_shift_up_costs_three_at_once_and_gives_its_mp_next_round():
    table = under_way().answer(ahead(6)).answer("shift")
    assert (aim(table), table["Ace"].actions) == (-3, 2)
    assert {"ahead", "shift"}.isdisjoint(table.option_ids)
    assert table.again("Ace").answer(ahead(12))["Ace"].at == out(E=18)


@rule("SIL-15")
def test_a_shift_down_follows_a_move_at_top_speed_and_counts_from_next_round():
    table = at_top()
    assert "shift" not in table.option_ids
    assert aim(table.answer(ahead(7)).answer("shift")) == -3
    assert aim(table.again("Ace").answer("stop")) == 2


@rule("SIL-15")
def test_a_mode_is_changed_once_before_the_move_and_not_at_top_speed():
    table = under_way(modes=SPRINT).answer("Sprint mode: top speed 16, Manoeuvre -1")
    assert "mode:0" not in table.option_ids
    assert table.answer(ahead(8))["Ace"].manoeuvre == -1
    assert "mode:1" not in under_way(modes=SPRINT).answer("ahead pause").option_ids
    assert "mode:1" not in at_top(modes=SPRINT).option_ids


@rule("SIL-15", "SIL-37")
def test_only_the_mode_in_use_loses_mp_and_a_dead_one_can_be_left():
    table = duel(ace={"top": 1, "modes": SPRINT}).harm("Ace", HEAVY, [4]).activate("Ace")
    assert "ahead" not in table.option_ids
    assert table.answer("Sprint mode: top speed 16, Manoeuvre -3")["Ace"].combat == 8


@rule("SIL-15")
@pytest.mark.parametrize("path", ["ahead back", "back ahead", "back left ahead"])
def test_a_move_cannot_go_both_ways(path):
    assert refuses(under_way(), path)


@rule("SIL-16")
@pytest.mark.parametrize(
    ("turn", "facing", "left"),
    [("right", "SE", 6), ("left left", "NW", 5), ("right right right", "W", 5)],
)
def test_one_hexside_is_free_and_more_cost_one_mp(turn, facing, left):
    table = under_way()
    assert refuses(table, f"{turn} {ahead(left + 1)}")
    assert table.answer(f"{turn} {ahead(left)}").pose("Ace") == (out(**{facing: left}), facing)


@rule("SIL-16")
def test_a_unit_enters_a_hex_between_turns():
    table = under_way()
    assert refuses(table, "left right")
    assert refuses(table, "left left left left")
    assert table.answer("ahead right " * 6 + "stop").pose("Ace") == (MIDDLE, "E")


@rule("SIL-16")
@pytest.mark.parametrize(("best", "hexes"), [(5, 2), (4, 3)])
def test_coming_about_at_top_speed_needs_four_or_it_slides(best, hexes):
    table = at_top(manoeuvre=-1).answer("ahead ahead left left left", [best, 2])
    assert table.pose("Ace") == (out(E=hexes), "W")
    assert table.answer(ahead(4))["Ace"].speed == hexes + 4


@rule("SIL-16")
@pytest.mark.parametrize(("die", "armour"), [(3, 9), (4, 8)])
def test_a_fumbled_turn_ends_the_move_with_damage(die, armour):
    table = at_top().answer("ahead left left left", [1, 1, die, 3])
    assert (table.pose("Ace"), table["Ace"].hull.armour) == ((out(E=1), "NW"), armour)
    assert "ahead" not in table.option_ids


@rule("SIL-16")
def test_the_chance_of_a_clean_turn_is_shown_first():
    table = at_top().answer("left left pause")
    assert "75%" in table.preview("left").summary


@rule("SIL-16")
def test_units_share_a_hex():
    table = duel().activate("Ace").answer(ahead(2))
    assert table["Ace"].at == table["Foe"].at


@rule("SIL-17")
@pytest.mark.parametrize(("kind", "hexes"), [("dust", 6), ("atmosphere", 6), ("asteroids", 5)])
def test_asteroids_cost_two_mp(kind, hexes):
    table = under_way((kind, out(E=2)))
    assert refuses(table, ahead(hexes + 1))
    assert table.answer(ahead(hexes))["Ace"].at == out(E=hexes)


@rule("SIL-17")
def test_a_planet_cannot_be_entered_even_by_a_slide():
    assert refuses(under_way(("planet", out(E=2))), ahead(2))
    table = at_top(("planet", out(E=2))).answer("ahead left left left", [2, 2])
    assert table.pose("Ace") == (out(E=1), "W")


@rule("SIL-17")
def test_a_nebula_ship_in_atmosphere_pilots_with_her_skill_for_air():
    foe = Starship("Foe", out(E=2), "W", skills={"pilot_air": 3})
    table = Table(Craft("Ace"), foe, terrain=[{"kind": "atmosphere", "at": spot(out(E=2))}])
    assert "against 3 dice" in table.odds().summary


def vector(*terrain, burn_points=None, **fit):
    """Ace begins with a velocity of 6 hexes to the east."""
    return under_way(*terrain, options={"vector": {"burn_points": burn_points}}, **fit)


@rule("SIL-18")
def test_velocity_carries_over_whichever_way_the_unit_faces():
    table = vector().answer("left left left stop")
    assert table.pose("Ace") == (out(E=6), "W")
    assert table.again("Ace").answer("pass").pose("Ace") == (out(E=12), "W")


@rule("SIL-18")
def test_each_mp_adds_a_hex_of_velocity_and_turns_are_free():
    table = vector()
    path = "left left " + ahead(2, "left ") + ahead(10, "")
    assert refuses(table, path + "ahead")
    assert table.answer(path + "stop")["Ace"].at == out(NW=2, W=4)
    assert table.again("Ace").answer("pass")["Ace"].at == out(NW=4, W=8)


@rule("SIL-18")
@pytest.mark.parametrize(("burns", "modifier"), [(0, 2), (3, 1), (6, 0), (7, -3)])
def test_the_band_follows_the_burns_and_the_speed_the_hexes(burns, modifier):
    table = vector().answer("left left left " + ahead(burns))
    assert (aim(table), table["Ace"].speed) == (modifier, abs(6 - burns))
    assert "shift" not in table.option_ids


@rule("SIL-18")
def test_burns_that_are_already_made_count_towards_the_band():
    assert aim(vector().answer(ahead(7, ""))) == -3


@rule("SIL-18")
def test_burn_points_run_out():
    table = vector(burn_points=5).answer(ahead(3)).again("Ace")
    assert refuses(table, ahead(3))
    assert "ahead" not in table.answer(ahead(2)).again("Ace").option_ids


@rule("SIL-18")
def test_a_unit_with_no_power_coasts_on():
    table = duel(table={"options": {"vector": True}}).harm("Ace", LIGHT, [2, 5])
    assert table.activate("Ace").hold()["Ace"].at == out(E=6)


@rule("SIL-18")
def test_a_crash_stops_a_unit_short_with_heavy_damage():
    table = vector(("planet", out(E=4)))
    assert table.ask.plan.warning == "Runs into something solid: heavy damage"
    ace = table.answer("stop", [3])["Ace"]
    assert (ace.at, ace.velocity, ace.speed, ace.hull.armour) == (out(E=3), Hex(0, 0), 3, 8)
