"""Plays an imagined battle on, with each attack's average in place of its dice.

One roll can decide a battle, so a playout that rolled would say almost nothing. Here no damage is
done. Instead each unit has a *strength*, which is the share of it that is left on average, and
which scales its own attacks in turn.
"""

from collections.abc import Callable

from starhex._bots.silhouette.ledger import Ledger
from starhex._core.agenda import Step
from starhex._core.match import Match, Open
from starhex._games.silhouette.acting.activation import Activate
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.attacks.volley import Exchange
from starhex._games.silhouette.board import Unit
from starhex._games.silhouette.harm.damage import Harm, Strike
from starhex._games.silhouette.round import Round

REPLIES = 2  # enemies whose next activations are played
MOST_ROUNDS = 2
OWN_TURNS = 1
FOE_TURNS = 1
_DICE_APART = 1000


class Playout:
    """It follows one unit and the enemies nearest to it, until each has activated again."""

    def __init__(self, match: Match, waiting: Open, answer: Callable[[Open], str]) -> None:
        self._match, self._waiting, self._answer = match, waiting, answer
        self._ref = ref = match.ref
        self._ledger = Ledger(ref, waiting.question.side)
        self._turns: dict[str, int] = {}
        self._rounds = 0

    def outlook(self, idea: str) -> float:
        match, question = self._match, self._waiting.question
        hero = self._ref.board.units[question.unit() or idea]
        self._turns = {hero.id: OWN_TURNS} | dict.fromkeys(self._foes(hero), FOE_TURNS)
        match.halts = Activate, Round, Exchange, Strike, Harm
        match.answer(self._waiting.id, idea)
        while not match.outcome:
            while match.open:
                match.answer(match.open[0].id, self._answer(match.open[0]))
            if not (match.state.agenda and self._take(match.state.agenda.pop())):
                break
            match.advance()
        return self._ledger.balance(hero)

    def _foes(self, hero: Unit) -> list[str]:
        armed = (enemy for enemy in self._ref.board.enemies(hero.side) if enemy.guns)
        return [enemy.id for enemy in sorted(armed, key=hero.range_to)[:REPLIES]]

    def _take(self, step: Step) -> bool:
        """Deal with a step that the battle has stopped at, and say whether to go on."""
        ref, turns = self._ref, self._turns
        if isinstance(step, Exchange | Strike | Harm):
            self._ledger.enter(step)
            return True
        if not any(left and ref.board.units[each].flying for each, left in turns.items()):
            return False
        # Each idea meets the same dice from here, however many it has drawn so far.
        dice = ref.state.dice
        dice.drawn += _DICE_APART - dice.drawn % _DICE_APART
        if isinstance(step, Activate):
            if turns.get(step.unit_id):
                turns[step.unit_id] -= 1
                step.run(ref)
            else:
                step.ship(ref).doings.activated = True
            return True
        self._rounds += 1
        step.run(ref)
        agenda = ref.state.agenda
        agenda[:] = [s for s in agenda if not isinstance(s, Declare) or turns.get(s.unit_id)]
        return self._rounds <= MOST_ROUNDS
