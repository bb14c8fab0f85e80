"""Flying a path, and what a ship may meet on the way: the edge, an asteroid or a torpedo."""

from collections.abc import Sequence

from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.hexes import Hex, Pose, hex_name
from starhex._core.views import Cue
from starhex._games.silent_death.board import Hit, Ship
from starhex._games.silent_death.damage import strike
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.torpedoes import explode

ASTEROID_DICE = (12,) * 5

FLED = Report("sd.fled", "SD-9", "{ship} leaves the map, and the battle.", "grave")
COLLIDED = Report("sd.collided", "SD-42", "{ship} and an asteroid collide: {damage} damage.", "bad")
BLUNDERED = Report(
    "sd.blundered", "SD-31", "{ship} flies into {count:torpedo|torpedoes}, with no defence.", "bad"
)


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
    entered = [pose.at for pose in path if pose.at != ship.at]
    came_from = [ship.at, *entered][-2:][0]
    if path:
        ship.at, ship.facing = path[-1]
    cues = [Cue("move", ship.id, path=tuple(path))] if path else []
    where = hex_name(ship.at) if ship.at in ref.kit.grid else "the edge"
    ref.tell(
        report, *cues, modifiers=modifiers, audience=None, ship=ship.name, where=where, **facts
    )
    if ship.at not in ref.kit.grid:
        ref.board.remove(ship, "fled")
        ref.tell(FLED, ship=ship.name)
        return
    for asteroid, at in list(ref.board.asteroids.items()):
        if entered and at == ship.at:
            # It strikes from straight on, seen from the hex that the ship came from.
            collide(ref, ship, asteroid, Hex(2 * at.q - came_from.q, 2 * at.r - came_from.r))
    if met := [torpedo for torpedo in ref.board.tracking(ship) if torpedo.at in entered]:
        ref.tell(BLUNDERED, ship=ship.name, count=len(met))
        explode(ref, ship, met, head_on=True)


def collide(ref: Ref, ship: Ship, asteroid: str, struck_from: Hex) -> None:
    del ref.board.asteroids[asteroid]
    damage = sum(ref.roll(ASTEROID_DICE))
    ref.tell(COLLIDED, Cue("blast", asteroid, hit=True), ship=ship.name, damage=damage)
    ref.then(strike(ref, Hit(ship.id, damage, ship.tracks_facing(struck_from), None)))


def lane(pose: Pose, hexes: int) -> list[Pose]:
    """The poses straight ahead."""
    return [Pose(pose.at.step(pose.facing, step), pose.facing) for step in range(1, hexes + 1)]


def up_to_hazard(ref: Ref, path: Sequence[Pose]) -> list[Pose]:
    """A path as far as the first asteroid or the first hex off the map, that hex included."""
    asteroids = set(ref.board.asteroids.values())
    for index, pose in enumerate(path):
        if pose.at in asteroids or pose.at not in ref.kit.grid:
            return list(path[: index + 1])
    return list(path)


def short_of_ships(ref: Ref, ship: Ship, path: Sequence[Pose]) -> list[Pose]:
    """A path as far as its last empty hex (SD-9)."""
    occupied, kept = ref.board.occupied(but=ship), list(path)
    while kept and kept[-1].at in occupied:
        kept.pop()
    return kept
