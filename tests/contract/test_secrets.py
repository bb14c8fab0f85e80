"""Two battles that differ only in a secret look the same, byte for byte, to whoever lacks it."""

from itertools import islice

import pytest

from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.dice import Dice
from starhex._games.silent_death.doomsday.deck import FaceDown
from tests.contract.checks import SCENARIOS, all_that_is_shown, answers, begin, layers


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_nothing_shown_depends_on_the_dice_key(scenario):
    match = begin(scenario, 1)
    for _ in islice(answers(match, 1, cadet_share=0.8), 0, 60, 20):
        other = match.copy()
        other.state.dice = Dice.seeded(99)
        for side in match.sides:
            assert all_that_is_shown(other, side) == all_that_is_shown(match, side)
    for side in match.sides:
        assert match.state.dice.key.encode() not in encode(showing.Reel(side).moments(match))


@pytest.mark.rule("DM-6")
def test_nothing_shown_depends_on_the_cards_that_are_face_down():
    match, compared = begin("doomsday", 2), 0
    for _ in islice(answers(match, 2, cadet_share=0.8), 0, None, 3):
        other = match.copy()
        cards = other.ref.memo(FaceDown)
        compared += len(cards.hand)
        cards.hand = [(card + 1) % 10 for card in cards.hand]
        cards.undealt.reverse()
        for side in match.sides:
            assert all_that_is_shown(other, side) == all_that_is_shown(match, side)
            assert layers(other, side) == layers(match, side)
    assert compared
    assert not any(b"undealt" in frame.position for frame in match.history.frames["players"])


@pytest.mark.rule("SIL-7", "SIL-10")
def test_neither_a_sealed_declaration_nor_command_points_reach_the_enemy():
    first = begin("nebula-duel", 1)
    second = first.copy()
    second.ref.board.intel["red"].command_points += 3
    for match, declared in ((first, "evade"), (second, "extra:3")):
        (waiting,) = (each for each in match.open if each.question.side == "red")
        match.answer(waiting.id, declared)
    assert all_that_is_shown(first, "blue") == all_that_is_shown(second, "blue")
    assert first.open[0].question.side == "blue"
