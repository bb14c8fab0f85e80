"""What holds in either game: refusals, stale clicks, free dice, XP and the end of undo."""

import pytest

from starhex import IllegalAnswer, _saves
from starhex._core import showing
from starhex._core.hexes import hex_name
from starhex._core.scenario import MOST_UNITS
from starhex._core.viewpoints import REFEREE, SPECTATOR
from tests.contract.checks import begin, play
from tests.refereeing.meddling import intervene, umpire

BOTH = pytest.mark.parametrize("scenario", ["guns-only", "nebula-duel"])


def log(match, view):
    return [line for line in showing.view(match, view).log if line.kind.startswith("referee.")]


@BOTH
@pytest.mark.parametrize(
    ("form", "piece", "values", "complaint"),
    [
        ("add", "", {}, "Hex: Pick one on the map"),
        ("add", "", {"at": "900,2"}, "Hex 900,2 is off the map"),
        ("add", "", {"at": "5,5", "design": "teapot"}, "Design: There is no choice 'teapot'"),
        ("add", "", {"at": "5,5", "name": "x" * 61}, "Name: Write at most 60"),
        ("add", "", {"at": "5,5", "hidden": 1}, "either true or false"),
        ("add", "", {"where": "5,5"}, "There is no blank 'where'"),
        ("move", "blue.9", {}, "can no longer be done"),
        ("damage", "blue.1", {}, "already stands"),
        ("modifier", "blue.1", {"label": " \n"}, "Reason: It cannot be left empty"),
        ("modifier", "blue.1", {"label": "Fog", "value": 0}, "0 would change nothing"),
        ("modifier", "blue.1", {"label": "Fog", "value": True}, "from -10 to 10"),
        ("modifier", "blue.1", {"label": "Fog", "value": 11}, "from -10 to 10"),
        ("dice", "", {"dice": "two dice"}, "is not like 2D6"),
        ("dice", "", {"dice": "2D6-D4"}, "is not like 2D6"),
        ("dice", "", {"dice": "7"}, "is not like 2D6"),
        ("dice", "", {"dice": "0D6"}, "roll 1 to 50"),
        ("dice", "", {"dice": "9999D6"}, "roll 1 to 50"),
        ("dice", "", {"dice": "D0"}, "2 to 1000 sides"),
        ("xp", "red.1", {}, "can no longer be done"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(scenario, form, piece, values, complaint):
    match = begin(scenario, 1)
    before = _saves.dumps(match)
    with pytest.raises(IllegalAnswer, match=complaint):
        intervene(match, form, piece, ["blue.1"], **values)
    assert _saves.dumps(match) == before


def test_a_doubled_click_is_obeyed_once():
    match = begin("guns-only", 1)
    made = umpire(match).offered().made
    umpire(match).intervene(made, "", "dice", {})
    with pytest.raises(IllegalAnswer, match="has intervened since"):
        umpire(match).intervene(made, "", "dice", {})
    assert len(log(match, REFEREE)) == 1


def test_free_dice_add_up_and_are_shown_only_to_those_named():
    match = begin("guns-only", 1)
    for shown in ("(open)", "red", "(secret)"):
        intervene(match, "dice", dice="2d6 + D20-3", purpose="{morale}\n‮", shown=shown)
    first, *_ = lines = log(match, REFEREE)
    assert [roll.sides for roll in first.rolls] == [6, 6, 20]
    total = sum(roll.face for roll in first.rolls) - 3
    assert first.text == f"The referee rolls 2D6+D20-3 ({{morale}}): {total}."
    assert [log(match, view) for view in ("red", "blue", SPECTATOR)] == [
        lines[:2],
        [first],
        [first],
    ]


@BOTH
def test_a_question_keeps_its_id_until_its_side_sees_a_change(scenario):
    match = begin(scenario, 1)
    asked = [waiting.id for waiting in match.open]
    intervene(match, "test", "blue.1")
    assert [waiting.id for waiting in match.open] == asked
    intervene(match, "move", "blue.1", at="12,12")
    assert match.open
    for stale in asked:
        with pytest.raises(IllegalAnswer, match="no longer open"):
            match.question(stale)


def test_there_is_no_undo_or_rewind_past_an_intervention():
    match = begin("guns-only", 1)
    match.answer(match.open[0].id, match.open[0].choices[0].id, by="Ann")
    assert match.can_undo(match.sides)
    intervene(match, "move", "blue.1", at="12,12")
    assert not match.can_undo(match.sides)
    assert not match.history.rewind_points


@BOTH
def test_xp_is_one_event_for_each_ship_and_can_follow_the_battle(scenario):
    match, ships = begin(scenario, 1, turns=1), ["blue.1", "red.1"]
    intervene(match, "xp", "blue.1", ships, xp=2, note="Daring")
    assert not log(match, "red")
    play(match, 1)
    assert [form.id for form in umpire(match, ships).offered().forms] == ["dice", "xp"]
    intervene(match, "xp", "", ships, xp=5)
    loaded, _ = _saves.loads(_saves.dumps(match))
    names = {sheet.piece: sheet.name for sheet in showing.view(match, REFEREE).scene.sheets}
    assert [event.facts for event in loaded.history.events if event.tag == "referee.xp"] == [
        {"unit": unit, "ship": names[unit], "xp": xp, "note": note}
        for unit, xp, note in [("blue.1", 2, "Daring"), ("blue.1", 5, ""), ("red.1", 5, "")]
    ]
    assert len(log(match, "red")) == 2


@pytest.mark.parametrize(("scenario", "design"), [("guns-only", "viper"), ("border-patrol", "")])
def test_an_added_unit_has_an_id_and_a_name_of_its_own(scenario, design):
    match = begin(scenario, 1)
    fielded = len(match.kit.scenario.side("blue").ships)
    for at in ("9,9", "9,10"):
        intervene(
            match, "add", side="blue", at=at, name="Echo", **{"design": design} if design else {}
        )
    loaded, _ = _saves.loads(_saves.dumps(match))
    view = showing.view(loaded, "blue")
    added = [piece for piece in view.scene.pieces if piece.name.startswith("Echo")]
    assert [(piece.id, piece.name, hex_name(piece.at), piece.facing) for piece in added] == [
        (f"blue.{fielded + 1}", "Echo", "9,9", 0),
        (f"blue.{fielded + 2}", "Echo 2", "9,10", 0),
    ]
    assert added[0].art in view.chart.art


def test_the_limit_of_units_holds():
    match = begin("guns-only", 1)
    ships = match.state.position.board.ships
    wreck = ships["red.1"].copy()
    wreck.status = "destroyed"
    ships |= {f"red.{number}": wreck for number in range(100, 100 + MOST_UNITS - len(ships))}
    with pytest.raises(IllegalAnswer, match="at most 200 units"):
        intervene(match, "add", at="9,9")
