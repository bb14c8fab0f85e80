"""Brings the rest of the round into line with what a referee has changed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from msgspec import structs

from starhex._core.agenda import Question, Step, names_in
from starhex._core.events import Report
from starhex._core.refereeing.desk import Desk
from starhex._games.silhouette.acting.activation import Settle
from starhex._games.silhouette.attacks.autofire import (
    SATURATION_AMMUNITION,
    SaturateWhere,
    WalkOnto,
)
from starhex._games.silhouette.attacks.batteries import Battery
from starhex._games.silhouette.attacks.firing import TakeAim
from starhex._games.silhouette.attacks.volley import Exchange, Shot, Volley
from starhex._games.silhouette.board import Board
from starhex._games.silhouette.harm.fates import retire
from starhex._games.silhouette.harm.losses import PickLoss, inflict
from starhex._games.silhouette.kit import Kit
from starhex._games.silhouette.log import tell, whisper
from starhex._games.silhouette.setup.deployment import Face, Place
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.victory import STRANDED, Judge

Table: TypeAlias = Desk[Kit, Board, Unit]

SPOILT = Report("sil.attack-spoilt", "SIL-55", "The attack on {ship} comes to nothing.", "quiet")
REFUNDED = Report("sil.refunded", "SIL-55", "{ship} has its action back, to choose again.", "quiet")
IN_PLAY = ("waiting", "flying", "docked")


def settle(desk: Table, *, moved: Unit | None = None, edited: Unit | None = None) -> None:
    """During set-up nobody looks, since each side places its units unseen."""
    board, flying = desk.board, desk.board.flying()
    if desk.position.turn:
        with glancing(desk.board):
            desk.play(Settle())
    for unit in flying:
        if not unit.flying:
            strand(desk, unit)
    if desk.position.turn:
        desk.play(Judge())
    gone = {unit.id for unit in board.units.values() if unit.status not in IN_PLAY}
    desk.revise(Revision(desk, gone, moved, edited).of)
    _choose_losses_again(desk, edited)


@contextmanager
def glancing(board: Board) -> Iterator[None]:
    """A look that finds nothing new leaves no trace, or a side could tell that it was made."""
    before = [(intel.contacts, dict(intel.contacts)) for intel in board.intel.values()]
    yield
    for contacts, earlier in before:
        for name, old in earlier.items():
            if structs.replace(contacts[name], round=old.round) == old:
                contacts[name] = old


def strand(desk: Table, carrier: Unit) -> None:
    """At once, since a side of squadrons alone has nobody to roll for initiative."""
    for squadron in desk.board.squadrons(carrier, "flying"):
        retire(desk, squadron, "out", STRANDED)


class Revision:
    """Says of each step that is yet to come whether it still stands."""

    def __init__(
        self, desk: Table, gone: Collection[str], moved: Unit | None, edited: Unit | None
    ) -> None:
        self.desk = desk
        self.units = desk.board.units
        self.gone = gone
        self.moved = moved.id if moved else None
        self.edited = edited

    def of(self, step: Step) -> Step | None:
        if isinstance(step, Place | Face) and self.units[step.unit_id].status != "waiting":
            return None
        if isinstance(step, Face) and step.at in self.desk.kit.solid:
            return Place(step.side, step.unit_id)
        if not self._is_void(step):
            return step
        if isinstance(step, TakeAim | WalkOnto | SaturateWhere) and step.unit_id not in self.gone:
            self.units[step.unit_id].actions += 1
            whisper(self.desk, step.side, REFUNDED, ship=self.units[step.unit_id])
        elif isinstance(step, Exchange | Volley) and step.shot.target not in self.gone:
            tell(self.desk, SPOILT, ship=self.units[step.shot.target])
        return None

    def _is_void(self, step: Step) -> bool:
        """Damage that is already on its way lands, whatever becomes of the unit that did it."""
        named = {name for name in names_in(step, but="by") if name in self.units}
        if not named.isdisjoint(self.gone):
            return True
        if isinstance(step, WalkOnto | SaturateWhere):
            rounds = SATURATION_AMMUNITION if isinstance(step, SaturateWhere) else 1
            is_spoilt = self._is_disarmed(step.unit_id, step.battery, rounds)
            return is_spoilt or self.moved in named or self._has_lost_sight(step, named)
        if isinstance(shot := getattr(step, "shot", None), Shot):
            if self.moved in named or self._is_disarmed(shot.firer, shot.battery):
                return True
            return isinstance(step, TakeAim) and self._has_lost_sight(step, named)
        is_asked = isinstance(step, Question) and not isinstance(step, PickLoss)
        return is_asked and self._has_lost_sight(step, named)

    def _is_disarmed(self, firer: str, battery: Battery, rounds: int = 1) -> bool:
        if (unit := self.edited) is None or unit.id != firer:
            return False
        stocks = (unit.guns[mount].ammunition for mount in battery.mounts)
        is_short = any(left is not None and left < rounds for left in stocks)
        return is_short or not all(map(unit.can_use, battery.mounts))

    def _has_lost_sight(self, step: Step, named: Collection[str]) -> bool:
        knows = self.desk.board.knows
        return isinstance(step, Question) and not all(
            knows(step.side, self.units[n]) for n in named
        )


def _choose_losses_again(desk: Table, edited: Unit | None) -> None:
    """The dice choose, if the player can no longer see the unit or its sheet has changed."""
    agenda = desk.state.agenda
    if agenda and isinstance(picking := agenda[-1], PickLoss):
        loss, unit = picking.loss, desk.board.units[picking.loss.target]
        if unit is edited or not desk.board.knows(picking.side, unit):
            agenda.pop()
            if loss.candidates(unit):
                inflict(desk, loss.afresh(), by=None)
