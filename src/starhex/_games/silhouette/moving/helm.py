"""SIL-14 to SIL-17: the steps that a unit may take with its move, as things stand."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from starhex._core.dice import percent
from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import Hex, hex_name
from starhex._games.silhouette.checks import Trial, piloting
from starhex._games.silhouette.kit import Ref, Rule, Seen
from starhex._games.silhouette.moving import flight
from starhex._games.silhouette.moving.bands import BANDS, allowance, band_for
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Band, Leg, Unit

STOP, PAUSE = "stop", "pause"
TURNS = {"left": -1, "right": 1}
STEPS = ("ahead", *TURNS, "back", "climb", "dive")
ABOUT = 3  # hexsides
ABOUT_TURN_THRESHOLD = 3  # SIL-16: the roll must reach 4


class Risk(NamedTuple):
    """Dice, or worse, stand between a step and the next: a path is cut short there.

    A turn is one manoeuvre, so the cut comes after its last hexside.
    """

    ending: Literal["sure", "gamble", "danger"]
    note: str


class Course(NamedTuple):
    """A path that has been checked."""

    start: Leg
    legs: tuple[Leg, ...] = ()
    risk: Risk | None = None
    closed_by: str | None = None  # STOP or PAUSE

    @property
    def end(self) -> Leg:
        return self.legs[-1] if self.legs else self.start

    @property
    def turns_at_risk(self) -> bool:
        return bool(self.risk and self.legs and self.end.turned)


class Turn(NamedTuple):
    """A turn is the same in every hex, so a search tries it once and then looks it up."""

    step: str = ""
    sides: int = 0
    cost: int = 0
    sure: bool = True


class Helm:
    bands: tuple[Band, ...] = BANDS[:-1]  # those that can be announced
    may_pause = True
    most_hexes: int | None = None
    stall = 0  # it may spend fewer MP than this, but at its peril

    def __init__(self, sight: Seen, unit: Unit) -> None:
        self.sight = sight
        self.unit = unit
        self.grid = sight.kit.grid
        self.band = band = unit.doings.band
        self.points = allowance(unit, band or self.bands[-1])
        self.least = min(unit.combat + 1, self.points) if band == "top" else 0
        self.may_turn = unit.fold(Gear.may_turn, bool(unit.top))
        self.astern = 0 if band in ("combat", "top") else allowance(unit, "half")
        self._impassable = space.impassable(sight)
        self._barrages = space.barrages(sight)

    @property
    def start(self) -> Leg:
        unit = self.unit
        return (unit.doings.leg or Leg(unit.at, unit.facing))._replace(altitude=unit.altitude)

    @property
    def safe_bands(self) -> tuple[Band, ...]:
        return tuple(band for band in self.bands if allowance(self.unit, band) >= self.stall)

    def step(self, leg: Leg, name: str) -> Leg | None:
        """The next leg, if the step is allowed."""
        if name == "ahead":
            after = self.advance(leg, 1)
        elif name == "back":
            after = self.advance(leg, -1)
        elif name in TURNS:
            after = self.turn(leg, TURNS[name])
        else:
            after = self.change_level(leg, 1 if name == "climb" else -1)
        if after is None or after.spent > self.points:
            return None
        return None if after.way < 0 and after.spent > self.astern else after

    def advance(self, leg: Leg, way: int) -> Leg | None:
        at = leg.at.step(leg.facing, way)
        if leg.way == -way or at in self._impassable:
            return None
        if self.most_hexes is not None and leg.hexes >= self.most_hexes:
            return None
        spent, heading = leg.spent + self.cost_to_enter(at), (leg.facing + ABOUT * (way < 0)) % 6
        return Leg(at, leg.facing, spent, leg.hexes + 1, 0, way, heading, leg.altitude)

    def turn(self, leg: Leg, hand: int) -> Leg | None:
        sides = (leg.turned + hand) * hand
        if not self.may_turn or leg.turned * hand < 0 or sides > ABOUT:
            return None
        spent, facing = leg.spent + self.cost_to_turn(sides), (leg.facing + hand) % 6
        return Leg(
            leg.at, facing, spent, leg.hexes, sides * hand, leg.way, leg.heading, leg.altitude
        )

    def change_level(self, leg: Leg, way: int) -> Leg | None:
        return None

    def cost_to_enter(self, at: Hex) -> int:
        terrain = self.sight.kit.ground.get(at)
        return terrain.cost if terrain else 1

    def cost_to_turn(self, sides: int) -> int:
        """The first hexside is free, and one MP pays for all the rest."""
        return int(sides == 2)

    def steps(self, leg: Leg) -> Iterator[tuple[str, Leg]]:
        for name in STEPS:
            if after := self.step(leg, name):
                yield name, after

    def turns(self, start: Leg) -> list[Turn]:
        """Each that could be made from here, after the one that is no turn at all."""
        found = [Turn()]
        for step in TURNS:
            leg: Leg | None = start
            while leg and (leg := self.step(leg, step)):
                sides, cost = leg.turned - start.turned, leg.spent - start.spent
                found.append(Turn(step, sides, cost, not self.risk(leg)))
        return found

    def hazards(self, altitude: int | None) -> frozenset[Hex]:
        """The hexes that it cannot enter safely, or at all."""
        return self._impassable.union(at for at, level in self._barrages if level == altitude)

    def may_stop(self, leg: Leg) -> bool:
        return leg.spent >= self.least or not any(self.steps(leg))

    def falls_short(self, leg: Leg) -> bool:
        return leg.spent < self.stall

    def risk(self, leg: Leg) -> Risk | None:
        """Of the step that has just led to this leg."""
        if leg.turned:
            if self.band != "top" or abs(leg.turned) < ABOUT:
                return None
            chance = percent(self.about_turn.chance)
            return Risk("gamble", f"Comes about at top speed: {chance} to do it cleanly")
        if leg.at not in self.grid:
            return Risk("danger", "Leaves the battle for good")
        under_fire = (leg.at, leg.altitude) in self._barrages
        return Risk("danger", "Flies into a barrage") if under_fire else None

    def peril(self, leg: Leg) -> str:
        """What would go wrong if the move ended here."""
        return ""

    @property
    def about_turn(self) -> Trial:
        return Trial(piloting(self.sight, self.unit), ABOUT_TURN_THRESHOLD)

    def band_of(self, leg: Leg) -> Band:
        """Its band, were the move to end here. Damage on the way cannot make that top speed."""
        return self.band or band_for(self.unit, leg.spent, self.bands)

    def speed_of(self, leg: Leg) -> int:
        return leg.hexes

    def plot(self, steps: Sequence[str]) -> Course:
        """Check a path. It is cut short at a risk, since the unit is asked again after one."""
        leg, legs = self.start, list[Leg]()
        for number, name in enumerate(steps, 1):
            if name in self.endings(leg, plotted=bool(legs)):
                if number < len(steps):
                    raise IllegalAnswer(f"Step {number}, {name!r}, ends the path, but more follow.")
                return Course(self.start, tuple(legs), closed_by=name)
            if name not in STEPS or (after := self.step(leg, name)) is None:
                legal = [*dict(self.steps(leg)), *self.endings(leg, plotted=bool(legs))]
                raise IllegalAnswer(
                    f"Step {number}, {name[:30]!r}, is not allowed in hex {hex_name(leg.at)} with "
                    f"{leg.spent} of {self.points} MP spent. Choose from: {', '.join(legal)}."
                )
            legs.append(leg := after)
            onward = steps[number] if number < len(steps) else None
            if (risk := self.risk(leg)) and onward not in self.wider(leg):
                return Course(self.start, tuple(legs), risk)
        return Course(self.start, tuple(legs))

    def wider(self, leg: Leg) -> list[str]:
        """The step, if there is one, that would add a hexside to the turn that it is making."""
        return [name for name in TURNS if leg.turned and self.step(leg, name)]

    def endings(self, leg: Leg, *, plotted: bool) -> list[str]:
        stop = [STOP] if self.may_stop(leg) else []
        return [*stop, PAUSE] if plotted and self.may_pause else stop

    def follow(self, ref: Ref, course: Course) -> None:
        """Make the move, or this part of it."""
        unit, end = self.unit, course.end
        turning_about = course.turns_at_risk
        legs = course.legs[:-1] if turning_about else course.legs
        unit.doings.leg = legs[-1] if legs else course.start
        flight.fly(ref, unit, [leg.pose for leg in legs])
        if turning_about:
            flight.come_about(ref, unit, self.about_turn, end)
        elif course.closed_by == STOP or not (course.risk or any(self.steps(end))):
            self.finish(ref)

    def finish(self, ref: Ref) -> None:
        leg = self.start
        if not (leg.spent or leg.turned or self.unit.is_structure):
            flight.hold(ref, self.unit)
        flight.end_move(self.unit, leg, self.band_of(leg), self.speed_of(leg))


def helm_of(sight: Seen, unit: Unit) -> Helm:
    return sight.kit.hooks.fold(Rule.helm, Helm(sight, unit), sight)
