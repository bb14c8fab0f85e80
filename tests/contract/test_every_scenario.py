"""The promises that every scenario in the packs keeps."""

from itertools import islice

import pytest

from starhex import Battle, IllegalAnswer, _saves
from starhex._core import showing
from starhex._core.codec import encode
from tests.contract.checks import (
    SCENARIOS,
    SHORT,
    answers,
    begin,
    check_ending,
    check_saving,
    play,
    play_by_habit,
)

pytestmark = pytest.mark.parametrize("scenario", SCENARIOS)


@pytest.mark.parametrize("varied", [False, True])
def test_random_play_ends_with_a_reason(scenario, varied):
    answered = 0
    for seed in range(1, 7):
        if answered > 120:
            break  # one long battle is sample enough
        turns = 2 * SHORT if varied else None
        match = begin(scenario, seed, varied=varied, turns=turns, replay=varied)
        answered += len(play(match, seed, cadet_share=0.7 if varied and seed % 3 else 0))
        check_ending(match)
        assert showing.view(match, match.sides[0]).log[-1].text == match.outcome.reason


@pytest.mark.parametrize("index", [0, -1])
def test_always_taking_the_same_option_ends_the_battle(scenario, index):
    battle = Battle.new(scenario, seed=3)
    for _ in range(5000):
        if decision := battle.decision:
            battle.answer(decision.options[index])
    assert battle.outcome


@pytest.mark.parametrize("seed", range(2))
def test_no_habit_of_choosing_goes_round_in_a_circle(scenario, seed):
    assert play_by_habit(begin(scenario, seed, turns=3, replay=False), seed).turns <= 3


def test_a_seed_gives_one_battle(scenario):
    def fought(seed):
        match = begin(scenario, seed, turns=2)
        play(match, seed, cadet_share=0.8, lead_in=12)
        return _saves.dumps(match)

    assert fought(1) == fought(1) != fought(2)


@pytest.mark.parametrize("varied", [False, True])
def test_saving_and_loading_changes_nothing(scenario, varied):
    assert check_saving(scenario, 5, varied=varied, every=None, turns=SHORT) > 6


def test_every_option_is_a_complete_answer_and_a_copy_leaves_the_original_alone(scenario):
    match = begin(scenario, 2, varied=True, turns=SHORT)
    for waiting, _ in islice(answers(match, 2, cadet_share=0.8), 0, None, 5):
        before = encode(match.state), len(match.history.events)
        for choice in waiting.choices[:12]:
            copy = match.copy()
            copy.answer(waiting.id, choice.id)
            assert encode(copy.state) != before[0]
        assert (encode(match.state), len(match.history.events)) == before


def turning_is_risky(waiting):
    """A path is cut short at a risk, so that whatever follows it is never refused."""
    may_turn = any(choice.id == "left" for choice in waiting.choices)
    return may_turn and showing.plan(waiting, ["left"], onward=False).warning


def test_a_refused_answer_changes_nothing(scenario):
    match = begin(scenario, 4)
    for waiting, _ in islice(answers(match, 4, cadet_share=0.8), 0, 60, 3):
        before = _saves.dumps(match)
        for question, answer in [
            (waiting.id, ""),
            (waiting.id, "warp"),
            (waiting.id, "stop stop" if turning_is_risky(waiting) else "left right"),
            (waiting.id, "stop ahead"),
            ("blue:0", waiting.choices[0].id),
        ]:
            with pytest.raises(IllegalAnswer):
                match.answer(question, answer)
        assert _saves.dumps(match) == before


def test_the_replay_adds_up_to_what_is_on_the_table(scenario):
    match = begin(scenario, 6, varied=True, turns=SHORT)
    side = match.playable_sides[0]
    reel, shown, pieces, sheets, log = showing.Reel(side), 0, {}, {}, []
    for _ in answers(match, 6, cadet_share=0.8):
        for moment in reel.moments(match)[shown:]:
            shown += 1
            pieces = {name: each for name, each in pieces.items() if name not in moment.gone}
            pieces |= {piece.id: piece for piece in moment.scene.pieces}
            sheets = {name: each for name, each in sheets.items() if name not in moment.forgotten}
            sheets |= {sheet.piece: sheet for sheet in moment.scene.sheets}
            log += moment.lines
        scene = match.game.scene(match.sight(side))
        assert (moment.scene.turn, moment.scene.phase) == (scene.turn, scene.phase)
        assert pieces == {piece.id: piece for piece in scene.pieces}
        assert sheets == {sheet.piece: sheet for sheet in scene.sheets}
        assert len(log) == sum(event.seen_by(side) for event in match.history.events)


def test_every_path_on_offer_is_legal_and_ends_where_it_says(scenario):
    match, checked = begin(scenario, 8, varied=True, replay=False), 0
    asked = (waiting for waiting, _ in answers(match, 8, cadet_share=0.8))
    moves = (waiting for waiting in asked if waiting.question.plan(waiting.sight, (), False))
    for waiting in islice(moves, 0, 24, 4):
        plan = waiting.question.plan(waiting.sight, (), True)
        ends = [point for point in plan.waypoints if point.ending != "through"]
        assert len({(point.at, point.facing) for point in ends}) == len(ends)
        for end in ends[::41]:
            steps, point = [], end
            while point.parent >= 0:
                steps, point = [point.step, *steps], plan.waypoints[point.parent]
            plotted = showing.plan(waiting, steps, False)
            assert plotted.cost == end.cost
            assert plotted.warning == ("" if end.ending == "sure" else end.note)
            assert plotted.finish == (["stop"] if end.ending == "sure" else [])
            assert not steps or plotted.trail[-1] == (end.at, end.facing)
            checked += 1
    assert checked
