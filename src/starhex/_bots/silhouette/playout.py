"""Plays an imagined battle on without its luck, which would drown whatever an idea is worth.

Each attack counts for its average (`ledger.py`), and every other die shows a middling face. Who
goes first matters too much for that, so both orders are played.
"""

from collections.abc import Callable
from typing import cast

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.jumping import landings
from starhex._bots.silhouette.ledger import Ledger
from starhex._bots.silhouette.parties import next_round
from starhex._bots.silhouette.piloting import Pilot
from starhex._bots.silhouette.worth import prize
from starhex._core.dice import Dice
from starhex._core.match import Match, Open
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.acting.activation import Activate
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.attacks.volley import Exchange
from starhex._games.silhouette.harm.damage import Harm, Strike
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.nebula.hyperspace import JumpWhere, TacticalJump
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.round import EndPhase, Round, Timers
from starhex._games.silhouette.ships.state import Unit

Policy = Callable[[Open], str]

FOES = 2  # the nearest enemies, whose activations are played
REPLY = 1.2  # times its best volley from afar, what an enemy does to a unit that has closed on it
FLED = 0.4  # and to one that has drawn off instead
LATER = 0.9  # what the last volley of all counts for
ASTRAY = 0.5  # what is left of a volley after a jump that scatters
TRUST = 0.05  # times the unit's worth
MIDDLING = 4


def outlook(match: Match, waiting: Open, idea: str, policy: Policy) -> float:
    question, ref = waiting.question, cast(Ref, match.ref)
    assert isinstance(question, UnitQuestion), "only those have ideas"
    hero = question.ship(ref)
    # A playout of a larger battle leaves much out, so it must show a clear gain to be believed.
    partial = len(ref.board.flying()) > 2
    trust = TRUST * prize(ref, hero) if partial and idea == policy(waiting) else 0
    if not isinstance(question, Declare):
        playout = _Playout(match, hero.id, policy)
        match.answer(waiting.id, idea)
        return playout.outlook() + trust
    match.halts, foes = (command.Bids,), [foe.id for foe in _foes(ref, hero)]
    match.answer(waiting.id, idea)
    while match.open:
        each = match.open[0]
        match.answer(each.id, policy(each) if each.question.unit() in foes else each.choices[0].id)
    first, second = (_Playout(each, hero.id, policy) for each in (match.copy(), match))
    return (first.in_order(first=True) + second.in_order(first=False)) / 2 + trust


class _MiddlingDice(Dice):
    def roll(self, sides: int) -> int:
        return min(sides, MIDDLING)


class _Playout:
    """It follows one unit and the enemies nearest to it. No other unit moves."""

    def __init__(self, match: Match, hero: str, policy: Policy) -> None:
        self._match, self._policy = match, policy
        self._ref = ref = cast(Ref, match.ref)
        self._hero = ref.board.units[hero]
        self._foes, self._ledger = _foes(ref, self._hero), Ledger(ref, self._hero)
        match.halts = Activate, EndPhase, Exchange, Strike, Harm
        match.state.dice = _MiddlingDice("")

    def in_order(self, *, first: bool) -> float:
        self._activate([self._hero, *self._foes] if first else [*self._foes, self._hero])
        return self.outlook()

    def outlook(self) -> float:
        """Play the round out, and weigh the next as either side would begin it."""
        ref, ledger, hero = self._ref, self._ledger, self._hero
        self._play()
        Timers().run(ref)
        foes = sorted((foe for foe in self._foes if foe.flying), key=hero.range_to)
        if self._match.outcome or not (hero.flying and foes):
            return ledger.balance()
        volleys = [self._volley(foe) for foe in foes]
        ours, theirs = self._volley(hero), sum(volleys)
        standing = max(0, 1 - ours / sum(map(ledger.worth, foes)))
        going_first = ledger.balance() + max(ours - REPLY * theirs * standing, -FLED * theirs)
        Round().run(ref)
        self._activate(foes[:1])
        self._play()
        going_second = ledger.balance() - sum(volleys[1:]) + LATER * self._volley(hero)
        return (going_first + going_second) / 2

    def _activate(self, units: list[Unit]) -> None:
        self._match.state.agenda[:] = [Activate(unit.id) for unit in reversed(units)]

    def _play(self) -> None:
        match, agenda = self._match, self._match.state.agenda
        while True:
            while match.open:
                match.answer(match.open[0].id, self._policy(match.open[0]))
            match agenda.pop() if agenda else None:
                case Exchange() | Strike() | Harm() as step:
                    self._ledger.enter(step)
                case Activate() as step:
                    unit = step.ship(self._ref)
                    if unit.flying and any(unit is each for each in (self._hero, *self._foes)):
                        step.run(self._ref)
                    unit.doings.activated = True
                case _:
                    return
            match.advance()

    def _volley(self, unit: Unit) -> float:
        return self._ledger.expected(unit, _best_volley(self._ref, unit)) if unit.flying else 0


def _foes(whole: Seen, unit: Unit) -> list[Unit]:
    armed = (enemy for enemy in whole.board.enemies(unit.side) if enemy.guns)
    return sorted(armed, key=unit.range_to)[:FOES]


def _best_volley(whole: Seen, unit: Unit) -> float:
    """The most that it could do in a fresh activation, by moving or jumping and then firing."""
    fresh = next_round(unit)
    fresh.actions += command.points(whole, unit.side) > 0
    fresh.doings.band = "top" if unit.stays_at_top else None
    view = Appraisal(whole, fresh)
    if not any(broadside.prospects for broadside in view.broadsides):
        return 0
    options = Pilot(view).options() if fresh.top else None
    best = float(options.survey.offence.max()) if options else view.shots
    for drive in fresh.working(TacticalJump):
        where = JumpWhere(unit.side, unit.id, drive.id)
        if drive.offers([], fresh, whole) and (found := landings(view, where)):
            sureness = found.chances + ASTRAY * (1 - found.chances)
            best = max(best, float((found.survey.offence * sureness).max()))
    return best
