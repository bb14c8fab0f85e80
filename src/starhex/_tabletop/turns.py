"""A turn at a real table: the deal, the initiative, and damage control at its end."""

from typing import ClassVar

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._games.silent_death.doomsday.play import CardsAct, Deal
from starhex._games.silent_death.doomsday.swarm import Swarm
from starhex._games.silent_death.doomsday.turn import NextShip, running_order
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.options.damage_control import (
    REPAIR_DIE,
    DamageControl,
    Repair,
    may_repair,
    try_repair,
)
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.turn import Initiative, begin_turn
from starhex._tabletop import cards
from starhex._tabletop.cards import Round
from starhex._tabletop.hits import APP_ROLLS
from starhex._tabletop.keys import Keys
from starhex._tabletop.mat import asked_side
from starhex._tabletop.messages import MatKey, MatRow

NO_REPAIRS = Report("mat.no-repairs", "SD-44", "{ship} makes no repairs.", "quiet")


class NewTurn(Step, frozen=True, tag="mat.turn"):
    def run(self, ref: Ref) -> None:
        for ship in ref.board.flying():
            for piece in ship.sheet.gear.units:  # a cloak that was fading has faded by now
                piece.flown(ship, ref, ship.movement_points)
        begin_turn(ref)
        others = (memo for memo in ref.position.memos if not isinstance(memo, Round))
        ref.position.memos = [*others, Round()]
        if cards.dealer(ref):
            ref.then(Deal())


class WasItQuiet(ShipQuestion, frozen=True, tag="mat.quiet"):
    """The sheet knows of hits and of ammunition spent, but not of every shot."""

    rule: ClassVar[str] = "SD-44"

    def prompt(self, sight: Seen) -> str:
        return f"Did {self.ship(sight).name} fire, or get fired on, this turn?"

    def choices(self, sight: Seen) -> list[Choice]:
        rating = self.ship(sight).sheet.damage_control
        group = f"Or, if your own D10 succeeds, tap the D{REPAIR_DIE}"
        own = (Choice(str(n), str(n), n, group=group) for n in range(1, REPAIR_DIE + 1))
        roll = Choice("roll", f"No: roll damage control (1-{rating})", APP_ROLLS)
        return [Choice(PASS, "Yes: no repairs"), roll, *own]

    def answer(self, ref: Ref, roll: int | None) -> None:
        ship = self.ship(ref)
        if roll is None:
            ref.tell(NO_REPAIRS, ship=ship.name)
        elif roll == APP_ROLLS:
            ref.then(*try_repair(ref, ship))
        else:
            ref.then(OwnRepair(ship.side, ship.id, roll))


class OwnRepair(Repair, frozen=True, tag="mat.repair"):
    face: int

    def roll(self, ref: Ref) -> int:
        return self.face


def end_turn(ref: Ref, keys: Keys) -> MatKey | None:
    """Every card is played before a turn can end (DM-8)."""
    if cards.waiting(ref) or cards.owed_an_extra(ref):
        return None
    return keys.offer("turn", f"End turn {ref.position.turn}", _end)


def initiative(ref: Ref, keys: Keys) -> MatRow | None:
    rules = cards.dealer(ref)
    rule = "DM-8" if rules else "SD-4"
    if ref.memo(Round).initiative:
        order = [ref.kit.side_name(side) for side in ref.board.move_order]
        winner = order[-1]
        if rules:
            card = "wave" if isinstance(rules, Swarm) else "card"
            order = [_action(step, card) for step in running_order(ref)]
        how = f"{'Order' if rules else 'Order of moving'}: {', '.join(order)}."
        return MatRow(f"Initiative: {winner}", how, rule=rule)
    if ref.memo(Round).flips or len({ship.side for ship in ref.board.flying()}) < 2:
        return None
    key = keys.offer("initiative", "Roll", _roll_initiative)
    return MatRow("Initiative", "Or roll your own: D10 + best Piloting", keys=[key], rule=rule)


def _action(step: CardsAct | NextShip, card: str) -> str:
    if isinstance(step, CardsAct):
        return f"{card} {step.action}"
    return "the rest" if step.and_the_rest else "a ship"


def _roll_initiative(ref: Ref) -> None:
    ref.memo(Round).initiative = True
    ref.then(Initiative())


def _end(ref: Ref) -> None:
    repairing = ref.board.flying() if ref.kit.hooks.of_kind(DamageControl) else []
    asks = (WasItQuiet(asked_side(ref), ship.id) for ship in repairing if may_repair(ship))
    ref.then(*asks, NewTurn())
