"""The perks of flight: how high a craft can go, and what it takes to stay up without wings."""

from starhex._core.dice import Modifier
from starhex._games.silhouette.acting.actions import fitted
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.mospeada.air import Air, Cost, Level, Test, flight_roll
from starhex._games.silhouette.mospeada.control import keep_control
from starhex._games.silhouette.questions import UnitStep
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count
from starhex._games.silhouette.uses import count_use


class Stratospheric(Gear, frozen=True, tag="stratospheric", kw_only=True):
    """SIL-21. It is on if the unit's latest activation began up there."""

    floor: Level
    ceiling: Level
    multiple: Cost

    def status(self, unit: Unit) -> str:
        return f"MP x{self.multiple}{'' if self.system(unit).on else f' from level {self.floor}'}"

    def activated(self, unit: Unit, ref: Ref) -> None:
        self.system(unit).on = (unit.altitude or 0) >= self.floor
        if self.system(unit).on:
            count_use(ref, unit, self)

    def top_speed(self, speed: int, unit: Unit) -> int:
        return speed * self.multiple if self.system(unit).on else speed

    def combat_speed(self, speed: int, unit: Unit) -> int:
        return self.top_speed(speed, unit)


def ceiling_of(air: Air, unit: Unit) -> int:
    return max([air.ceiling, *(gear.ceiling for gear in unit.working(Stratospheric))])


class Thrust(Gear, frozen=True, kw_only=True):
    """It is tested in each round aloft. Its system's level is the rounds since it took off."""

    threshold: Count

    def test(self, sight: Seen, unit: Unit, rounds: int) -> Test:
        raise NotImplementedError

    def next_test(self, sight: Seen, unit: Unit) -> Test:
        return self.test(sight, unit, self.system(unit).level if unit.altitude else 0)


class NonAerodynamic(Thrust, frozen=True, tag="non-aerodynamic"):
    """MOS-4"""

    def test(self, sight: Seen, unit: Unit, rounds: int) -> Test:
        steadied = Modifier("Held steady", max(0, -unit.manoeuvre), "SIL-22")
        return Test(flight_roll(sight, unit, steadied), self.threshold)


class LimitedFlight(Thrust, frozen=True, tag="limited-flight", kw_only=True):
    """MOS-5"""

    each_further_round: Count
    hexes: Count

    def status(self, unit: Unit) -> str:
        return f"next test {self._threshold(self.system(unit).level)}" if unit.altitude else ""

    def test(self, sight: Seen, unit: Unit, rounds: int) -> Test:
        return Test(flight_roll(sight, unit), self._threshold(rounds))

    def _threshold(self, rounds: int) -> int:
        return self.threshold + self.each_further_round * rounds


class StayAloft(UnitStep, frozen=True, tag="stay-aloft"):
    gear_id: str

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        if unit.flying and not unit.stalled:
            gear = fitted(unit, self.gear_id, Thrust)
            test = gear.next_test(ref, unit)
            gear.system(unit).level += 1
            count_use(ref, unit, gear)
            keep_control(ref, test, gear.rule)
