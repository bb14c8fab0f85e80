"""Plays an imagined battle on, with each attack's average in place of its dice.

One roll can decide a battle, so a playout that rolled would say almost nothing. Here no damage is
done. Instead each unit has a *strength*, which is the share of it that is left on average, and
which scales its own attacks in turn.
"""

from collections.abc import Callable

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.jumping import landings
from starhex._bots.silhouette.ledger import Ledger
from starhex._bots.silhouette.parties import next_round
from starhex._bots.silhouette.piloting import Pilot
from starhex._core.match import Match, Open
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.acting.activation import Activate
from starhex._games.silhouette.attacks.volley import Exchange
from starhex._games.silhouette.board import Unit
from starhex._games.silhouette.harm.damage import Harm, Strike
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.nebula.hyperspace import JumpWhere, TacticalJump
from starhex._games.silhouette.round import EndPhase, Round, Timers

REPLIES = 2  # enemies whose activations are played
NEXT_ROUND = 0.5  # what a volley in the next round counts for, since the enemy may fire first
DEEP = True
OURS = THEIRS = 0.5
REPLY = 1.2
FLED = 0.4
LAST = 0.9
ASTRAY = 0.5  # what is left of one after a jump that scatters
_DICE_APART = 1000


class Playout:
    """It follows one unit and the enemies nearest to it, to the end of the round."""

    def __init__(self, match: Match, waiting: Open, answer: Callable[[Open], str]) -> None:
        self._match, self._waiting, self._answer = match, waiting, answer
        self._ref = ref = match.ref
        self._ledger = Ledger(ref, waiting.question.side)
        self._hero = hero = ref.board.units[waiting.question.unit() or ""]
        armed = (enemy for enemy in ref.board.enemies(hero.side) if enemy.guns)
        self._cast = {unit.id: unit for unit in (hero, *sorted(armed, key=hero.range_to)[:REPLIES])}

    def outlook(self, idea: str) -> float:
        match, ref, ledger, hero = self._match, self._ref, self._ledger, self._hero
        match.halts = Activate, EndPhase, Exchange, Strike, Harm
        match.answer(self._waiting.id, idea)
        self._play()
        Timers().run(ref)
        now, foes = (
            ledger.balance(hero),
            [u for u in self._cast.values() if u is not hero and u.flying],
        )
        if match.outcome or not hero.flying:
            return now
        ours = ledger.expected(hero, _best_volley(ref, hero))
        theirs = sum(ledger.expected(foe, _best_volley(ref, foe)) for foe in foes)
        if not DEEP or not foes:
            return now + OURS * ours - THEIRS * theirs
        first = now + max(
            ours - theirs * REPLY * max(0, 1 - ours / ledger.worth(foes[0])), -FLED * theirs
        )
        Round().run(ref)
        match.state.agenda[:] = [Activate(foe.id) for foe in foes]
        self._play()
        second = ledger.balance(hero) + LAST * ledger.expected(hero, _best_volley(ref, hero))
        return (first + second) / 2

    def _play(self) -> None:
        """To the end of the round."""
        match = self._match
        while True:
            while match.open:
                match.answer(match.open[0].id, self._answer(match.open[0]))
            if not match.state.agenda or isinstance(step := match.state.agenda.pop(), EndPhase):
                return
            if isinstance(step, Activate):
                self._activate(step)
            else:
                self._ledger.enter(step)
            match.advance()

    def _activate(self, step: Activate) -> None:
        # Each idea meets the same dice from here, however many it has drawn so far.
        dice = self._ref.state.dice
        dice.drawn += _DICE_APART - dice.drawn % _DICE_APART
        if step.unit_id in self._cast:
            step.run(self._ref)
        else:
            step.ship(self._ref).doings.activated = True


def _best_volley(whole: Seen, unit: Unit) -> float:
    """The most that it could do by moving and firing, were it to go first in the next round."""
    fresh = next_round(unit)
    fresh.actions += command.points(whole, unit.side) > 0
    fresh.doings.band = "top" if unit.at_top and unit.top > unit.combat else None
    view = Appraisal(whole, fresh)
    if not any(broadside.prospects for broadside in view.broadsides):
        return 0
    pilot = Pilot(view)
    best = float(pilot.survey.offence.max()) if fresh.top and pilot.endings else view.shots
    for drive in fresh.working(TacticalJump):
        where = JumpWhere(unit.side, unit.id, drive.id)
        if drive.offers([], fresh, whole) and (found := landings(view, where)):
            sureness = found.chances + ASTRAY * (1 - found.chances)
            best = max(best, float((found.survey.offence * sureness).max()))
    return best
