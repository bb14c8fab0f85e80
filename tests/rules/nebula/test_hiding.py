"""Cloaks, subspace, smoke and decoys, and the sensors that see through them."""

import pytest

from starhex import Battle
from starhex._core.hexes import distance, within
from starhex._games.silhouette.harm.hits import HEAVY
from tests.rules.nebula.skirmish import AUXILIARY, GRAZE, MISS, Skirmish, duel, having
from tests.rules.scripted import MIDDLE, out, spot
from tests.rules.silhouette.table import Starship

rule = pytest.mark.rule
ARMED = ["medium-turret", "torpedoes", "point-defense-guns", "interception-missiles"]
MISSILES = ["interception-missiles", "torpedoes"]
SUBMARINE = having("subspace-dive", weapons=ARMED)


def weapons_on_offer(table):
    return sorted(ARMED[int(each.split(":")[1])] for each in table.offered("fire"))


@rule("NEB-40", "SIL-53")
def test_an_action_raises_a_cloak_of_4_and_the_enemy_keeps_only_a_marker():
    table = duel(perks=["cloaking-field"]).do("toggle")
    assert (table.concealment("Bea", "Ada"), table["Ada"].actions) == (4, 2)
    assert not table.answer("ahead ahead stop").log_of("red")
    shown = {piece.name: (piece.kind, piece.at) for piece in table.view("red").scene.pieces}
    assert shown["Ada"] == ("marker", MIDDLE)
    assert not table.then("Bea").offered("fire")


@rule("NEB-40")
def test_a_cloak_hinders_an_attacker_who_has_found_her():
    table = duel(perks=["cloaking-field"]).do("toggle").then("Bea")
    assert table.do("sweep", [2]).bonus("fire") == -4


@rule("NEB-40", "SIL-53")
def test_firing_drops_the_cloak_until_her_next_activation():
    table = duel(perks=["cloaking-field"]).do("toggle").do("fire", MISS)
    assert table.wait(1).sees("red", "Ada")
    assert not table.activate("Ada").sees("red", "Ada")


@rule("NEB-40")
def test_she_cannot_fire_and_then_cloak():
    assert duel(perks=["cloaking-field"]).do("fire", MISS).do("toggle").sees("red", "Ada")


@rule("NEB-40")
def test_shooting_at_a_missile_drops_the_cloak_too():
    bea = {"weapons": ["torpedoes"], "attributes": {"weapon_skill": 5}}
    table = duel(bea=bea, perks=["cloaking-field"], weapons=ARMED[:3]).do("toggle").then("Bea")
    assert table.do("sweep", [2]).do("fire", [5, 4, 6]).told("sil.shot-down") == ["Ada"]
    assert table.concealment("Bea", "Ada") == 0


@rule("NEB-33")
def test_stealth_detection_halves_a_cloak_and_nothing_else():
    table = duel(perks=["cloaking-field", "subspace-dive"], bea=having("stealth-detection"))
    assert (table.do("toggle").concealment("Bea", "Ada"), table.sees("red", "Ada")) == (2, True)
    assert table.do("depth:1").concealment("Bea", "Ada") == 2 + 2


@rule("NEB-41", "SIL-53")
def test_each_action_takes_her_one_layer_and_the_boundary_hides_both_ways():
    table = duel(**SUBMARINE)
    for layer, concealment in ((1, 2), (2, 4), (1, 2)):
        assert len(table.offered("depth")) == (2 if layer == 2 else 1)
        table.do(f"depth:{layer}")
        assert table.concealment("Bea", "Ada") == table.concealment("Ada", "Bea") == concealment
    assert not table.offered("depth")


@rule("NEB-41")
def test_only_a_sweep_finds_her_and_only_for_the_round():
    table = duel(bea={"skills": {"perception": 5}}, **SUBMARINE).do("depth:1")
    assert not table.sees("red", "Ada")
    assert table.then("Bea").do("sweep", [2] * 5).sees("red", "Ada")
    assert not table.wait(1).sees("red", "Ada")


@rule("NEB-41")
def test_only_missiles_work_out_of_subspace_or_into_it_and_her_shield_holds():
    table = duel(bea={"weapons": ARMED}, **SUBMARINE).do("depth:1")
    assert weapons_on_offer(table) == MISSILES
    table.then("Bea").do("sweep", [3])
    assert weapons_on_offer(table) == MISSILES
    table.do("fire:1", [5, 4, 2, 1])
    assert table.told("sil.not-shot-down", fact="weapon") == ["Interception missiles"]
    assert table.told("sil.struck", fact="armour") == [65 + 6]


@rule("NEB-41")
def test_two_ships_in_subspace_see_each_other_but_still_have_only_missiles():
    table = duel(bea=SUBMARINE, **SUBMARINE).do("depth:1").then("Bea").do("depth:1")
    assert (table.concealment("Bea", "Ada"), weapons_on_offer(table)) == (0, MISSILES)


@rule("NEB-41")
def test_she_can_neither_ram_nor_launch_from_subspace():
    table = duel(1, perks=["subspace-dive", "hangar"], squadrons=["fighters"]).answer("ahead pause")
    assert table.offered("ram")
    assert table.offered("launch")
    assert not (table.do("depth:1").offered("ram"))
    assert not (table.offered("launch"))


@rule("NEB-41", "NEB-15")
def test_she_surfaces_when_the_system_is_hit():
    table = duel(**SUBMARINE).do("depth:1").bare("Ada")
    assert table.harm("Ada", [AUXILIARY, 6], severity=HEAVY).settle().sees("red", "Ada")
    assert not table.again("Ada").offered("depth")


@rule("NEB-20")
def test_subspace_sensors_see_across_the_boundary_either_way():
    sensed = duel(bea=having("subspace-sensors", weapons=["torpedoes"]), **SUBMARINE)
    assert sensed.do("depth:1").do("depth:2").then("Bea").bonus("fire") == -1  # their accuracy
    raider = duel(role="raider", weapons=["torpedoes"]).do("depth:1").do("depth:2")
    assert (raider.bonus("fire"), raider.sees("red", "Ada")) == (-1, False)


@rule("NEB-20")
@pytest.mark.parametrize("diver", ["Ada", "Bea"])
def test_subspace_sensors_ignore_the_hexes_between_once_either_ship_has_dived(diver):
    dust = {"terrain": [{"kind": "dust", "at": spot(out(E=2)), "radius": 1}]}
    table = duel(3, having("subspace-dive"), dust, role="raider")
    assert table.concealment("Ada", "Bea") == 3
    table.again(diver).do("depth:1")
    assert (table.concealment("Ada", "Bea"), table.concealment("Bea", "Ada")) == (1, 2 + 2)


@rule("NEB-31")
@pytest.mark.parametrize(("perks", "seen"), [([], False), (["improved-passive-sensors"], True)])
def test_improved_passive_sensors_see_through_one_more_hex(perks, seen):
    dust = {"terrain": [{"kind": "dust", "at": spot(out(E=2)), "radius": 1}]}
    table = duel(4, table=dust, perks=perks)
    assert (table.concealment("Ada", "Bea"), table.sees("blue", "Bea")) == (3 - seen, seen)


def smoke(table):
    overlays = table.view("red").scene.overlays
    return {at for overlay in overlays if overlay.label.startswith("Smoke") for at in overlay.hexes}


@rule("NEB-44")
def test_smoke_fills_seven_hexes_with_obscurement_2_for_two_rounds():
    table = duel(perks=["smoke-generator"]).answer("smoke")
    assert (smoke(table), table.concealment("Bea", "Ada")) == (set(within(MIDDLE, 1)), 2 + 2)
    assert not table.wait(1).sees("red", "Ada")
    assert table.wait(1).sees("red", "Ada")


@rule("NEB-44")
def test_a_trail_follows_her_move_and_no_other():
    table = duel(perks=["smoke-generator"]).answer("smoke:trail").answer("ahead ahead stop")
    trail = {at for hexes in range(3) for at in within(out(E=hexes), 1)}
    assert smoke(table) == trail
    assert smoke(table.wait(1).activate("Ada").answer("ahead stop")) == trail


@rule("NEB-44")
def test_a_trail_does_not_start_again_when_she_is_towed():
    table = duel(3, perks=["smoke-generator"], bea=having("tractor-beam"))
    laid = smoke(table.answer("smoke:trail").answer("ahead stop"))
    table.then("Bea").do("sweep", [6]).do("band:stationary").do("push", [6, 2])
    assert (table["Ada"].at, smoke(table)) == (out(W=2), laid)


@rule("NEB-44", "NEB-45", "SIL-53")
@pytest.mark.parametrize(
    ("perk", "option", "dice", "ready"),
    [("smoke-generator", "smoke", [], 7), ("decoys", "decoys", [1], 6)],
)
def test_used_in_round_1_it_is_ready_again_in(perk, option, dice, ready):
    table = duel(perks=[perk]).answer(option, dice)
    assert not table.wait(ready - 2).activate("Ada").offered(option)
    assert table.wait(1).activate("Ada").offered(option)


def among_decoys(place=1, perks=(), **more):
    return duel(perks=["decoys", *perks], **more).do("decoys", [place])


def lookalikes(table, side):
    return [piece.at for piece in table.view(side).scene.pieces if piece.name == "Ada"]


@rule("NEB-45")
def test_she_takes_any_of_five_places_and_the_enemy_is_shown_the_same():
    tables = [among_decoys(place) for place in range(1, 6)]
    assert {table["Ada"].at for table in tables} == set(lookalikes(tables[0], "red"))
    assert sorted(distance(MIDDLE, table["Ada"].at) for table in tables) == [0, 1, 1, 1, 1]
    for table in tables:
        table.answer("ahead stop").then("Bea")
    assert all(table.view("red") == tables[0].view("red") for table in tables)


@rule("NEB-45", "NEB-44")
def test_smoke_does_not_betray_which_is_real():
    first, second = (among_decoys(place, ["smoke-generator"]).answer("smoke") for place in (1, 2))
    assert smoke(first) == smoke(second) == set(within(MIDDLE, 1))


@rule("NEB-45", "SIL-53")
def test_an_attacker_who_does_not_beat_4_at_minus_3_wastes_the_attack_on_a_decoy():
    table = among_decoys(bea={"attributes": {"electronics": 2}}).then("Bea").do("fire", [5])
    assert (len(lookalikes(table, "red")), table.offered("fire")) == (4, [])
    assert table.again("Bea").do("fire", [6, *GRAZE]).damage == [20]


@rule("NEB-45")
def test_each_attacker_picks_her_out_for_herself_and_for_one_round():
    keen = {"attributes": {"electronics": 2}, "weapons": ["medium-turret", "light-turret"]}
    red = [Starship("Bea", out(E=3), "W", **keen), Starship("Bel", out(E=4), "W")]
    table = Skirmish(Starship("Ada", perks=["decoys"]), red).activate("Ada").do("decoys", [1])
    table.then("Bea").do("fire", [6, *MISS]).do("fire", MISS)
    assert table.then("Bel").do("fire", [6]).told("neb.fooled") == ["Bel"]
    assert table.wait(1).activate("Bea").do("fire", [2]).told("neb.fooled") == ["Bea"]


@rule("NEB-45")
def test_with_the_last_decoy_gone_she_is_in_plain_view():
    table = among_decoys(3)
    for _ in range(4):
        table.again("Bea").do("fire", [2])
    assert lookalikes(table, "red") == [table["Ada"].at]
    assert table.again("Bea").do("fire", MISS).told("sil.missed") == ["Ada"]


@rule("SIL-53")
def test_a_side_in_hiding_starts_cloaked_submerged_and_still():
    ada = Starship("Ada", perks=["cloaking-field", "subspace-dive"])
    sides = {"blue": {"ships": [ada], "placement": "hidden"}, "red": Starship("Bea", out(E=3))}
    table = Skirmish(None, sides=sides)
    assert (table.concealment("Bea", "Ada"), table["Ada"].speed) == (4 + 2, 0)
    assert [piece.name for piece in table.view("red").scene.pieces] == ["Bea"]


@rule("NEB-45", "SIL-39")
def test_a_formation_is_seen_or_not_by_its_middle_wherever_she_is():
    dust = [{"kind": "dust", "at": spot(out(**{way: 1}))} for way in ("NE", "SE", "NW", "SW")]
    for place in range(1, 6):
        table = among_decoys(place, table={"terrain": dust})
        table["Ada"].gear["silent-running"].level = 2  # as much as Bea can see through
        assert table.pause().settle().sees("red", "Ada")


@rule("SIL-13", "SIL-39")
def test_ambushers_see_their_prey_as_they_choose_where_to_lie():
    battle = Battle.new("subspace-ambush", seed=1)
    assert battle.decision.prompt.startswith("Place")
    assert {piece.side for piece in battle.view("raiders").scene.pieces} == {"patrol"}


@rule("NEB-41")
def test_a_submerged_ship_is_told_why_her_turret_is_not_on_offer():
    (barred,) = duel(perks=["subspace-dive"]).do("depth:1").ask.barred
    assert barred.why == "Medium turret: Only torpedoes, missiles and bombs work in subspace."


@rule("NEB-45", "MOS-7")
def test_a_beam_that_is_wasted_on_a_decoy_still_hits_what_is_in_its_path():
    blue = [Starship("Ada", weapons=[{"path": 0}]), Starship("Amy", out(E=2))]
    table = Skirmish(blue, Starship("Bea", out(E=5), "W", perks=["decoys"])).activate("Bea")
    table.do("decoys", [1]).then("Ada").do("fire", [2, 1])
    assert (table.told("neb.fooled"), table.told("sil.struck")) == (["Ada"], ["Amy"])
