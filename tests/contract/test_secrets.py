"""Two battles that differ only in a secret look the same, byte for byte, to whoever lacks it."""

from itertools import islice

import pytest
from msgspec import structs

from starhex._content import library
from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._games.silent_death.doomsday.deck import FaceDown
from tests.contract.checks import SCENARIOS, all_that_is_shown, answers, begin, layers
from tests.contract.twins import Twins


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


@pytest.mark.rule("DM-6", "DM-24")
@pytest.mark.parametrize("scenario", ["doomsday", "swarm-rocks"])
def test_nothing_shown_depends_on_the_cards_that_are_face_down(scenario):
    match, compared = begin(scenario, 2), 0
    for _ in islice(answers(match, 2, cadet_share=0.8), 0, 60, 4):
        other = match.copy()
        cards = other.ref.memo(FaceDown)
        compared += len(cards.hand)
        cards.hand = [(card + 1) % 6 for card in cards.hand]
        cards.undealt.reverse()
        for side in match.sides:
            assert all_that_is_shown(other, side) == all_that_is_shown(match, side)
            assert layers(other, side) == layers(match, side)
    assert compared
    assert not any(b"undealt" in frame.position for frame in match.history.frames["players"])


def ambush(seed, options):
    scenario = library().scenario("strakha-ambush")
    scenario = structs.replace(scenario, options=scenario.options | dict.fromkeys(options, True))
    return Match.begin(*library().kit(scenario), Dice.seeded(seed))


@pytest.mark.rule("WC-14")
@pytest.mark.parametrize("options", [(), ("drift", "ramming", "sideslip", "asteroids")])
def test_where_a_stealthy_ship_is_and_what_it_does_never_reaches_the_enemy(options):
    def sneak(_, waiting):
        if waiting.question.rule == "SD-5":
            return waiting.choices[0].id  # the order of moves is no secret
        # Nothing that rolls: a die drawn in one twin alone would change all that follow.
        quiet = [c for c in waiting.choices if c.id not in ("stealth-off", "full-stop")]
        if waiting.question.rule == "SD-7":
            quiet = [c for c in quiet if not c.value[-1].risk] or quiet
        return twins.lot.choice(quiet).id

    def is_out(match):
        return not all(s.hidden and s.flying for s in strakha(match))

    def strakha(match):
        return [ship for ship in match.ref.board.ships.values() if ship.side == "kilrathi"]

    compared = 0
    for seed in range(5):
        twins = Twins(ambush(seed, options), ambush(seed, options), seed, "confed", "kilrathi")
        twins.hunt(sneak, is_out)
        first, second = ([ship.pose for ship in strakha(match)] for match in twins.matches)
        assert first != second
        compared += twins.compared
    assert compared > 30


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
