"""What a ship may do with its move: its points, its costs, and what lies in its way."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache

from msgspec import Struct

from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import Hex, hex_name
from starhex._core.reach import Arrival, Costs, Reach
from starhex._games.silent_death.kit import Rule, Seen
from starhex._games.silent_death.moving.hazards import tripwires
from starhex._games.silent_death.moving.manoeuvres import MANOEUVRES, Action, Leg, Manoeuvre, Risk
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.skills import tight_turn_die
from starhex._games.silent_death.ships.state import Ship

TURN_COST = 3  # SD-7


class Plotted(Struct, frozen=True):
    manoeuvre: Manoeuvre
    before: Leg
    after: Leg
    helm: "Helm"  # as it was before the step

    @property
    def risk(self) -> Risk | None:
        return self.manoeuvre.risk(self.helm, self.before, self.after)

    @property
    def next_helm(self) -> "Helm":
        if not isinstance(self.manoeuvre, Action):
            return self.helm
        ship = self.helm.ship.copy()
        self.manoeuvre.spend(ship)
        return Helm(self.helm.sight, ship)


class Helm:
    """What one ship may do with its move, as things stand."""

    def __init__(self, sight: Seen, ship: Ship) -> None:
        hooks, board, gear = sight.kit.hooks, sight.board, ship.sheet.gear
        self.sight = sight
        self.ship = ship
        self.grid = sight.kit.grid
        self.points = ship.movement_points
        self.least = min(self.points, gear.fold(Equipment.least_move, 0, ship))
        self.turn_cost = TURN_COST + ship.turn_penalty
        # A tight turn costs this much, and a roll of the die.
        self.tight_turn_cost = gear.fold(Equipment.tight_turn_cost, self.turn_cost, ship)
        self.tight_die = tight_turn_die(ship.pilot.piloting)
        # A ship too slow to pay for a turn may still make one as its whole move.
        self.costs = hooks.fold(Rule.costs, Costs(max(1, min(self.turn_cost, self.points))), ship)
        manoeuvres = gear.fold(Equipment.manoeuvres, MANOEUVRES, ship)
        for warhead in ship.torpedoes:
            manoeuvres += sight.kit.guidance[warhead].manoeuvres()
        manoeuvres = hooks.fold(Rule.manoeuvres, manoeuvres)
        self.manoeuvres = {each.id: each for each in manoeuvres}
        self.actions = [each for each in manoeuvres if isinstance(each, Action)]
        self.occupied = board.occupied(but=ship)
        self.asteroids = set(board.asteroids.values())
        self.torpedoes = {torpedo.at for torpedo in board.tracking(ship)}
        self.tripwires = tripwires(sight)

    def start(self) -> Leg:
        return Leg(self.ship.at, self.ship.facing, self.ship.at)

    def reach(self, leg: Leg) -> Reach:
        """Where it can go from a leg without a die being rolled."""
        return Reach(
            self.grid,
            leg.pose,
            max(0, self.points - leg.spent),
            self.costs,
            arrival=leg.arrival,
            least=max(0, self.least - leg.spent),
            blocked=(*self.asteroids, *self.torpedoes, *self.tripwires),
            occupied=self.occupied,
        )

    def hazard(self, at: Hex) -> Risk | None:
        if at not in self.grid:
            gone = Risk("danger", "Leaves the battle for good")
            return self.sight.kit.hooks.fold(Rule.leaving, gone, self.sight, self.ship, at)
        if at in self.asteroids:
            return Risk("danger", "Hits an asteroid: 5D12, and the move ends")
        if at in self.torpedoes:
            return Risk("danger", "Flies into a torpedo, with no defence")
        if tripped := self.tripwires.get(at):
            warheads = (self.sight.kit.warheads[each.warhead] for each in tripped)
            named = " and ".join(f"a {each.name} ({each.damage_text})" for each in warheads)
            return Risk("danger", f"Sets off {named}")
        return None

    def onward(self, leg: Leg, at: Hex, facing: int, cost: int, arrival: Arrival) -> Leg | None:
        """The next leg, if the ship can pay for it and would not be stranded on another ship."""
        if leg.spent + cost > self.points:
            return None
        if at not in self.occupied:
            return Leg(at, facing, at, leg.spent + cost, arrival)
        after = Leg(at, facing, leg.last_empty, leg.spent + cost, arrival)
        return after if self.can_fly_on(after) else None

    def can_fly_on(self, leg: Leg) -> bool:
        return any(each.flies and each.plot(self, leg) for each in self.manoeuvres.values())

    def steps(self, leg: Leg) -> Iterator[Plotted]:
        for manoeuvre in self.manoeuvres.values():
            if after := manoeuvre.plot(self, leg):
                yield Plotted(manoeuvre, leg, after, self)

    def actions_at(self, leg: Leg) -> list[Plotted]:
        return [Plotted(each, leg, leg, self) for each in self.actions if each.plot(self, leg)]

    def course(self, leg: Leg, steps: Sequence[str]) -> list[Plotted]:
        """Check a path. It is cut short at a risk, since the ship is asked again after one."""
        course, helm = [], self
        for number, step in enumerate(steps, 1):
            manoeuvre = helm.manoeuvres.get(step)
            if manoeuvre is None or (after := manoeuvre.plot(helm, leg)) is None:
                legal = ", ".join(plotted.manoeuvre.id for plotted in helm.steps(leg))
                raise IllegalAnswer(
                    f"Step {number}, {step[:30]!r}, is not allowed in hex {hex_name(leg.at)} with "
                    f"{max(0, helm.points - leg.spent)} MP left. Choose from: {legal}."
                )
            plotted = Plotted(manoeuvre, leg, after, helm)
            course.append(plotted)
            if manoeuvre.risk(helm, leg, after):
                break
            if manoeuvre.ends_move and number < len(steps):
                raise IllegalAnswer(f"Step {number}, {step!r}, ends the move, but more follow.")
            leg, helm = after, plotted.next_helm
        return course

    def stall_chance(self, points_left: int) -> Fraction:
        stalls = self.tight_die - (points_left - self.tight_turn_cost)
        return _share(min(max(stalls, 0), self.tight_die), self.tight_die)


_share = cache(Fraction)
