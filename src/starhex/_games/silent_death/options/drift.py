"""SD-12: fast ships slide ahead before the initiative, unless they have come to a full stop."""

from itertools import takewhile

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._games.silent_death.kit import Ref, Rule
from starhex._games.silent_death.moving.hazards import fly, lane, up_to_hazard
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Leg, Manoeuvre
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.weapons import Positive, Sides
from starhex._games.silent_death.turn import before_initiative

DRIFTED = Report("sd.drifted", "SD-12", "{ship} drifts {hexes:hex|hexes} to {where}.")
STOPPED = Report("sd.full-stop", "SD-12", "{ship} comes to a full stop: its Drive counts as 0.")


class Drift(Rule, frozen=True, tag="drift"):
    dice: tuple[tuple[Positive, Sides], ...]  # the least Drive for each die

    def phases(self, steps: list[Step]) -> list[Step]:
        return before_initiative(steps, DriftShips(self))

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...]) -> tuple[Manoeuvre, ...]:
        return (*manoeuvres, FullStop())

    def die(self, drive: int) -> int:
        """The sides of the die for which a ship drifts, or 0 if it is too slow to."""
        return max((each for each in self.dice if drive >= each[0]), default=(0, 0))[1]


class DriftShips(Step, frozen=True, tag="drift-ships"):
    drift: Drift

    def run(self, ref: Ref) -> None:
        steps = []
        for ship in sorted(ref.board.flying(), key=lambda ship: -ship.pilot.piloting):
            drive = ship.sheet.gear.fold(Equipment.drifting_drive, ship.drive, ship)
            # A ship that the rules fly goes only as far as they say.
            if (die := self.drift.die(drive)) and ship.side not in ref.kit.automatic:
                steps.append(DriftShip(ship.id, die))
        ref.then(*steps)


class DriftShip(Step, frozen=True, tag="drift-ship"):
    ship_id: str
    die: int

    def run(self, ref: Ref) -> None:
        ship, occupied = ref.board.ships[self.ship_id], ref.board.occupied()
        if not ship.flying:
            return
        ahead = lane(ship.pose, ref.die(self.die))
        clear = takewhile(lambda pose: pose.at in ref.kit.grid and pose.at not in occupied, ahead)
        path = up_to_hazard(ref, list(clear))
        fly(ref, ship, path, DRIFTED, hexes=len(path))


class FullStop(Manoeuvre):
    id = "full-stop"
    flies = False
    ends_move = True

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        barred = leg.spent or helm.ship.stopped or helm.ship.boost or not helm.points
        return None if barred else leg

    def label(self, helm: Helm) -> str:
        return "Full stop: no drift, but Drive 0"

    def resolve(self, ref: Ref, helm: Helm, before: Leg, after: Leg) -> None:
        helm.ship.stopped = True
        ref.tell(STOPPED, audience=helm.ship.witnesses, ship=helm.ship.name)
