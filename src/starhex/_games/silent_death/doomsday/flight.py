"""How a card moves a ship of either kind."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Pose, bearings
from starhex._games.silent_death.doomsday.deck import Card
from starhex._games.silent_death.doomsday.instruction import nearest_first
from starhex._games.silent_death.doomsday.setting import goal_facing
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.hazards import fly
from starhex._games.silent_death.ships.state import Ship

MOVES = "{ship} moves {hexes:hex|hexes} to {where}, facing {facing}"
MOVED = Report("dm.moved", "DM-15", MOVES + ".")
SHORT_OF_ASTEROID = Report("dm.short-of-asteroid", "DM-18", MOVES + ", and stops for an asteroid.")
BLOCKED = Report("dm.blocked", "DM-18", "{ship} waits for an asteroid to pass.")
LEAPT = Report("dm.leapt", "DM-24", MOVES + ", leaping over an asteroid.")


class Course(NamedTuple):
    """A card's move, before it is made."""

    start: Pose  # after the card's turn
    path: list[Pose]
    report: Report
    rams: Ship | None = None

    @property
    def end(self) -> Pose:
        return self.path[-1] if self.path else self.start


def card_facing(sight: Seen, ship: Ship, card: Card) -> int:
    match card.turn:
        case "left":
            return (ship.facing - 1) % 6
        case "right":
            return (ship.facing + 1) % 6
        case "reorientate":
            return goal_facing(sight)
        case "nearest" if prey := nearest_first(sight, ship):
            ways = bearings(ship.at, prey[0].at)
            return ship.facing if ship.facing in ways else turned_toward(ship.facing, ways[0])
    return ship.facing


def card_hexes(ship: Ship, card: Card) -> int:
    """DM-15 and DM-25."""
    return 0 if ship.handicap.no_engines else max(card.least, card.move - ship.drive_lost)


def turned_toward(facing: int, wanted: int) -> int:
    """One hexside, by the shorter way round."""
    to_the_right = (wanted - facing) % 6
    return (facing + (1 if to_the_right <= 3 else -1)) % 6 if to_the_right else facing


def heads_for(facing: int, goal: int) -> bool:
    return (facing - goal) % 6 in (5, 0, 1)


def between_the_sides(sight: Seen, lane: Sequence[Pose]) -> list[Pose]:
    return list(takewhile(lambda pose: 0 <= pose.at.r < sight.kit.grid.rows, lane))


def plot(
    sight: Seen,
    ship: Ship,
    card: Card,
    facing: int,
    lane: Sequence[Pose],
    rammable: Iterable[Ship] = (),
) -> Course:
    """How far along a lane a card takes a ship, for the asteroids and ships that lie in it."""
    grid, rocks = sight.kit.grid, set(sight.board.asteroids.values())
    in_the_way = {} if card.leap else {other.at: other for other in rammable}
    halts = set() if card.leap else rocks | in_the_way.keys()
    if lane and {ship.at.step(ship.facing), lane[0].at} <= rocks & halts:
        return Course(ship.pose, [], BLOCKED)
    path, halt = [], None
    for pose in lane:
        if pose.at in halts:
            halt = pose.at
            break
        path.append(pose)
        if pose.at not in grid:
            break
    taken = rocks | sight.board.occupied(but=ship).keys()
    while path and path[-1].at in taken:
        path.pop()
    report = SHORT_OF_ASTEROID if halt in rocks else MOVED
    if any(pose.at in rocks for pose in path):
        report = LEAPT
    return Course(Pose(ship.at, facing), path, report, in_the_way.get(halt) if halt else None)


def follow(ref: Ref, ship: Ship, card: Card, course: Course) -> None:
    if course.report is BLOCKED:
        ref.tell(BLOCKED, ship=ship.name)
        return
    lost = card.move - card_hexes(ship, card)
    slowed = (Modifier("Drive lost", -lost, "DM-15"),) if lost else ()
    path = course.path if course.start == ship.pose else [course.start, *course.path]
    facing = COMPASS[course.end.facing]
    fly(ref, ship, path, course.report, slowed, hexes=len(course.path), facing=facing)
