"""What follows from each of a referee's powers in Silent Death."""

from fractions import Fraction

import pytest

from starhex import IllegalAnswer
from starhex._core import showing
from starhex._core.dice import Modifier
from starhex._core.hexes import hex_name
from starhex._core.viewpoints import REFEREE
from starhex._games.silent_death.doomsday.deck import FaceDown
from starhex._games.silent_death.setup.deployment import Place
from starhex._games.silent_death.turn import Initiative, begin_turn
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.torpedo_results import TorpedoResults
from tests.contract.checks import begin
from tests.refereeing.meddling import intervene, umpire
from tests.refereeing.tables import modifier, rule
from tests.rules.scripted import MIDDLE, out
from tests.rules.silent_death.table import Model, Table, bystander, gunboat

pytestmark = pytest.mark.rule("SD-53")
STORM = Modifier("Ion storm", -2, "SD-53")


def duel(ace=None, **foe):
    ace = Model("Ace", **{"gun": "pulse laser"} | (ace or {}))
    table = Table(ace, [Model("Foe", out(E=4), "W", **foe), bystander()])
    begin_turn(table.ref)
    return table


def test_a_move_goes_on_from_the_new_hex_with_the_points_that_are_left():
    table = rule(duel().move("Ace", "ahead ahead"), "move", "Ace", at=out(W=5), facing="SE")
    assert table.ask.prompt == "Fly on with Ace: 10 MP left."
    assert table.answer("ahead stop").pose("Ace") == (out(W=5, SE=1), "SE")


def test_a_hex_holds_one_ship_or_one_asteroid():
    table = rule(duel(), "strew", at=out(E=4), radius=1)
    assert len(table.board.asteroids) == 6
    for at, holder in ((out(E=4), "Foe"), (out(E=5), "An asteroid")):
        with pytest.raises(IllegalAnswer, match=f"{holder} is already in {hex_name(at)}"):
            rule(table, "move", "Ace", at=at)


def test_asteroids_block_a_shot_until_they_are_taken_away():
    table = rule(duel().aim("Ace"), "strew", at=out(E=2))
    assert not table.ask
    rule(table, "move", "asteroid.1", at=out(E=2, NE=3))
    assert table.aim("Ace").ask
    assert not rule(table, "sweep", at=MIDDLE, radius=5).board.asteroids


def test_a_ship_taken_out_of_play_takes_her_pursuers_and_counts_for_nobody():
    table = duel().move("Foe", "ahead")
    table.torpedo("Foe", out(W=3))
    rule(table, "remove", "Foe")
    assert not table.ask
    assert not table.torpedoes
    table.ref.position.turn = table.match.kit.scenario.turns
    assert "0 points lost each" in table.run(Judge(end_of_turn=True)).outcome.reason


def test_removing_the_last_enemy_ends_the_battle():
    table = rule(duel(), "remove", "Foe", fate="destroyed")
    assert not table.outcome
    assert rule(table, "remove", "Bystander").outcome.winner == "blue"


def test_a_torpedo_that_is_removed_need_not_be_dodged():
    table = duel().by_hand("blue")
    torpedo = table.torpedo("Ace")
    assert table.run(TorpedoResults(table["Ace"].id)).ask
    assert not rule(table, "remove", torpedo.id).ask
    assert table.crossed("Ace") == 0


def test_edited_boxes_change_drive_but_strike_no_symbol_until_crossed_again():
    table = duel({"track": "D12 w . D6 X"})
    rule(table, "damage", "Ace", **{"track/Hull": 3})
    assert table.log == ["The referee amends Ace's sheet. Hull boxes crossed: 0 to 3."]
    assert (table["Ace"].drive, table["Ace"].mounts[0].lost) == (6, False)
    rule(table, "damage", "Ace", **{"track/Hull": 0})
    assert table["Ace"].drive == 12
    assert table.hit("Ace", 2)["Ace"].mounts[0].lost


def test_an_edit_that_is_fatal_destroys_her_and_she_comes_back_as_new():
    table = Table([gunboat("Ace"), Model("Wing", out(W=3))])
    tracks = table["Ace"].sheet.tracks
    rule(table, "damage", "Ace", **{f"track/{track.name}": track.xs[0] for track in tracks[:2]})
    assert table["Ace"].status == "destroyed"
    rule(table, "return", "Ace", at=out(E=1))
    assert (table["Ace"].flying, table.crossed("Ace")) == (True, [0] * 4)


def test_ammunition_is_set_in_whole_salvos_and_made_up_by_a_refit():
    table = Table(Model("Ace", mounts=[{"missiles": 20}], torpedoes={"mk10": 4}))
    missiles = "mount/Missile launcher#1/ammunition"
    with pytest.raises(IllegalAnswer, match="from 0 to 20, in steps of 5"):
        rule(table, "damage", "Ace", **{missiles: 3})
    rule(table, "damage", "Ace", **{missiles: 5, "rack/mk10": 1})
    assert (table["Ace"].mounts[0].ammunition, table["Ace"].torpedoes) == (5, {"mk10": 1})
    rule(table, "refit", "Ace")
    assert (table["Ace"].mounts[0].ammunition, table["Ace"].torpedoes) == (20, {"mk10": 4})


@pytest.mark.parametrize(("ship", "on"), [("Ace", "cannon"), ("Ace", "all"), ("Foe", "fired-on")])
def test_a_modifier_shows_in_the_odds_the_roll_and_the_sheet_and_one_roll_uses_it(ship, on):
    table = duel().aim("Ace")
    plain = table.ask.options[0].preview
    stormy = modifier(table, ship, on, -2, "once").ask.options[0].preview
    assert stormy.modifiers == (*plain.modifiers, STORM)
    assert Fraction(stormy.chance) < Fraction(plain.chance)
    sheet = next(s for s in showing.view(table.match, "red").scene.sheets if s.name == ship)
    assert sheet.alerts[0].startswith("Ion storm: -2 to ")
    table.answer(table.option_ids[0], [3, 3, 4])
    assert (table.told("sd.miss", fact="total"), table.events[0].modifiers[-1]) == ([8], STORM)
    assert not table[ship].edicts


def test_a_modifier_for_one_dodge_counts_in_that_dodge():
    table = modifier(duel().by_hand("blue"), "Ace", "dodge", 3, "once")
    table.torpedo("Ace")
    table.run(TorpedoResults(table["Ace"].id)).answer("pass").answer("dodge", [1])
    assert (table.torpedoes, table.crossed("Ace"), table["Ace"].edicts) == ([], 0, ())


def test_a_sides_modifier_counts_once_for_initiative_and_lasts_its_turns():
    table = rule(
        duel(), "modifier", side="red", label="Ambush", value=3, on="initiative", lasts="2"
    )
    for total in (11, 11, 8):
        table.run(Initiative(), dice=[9, 1])
        assert table.told("sd.initiative", fact="total") == [16, total]
        begin_turn(table.ref)


def test_a_called_roll_is_a_d10_plus_the_skill_and_must_beat_the_number():
    table = duel({"skills": [{"piloting": 9}]})
    for _ in range(12):
        (event,) = rule(table, "test", "Ace", modifier=-2, threshold=12).events
        table.dice.drawn += 1
        ((sides, face),) = [(roll.sides, roll.face) for roll in event.rolls]
        assert (sides, event.facts["total"]) == (10, str(face + 7))
        assert event.facts["verdict"].startswith("a success" if face > 5 else "a failure")


def test_a_ship_that_is_being_placed_chooses_again_if_her_hex_is_filled():
    table = Table(None, sides={"blue": Model("Ace"), "red": bystander()})
    table["Ace"].status = "waiting"
    table.run(Place("blue", table["Ace"].id)).answer("2,2")
    intervene(table.match, "strew", at="2,2")
    assert table.ask.prompt == "Place Ace."
    assert "2,2" not in table.option_ids


def test_a_raider_waits_for_the_next_deal_and_the_machine_has_no_second():
    match = begin("swarm", 1)
    side = match.kit.automatic[0]
    intervene(match, "add", design="viper", side=side, at="5,5", name="Late")
    ships = match.ref.board.ships
    assert list(ships.values())[-1].doings.moved
    assert len(match.ref.memo(FaceDown).hand) == sum(
        not s.doings.moved for s in match.ref.board.flying(side)
    )
    add = umpire(begin("doomsday", 1)).offered().forms[0]
    assert [side.id for side in add.blanks[1].options] == ["players"]


def test_with_the_machine_out_of_play_it_is_a_draw():
    match = begin("doomsday", 1)
    intervene(match, "remove", "machine.1")
    assert showing.view(match, REFEREE).outcome.winner is None
