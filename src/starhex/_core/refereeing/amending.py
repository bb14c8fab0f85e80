"""A match takes up the copy that a referee has changed."""

from typing import Any

from starhex._core.agenda import Question
from starhex._core.codec import Codec, encode
from starhex._core.match import Match, Open
from starhex._core.referee import Referee
from starhex._core.refereeing.desk import Desk


def amend(match: Match, desk: Desk[Any, Any, Any]) -> None:
    """There is no going back past it. A sealed answer stands if it is still legal."""
    before, was_asked = _outlooks(match), {each.question.side for each in match.open}
    answers = dict(zip(match.sealed_questions(), match.state.sealed, strict=False))
    _take_up(match, desk)
    state = match.state
    state.sealed = [_if_legal(each, answers) for each in match.sealed_batch()] if answers else []
    # A new question id would betray a secret change, so only a side that sees one gets it.
    for side, outlook in _outlooks(match).items():
        if state.sealed:
            state.asked[side] += outlook != before[side]
        elif side in was_asked and outlook == before[side]:
            state.asked[side] -= 1  # it is counted again as it is put
    match.advance()


def _take_up(match: Match, desk: Desk[Any, Any, Any]) -> None:
    history = match.history
    if desk.kit is not match.kit:
        match.kit, match.codec = desk.kit, Codec(match.game, desk.kit)
    history.events += desk.events
    history.checkpoints, history.landmarks = [], []
    match.state, match.ref = desk.state, Referee(desk.kit, desk.state, history.events)


def _outlooks(match: Match) -> dict[str, object]:
    """For each side, all that its next questions depend on."""
    upcoming = match.sealed_questions() or match.state.agenda[-1:]
    return {
        side: (
            match.seen_by(side),
            encode(match.kit_known_to(side)),
            [step for step in upcoming if isinstance(step, Question) and step.side == side],
        )
        for side in match.sides
    }


def _if_legal(waiting: Open, answers: dict[Question, str | None]) -> str | None:
    answer = answers.get(waiting.question)
    return answer if any(choice.id == answer for choice in waiting.choices) else None
