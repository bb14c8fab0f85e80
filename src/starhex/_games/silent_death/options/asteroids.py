"""SD-42: a field of asteroids that all drift the same way."""

from itertools import filterfalse
from typing import ClassVar, Self

from starhex._core.agenda import Question, Step
from starhex._core.catalogue import Catalogue
from starhex._core.errors import StarhexError
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Compass, Grid, Hex, hex_at, within
from starhex._core.reach import bitboards
from starhex._core.scenario import Scenario
from starhex._core.views import Cue
from starhex._games.silent_death.board import room_on
from starhex._games.silent_death.kit import Ref, Rule
from starhex._games.silent_death.moving.hazards import collide
from starhex._games.silent_death.ships.weapons import Count
from starhex._games.silent_death.turn import before_initiative

SCATTERED = Report("sd.scattered", "SD-42", "{count:asteroid|asteroids} will drift {heading}.")
DRIFTED = Report("sd.asteroids-drift", "SD-42", "The asteroids drift {heading}.", "quiet")
CRUSHED = Report("sd.crushed", "SD-42", "An asteroid destroys a {torpedo}.")


class Asteroids(Rule, frozen=True, tag="asteroids"):
    priority: ClassVar[int] = -1  # they drift before ships do

    count: Count  # scattered at random
    at: tuple[tuple[int, int], ...] = ()  # and these, by column and row
    heading: Compass | None = None

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        for column, row in self.at:
            if hex_at(column, row) not in scenario.grid:
                raise StarhexError(f"The asteroid in {column},{row} is off the map.")
        if self.count + len(self.at) > (room := room_on(scenario.grid)):
            raise StarhexError(f"The map is too small: it holds {room} asteroids.")
        return self

    def set_up(self, steps: list[Step]) -> list[Step]:
        # After the ships that the rules place, so as to keep clear of them, but before any choice.
        place = next((n for n, step in enumerate(steps) if isinstance(step, Question)), len(steps))
        return [*steps[:place], Scatter(self.count, self.at, self.heading), *steps[place:]]

    def phases(self, steps: list[Step]) -> list[Step]:
        return before_initiative(steps, DriftAsteroids())


class Scatter(Step, frozen=True, tag="scatter-asteroids"):
    count: int
    at: tuple[tuple[int, int], ...]
    heading: Compass | None

    def run(self, ref: Ref) -> None:
        board, grid = ref.board, ref.kit.grid
        fixed = dict.fromkeys(hex_at(*spot) for spot in self.at)
        rocks = [at for at in fixed if at not in board.occupied()]
        # None starts next to a ship, which it could strike before anyone had moved.
        barred = {*rocks, *(at for ship in board.flying() for at in within(ship.at, 1))}
        free = list(filterfalse(barred.__contains__, bitboards(grid).hexes.values()))
        count = min(self.count, len(free))
        rocks += [free.pop(ref.state.dice.below(len(free))) for _ in range(count)]
        board.asteroids = {f"asteroid.{number}": at for number, at in enumerate(rocks, 1)}
        board.asteroid_heading = COMPASS.index(self.heading or ref.pick(COMPASS))
        ref.tell(SCATTERED, count=len(rocks), heading=COMPASS[board.asteroid_heading])


def drifted(grid: Grid, at: Hex, heading: int) -> Hex:
    return grid.wrapped(at.step(heading))


class DriftAsteroids(Step, frozen=True, tag="drift-asteroids"):
    def run(self, ref: Ref) -> None:
        board, heading = ref.board, ref.board.asteroid_heading
        if not board.asteroids:
            return
        board.asteroids = {
            name: drifted(ref.kit.grid, at, heading) for name, at in board.asteroids.items()
        }
        ref.tell(DRIFTED, heading=COMPASS[heading])
        ref.then(AsteroidsStrike())


class AsteroidsStrike(Step, frozen=True, tag="asteroids-strike"):
    def run(self, ref: Ref) -> None:
        board = ref.board
        rocks = {at: name for name, at in board.asteroids.items()}
        for torpedo in [each for each in board.torpedoes.values() if each.at in rocks]:
            del board.torpedoes[torpedo.id]
            name = ref.kit.warheads[torpedo.warhead].name
            ref.tell(CRUSHED, Cue("blast", torpedo.id, hit=True), torpedo=name)
        for ship in board.flying():
            if ship.at in rocks:
                collide(ref, ship, rocks[ship.at], ship.at.step(board.asteroid_heading + 3))
