"""Torpedoes: the chase and the explosion."""

from collections.abc import Sequence

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import Pose
from starhex._core.views import Cue
from starhex._games.silent_death.board import Hit, Share, Torpedo
from starhex._games.silent_death.harm.damage import strike
from starhex._games.silent_death.harm.effects import suffer
from starhex._games.silent_death.kit import Ref, Rule
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.pursuit import pursue

_CHASED = "{ship} is chased by {count:torpedo|torpedoes}"
CHASED = Report("sd.chased", "SD-30", _CHASED + ".")
CAUGHT = Report("sd.caught", "SD-30", _CHASED + ", and caught by {arrived}.")
EXPLODED = Report("sd.exploded", "SD-37", "{ship} is hit by {what}: {damage} damage.", "bad")
STRUCK = Report("sd.struck", "{rule}", "{ship} is hit by a {torpedo}.", "bad")


class Chase(Step, frozen=True, tag="chase"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if chasing := ref.board.tracking(ship):
            chase(ref, ship, chasing)


def chase(ref: Ref, ship: Ship, chasing: Sequence[Torpedo]) -> None:
    rocks = set(ref.board.asteroids.values())
    paths: dict[tuple[Pose, int, int], list[Pose]] = {}  # a stack flies as one
    cues = []
    for torpedo in chasing:
        warhead = ref.kit.warheads[torpedo.warhead]
        start = Pose(torpedo.at, torpedo.facing)
        key = start, warhead.speed, warhead.turn_cost
        if key not in paths:
            paths[key] = pursue(start, ship.at, warhead.speed, warhead.turn_cost, rocks)
        if path := paths[key]:
            torpedo.at, torpedo.facing = path[-1]
            cues.append(Cue("move", torpedo.id, path=tuple(path)))
    arrived = sum(torpedo.at == ship.at for torpedo in chasing)
    report = CAUGHT if arrived else CHASED
    ref.tell(report, *cues, ship=ship.name, count=len(chasing), arrived=arrived)


def explode(ref: Ref, ship: Ship, torpedoes: Sequence[Torpedo], *, head_on: bool = False) -> None:
    """SD-37. Each strikes the hexside by which it came, or the nose of a ship that flew into it."""
    by_track: dict[tuple[int, ...], list[Torpedo]] = {}
    for torpedo in torpedoes:
        del ref.board.torpedoes[torpedo.id]
        ship.doings.fired_on = True
        ref.books.hit(torpedo.side, ref.kit.warheads[torpedo.warhead].name, ship.side)
        came_from = ship.at.step(ship.facing if head_on else torpedo.facing + 3)
        if ref.kit.warheads[torpedo.warhead].dice:
            tracks = ship.tracks_facing(came_from if torpedo.at == ship.at else torpedo.at)
            by_track.setdefault(tracks, []).append(torpedo)
    hits = []
    for tracks, together in by_track.items():
        for blast in ref.kit.hooks.fold(Rule.blasts, [together]):
            shares = tuple(_roll_damage(ref, torpedo) for torpedo in blast)
            damage = sum(share.points for share in shares)
            cue = Cue("blast", blast[0].id, hit=True)
            what = f"{len(blast)} torpedoes" if blast[1:] else f"a {shares[0].weapon}"
            ref.tell(EXPLODED, cue, ship=ship.name, what=what, damage=damage)
            hits.append(Hit(ship.id, damage, tracks, blast[0].side, shares=shares))
    for torpedo in torpedoes:
        guidance = ref.kit.guidance[torpedo.warhead]
        if effects := guidance.warhead.effects:
            cue, name = Cue("blast", torpedo.id, hit=True), guidance.warhead.name
            ref.tell(STRUCK, cue, ship=ship.name, torpedo=name, rule=guidance.rule)
            suffer(ref, ship, effects)
    ref.then(*(strike(ref, hit) for hit in hits))


def _roll_damage(ref: Ref, torpedo: Torpedo) -> Share:
    warhead = ref.kit.warheads[torpedo.warhead]
    return Share(torpedo.side, warhead.name, sum(ref.roll([warhead.sides] * warhead.dice)))
