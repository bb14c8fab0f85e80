"""Flying a course that has been checked, a stretch at a time."""

from collections.abc import Sequence

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import COMPASS
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.moving.hazards import fly
from starhex._games.silent_death.moving.helm import Plotted
from starhex._games.silent_death.moving.manoeuvres import Action, Leg
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Ship

MOVED = Report("sd.moved", "SD-7", "{ship} flies to {where}, facing {facing} ({spent} MP).")


def follow(ref: Ref, ship: Ship, course: Sequence[Plotted]) -> int:
    """Only the last step can meet a hazard. Gives the MP spent, as far as equipment has been
    told."""
    told = course[0].before.spent
    stretch: list[Leg] = []
    for plotted in course:
        manoeuvre, before = plotted.manoeuvre, plotted.before
        acts = isinstance(manoeuvre, Action)
        if acts or (ship.gauges and _changes_by(ship, before.spent - told)):
            _fly(ref, ship, stretch)
            Flown(ship.id, before.spent - told).run(ref)
            stretch, told = [], before.spent
        if isinstance(manoeuvre, Action):
            manoeuvre.spend(ship)
            manoeuvre.enact(ref, ship)
        elif manoeuvre.flies:
            stretch.append(plotted.after)
    _fly(ref, ship, stretch)
    return told


def _changes_by(ship: Ship, points: int) -> bool:
    return points >= ship.sheet.gear.fold(Equipment.next_change, points + 1, ship)


def _fly(ref: Ref, ship: Ship, stretch: Sequence[Leg]) -> None:
    if stretch:
        ship.stopped, end = False, stretch[-1]
        path = [leg.pose for leg in stretch]
        fly(ref, ship, path, MOVED, facing=COMPASS[end.facing], spent=end.spent)


class Flown(Step, frozen=True, tag="flown"):
    ship_id: str
    points: int

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        for _, flown in ship.sheet.gear.overriding(Equipment.flown) if ship.flying else ():
            flown(ship, ref, self.points)
