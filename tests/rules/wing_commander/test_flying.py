"""Afterburners and stealth."""

import pytest

from starhex import IllegalAnswer
from starhex._core import showing
from starhex._games.silent_death.moving.movement import AfterMovement
from starhex._games.silent_death.turn import EndOfTurn, LaunchPhase, TorpedoPhase
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Table, points

rule = pytest.mark.rule
BURNER = {"equipment": ["afterburner"]}
STEALTH = {"equipment": ["stealth"], "gun": "laser-cannon"}
LEECH = {"gun": "leech-cannon"}


def ahead(hexes):
    return " ahead " * hexes


@rule("WC-13")
class TestAfterburner:
    def test_a_pip_adds_5_at_any_point_of_the_move(self):
        table = Table(Model("Ace", **BURNER)).move("Ace", ahead(12))
        with pytest.raises(IllegalAnswer):
            table.answer(f"afterburner {ahead(6)}")
        assert table.answer(f"afterburner {ahead(5)} stop")["Ace"].at == out(E=17)

    def test_five_pips_are_all_that_it_has_and_several_may_go_in_a_turn(self):
        table = Table(Model("Ace", **BURNER)).move("Ace", "afterburner " * 5)
        assert table["Ace"].movement_points == 12 + 25
        assert "afterburner" not in table.option_ids

    def test_the_drive_lasts_only_the_turn(self):
        table = Table(Model("Ace", **BURNER)).move("Ace", "afterburner stop").turn([1, 9])
        assert table.ask.prompt == "Move Ace: 12 MP."
        assert "Afterburner: +5 MP (4 fuel)" in table.options

    def test_it_outruns_a_gun_with_a_speed_limit(self):
        def has_a_shot(steps):
            table = Table(Model("Ace", **BURNER), Model("Foe", out(W=3), gun="meld-laser"))
            return bool(table.move("Ace", steps).aim("Foe").asked)

        assert (has_a_shot("stop"), has_a_shot("afterburner stop")) == (True, False)

    def test_a_refused_move_burns_nothing(self):
        table = Table(Model("Ace", **BURNER)).move("Ace")
        with pytest.raises(IllegalAnswer):
            table.answer("afterburner warp")
        assert "Afterburner: +5 MP (5 fuel)" in table.options


def vanished(foe=None, *, friends=(), options=None, **fit):
    """Ace vanishes five hexes east of the middle, and flies two more."""
    foe = foe or Model("Foe", out(E=11), "W", gun="laser-cannon", torpedoes={"mk10": 1})
    table = Table([Model("Ace", **STEALTH | fit), *friends], foe, options=options)
    return table.move("Ace", f"stealth-on {ahead(7)} stop")


def seen_at(table, side="red"):
    return table.match.sight(side).board.ships["blue.1"].at


@rule("WC-14")
class TestStealth:
    def test_the_ship_flies_five_points_in_view_and_the_rest_in_secret(self):
        table = vanished()
        assert (seen_at(table), seen_at(table, "blue")) == (out(E=5), out(E=7))
        log = " ".join(line.text for line in showing.view(table.match, "red").log)
        assert ("25,17" in log, "27,17" in log) == (True, False)

    def test_the_five_points_may_take_more_than_a_turn(self):
        table = Table(Model("Ace", **STEALTH)).move("Ace", "stealth-on left ahead stop")
        assert not table["Ace"].hidden
        assert seen_at(table.move("Ace", f"{ahead(3)} stop")) == out(NE=2)

    def test_nothing_can_be_aimed_at_a_hidden_ship(self):
        table = vanished().by_hand("red")
        assert (table.aim("Foe").asked, table.run(LaunchPhase()).asked) == (None, None)

    @pytest.mark.parametrize("hexes", [2, 7])
    def test_with_stealth_on_it_can_only_move(self, hexes):
        ace = Model("Ace", torpedoes={"mine": 1, "mk10": 1}, **STEALTH)
        table = Table(ace, Model("Foe", out(E=9))).move("Ace", f"stealth-on {ahead(hexes)}")
        assert "drop-mine" not in table.option_ids
        assert (table.hold().aim("Ace").asked, table.run(LaunchPhase()).asked) == (None, None)

    def test_a_fading_ship_can_only_dodge(self):
        defences = {"decoys": 2, "point_defence": {"kills_on": 6, "attacks": 2}}
        table = Table(Model("Ace", **STEALTH, **defences)).by_hand("blue")
        table.move("Ace", "stealth-on stop").torpedo("Ace")
        assert table.run(TorpedoPhase()).option_ids == ["dodge", "pass"]

    def test_it_may_reappear_at_any_point_and_fire(self):
        table = vanished().move("Ace", "ahead stealth-off ahead stop")
        assert table.told("wc.appeared", fact="where") == ["28,17"]
        assert (seen_at(table), table.fire("Ace", [4, 5, 6]).crossed("Foe")) == (out(E=9), 4)

    def test_the_plan_says_why_it_has_no_shot_and_what_it_would_have_in_view(self):
        waiting = vanished().move("Ace").match.open[0]
        plan = showing.plan(waiting, [], False)
        assert (plan.outlook, plan.reminders) == ([], ("With its stealth on, it can only move.",))
        assert "Laser Cannon at Foe" in showing.plan(waiting, ["stealth-off"], False).outlook[-1]

    def test_a_ship_that_loses_its_drive_while_fading_can_switch_it_off_and_fire(self):
        table = Table(Model("Ace", drive=3, **STEALTH), Model("Foe", out(E=4), "W", **LEECH))
        table.move("Ace", "stealth-on stop").fire("Foe", [3, 5, 6])
        assert table.move("Ace").option_ids == ["stop", "stealth-off"]
        assert table.answer("stealth-off").aim("Ace").options[0] == "Laser Cannon at Foe"

    def test_it_is_switched_on_once_in_a_turn(self):
        table = Table(Model("Ace", **STEALTH)).move("Ace", "stealth-on ahead stealth-off")
        assert "stealth-on" not in table.option_ids

    def test_what_was_chasing_it_is_lost(self):
        table = Table(Model("Ace", **STEALTH))
        table.torpedo("Ace", out(W=4), "E")
        assert table.move("Ace", f"stealth-on {ahead(5)} stop").torpedoes == []

    def test_an_asteroid_strikes_and_reveals_it(self):
        table = vanished().asteroid(out(E=8)).move("Ace", "ahead", [1] * 5).hold()
        assert (table.crossed("Ace"), seen_at(table)) == (5, out(E=8))

    def test_a_mine_strikes_and_reveals_it(self):
        table = vanished(Model("Foe", out(E=8), torpedoes={"mine": 1}))
        table.move("Foe", f"drop-mine {ahead(3)} stop").run(AfterMovement(), dice=[6])
        assert (table.crossed("Ace"), seen_at(table)) == (6, out(E=7))

    def test_a_dumbfire_strikes_and_reveals_it(self):
        table = vanished(Model("Foe", out(E=11), "W", torpedoes={"dumbfire": 1})).by_hand("blue")
        assert table.move("Foe").preview("fire-dumbfire").summary.endswith("No ship is in its path")
        table.answer("fire-dumbfire").answer("Take the hit", [1] * 5)
        assert (table.crossed("Ace"), seen_at(table)) == (5, out(E=7))

    def test_an_enemy_may_stop_in_its_hex_and_then_it_cannot_appear_there(self):
        table = vanished().move("Foe", f"{ahead(4)} stop")
        assert table["Foe"].at == table["Ace"].at
        assert "stealth-off" not in table.move("Ace").option_ids
        assert "stealth-off" in table.answer("ahead").option_ids

    def test_a_side_that_is_all_hidden_for_five_turns_leaves(self):
        table = vanished(Model("Foe", (2, 2)))
        for _ in range(4):
            assert table.turn([1, 9]).hold().outcome is None
        assert table.turn([1, 9]).hold().outcome.winner == "red"

    def test_a_friend_in_view_lets_it_hide_for_ever(self):
        table = vanished(friends=[Model("Pal", (2, 2))])
        for _ in range(6):
            table.run(EndOfTurn())
        assert (table["Ace"].hidden, table["Ace"].status) == (True, "flying")

    def test_it_costs_15_points(self):
        assert points("excalibur-stealth") - points("excalibur") == 15
        table = Table(Model("Ace", MIDDLE, design="excalibur-stealth"))
        assert "stealth-on" in table.move("Ace").option_ids
