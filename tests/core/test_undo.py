import pytest

from starhex import Battle, IllegalAnswer


@pytest.fixture
def battle():
    """At the first choice of a ship to move, with no warheads or asteroids about."""
    return Battle.new("guns-only", seed=1)


def table(battle):
    view = battle.view("blue")
    return view.scene, view.log, battle.decision.prompt


def move(battle, *steps):
    battle.answer(battle.decision.path(*steps))


def test_answers_are_taken_back_one_at_a_time(battle):
    seen = [table(battle)]
    battle.answer(battle.decision.options[0])
    seen.append(table(battle))
    move(battle, "ahead", "ahead", "left", "stop")
    for earlier in reversed(seen):
        battle.undo()
        assert table(battle) == earlier
    assert not battle.can_undo()


def test_a_die_closes_undo(battle):
    battle.answer(battle.decision.options[0])
    move(battle, "ahead", "tight-about")
    before = table(battle)
    with pytest.raises(IllegalAnswer, match="Nothing can be undone"):
        battle.undo()
    assert table(battle) == before


def test_a_card_that_is_turned_over_closes_undo():
    battle = Battle.new("doomsday", seed=7)
    closed_by_a_card_alone = 0
    while decision := battle.decision:
        told = len(battle.view("players").log)
        battle.answer(decision.options[-1])
        lines = battle.view("players").log[told:]
        if any(line.kind == "dm.card" for line in lines):
            assert not battle.can_undo()
            closed_by_a_card_alone += not any(line.rolls for line in lines)
    assert closed_by_a_card_alone


def test_another_sides_answer_closes_undo_unless_that_side_allows_it(battle):
    first = battle.decision.side
    battle.answer(battle.decision.options[0])
    before = table(battle)
    move(battle, "ahead", "stop")
    second = battle.decision.side
    battle.answer(battle.decision.options[0])
    assert not battle.can_undo(first)
    battle._match.undo([first], past=[second])
    assert table(battle) == before


def test_a_click_from_before_an_undo_is_refused(battle):
    stale = battle.decision.options[0]
    battle.answer(stale)
    battle.undo()
    with pytest.raises(IllegalAnswer, match="no longer open"):
        battle.answer(stale)


def test_undo_leaves_standing_orders_as_they_are(battle):
    battle.answer(battle.decision.options[0])
    battle.set_order("blue", "losses", False)
    battle.undo()
    assert [order.id for order in battle.view("blue").orders if not order.on] == ["losses"]
