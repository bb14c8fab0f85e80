"""Wing Commander's seven missiles, and the lock that each needs."""

import pytest

from starhex._core.hexes import COMPASS, hex_at
from starhex._games.silent_death.moving.movement import AfterMovement
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._games.silent_death.turn import LaunchPhase, LooseOrdnance, TorpedoPhase
from starhex._games.silent_death.warheads.launching import PartingShots
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import PACKS, Model, Table, gunboat

rule = pytest.mark.rule


def armed(missile, *red, friends=(), count=2, **fit):
    """Ace is in the middle, facing east."""
    ace = Model("Ace", torpedoes={missile: count}, **fit)
    return Table([ace, *friends], list(red) or None)


def locks(table):
    """The names of the ships that Ace may launch at."""
    return [option.split(" at ")[1] for option in table.run(LaunchPhase()).options[:-1]]


def launch(table):
    return table.run(LaunchPhase()).answer(table.option_ids[0])


@rule("WC-5")
def test_the_pack_has_the_seven_rows_of_the_missile_list():
    listed = {e.id: e.value for e in PACKS.all(Warhead) if e.pack == "wing-commander"}
    assert {name: (each.speed, each.damage_text, each.cost) for name, each in listed.items()} == {
        "dumbfire": (30, "5D12", 4),
        "heat-seeker": (20, "4D12", 3),
        "leech": (14, "Cuts all power", 3),
        "mine": (1, "1D12", 2),
        "friend-or-foe": (12, "2D12", 3),
        "image-recognition": (16, "3D12", 4),
        "torpedo": (10, "10D12", 10),
    }


@rule("WC-5", "WC-11")
def test_a_missile_chases_and_strikes_as_a_torpedo_does_one_of_a_kind_in_a_turn():
    table = launch(armed("image-recognition", Model("Foe", out(E=18))))
    assert (table.asked, table["Ace"].torpedoes) == (None, {"image-recognition": 1})
    assert table.move("Foe", "stop").torpedoes[0].at == out(E=16)
    table.move("Foe", "stop").by_hand("red").run(TorpedoPhase()).answer("Do nothing")
    assert table.answer("Take the hit", [1, 2, 3]).crossed("Foe") == 6


@rule("WC-11", "WC-8")
@pytest.mark.parametrize("missile", ["image-recognition", "leech"])
def test_these_lock_on_anything_in_the_front_arc(missile):
    red = Model("Ahead", out(E=9), "W"), Model("Abeam", out(NE=3)), Model("Astern", out(W=2))
    table = armed(missile, *red)
    assert locks(table) == ["Ahead"]
    assert [each.why.split(": ")[1] for each in table.ask.barred] == [
        "It is not in the front arc."
    ] * 2


@rule("WC-7")
@pytest.mark.parametrize("facing", COMPASS)
def test_a_heat_seeker_needs_the_targets_tail(facing):
    table = armed("heat-seeker", Model("Foe", out(E=5), facing))
    assert locks(table) == (["Foe"] if facing == "E" else [])


@rule("WC-7")
def test_a_tail_is_no_use_behind_the_firer():
    assert locks(armed("heat-seeker", Model("Foe", out(W=5), "W"))) == []


@rule("WC-8")
def test_a_leech_does_no_damage_but_stops_moving_and_firing_until_after_next_turn():
    table = Table(Model("Ace", gun="laser-cannon"), Model("Foe", out(E=4))).by_hand("blue")
    table.torpedo("Ace", mark="leech")
    table.run(TorpedoPhase()).answer("Do nothing").answer("Take the hit")
    assert (table.crossed("Ace"), table.aim("Ace").asked, table["Ace"].dv) == (0, None, 5)
    assert table.turn([1, 9]).asked == ("red", "SD-7", "Foe")
    assert table.answer("stop").asked is None
    assert table.turn([1, 9]).answer("ahead stop").answer("stop").asked[2] == "Ace"
    assert table["Ace"].at == out(E=1)


@rule("WC-6")
class TestDumbfire:
    def test_it_is_fired_only_as_the_move_begins(self):
        table = armed("dumbfire", Model("Foe", out(NE=5)))
        assert table.run(LaunchPhase()).asked is None
        assert "fire-dumbfire" in table.move("Ace").option_ids
        assert "fire-dumbfire" not in table.answer("ahead").option_ids

    def test_it_strikes_the_first_ship_at_once_and_cannot_be_jammed_or_decoyed(self):
        red = Model("Near", out(E=7), decoys=2), Model("Far", out(E=9))
        table = armed("dumbfire", *red).by_hand("red").move("Ace", "fire-dumbfire")
        assert table.option_ids == ["dodge", "pass"]
        table.answer("pass", [2] * 5)
        assert (table.crossed("Near"), table.crossed("Far"), table.torpedoes) == (10, 0, [])
        assert table.ask.prompt.endswith("Ace: 12 MP left.")

    def test_it_strikes_a_friend_too_and_the_firer_is_warned(self):
        table = armed("dumbfire", friends=[Model("Pal", out(E=3))]).by_hand("blue").move("Ace")
        assert "Our own Pal" in table.preview("fire-dumbfire").summary
        assert table.answer("fire-dumbfire").answer("pass", [1] * 5).crossed("Pal") == 5

    def test_it_flies_30_hexes_a_turn_until_it_leaves_the_map(self):
        table = armed("dumbfire", at=(2, 17)).move("Ace", "fire-dumbfire").answer("stop")
        assert table.torpedoes[0].at == hex_at(32, 17)
        assert table.run(LooseOrdnance()).torpedoes == []

    def test_a_ship_with_no_drive_can_fire_one_and_do_nothing_else(self):
        ace = Model("Ace", drive=0, torpedoes={"dumbfire": 1, "mine": 1})
        table = Table(ace, Model("Foe", out(E=7)), options={"drift": True}).by_hand("red")
        assert table.move("Ace").option_ids == ["stop", "fire-dumbfire"]
        assert table.answer("fire-dumbfire").answer("pass", [2] * 5).crossed("Foe") == 10
        assert table.move("Ace").log == ["Ace has no Drive, and cannot move."]

    def test_an_asteroid_stops_it(self):
        table = armed("dumbfire", Model("Foe", out(E=7))).asteroid(out(E=3))
        assert (table.move("Ace", "fire-dumbfire").torpedoes, table.crossed("Foe")) == ([], 0)


def mined(*red, friends=(), steps="drop-mine ahead ahead ahead stop"):
    """Ace leaves a mine in the middle of the map."""
    return armed("mine", *red, friends=friends).by_hand("blue").move("Ace", steps)


@rule("WC-9")
class TestMines:
    def test_any_number_are_dropped_in_any_hex_of_the_move(self):
        table = mined(steps="ahead drop-mine ahead drop-mine ahead ahead stop")
        assert [mine.at for mine in table.torpedoes] == [out(E=1), out(E=2)]
        assert (table["Ace"].at, table["Ace"].torpedoes) == (out(E=4), {"mine": 0})

    def test_it_is_harmless_until_movement_ends(self):
        table = mined(Model("Foe", out(W=2))).move("Foe", "ahead ahead ahead ahead stop")
        assert (table.run(AfterMovement()).crossed("Foe"), len(table.torpedoes)) == (0, 1)

    def test_once_armed_it_hits_a_ship_that_comes_within_a_hex_and_is_spent(self):
        table = mined(Model("Foe", out(W=3, NE=1), dv=40, decoys=2)).run(AfterMovement())
        table.move("Foe", "ahead ahead ahead ahead stop", [7]).hold()
        assert (table.crossed("Foe"), table.torpedoes) == (7, [])

    def test_it_takes_its_own_layer_if_that_is_the_nearest_when_it_arms(self):
        table = mined(Model("Foe", out(W=1)), steps="drop-mine stop").run(AfterMovement(), dice=[5])
        assert (table.crossed("Ace"), table.crossed("Foe")) == (5, 0)

    def test_its_owner_may_move_it_one_hex_any_way(self):
        table = mined(Model("Foe", out(W=2))).run(AfterMovement()).run(LooseOrdnance())
        assert (table.ask.side, table.option_ids) == ("blue", [*COMPASS, "pass"])
        assert table.answer("W", [9]).crossed("Foe") == 9

    def test_the_standing_order_takes_it_toward_the_enemy_but_clear_of_friends(self):
        def crept(*friends):
            table = armed("mine", Model("Foe", out(W=9)), friends=friends)
            table.move("Ace", "drop-mine ahead ahead ahead stop").run(AfterMovement())
            return table.run(LooseOrdnance()).torpedoes[0].at

        assert (crept(), crept(Model("Pal", out(W=2)))) == (out(W=1), MIDDLE)

    def test_a_missile_passes_it_by(self):
        table = mined(Model("Foe", out(W=6))).run(AfterMovement())
        missile = table.torpedo("Foe", out(E=2))
        assert (len(table.move("Foe", "stop").torpedoes), missile.at) == (2, out(W=6))

    def test_a_gun_can_shoot_it(self):
        table = mined(Model("Foe", out(W=4), gun="laser-cannon")).run(AfterMovement())
        table.by_hand("red").aim("Foe")
        (shot,) = (option for option in table.options if "Mine" in option)
        assert table.answer(shot, [4, 5, 6]).torpedoes == []


@rule("WC-10")
class TestFriendOrFoe:
    RED = Model("Near", out(W=4)), Model("Far", out(E=9))

    def test_it_locks_on_the_closest_enemy_in_any_arc(self):
        assert locks(armed("friend-or-foe", *self.RED)) == ["Near"]

    def test_fired_on_the_move_it_picks_the_closest_from_there(self):
        table = armed("friend-or-foe", *self.RED)
        (missile,) = table.move("Ace", "ahead ahead ahead fire-friend-or-foe stop").torpedoes
        assert (missile.at, missile.target) == (out(E=3), table["Far"].id)

    def test_it_flies_at_once_if_its_target_has_moved(self):
        table = armed("friend-or-foe", *self.RED).move("Near", "stop")
        assert table.move("Ace", "fire-friend-or-foe stop").torpedoes[0].at == out(W=4)

    def test_fired_after_the_cannon_it_is_settled_straight_away(self):
        table = armed("friend-or-foe", *self.RED).by_hand("red").run(PartingShots())
        table.answer(table.option_ids[0]).answer("Do nothing").answer("Take the hit", [3, 4])
        assert (table.crossed("Near"), table.asked) == (7, None)


@rule("WC-12")
class TestTorpedo:
    @staticmethod
    def strike():
        red = gunboat("Escort", out(E=12), kind="warhound"), gunboat("Boat", out(E=3, NE=1))
        return armed("torpedo", *red, Model("Foe", out(E=1, SE=1)), criticals="wing-commander")

    def test_it_is_only_for_warhounds(self):
        assert locks(self.strike()) == ["Escort"]

    def test_it_is_announced_and_then_launched_when_movement_is_over(self):
        table = launch(self.strike())
        assert table.told("wc.announced", fact="target") == ["Escort"]
        assert table.move("Ace", "ahead ahead stop").move("Escort", "stop").torpedoes == []
        assert table.run(AfterMovement()).torpedoes[0].at == out(E=2)
        assert table.move("Escort", "stop").torpedoes[0].at == out(E=12)

    def test_it_stays_in_its_rack_if_the_firer_has_lost_its_power(self):
        table = launch(self.strike()).critical("Ace", 3, 4).run(AfterMovement())
        assert (table.torpedoes, table["Ace"].torpedoes) == ([], {"torpedo": 2})
