"""What follows from each of a referee's powers in Silhouette and its conversions."""

from fractions import Fraction

import pytest

from starhex import IllegalAnswer, _saves
from starhex._core import showing
from starhex._core.dice import Modifier
from starhex._games.silhouette.dice import Pool
from tests.contract.checks import begin
from tests.refereeing.meddling import intervene
from tests.refereeing.tables import modifier, rule
from tests.rules.scripted import MIDDLE, out
from tests.rules.silhouette.table import MISS, Craft, Starship, Table, bystander, duel

pytestmark = pytest.mark.rule("SIL-55")


def asked(match):
    return [waiting.question.unit() for waiting in match.open]


def declaring():
    match = begin("border-patrol", 1)
    for side in match.sides:
        match.set_order(side, "declaring", False)
    while not match.state.sealed:
        match.answer(match.open[0].id, match.open[0].choices[-1].id)
    return match


def bracing():
    """Ace has opened fire, and Foe is asked whether to spend a command point."""
    table = Table(Craft("Ace"), [Craft("Foe", out(E=2), "W"), bystander()]).by_hand("red")
    table.board.intel["red"].command_points = 1
    assert table.fire().asked == ("red", "SIL-10", "Foe")
    return table


def test_sealed_answers_stand_while_units_come_and_go():
    match = declaring()
    first, second, *rest = asked(match)
    match.answer(match.open[0].id, "extra:2")
    intervene(match, "remove", second)
    intervene(match, "add", side="red", at="30,5", name="Late")
    late = list(match.ref.board.units)[-1]
    assert asked(match) == [late, *rest]
    while match.state.sealed:
        match.answer(match.open[0].id, "extra:1")
    assert [match.ref.board.units[unit].doings.extras for unit in (first, late)] == [2, 1]


def test_a_sealed_evasion_is_asked_again_of_a_unit_that_can_no_longer_move():
    match = declaring()
    first = asked(match)[0]
    match.answer(match.open[0].id, "evade")
    assert first not in asked(match)
    intervene(match, "damage", first, power=True)
    assert asked(match)[0] == first


def test_a_move_goes_on_from_the_new_hex():
    table = duel(hexes=9).activate("Ace").answer("ahead ahead pause")
    rule(table, "move", "Ace", at=out(W=5), facing="SE").answer("ahead stop")
    assert (table.pose("Ace"), table["Ace"].speed) == ((out(W=5, SE=1), "SE"), 3)


@pytest.mark.parametrize(
    ("form", "ship", "values"),
    [
        ("move", "Foe", {"at": out(E=20)}),
        ("move", "Ace", {"at": out(W=1)}),
        ("damage", "Ace", {"weapon/ace-0#1/out": True}),
    ],
)
def test_an_attack_comes_to_nothing_if_a_party_is_moved_or_its_weapon_put_out(form, ship, values):
    table = rule(bracing(), form, ship, **values)
    assert "The attack on Foe comes to nothing." in table.log
    assert not table.told("sil.fired")


def test_an_attack_takes_a_modifier_that_is_added_in_its_midst():
    table = modifier(bracing(), "Foe", "defence", 2, "once")
    storm = Modifier("Ion storm", 2, "SIL-55")
    assert storm in table.preview("pass").against
    table.answer("pass", MISS)
    assert storm in next(event for event in table.events if event.tag == "sil.missed").modifiers
    assert not table["Foe"].edicts


def test_a_modifier_lasts_its_rounds_or_until_it_is_lifted():
    table = duel()
    plain = Fraction(table.odds().chance)
    modifier(modifier(table, "Ace", "attack", -1, "1"), "Ace", "all", -2)
    assert table.modifiers()["SIL-55"] == -3
    assert Fraction(table.odds().chance) < plain
    table.end_round().by_hand("blue", "red").round()
    alerts = table.view("red").scene.sheets[0].alerts
    assert alerts == ("Ion storm: -2 to all its rolls",)
    assert not rule(table, "lift", "Ace")["Ace"].edicts


def test_a_called_shot_is_given_back_when_its_target_is_hidden_by_a_planet():
    table = duel(hexes=4)
    table.fire(f"call:0:{table['Foe'].id}")
    assert table["Ace"].actions == 0
    rule(table, "lay", kind="planet", at=out(E=2))
    assert (table.asked, table["Ace"].actions) == (("blue", "SIL-7", "Ace"), 1)


def test_terrain_is_laid_over_and_cleared_but_buries_nobody():
    table = duel(hexes=4)
    with pytest.raises(IllegalAnswer, match="That would bury Ace"):
        rule(table, "lay", kind="planet", at=out(E=1), radius=1)
    assert "SIL-39" not in table.modifiers()
    assert rule(table, "lay", kind="dust", at=out(E=2)).modifiers()["SIL-39"] == -1
    assert rule(table, "lay", kind="dust", at=out(E=3)).modifiers()["SIL-39"] == -2
    assert rule(table, "clear", at=out(E=2)).modifiers()["SIL-39"] == -1
    rule(table, "clear", at=MIDDLE, radius=5)
    assert (table.view("blue").chart.terrain, len(table.match.kit.patches)) == ([], 1)


def test_a_wrecked_section_is_rebuilt_and_a_destroyed_ship_comes_back_as_new():
    table = Table([Starship("Ace"), Craft("Wing", out(W=2))])
    new, turret = table["Ace"].sections, "section/medium-turret#1"
    rule(table, "damage", "Ace", **{f"{turret}/wrecked": True, "processing": 2})
    assert (table["Ace"].can_use(0), table["Ace"].free_actions) == (False, 1)
    assert rule(table, "damage", "Ace", **{f"{turret}/wrecked": False})["Ace"].can_use(0)
    assert table["Ace"].sections[-1].armour == 1
    rule(rule(table, "remove", "Ace", fate="destroyed"), "return", "Ace", at=out(W=4))
    assert (table["Ace"].sections, table["Ace"].free_actions) == (new, 3)


@pytest.mark.rule("NEB-8")
@pytest.mark.parametrize(
    ("skill", "pool"), [("tactics", Pool(3, 1)), ("attribute:luck", Pool(2, 3))]
)
def test_tactics_and_plain_luck_are_rolled_when_she_calls_for_them(skill, pool):
    table = Table(Starship("Ace", skills={"tactics": 3}, attributes={"luck": 2}))
    for _ in range(12):
        (event,) = rule(table, "test", "Ace", skill=skill, modifier=1, threshold=5).events
        table.dice.drawn += 3
        result = pool._replace(mild_fumble=True).result(tuple(r.face for r in event.rolls))
        assert (len(event.rolls), event.facts["total"]) == (pool.dice, str(result))
        assert event.facts["verdict"].startswith("a success") == (result.margin(5) > 0)


def test_the_unit_that_resists_wins_a_tie():
    table, ties = duel(), 0
    for _ in range(30):
        ours, theirs = rule(table, "contest", "Ace", skill="pilot_space").events
        table.dice.drawn += 4
        if ours.facts["total"] == theirs.facts["total"] and ours.facts["total"].isdecimal():
            ties += 1
            assert theirs.line().text.endswith("Foe wins the tie.")
    assert ties


def test_a_nebula_carrier_brings_her_squadrons_and_her_rules_and_acts_this_round():
    match = begin("border-patrol", 1)
    while match.state.position.phase != "Activations":
        match.answer(match.open[0].id, match.open[0].choices[0].id)
    carrier = begin("carrier-action", 1).kit.scenario.sides[0].ships[0].ship
    intervene(match, "add", design=carrier, side="red", at="30,5", name="Late")
    match, _ = _saves.loads(_saves.dumps(match))
    assert match.kit.conventions.mild_fumbles
    late = next(unit.id for unit in match.ref.board.units.values() if unit.name == "Late")
    squadrons = [unit.id for unit in match.ref.board.units.values() if unit.carrier == late]
    assert squadrons[0] == f"{late}.1"
    while late not in asked(match):
        match.answer(match.open[0].id, match.open[0].choices[-1].id)
    assert match.state.position.turn == 1
    match.answer(match.open[0].id, f"launch:{squadrons[0]}")
    intervene(match, "remove", late)
    assert not any(match.ref.board.units[unit].status in ("flying", "docked") for unit in squadrons)


def test_a_squadron_whose_carrier_fell_in_play_fights_out_the_round_whatever_else_she_does():
    match = begin("carrier-action", 1)
    units = match.ref.board.units
    squadron = next(unit for unit in units.values() if unit.carrier)
    squadron.status, units[squadron.carrier].status = "flying", "destroyed"
    intervene(match, "lay", at="3,3")
    assert match.ref.board.units[squadron.id].flying


def test_a_flier_is_put_at_any_level_and_falls_if_its_power_is_cut():
    match = begin("intercept", 1)
    intervene(match, "move", "mars.1", level=2)
    assert match.ref.board.units["mars.1"].altitude == 2
    intervene(match, "damage", "mars.1", power=True)
    assert "mos.powerless" in [line.kind for line in showing.view(match, "mars").log]
    assert "mars.1" not in asked(match)
