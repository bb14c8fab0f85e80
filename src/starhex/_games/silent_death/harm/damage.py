"""A hit lands: boxes are crossed off, and the symbols in them take effect."""

from collections.abc import Sequence
from typing import ClassVar

from starhex._core.agenda import Choice, Question, Step
from starhex._core.events import Report
from starhex._core.views import Cue, Order
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Hit
from starhex._games.silent_death.guns.attack import boxes_lost
from starhex._games.silent_death.harm.criticals import RollCritical
from starhex._games.silent_death.harm.effects import suffer
from starhex._games.silent_death.harm.losses import LoseMount, LoseTorpedo, destroy
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.tracks import CRITICAL, MOUNT_MARKS, TORPEDO_MARKS
from starhex._games.silent_death.ships.weapons import Effect

ABSORBED = Report("sd.absorbed", "SD-20", "{ship} shrugs off {points} damage (DR {dr}).", "quiet")
DAMAGED = Report(
    "sd.damaged", "SD-20", "{ship} loses {boxes:box|boxes}: {points} damage less DR {dr}.", "bad"
)
SIDE_DAMAGED = Report(
    "sd.side-damaged",
    "SD-40",
    "{ship} loses {boxes:box|boxes} on the {track} track: {points} damage less DR {dr}.",
    "bad",
)
WARHOUND_DAMAGED = Report(
    "sd.warhound-damaged",
    "SD-41",
    "{ship} loses {boxes:box|boxes} on the {track} track: {points} damage less DR {dr}, halved.",
    "bad",
)
_DAMAGED = {"fighter": DAMAGED, "gunboat": SIDE_DAMAGED, "warhound": WARHOUND_DAMAGED}
SLOWED = Report("sd.slowed", "SD-23", "{ship} is down to Drive {drive}.", "bad")


def strike(ref: Ref, hit: Hit) -> "Strike":
    return Strike(ref.board.ships[hit.target].side, hit)


class LandHits(Step, frozen=True, tag="land-hits"):
    """Apply the shots that have been rolled, one at a time (SD-15)."""

    def run(self, ref: Ref) -> None:
        ref.then(*(strike(ref, hit) for hit in ref.board.hits))
        ref.board.hits.clear()


class Strike(Question, frozen=True, tag="strike"):
    """The defender has a choice only when a gunboat is hit from the boundary of two tracks."""

    rule: ClassVar[str] = "SD-40"
    order: ClassVar[Order] = orders.TRACKS

    hit: Hit

    def unit(self) -> str:
        return self.hit.target

    def prompt(self, sight: Seen) -> str:
        ship = sight.board.ships[self.hit.target]
        return f"{ship.name} is hit for {self.hit.points}. Which side takes it?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = sight.board.ships[self.hit.target]
        tracks = self.hit.tracks if ship.flying else ()
        return [
            Choice(f"track-{n}", f"{ship.sheet.tracks[n].name}, DR {ship.dr(n)}", n) for n in tracks
        ]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        tracks = self.hit.tracks
        return choices[tracks.index(sight.board.ships[self.hit.target].sturdiest(tracks))]

    def answer(self, ref: Ref, track: int) -> None:
        hit, ship = self.hit, ref.board.ships[self.hit.target]
        dr = 0 if hit.ignores_dr else ship.dr(track)
        boxes = boxes_lost(hit.points, dr, ship.sheet.box_absorbs)
        if not boxes:
            ref.tell(ABSORBED, ship=ship.name, points=hit.points, dr=dr)
            return
        if hit.effect:
            suffer(ref, ship, [Effect(hit.effect, boxes)])
            return
        ref.tell(
            _DAMAGED[ship.sheet.kind],
            Cue("blast", ship.id, text=f"-{boxes}"),
            ship=ship.name,
            boxes=boxes,
            points=hit.points,
            dr=dr,
            track=ship.sheet.tracks[track].name.lower(),
        )
        _credit(ref, hit, ship, min(boxes, ship.boxes_to_destroy(track)))
        cross_off(ref, ship, track, boxes, hit.attacker or ship.side)


def _credit(ref: Ref, hit: Hit, ship: Ship, boxes: int) -> None:
    """Deal the boxes out in proportion to the damage that each weapon rolled."""
    points = hit.points
    for share in hit.shares:
        part = round(boxes * share.points / points)
        ref.books.damaged(share.side, share.weapon, ship.side, part)
        boxes, points = boxes - part, points - share.points


def cross_off(ref: Ref, ship: Ship, track: int, boxes: int, attacker: str) -> None:
    marks, damage = ship.sheet.tracks[track].boxes, ship.damage[track]
    drive_lost = ship.drive_lost
    damage.crossed = min(len(marks), damage.crossed + boxes)
    fresh = marks[damage.deepest : damage.crossed]
    damage.deepest = max(damage.deepest, damage.crossed)
    if ship.xs_crossed >= ship.sheet.xs_to_destroy:
        destroy(ref, ship)
        return
    if ship.drive_lost > drive_lost:
        ref.tell(SLOWED, ship=ship.name, drive=ship.engines)
    choosers = (ship.side, attacker)
    steps: list[Step] = []
    for mark in fresh:
        if mark in MOUNT_MARKS:
            steps.append(LoseMount(choosers[MOUNT_MARKS.index(mark)], ship.id))
        elif mark in TORPEDO_MARKS:
            steps.append(LoseTorpedo(choosers[TORPEDO_MARKS.index(mark)], ship.id))
        elif mark == CRITICAL:
            steps.append(RollCritical(ship.id))
    ref.then(*steps)
