"""Works out which of a lesson's cards are due, from the learner's log and her open question.

It keeps nothing between calls, so a reload, an undo and a rewind need no care.
"""

from starhex._core.agenda import Choice
from starhex._core.events import Event
from starhex._core.lesson import Tip
from starhex._core.match import Match
from starhex._server.coaching.deeds import DOINGS
from starhex._server.coaching.messages import Advice, Coaching, Topic


def coaching(match: Match, view: str) -> Coaching | None:
    lesson = match.kit.scenario.lesson
    if lesson is None or view != match.sides[0]:
        return None
    learner = Learner(match, view)
    due = [advice for each in enumerate(lesson.cards) if (advice := learner.advice(*each))]
    due.sort(key=lambda advice: not advice.is_news)
    topics: dict[str, Topic] = {}
    for card in lesson.cards:
        if card.topic and card.topic not in topics:
            topics[card.topic] = Topic(card.topic, learner.has_met(card), card.text, card.rule)
    return Coaching([] if match.outcome else due, list(topics.values()), lesson.next)


class Learner:
    """All that the coach may go by: what one side has been told, can see, and is asked."""

    def __init__(self, match: Match, side: str) -> None:
        self._kit, self._doings = match.kit, DOINGS[match.game.id]
        scene = match.game.scene(match.sight(side))
        self._turn = max(1, scene.turn)
        self._ships = {sheet.name: sheet.piece for sheet in scene.sheets}
        self._own = {sheet.name: sheet.piece for sheet in scene.sheets if sheet.side == side}
        self._log = [(e, e.line()) for e in match.history.events if e.seen_by(side)]
        self._asked = next((each for each in match.open if each.question.side == side), None)

    def has_met(self, card: Tip) -> bool:
        if doing := self._doings.get(card.when):
            return any(
                event.facts.get("ship") in self._own and doing.is_told_by(self._kit, event)
                for event, _ in self._log
                if event.turn >= card.turn
            )
        if card.after:
            return self._news(card) is not None
        return not card.when and self._turn >= card.turn

    def advice(self, number: int, card: Tip) -> Advice | None:
        if self._turn < card.turn:
            return None
        words = number, card.topic, card.text, card.rule
        if card.when in self._doings:
            if not (offers := self._offers(card)) or self.has_met(card):
                return None
            targets = dict.fromkeys(choice.piece for choice in offers if choice.piece)
            return Advice(*words, False, "", list(targets), [choice.id for choice in offers])
        if card.when:
            is_asked = self._asked and self._asked.question.rule == card.when
            return Advice(*words, False, "", [], []) if is_asked else None
        if not card.after:
            is_due = self._turn == card.turn
            return Advice(*words, True, "", list(self._own.values()), []) if is_due else None
        # What ends one turn is first seen at the start of the next.
        if (event := self._news(card)) and self._turn <= event.turn + 1:
            ship = self._ships.get(str(event.facts.get("ship")))
            return Advice(*words, True, event.line().text, [ship] if ship else [], [])
        return None

    def _offers(self, card: Tip) -> list[Choice]:
        if not (asked := self._asked):
            return []
        doing = self._doings[card.when]
        return [choice for choice in asked.choices if doing.is_offered_by(asked.question, choice)]

    def _news(self, card: Tip) -> Event | None:
        cited = (event for event, line in self._log if line.rule == card.after)
        return next((event for event in cited if max(1, event.turn) >= card.turn), None)
