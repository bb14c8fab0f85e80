"""The movement phase: whose move it is, and the move itself."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import Choice, Question, Step
from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.views import Plan, Preview
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving import routes
from starhex._games.silent_death.moving.course import Flown, follow
from starhex._games.silent_death.moving.hazards import fly, lane, short_of_ships, up_to_hazard
from starhex._games.silent_death.moving.helm import Helm, Plotted
from starhex._games.silent_death.moving.manoeuvres import Leg
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.torpedoes import Chase

UNSEEN = Report("sd.moves-unseen", "SD-5", "{ship} takes its move unseen.", "quiet")
HELD = Report("sd.held", "SD-7", "{ship} holds its position.", "quiet")
ADRIFT = Report("sd.adrift", "SD-11", "{ship} has no Drive, and cannot move.", "quiet")
LOCKED = Report(
    "sd.controls-locked", "SD-25", "{ship}'s controls are locked: it flies straight to {where}."
)


def yet_to_move(board: Board, side: str | None = None) -> list[Ship]:
    return [ship for ship in board.flying(side) if not ship.doings.moved]


class MovementPhase(Step, frozen=True, tag="movement-phase"):
    """SD-5: sides take turns, and each keeps its last ship back until those below are done."""

    next_side: int = 0

    def run(self, ref: Ref) -> None:
        ref.position.phase = "Movement"
        order = ref.board.move_order
        waiting = [len(yet_to_move(ref.board, side)) for side in order]
        for place in (*range(self.next_side, len(order)), *range(self.next_side)):
            if waiting[place] > 1 or (waiting[place] and not any(waiting[:place])):
                ref.then(PickShip(order[place]), Judge(), MovementPhase(place + 1))
                return


class AfterMovement(Step, frozen=True, tag="after-movement"):
    """What waits for the end of movement. Late moves go from the worst pilot to the best."""

    only: str = ""  # the one ship, where each takes its whole turn at once

    def run(self, ref: Ref) -> None:
        ships = [ship for ship in ref.board.ships.values() if self.only in ("", ship.id)]
        steps: list[Step] = []
        for ship in sorted(ships, key=lambda ship: ship.pilot.piloting):
            steps = ship.sheet.gear.fold(Equipment.late_move, steps, ship)
        for ship in ships:
            for warhead in ship.torpedoes:
                steps += ref.kit.guidance[warhead].after_movement(ship)
        if steps:
            ref.then(*steps, Judge())


class PickShip(Question, frozen=True, tag="pick-ship"):
    rule: ClassVar[str] = "SD-5"

    def prompt(self, sight: Seen) -> str:
        return "Which ship moves next?"

    def choices(self, sight: Seen) -> list[Choice]:
        ships = yet_to_move(sight.board, self.side)
        return [Choice(ship.id, ship.name, ship.id, "piece", piece=ship.id) for ship in ships]

    def answer(self, ref: Ref, ship_id: str) -> None:
        ref.then(TakeMove(ship_id))


class TakeMove(Step, frozen=True, tag="take-move"):
    """One ship's move, and then that of the torpedoes chasing it."""

    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        ref.then(EndMove(ship.id), Chase(ship.id))
        if ship.hidden:
            ref.reveal()  # or whether undo is still open would tell the enemy that she had rolled
        if ship.hidden and not ref.board.is_unknown(ship):
            enemies = tuple(side.id for side in ref.kit.scenario.sides if side.id != ship.side)
            ref.tell(UNSEEN, audience=enemies, echo=True, ship=ship.name)
        if not ship.movement_points:
            if (helm := Helm(ref, ship)).actions_at(helm.start()):
                ref.then(Move(ship.side, ship.id))
            else:
                ref.tell(ADRIFT, audience=ship.witnesses, ship=ship.name)
        elif ship.handicap.controls_locked:
            ship.stopped = False
            path = up_to_hazard(ref, lane(ship.pose, ship.movement_points))
            fly(ref, ship, short_of_ships(ref, ship, path), LOCKED)
        else:
            ref.then(Move(ship.side, ship.id))


class EndMove(Step, frozen=True, tag="end-move"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ref.board.ships[self.ship_id].doings.moved = True


def helm_in(choices: Sequence[Choice]) -> tuple[Helm, Leg]:
    """What the choices of a `Move` were plotted from."""
    first: Plotted = choices[0].value[0]
    return first.helm, first.before


class Move(ShipQuestion, frozen=True, tag="move"):
    """The options are single steps. An answer may also be several, with spaces between."""

    rule: ClassVar[str] = "SD-7"

    leg: Leg | None = None  # None before the first step

    def _at_the_helm(self, sight: Seen) -> tuple[Helm, Leg]:
        helm = Helm(sight, self.ship(sight))
        return helm, self.leg or helm.start()

    def prompt(self, sight: Seen) -> str:
        ship = self.ship(sight)
        if not ship.movement_points:
            return f"{ship.name} has no Drive, and can only act where it lies."
        if self.leg is None:
            return f"Move {ship.name}: {ship.movement_points} MP."
        return f"Fly on with {ship.name}: {ship.movement_points - self.leg.spent} MP left."

    def choices(self, sight: Seen) -> list[Choice]:
        if not self.ship(sight).flying:
            return []
        helm, leg = self._at_the_helm(sight)
        return [routes.step_choice(plotted) for plotted in helm.steps(leg)]

    def read(self, sight: Seen, choices: Sequence[Choice], answer: str) -> list[Plotted]:
        helm, leg = helm_in(choices)
        if not (course := helm.course(leg, answer.split())):
            raise IllegalAnswer("A move needs at least one step; 'stop' holds position.")
        return course

    def preview(self, sight: Seen, course: list[Plotted]) -> Preview | None:
        return routes.step_preview(course[-1])

    def plan(self, sight: Seen, steps: Sequence[str], onward: bool) -> Plan:
        helm, leg = self._at_the_helm(sight)
        return routes.plan(helm, leg, steps, onward)

    def answer(self, ref: Ref, course: list[Plotted]) -> None:
        ship, (last, before, after, helm) = self.ship(ref), structs.astuple(course[-1])
        held = last.ends_move and not (after.spent or course[-1].risk)
        later = ref.bookmark()  # the rest of the move waits for any damage that this part sets off
        told = follow(ref, ship, course)
        if held:
            ref.tell(HELD, audience=ship.witnesses, ship=ship.name)
        helm.ship = ship  # it was plotted with a copy, if anything was switched on the way
        leg = last.resolve(ref, helm, before, after)
        if ship.gauges:
            later(Flown(ship.id, (leg or after).spent - told))
        if leg:
            later(structs.replace(self, leg=leg))
