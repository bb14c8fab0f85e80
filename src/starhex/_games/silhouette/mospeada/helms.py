"""SIL-19 and MOS-1: moving in the air and on the ground, and between the two."""

from functools import cached_property
from itertools import groupby

from starhex._core.dice import percent
from starhex._core.events import Report
from starhex._core.hexes import Hex
from starhex._games.silhouette.attacks.barrage import run_the_gauntlet
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.mospeada.air import Air, air_of
from starhex._games.silhouette.mospeada.lift import (
    LimitedFlight,
    StayAloft,
    Stratospheric,
    Thrust,
    ceiling_of,
)
from starhex._games.silhouette.mospeada.stalls import Stall
from starhex._games.silhouette.mospeada.turns import HoldTheTurn, hard_turn
from starhex._games.silhouette.moving import flight
from starhex._games.silhouette.moving.helm import STOP, Course, Helm, Risk
from starhex._games.silhouette.sensing import secrets
from starhex._games.silhouette.ships.sheets import Mode
from starhex._games.silhouette.ships.state import Leg, Unit
from starhex._games.silhouette.uses import count_use

RULE = "SIL-19"
TOUCHDOWN = "touchdown"  # among a unit's doings, in the round in which it lands

CLIMBED = Report("mos.climbed", RULE, "{ship} climbs to level {level}.")
DIVED = Report("mos.dived", RULE, "{ship} dives to level {level}.")
LANDED = Report("mos.landed", RULE, "{ship} lands.")
TOOK_OFF = Report("mos.took-off", RULE, "{ship} takes off.")


def can_land(mode: Mode) -> bool:
    return bool(mode.ground) or not mode.stall


def _to_level(ref: Ref, unit: Unit, level: int) -> None:
    if unit.landed or not level:
        report, words = (TOOK_OFF, "Takes off") if level else (LANDED, "Lands")
    else:
        report, words = CLIMBED if level > (unit.altitude or 0) else DIVED, f"Level {level}"
    if secrets.in_the_dark(ref.board, unit.side):
        ref.reveal()  # even to find nothing from a new height is to learn something
    if level > max(air_of(ref).ceiling, unit.altitude or 0):
        count_use(ref, unit, *unit.working(Stratospheric))
    unit.altitude = level
    tell(ref, report, caption(unit, words), ship=unit, level=level)
    run_the_gauntlet(ref, unit)


class AirHelm(Helm):
    def __init__(self, sight: Seen, unit: Unit, air: Air) -> None:
        super().__init__(sight, unit)
        self.air, self.stall = air, unit.form.stall
        self._ceiling = ceiling_of(air, unit)
        self.most_hexes = min((gear.hexes for gear in unit.working(LimitedFlight)), default=None)
        self._turn_risks: dict[int, Risk] = {}
        if self.stall:
            self.astern = 0
        if unit.doings.unconscious:
            self.may_turn = False

    def turn(self, leg: Leg, hand: int) -> Leg | None:
        rolled_for = self.band == "top" and leg.turned and leg == self.start
        return None if rolled_for else super().turn(leg, hand)

    def change_level(self, leg: Leg, way: int) -> Leg | None:
        level, air = (leg.altitude or 0) + way, self.air
        if self.unit.doings.unconscious or not leg.altitude or (way > 0 and level > self._ceiling):
            return None
        if not level and (self.band == "top" or not can_land(self.unit.form)):
            return None
        cost = air.take_off if not level else air.climb if way > 0 else air.dive
        return leg._replace(altitude=level, spent=leg.spent + cost, turned=0)

    def cost_to_enter(self, at: Hex) -> int:
        terrain = self.sight.kit.ground.get(at)
        return terrain.cost if terrain and not terrain.low else 1

    def cost_to_turn(self, sides: int) -> int:
        turning = self.air.turning
        return {1: turning.first_side(self.unit.form), 2: turning.wider}.get(sides, 0)

    def falls_short(self, leg: Leg) -> bool:
        return leg.spent < self.stall and leg.altitude != 0

    def risk(self, leg: Leg) -> Risk | None:
        if not leg.turned:
            return super().risk(leg) or (None if leg.altitude else Risk("sure", "Ends the move"))
        if self.band != "top":
            return None
        if (sides := abs(leg.turned)) not in self._turn_risks:
            self._turn_risks[sides] = Risk("gamble", str(hard_turn(self.sight, self.unit, sides)))
        return self._turn_risks[sides]

    def peril(self, leg: Leg) -> str:
        if not self.falls_short(leg):
            return ""
        words = f"Under {self.stall} MP it stalls, and drops 1 to {self.air.fall} levels"
        crash = self.air.crash_chance(leg.altitude or 0)
        return f"{words}: {percent(crash)} to crash" if crash else words

    def follow(self, ref: Ref, course: Course) -> None:
        unit, end = self.unit, course.end
        unit.doings.leg = end
        if course.turns_at_risk:
            ref.then(HoldTheTurn(unit.id, abs(end.turned)))
        elif end.altitude == 0:
            unit.doings.band = self.band_of(end)  # by its MP in the air, while it still has them
        self._fly(ref, course)
        over = course.closed_by == STOP or not (course.risk or any(self.steps(end)))
        if unit.landed:
            unit.doings.done.append(TOUCHDOWN)
            flight.end_move(unit, end, unit.doings.band or "combat", end.hexes)
        elif over:
            self.finish(ref)

    def _fly(self, ref: Ref, course: Course) -> None:
        """Each level stretch and each climb or dive in turn, since a barrage fills one level."""
        unit = self.unit

        def slope(pair: tuple[Leg, Leg]) -> int:
            return (pair[1].altitude or 0) - (pair[0].altitude or 0)

        for way, pairs in groupby(
            zip((course.start, *course.legs), course.legs, strict=False), slope
        ):
            legs = [after for _, after in pairs]
            if way:
                _to_level(ref, unit, legs[-1].altitude or 0)
            else:
                flight.fly(ref, unit, [leg.pose for leg in legs])

    def finish(self, ref: Ref) -> None:
        super().finish(ref)
        if self.falls_short(self.start):
            ref.then(Stall(self.unit.id))


class GroundHelm(Helm):
    """SIL-14 to SIL-16, for a unit that has ground MP. Its move may begin with a take-off."""

    def __init__(self, sight: Seen, unit: Unit, air: Air) -> None:
        super().__init__(sight, unit)
        self.air = air
        if not unit.form.ground:
            self.most_hexes = 0

    def change_level(self, leg: Leg, way: int) -> Leg | None:
        unit = self.unit
        airworthy = unit.form.top > unit.mp_lost[unit.mode] and unit.at not in self._impassable
        if way < 0 or leg.spent or self.band == "top" or not airworthy:
            return None
        return leg._replace(altitude=1, spent=self.air.take_off, turned=0)

    def risk(self, leg: Leg) -> Risk | None:
        return (super().risk(leg) or self._take_off) if leg.altitude else super().risk(leg)

    @cached_property
    def _take_off(self) -> Risk:
        for gear in self.unit.working(Thrust):
            failure = percent(gear.next_test(self.sight, self.unit).failure)
            return Risk("gamble", f"Takes off, then moves on: {failure} to lose control")
        return Risk("sure", "Takes off, then moves on")

    def follow(self, ref: Ref, course: Course) -> None:
        unit = self.unit
        if not course.end.altitude:
            super().follow(ref, course)
            return
        unit.doings.leg = course.end
        flight.fly(ref, unit, [leg.pose for leg in course.legs[:-1]])
        for gear in unit.working(Thrust):
            gear.system(unit).level = 0
            ref.then(StayAloft(unit.id, gear.id))
        _to_level(ref, unit, 1)
