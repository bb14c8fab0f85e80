"""How a card moves the Machine."""

from itertools import takewhile

from starhex._core.agenda import Step
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, Pose, column_row
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.deck import Card, Tableau
from starhex._games.silent_death.doomsday.machine import setting, the_machine
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.moving.hazards import fly, lane, short_of_ships, up_to_hazard

_MOVES = "{ship} moves {hexes:hex|hexes} to {where}, facing {facing}"
MOVED = Report("dm.moved", "DM-15", _MOVES + ".")
SHORT_OF_ASTEROID = Report("dm.short-of-asteroid", "DM-18", _MOVES + ", and stops for an asteroid.")
BLOCKED = Report("dm.blocked", "DM-18", "{ship} waits for an asteroid to pass.")
AT_THE_EDGE = Report("dm.at-the-edge", "DM-21", _MOVES + ", and stops at the side of the map.")
COMING_ROUND = Report("dm.coming-round", "DM-21", "{ship} stays at the edge, facing {facing}.")
_TURNS = {None: 0, "left": -1, "right": 1}


class CardMove(Step, frozen=True, tag="card-move"):
    card: int

    def run(self, ref: Ref) -> None:
        machine, card, tableau = the_machine(ref), setting(ref).cards[self.card], ref.memo(Tableau)
        if not machine.flying:
            return
        machine.doings.moved = True
        goal = ref.kit.scenario.side(machine.side).inward
        facing = goal if card.turn == "reorientate" else (machine.facing + _TURNS[card.turn]) % 6
        start, hexes = Pose(machine.at, facing), _distance(machine, card)
        ahead = lane(start, hexes)
        inside = list(takewhile(lambda pose: 0 <= pose.at.r < ref.kit.grid.rows, ahead))
        # With no hexes to move, only a Machine that already faces its goal is clear of the edge.
        gets_clear = (inside == ahead and _heads_for(facing, goal)) if hexes else facing == goal
        if tableau.at_side_edge and not gets_clear:
            _come_round(ref, machine, goal)
            return
        rocks = set(ref.board.asteroids.values())
        if hexes and machine.at.step(machine.facing) in rocks and ahead[0].at in rocks:
            ref.tell(BLOCKED, ship=machine.name)
            return
        clear = list(takewhile(lambda pose: pose.at not in rocks, inside))
        path = short_of_ships(ref, machine, up_to_hazard(ref, clear))
        end = path[-1].at if path else machine.at
        tableau.at_side_edge = path == inside != ahead and end in ref.kit.grid
        if end not in ref.kit.grid:
            tableau.left_by = "far" if _nearer_goal(ref, end, goal) else "entry"
        report = AT_THE_EDGE if tableau.at_side_edge else MOVED
        if clear != inside and end in ref.kit.grid:
            report = SHORT_OF_ASTEROID
        slowed = (Modifier("move damage", hexes - card.move, "DM-15"),) if hexes < card.move else ()
        turn = [start] if facing != machine.facing else []
        fly(ref, machine, turn + path, report, slowed, hexes=len(path), facing=COMPASS[facing])


def _distance(machine: Ship, card: Card) -> int:
    """DM-15."""
    return min(card.move, max(card.least, card.move - machine.drive_lost))


def _heads_for(facing: int, goal: int) -> bool:
    return (facing - goal) % 6 in (5, 0, 1)


def _nearer_goal(ref: Ref, off_map: Hex, goal: int) -> bool:
    left_to_the_east = column_row(off_map)[0] > ref.kit.grid.columns
    return left_to_the_east == (COMPASS[goal] == "E")


def _come_round(ref: Ref, machine: Ship, goal: int) -> None:
    """DM-21: one hexside toward its destination, on the spot."""
    to_the_right = (goal - machine.facing) % 6
    facing = (machine.facing + (1 if to_the_right <= 3 else -1)) % 6 if to_the_right else goal
    fly(ref, machine, [Pose(machine.at, facing)], COMING_ROUND, facing=COMPASS[facing])
