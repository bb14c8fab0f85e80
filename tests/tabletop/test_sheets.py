import pytest

from starhex._core.errors import StarhexError
from starhex._tabletop.messages import MatPress, MatRename
from tests.tabletop.thumb import Thumb

# A Martlet has DR 1, and its track is . . D16 . . D14 w . D12 R1 * D10 . W D8 . . D6 . X


def duel(ship="martlet"):
    return Thumb(blue=[ship], red=["gadfly"])


@pytest.mark.rule("SD-20", "SD-23")
def test_dr_comes_off_a_hit_and_drive_falls_with_its_boxes():
    table = duel()
    table.hit("Martlet", 1)
    assert table.news == ["Martlet shrugs off 1 damage (DR 1)."]
    table.hit("Martlet", 4)
    assert table.crossed("Martlet") == [3]
    assert table.ship("Martlet").glance == "Drive 14 · DV 14 · DR 1"


@pytest.mark.rule("SD-22")
def test_a_hit_that_ignores_dr_crosses_a_box_for_every_point():
    table = duel()
    table.hit("Martlet", 4, harm="Ignores DR")
    assert table.crossed("Martlet") == [4]


@pytest.mark.rule("SD-23", "SD-25")
def test_the_symbols_are_asked_about_in_order_and_own_dice_are_taken():
    table = duel("salamander")  # 8 is t, 11 w, 14 R2, 16 T, 17 * and 21 W
    table.mark("Salamander", 21)
    assert table.view.question.note == "The defender picks."
    table.press("Missile launcher")
    assert table.view.question.prompt == "Critical hit on Salamander"
    table.press("7")
    assert table.view.question.note == "The attacker picks."
    table.settle()
    assert table.ship("Salamander").glance == "Drive 7 · DV 9 · DR 1"
    assert [row.value for row in table.ship("Salamander").stores] == [10, 2, 1]
    assert table.row("Salamander", "Missile launcher").note == "The mount has been lost."


@pytest.mark.rule("SD-42")
def test_the_defender_makes_every_choice_against_an_asteroid():
    table = duel("salamander")
    table.mark("Salamander", 20)
    table.press("Missile launcher")
    table.press("7")
    table.hit("Salamander", 2, harm="Asteroid")
    assert table.view.question.note == "The defender picks."


def test_nothing_else_is_taken_while_a_question_is_open():
    table = duel()
    end_turn = table.key("End turn")
    table.mark("Martlet", 7)
    with pytest.raises(StarhexError, match="Answer this first"):
        table.hit("Gadfly", 3)
    with pytest.raises(StarhexError, match="no button"):
        table.tap(MatPress(end_turn.id))


@pytest.mark.rule("SD-25")
def test_a_critical_wears_off_as_turns_end():
    table = duel()
    table.critical("Martlet", 3)
    seen = []
    for _ in range(3):
        seen.append(table.ship("Martlet").sheet.alerts)
        table.end_turn()
    assert seen == [("Only 3 MP next turn",), ("Only 3 MP this turn",), ()]


@pytest.mark.rule("SD-40", "SD-41")
def test_a_warhound_halves_a_hit_on_the_side_that_is_tapped():
    table = duel("mastiff")
    table.hit("Mastiff", 22, "rear")
    assert table.crossed("Mastiff") == [0, 0, 9, 0]
    assert table.stat("Mastiff", "Drive") == 6
    table.hit("Mastiff", 7, "rear or left")
    table.press("Left")
    assert table.crossed("Mastiff") == [0, 0, 9, 2]
    with pytest.raises(StarhexError, match="Choose from: front, front or right"):
        table.hit("Mastiff", 7)


@pytest.mark.rule("WC-3", "WC-8", "WC-15")
def test_wing_commander_has_its_own_chart_and_its_leeches():
    table = duel("arrow")
    table.critical("Arrow", 6)
    assert table.row("Arrow", "Fuel").value == 3
    table.hit("Arrow", 5, harm="Leech Cannon")
    assert (table.crossed("Arrow"), table.stat("Arrow", "Drive")) == ([0], 13)
    table.hit("Arrow", 0, harm="Leech")
    table.end_turn()
    assert table.stat("Arrow", "Drive") == 0
    assert not table.key("Launch").id
    table.end_turn()
    assert table.stat("Arrow", "Drive") == 13


@pytest.mark.rule("WC-13")
def test_burnt_fuel_adds_movement_for_one_turn():
    table = duel("arrow")
    table.press("Burn")
    table.press("Burn")
    assert table.stat("Arrow", "MP now") == 27
    table.end_turn()
    assert (table.row("Arrow", "Fuel").value, table.ship("Arrow").sheet.alerts) == (3, ())


@pytest.mark.rule("WC-14")
def test_a_cloak_stops_launches_until_a_hit_exposes_it_and_the_log_names_no_hex():
    table = duel("strakha")
    table.press("Use")
    table.end_turn()
    assert table.ship("Strakha").sheet.alerts == ("Hidden",)
    assert not table.key("Launch").id
    table.hit("Strakha", 1, harm="Asteroid")
    assert table.key("Launch").id
    assert not any("facing" in line.text for line in table.view.log)


def test_stores_are_spent_down_to_nothing_and_put_back_up_to_full():
    table = duel("mastiff")
    for label in ("Railrepeator", "Mk40", "Decoys", "Missile launcher"):
        full, taps = table.row("Mastiff", label).full, 0
        while (key := table.row("Mastiff", label).keys[0]).id:
            table.tap(MatPress(key.id))
            taps += 1
        assert table.row("Mastiff", label).value == 0
        for _ in range(taps):
            table.press("+", table.row("Mastiff", label, "corrections"))
        assert table.row("Mastiff", label).value == full
        assert not table.key("+", table.row("Mastiff", label, "corrections")).id


@pytest.mark.rule("SD-44")
def test_damage_control_is_offered_only_after_a_turn_that_may_have_been_quiet():
    table = duel("salamander")
    table.hit("Salamander", 10)
    table.press("End turn")
    table.press("Launch")
    table.press("End turn")
    assert table.view.turn == 3
    table.press("End turn")
    table.press("4")
    assert (table.crossed("Salamander"), table.stat("Salamander", "Drive")) == ([4], 15)
    table.mark("Salamander", 8)  # the t strikes only once
    assert table.row("Salamander", "Mk10").value == 2
    table.press("End turn")
    table.press("No: roll")
    assert "damage control (1-6)" in table.news[0]


def test_putting_boxes_back_brings_a_wreck_back_and_the_rest_is_put_right_by_hand():
    table = duel()
    before = table.ship("Martlet")
    table.mark("Martlet", 11)
    table.press("Missile launcher")
    table.press("8")
    table.hit("Martlet", 99)
    assert table.ship("Martlet").sheet.fate == "Destroyed"
    with pytest.raises(StarhexError, match="no longer on the map"):
        table.hit("Martlet", 1)
    table.mark("Martlet", 0)
    table.press("Restore")
    table.press("Clear")
    assert table.ship("Martlet") == before


def test_undo_retraces_every_step_and_cannot_win_a_second_roll():
    table = duel()
    views = [table.view]
    table.hit("Martlet", 12)
    views.append(table.view)
    table.press("Missile launcher")
    views.append(table.view)
    table.press("Roll for me")
    rolled = table.view
    table.undo()
    table.press("Roll for me")
    assert table.view == rolled
    for view in reversed(views):
        table.undo()
        assert table.view == view
    with pytest.raises(StarhexError, match="nothing more to undo"):
        table.undo()


@pytest.mark.parametrize(("name", "fault"), [(" ", "needs a name"), ("Gadfly", "already called")])
def test_a_ship_keeps_a_name_of_its_own(name, fault):
    table = duel()
    martlet = table.ship("Martlet").sheet.piece
    with pytest.raises(StarhexError, match=fault):
        table.tap(MatRename(martlet, name))
    table.tap(MatRename(martlet, " Жар  {ptitsa} "))
    assert table.news == ["Martlet is now called Жар {ptitsa}."]
