import json
import subprocess
import sys
from dataclasses import replace

import pytest

import starhex
from starhex import BadFile, Battle, IllegalAnswer, UnknownName


def played_out(battle):
    while decision := battle.decision:
        battle.answer(decision.options[0])
    return battle


def views(battle):
    return [battle.view(side).to_json() for side in battle.sides]


@pytest.fixture
def moving():
    """A battle whose open question is a move."""
    battle = Battle.new("doomsday", seed=7)
    while not battle.view("players").decisions[0].plan:
        battle.answer(battle.decision.options[0])
    return battle


def test_every_public_name_is_there_and_no_other():
    assert [getattr(starhex, name).__name__ for name in starhex.__all__] == starhex.__all__
    assert set(starhex.__all__) <= set(dir(starhex))
    assert not hasattr(starhex, "Match")


def test_the_library_needs_no_server():
    script = "import starhex, sys; starhex.Battle.new('doomsday'); print('litestar' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_a_finished_battle_has_an_outcome_and_takes_no_more_answers():
    battle = Battle.new("doomsday", seed=7)
    first = battle.decision.options[0]
    assert (battle.sides, battle.outcome) == (["players", "machine"], None)
    assert played_out(battle).decisions == []
    assert json.loads(battle.view("players").to_json())["outcome"]["turns"] == battle.outcome.turns
    with pytest.raises(IllegalAnswer, match="over"):
        battle.answer(first)


def test_a_copy_and_a_save_play_on_alike_without_touching_the_original(moving, tmp_path):
    before = views(moving)
    moving.save(str(tmp_path / "save.json"))
    copy, loaded = played_out(moving.copy()), played_out(Battle.load(tmp_path / "save.json"))
    assert views(moving) == before
    assert views(copy) == views(loaded) == views(played_out(moving))


def test_a_stale_or_made_up_answer_changes_nothing(moving):
    stale = moving.decision.path("ahead")
    moving.answer(stale)
    decision, before = moving.decision, views(moving)
    wrong = [stale, replace(decision.options[0], id="warp"), decision.path(), "ahead", None]
    for answer in [*wrong, decision.path(*["ahead"] * 99)]:
        with pytest.raises(IllegalAnswer):
            moving.answer(answer)
        assert views(moving) == before


def test_a_path_ends_where_its_steps_do(moving):
    stepwise = moving.copy()
    for step in ["ahead", "left", "ahead"]:
        stepwise.answer(next(option for option in stepwise.decision.options if option.id == step))
    moving.answer(moving.decision.path("ahead", "left", "ahead"))
    assert moving.view("players").scene == stepwise.view("players").scene


def test_undo_takes_back_an_answer_but_never_a_die(moving):
    before = moving.view("players").scene
    moving.answer(moving.decision.path("ahead"))
    assert moving.can_undo("players")
    assert not moving.can_undo("machine")
    moving.undo()
    assert moving.view("players").scene == before
    log = moving.view("players").log
    while not any(line.rolls for line in moving.view("players").log[len(log) :]):
        moving.answer(moving.decision.options[0])
    with pytest.raises(IllegalAnswer, match="Nothing can be undone"):
        moving.undo()


def test_a_standing_order_can_be_switched_off(moving):
    moving.set_order("players", moving.view("players").orders[0].id, False)
    assert not moving.view("players").orders[0].on


def test_unknown_names_and_files_are_explained(moving, tmp_path):
    with pytest.raises(UnknownName, match="Did you mean 'doomsday'"):
        Battle.new("doomsdya")
    with pytest.raises(UnknownName, match="no side 'nobody'"):
        moving.view("nobody")
    with pytest.raises(UnknownName, match="no side 'nobody'"):
        moving.undo("nobody")
    with pytest.raises(BadFile, match="no such file"):
        Battle.load(tmp_path / "lost.json")


def test_a_broken_pack_is_a_warning(tmp_path):
    (tmp_path / "pack.toml").write_text("")
    with pytest.warns(UserWarning, match="The key 'id' is missing"):
        assert Battle.new("doomsday", packs=tmp_path).decision


def test_a_text_option_carries_words_to_its_own_side():
    battle = Battle.new("carrier-action", seed=1)
    while not (texts := [option for option in battle.decision.options if option.kind == "text"]):
        battle.answer(battle.decision.options[0])
    side = battle.decision.side
    battle.answer(texts[0].saying("Form on <me>"))
    assert "“Form on <me>”" in " ".join(line.text for line in battle.view(side).log)


@pytest.mark.parametrize("scenario", ["guns-only", "nebula-duel"])
def test_a_whole_move_ends_where_it_says_and_a_closed_question_has_none(scenario):
    battle = starhex.Battle.new(scenario, seed=1)
    while not (moves := (decision := battle.decision).moves()):
        battle.answer(decision.options[0])
    for move in moves[:: len(moves) // 5]:
        moved = battle.copy()
        moved.answer(move)
        (ship,) = (p for p in moved.view(decision.side).scene.pieces if p.id == decision.unit)
        assert (ship.at, ship.facing) == (move.hex, move.facing)
    battle.answer(moves[0])
    with pytest.raises(starhex.IllegalAnswer):
        decision.moves()
