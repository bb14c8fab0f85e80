"""Going back past dice."""

import pytest

from starhex import IllegalAnswer
from starhex._core import history
from starhex._core.history import MOST_LANDMARKS
from starhex._server.playing.messages import Answer, ProposeRewind, Undo, Vote
from tests.server.evening import Evening

REWOUND = "The battle is rewound to here, as agreed by Ann, Bob and Ref."


@pytest.fixture
def duel():
    """In its second turn, so that initiative has been rolled since anyone answered."""
    evening = Evening("guns-only").invite("Ann", "blue").invite("Bob", "red")
    evening.invite("Ref", role="referee").invite("Sam", role="spectator")
    while evening.match.state.position.turn < 2:
        who = evening.asked[0]
        evening.answer(who, "stop" if evening.ask(who).plan else evening.ask(who).options[0].id)
    return evening


def propose(evening, who="Ann", index=0):
    landmark = evening.update(who).landmarks[index]
    evening.do(who, ProposeRewind(landmark.question))
    return landmark, evening.update("Bob").rewind


def agree(evening, proposed):
    evening.do("Bob", Vote(proposed.id, True)).do("Ref", Vote(proposed.id, True))


def test_a_rewind_needs_every_player_and_the_referee_and_is_logged_for_all(duel):
    with pytest.raises(IllegalAnswer, match="Nothing can be undone"):
        duel.do("Ann", Undo())
    landmark, proposed = propose(duel)
    assert (proposed.by, proposed.waiting_for) == ("Ann", ["Bob", "Ref"])
    with pytest.raises(IllegalAnswer, match="no say"):
        duel.do("Sam", Vote(proposed.id, True))
    duel.do("Bob", Vote(proposed.id, True)).do("Bob", Vote(proposed.id, True)).restart()
    assert duel.match.state.position.turn == 2

    duel.do("Ref", Vote(proposed.id, True))
    assert (duel.match.state.position.turn, duel.ask("Ann").prompt) == (1, landmark.prompt)
    assert duel.ask("Ann").id != landmark.question
    assert duel.log("Bob")[-2:] == [proposed.after, REWOUND]
    assert {duel.log(who)[-1] for who in ("Ann", "Ref", "Sam", "host")} == {REWOUND}


def test_play_waits_for_the_vote_and_one_against_ends_it(duel):
    who, before = duel.asked[0], duel.stored()
    answer = Answer(duel.ask(who).id, duel.ask(who).options[0].id)
    _, proposed = propose(duel)
    assert duel.ask(who) is None
    with pytest.raises(IllegalAnswer, match="Play waits"):
        duel.do(who, answer)
    assert duel.do("Bob", Vote(proposed.id, False)).stored() == before

    propose(duel, index=1)
    with pytest.raises(IllegalAnswer, match="no longer being asked for"):
        duel.do("Ref", Vote(proposed.id, True))


def test_the_dice_after_a_rewind_are_new_and_no_later_rewind_hides_it(duel):
    keys = {duel.match.state.dice.key}
    for _ in range(2):
        agree(duel, propose(duel)[1])
        keys.add(duel.match.state.dice.key)
    assert len(keys) == 3
    assert duel.restart().log("Sam").count(REWOUND) == 2


def test_a_seat_is_offered_only_its_own_answers(duel):
    sides = {
        who: {each.question.partition(":")[0] for each in duel.update(who).landmarks}
        for who in ("Ann", "Bob", "Ref", "Sam")
    }
    assert sides == {"Ann": {"blue"}, "Bob": {"red"}, "Ref": {"blue", "red"}, "Sam": set()}
    with pytest.raises(IllegalAnswer, match="can no longer go back"):
        duel.do("Ann", ProposeRewind(duel.update("Bob").landmarks[0].question))


def test_a_solo_player_needs_nobodys_consent_and_may_go_back_ten_answers():
    solo = Evening("doomsday")
    for _ in range(MOST_LANDMARKS + 3):
        solo.answer("host", solo.ask("host").options[-1].id)
    landmarks = solo.update("host").landmarks
    assert len(landmarks) == MOST_LANDMARKS
    solo.do("host", ProposeRewind(landmarks[-1].question))
    assert solo.ask("host").prompt == landmarks[-1].prompt
    assert solo.log("host")[-1].endswith("as agreed by the table.")


def test_an_answer_that_is_too_old_to_undo_can_still_be_rewound_to(monkeypatch):
    monkeypatch.setattr(history, "MOST_UNDONE", 2)
    solo = Evening("guns-only").play_to("Which ship")
    first = solo.ask("host").id
    for answer in ("blue.1", "ahead", "ahead"):
        solo.answer("host", answer)
    assert not solo.do("host", Undo()).do("host", Undo()).update("host").can_undo
    assert solo.do("host", ProposeRewind(first)).ask("host").prompt == "Which ship moves next?"
