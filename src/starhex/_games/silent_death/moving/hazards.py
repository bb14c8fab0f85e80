"""Flying a path, and what a ship may meet on the way: the edge, an asteroid or a torpedo."""

from collections.abc import Callable, Sequence
from typing import Any

from starhex._core.agenda import Step
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.hexes import Hex, Pose, hex_name
from starhex._core.views import Cue
from starhex._games.silent_death.board import Hit, Torpedo
from starhex._games.silent_death.harm.damage import strike
from starhex._games.silent_death.hiding import expose
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.torpedoes import explode

ASTEROID_DICE = (12,) * 5

FLED = Report("sd.fled", "SD-9", "{ship} leaves the map, and the battle.", "grave")
COLLIDED = Report("sd.collided", "SD-42", "{ship} and an asteroid collide: {damage} damage.", "bad")
BLUNDERED = Report(
    "sd.blundered", "SD-31", "{ship} flies into {count:torpedo|torpedoes}, with no defence.", "bad"
)
SET_OFF = Report("sd.set-off", "{rule}", "{ship} sets off a {torpedo}.", "bad")
CARRIED_ON = Report("sd.carried-on", "SD-31", "{ship} carries on to {where}.", "quiet")


def tripwires(sight: Seen) -> dict[Hex, list[Torpedo]]:
    """What lies in wait in each hex, for any ship."""
    found: dict[Hex, list[Torpedo]] = {}
    for torpedo in sight.board.torpedoes.values():
        for at in sight.kit.guidance[torpedo.warhead].tripwire(torpedo):
            found.setdefault(at, []).append(torpedo)
    return found


def fly(
    ref: Ref,
    ship: Ship,
    path: Sequence[Pose],
    report: Report,
    modifiers: tuple[Modifier, ...] = (),
    /,
    **facts: str | int,
) -> None:
    """Move a ship along a path whose legality is settled, and set off whatever it meets."""
    end = path[-1].at if path else ship.at
    where = hex_name(end) if end in ref.kit.grid else "the edge"
    flown = path
    if ref.board.torpedoes:
        torpedoes = {*(each.at for each in ref.board.tracking(ship)), *tripwires(ref)} - {ship.at}
        flown = _as_far_as(path, torpedoes.__contains__)
    trail = [ship.at, *[pose.at for pose in flown]]
    if flown:
        ship.at, ship.facing = flown[-1]
    cues = [Cue("move", ship.id, path=tuple(flown))] if flown else []
    told: dict[str, Any] = {"ship": ship.name, "where": where, **facts}
    ref.tell(report, *cues, modifiers=modifiers, audience=ship.witnesses, **told)
    if ship.at not in ref.kit.grid:
        ref.board.remove(ship, "fled")
        ref.tell(FLED, ship=ship.name)
        return
    if rest := path[len(flown) :]:
        ref.then(CarryOn(ship.id, tuple(rest)))
    if left_behind := [at for at in trail if at != ship.at]:
        _enter(ref, ship, left_behind[-1])


class CarryOn(Step, frozen=True, tag="carry-on"):
    """The rest of a move that the ship does not steer, once a torpedo has done its damage."""

    ship_id: str
    path: tuple[Pose, ...]

    def run(self, ref: Ref) -> None:
        if (ship := ref.board.ships[self.ship_id]).flying:
            fly(ref, ship, self.path, CARRIED_ON)


def _enter(ref: Ref, ship: Ship, came_from: Hex) -> None:
    for asteroid in [name for name, at in ref.board.asteroids.items() if at == ship.at]:
        # It strikes from straight on, seen from the hex that the ship came from.
        collide(ref, ship, asteroid, ship.at.plus(ship.at.since(came_from)))
    if not ref.board.torpedoes:
        return
    if met := ref.board.arrived(ship):
        ref.tell(BLUNDERED, ship=ship.name, count=len(met))
        explode(ref, ship, met, head_on=True)
    set_off(ref, ship, tripwires(ref).get(ship.at, []))


def set_off(ref: Ref, ship: Ship, torpedoes: Sequence[Torpedo]) -> None:
    """Each goes off where it lies, and strikes the side of the ship that faces it."""
    for torpedo in torpedoes:
        expose(ref, ship)
        guidance = ref.kit.guidance[torpedo.warhead]
        ref.tell(SET_OFF, ship=ship.name, torpedo=guidance.warhead.name, rule=guidance.rule)
        explode(ref, ship, [torpedo], head_on=True)


def collide(ref: Ref, ship: Ship, asteroid: str, struck_from: Hex) -> None:
    expose(ref, ship)
    del ref.board.asteroids[asteroid]
    damage = sum(ref.roll(ASTEROID_DICE))
    ref.tell(COLLIDED, Cue("blast", asteroid, hit=True), ship=ship.name, damage=damage)
    ref.then(strike(ref, Hit(ship.id, damage, ship.tracks_facing(struck_from), None)))


def lane(pose: Pose, hexes: int) -> list[Pose]:
    """The poses straight ahead."""
    return [Pose(pose.at.step(pose.facing, step), pose.facing) for step in range(1, hexes + 1)]


def up_to_hazard(sight: Seen, path: Sequence[Pose]) -> list[Pose]:
    """A path as far as the first asteroid or the first hex off the map, that hex included."""
    asteroids = set(sight.board.asteroids.values())
    return _as_far_as(path, lambda at: at in asteroids or at not in sight.kit.grid)


def _as_far_as(path: Sequence[Pose], halts: Callable[[Hex], bool]) -> list[Pose]:
    for index, pose in enumerate(path):
        if halts(pose.at):
            return list(path[: index + 1])
    return list(path)


def short_of_ships(ref: Ref, ship: Ship, path: Sequence[Pose]) -> list[Pose]:
    """A path as far as its last empty hex (SD-9)."""
    occupied, kept = ref.board.occupied(but=ship), list(path)
    while kept and kept[-1].at in occupied:
        kept.pop()
    return kept
