"""SIL-18: vector movement. A move is plotted as the hex in which the unit will end up."""

from starhex._core.events import Report
from starhex._core.hexes import Pose, bearings, distance
from starhex._core.scenario import Side
from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.hits import HEAVY, Hit
from starhex._games.silhouette.kit import Ref, Rule, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.moving import flight
from starhex._games.silhouette.moving.bands import BANDS
from starhex._games.silhouette.moving.helm import STOP, Course, Helm, Risk
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.state import NOWHERE, Band, Leg, Unit
from starhex._games.silhouette.ships.weapons import Amount

COASTED = Report("sil.coasted", "SIL-18", "{ship} coasts to {where}, facing {facing}.")
CRASHED = Report("sil.crashed", "SIL-18", "{ship} runs into something solid, and stops.", "bad")


class Vector(Rule, frozen=True, tag="vector"):
    burn_points: Amount | None = None

    def deployed(self, unit: Unit, side: Side) -> Unit:
        unit.velocity = NOWHERE.step(unit.facing, unit.speed)
        return unit

    def helm(self, helm: Helm, sight: Seen) -> Helm:
        return VectorHelm(sight, helm.unit, self.burn_points)


class VectorHelm(Helm):
    """A step ahead is a burn. Nothing moves until the last burn is made."""

    bands: tuple[Band, ...] = BANDS
    may_pause = False

    def __init__(self, sight: Seen, unit: Unit, burn_points: int | None) -> None:
        super().__init__(sight, unit)
        self.least = 0
        if burn_points is not None:
            self.points = min(self.points, burn_points - unit.thrust_spent)

    @property
    def start(self) -> Leg:
        unit = self.unit
        return unit.doings.leg or Leg(unit.at.plus(unit.velocity or NOWHERE), unit.facing)

    def advance(self, leg: Leg, way: int) -> Leg | None:
        return Leg(leg.at.step(leg.facing), leg.facing, leg.spent + 1) if way > 0 else None

    def cost_to_turn(self, sides: int) -> int:
        return 0

    def risk(self, leg: Leg) -> Risk | None:
        return None

    def peril(self, leg: Leg) -> str:
        line = space.straight(self.unit.at, leg.at)
        if not self._impassable.isdisjoint(line):
            return "Runs into something solid: heavy damage"
        if not all(at in self.grid for at in line):
            return "Leaves the battle for good"
        return "Flies into a barrage" if any((at, None) in self._barrages for at in line) else ""

    def speed_of(self, leg: Leg) -> int:
        return distance(self.unit.at, leg.at)

    def follow(self, ref: Ref, course: Course) -> None:
        self.unit.doings.leg = course.end
        if course.closed_by == STOP:
            self.finish(ref)

    def finish(self, ref: Ref) -> None:
        unit, leg = self.unit, self.start
        line = space.straight(unit.at, leg.at)
        run = flight.clear_run(ref, line)
        unit.velocity = leg.at.since(unit.at) if run == line else NOWHERE
        unit.thrust_spent += leg.spent
        flown = leg._replace(hexes=len(run), heading=bearings(unit.at, leg.at)[0])
        flight.end_move(unit, flown, self.band_of(leg), len(run))
        if not unit.is_structure:
            flight.fly(ref, unit, [Pose(at, leg.facing) for at in run or [unit.at]], COASTED)
        if run != line and unit.flying:
            tell(ref, CRASHED, caption(unit, "Collision"), ship=unit)
            ref.then(Harm(Hit(unit.id), HEAVY))
