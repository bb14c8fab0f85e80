"""One ship in a battle: her crew, her damage and what she has done this turn."""

from bisect import bisect
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field, json

from starhex._core.dice import Modifier
from starhex._core.hexes import Hex, Pose, bearings
from starhex._core.refereeing.edicts import EVERY_ROLL, Edicts, after_rolling, modifiers_on
from starhex._core.state import Link
from starhex._core.viewpoints import REFEREE
from starhex._games.silent_death.ships.designs import PILOT, seat_title
from starhex._games.silent_death.ships.equipment import Equipment, Gauge, Roll
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.tracks import TRACK_BY_HEXSIDE

DRIFTING_DV = 5  # SD-11


class Crew(Struct):
    piloting: int  # 0 for a gunner
    gunnery: int
    dead: bool = False
    dazed: int = 0  # turns, this one included

    @property
    def active(self) -> bool:
        return not (self.dead or self.dazed)


class MountState(Struct):
    ammunition: int | None
    lost: bool = False
    penalty: int = 0  # to hit


class Damage(Struct):
    crossed: int = 0
    deepest: int = 0  # repairs lower `crossed`, but a symbol only ever strikes once


class Handicap(Struct):
    """What criticals do to one turn."""

    most_points: int | None = None
    controls_locked: bool = False
    no_engines: bool = False
    no_weapons: bool = False


class Launch(NamedTuple):
    ship: str
    warhead: str
    target: str
    torpedoes: int


class Doings(Struct):
    """What a ship has done this turn."""

    moved: bool = False
    fired: bool = False
    fired_on: bool = False
    dodged: bool = False
    rammed: bool = False
    tried_to_lock: list[int] = []  # crew members
    spare_points: int = 0  # left over when it chose to end its move
    launched: dict[str, int] = {}  # by warhead
    announced: list[Launch] = []  # and not yet away


class Defences(Struct):
    """What a ship has used since its defences were last refreshed."""

    countermeasure: bool = False
    missile_jam: bool = False
    point_defence: int = 0


class Ship(Struct, kw_only=True):
    id: str
    name: str
    side: str
    design: Link[Sheet]
    crew: list[Crew]
    mounts: list[MountState]
    torpedoes: dict[str, int]
    damage: list[Damage]
    # A referee may have "removed" her, or brought her on hidden, and so last seen as "unknown".
    status: Literal["waiting", "flying", "destroyed", "fled", "removed", "unknown"] = "waiting"
    at: Hex = Hex(0, 0)
    facing: int = 0
    decoys: int = 0
    point_defence: int = 0  # attacks a turn
    dv_lost: int = 0
    turn_penalty: int = 0
    drive_drained: Annotated[int, Meta(ge=0)] = 0
    can_jam: bool = True
    can_lock: bool = True
    turns_tight: bool = True
    stopped: bool = False  # by a full stop (SD-12)
    hidden: bool = False
    gauges: dict[str, Gauge] = {}  # by equipment
    handicap: Handicap = field(default_factory=Handicap)
    next_handicap: Handicap = field(default_factory=Handicap)
    doings: Doings = field(default_factory=Doings)
    used: Defences = field(default_factory=Defences)
    edicts: Edicts = ()

    def copy(self) -> "Ship":
        bare = json.encode(self, enc_hook=lambda _: None)
        return json.decode(bare, type=Ship, dec_hook=lambda *_: self.design)

    @property
    def sheet(self) -> Sheet:
        return self.design.to

    @property
    def flying(self) -> bool:
        return self.status == "flying"

    @property
    def pose(self) -> Pose:
        return Pose(self.at, self.facing)

    @property
    def pilot(self) -> Crew:
        return self.crew[PILOT]

    @property
    def can_launch(self) -> bool:
        """Torpedoes belong to no one crew member, but need somebody (SD-29)."""
        manned = any(member.active for member in self.crew)
        return self.flying and manned and not self.why_holds_fire

    @property
    def why_only_moves(self) -> str | None:
        return self.sheet.gear.fold(Equipment.why_only_moves, None, self) if self.gauges else None

    @property
    def why_holds_fire(self) -> str | None:
        return "Its weapons have no power." if self.handicap.no_weapons else self.why_only_moves

    @property
    def can_turn_tight(self) -> bool:
        return self.sheet.is_fighter and self.turns_tight

    def is_hidden_from(self, side: str | None) -> bool:
        return self.hidden and side not in (self.side, REFEREE)

    @property
    def witnesses(self) -> tuple[str, ...] | None:
        """The sides that see what it does, or None for all."""
        return (self.side,) if self.hidden else None

    @property
    def drive_lost(self) -> int:
        lost, tracks = self.drive_drained, self.design.to.tracks
        for number, damage in enumerate(self.damage):
            lost += tracks[number].drive_lost[damage.crossed]
        return lost

    @property
    def engines(self) -> int:
        """The Drive that it could use now (SD-11)."""
        if self.handicap.no_engines or not self.crew[PILOT].active:
            return 0
        return max(0, self.design.to.drive - self.drive_lost)

    @property
    def drive(self) -> int:
        return 0 if self.stopped else self.engines

    @property
    def can_boost(self) -> bool:
        return self.engines > 0 and self.handicap.most_points is None

    @property
    def boost(self) -> int:
        return self.sheet.gear.fold(Equipment.boost, 0, self) if self.gauges else 0

    @property
    def movement_points(self) -> int:
        most, engines = self.handicap.most_points, self.engines
        if most is not None:
            return min(engines, most)
        return engines and engines + self.boost

    def modifiers(self, roll: Roll) -> tuple[Modifier, ...]:
        own = self.sheet.gear.fold(Equipment.modifiers, [], self, roll) if self.gauges else ()
        return (*own, *self.edicts_on(roll)) if self.edicts else tuple(own)

    def edicts_on(self, roll: str) -> tuple[Modifier, ...]:
        return modifiers_on(self.edicts, (roll, EVERY_ROLL))

    def has_rolled(self, roll: str) -> None:
        self.edicts = after_rolling(self.edicts, (roll, EVERY_ROLL))

    @property
    def dv(self) -> int:
        dv = max(1, self.sheet.dv - self.dv_lost)
        return dv if self.drive else min(dv, DRIFTING_DV)

    @property
    def tpv(self) -> int:
        return self.sheet.bpv + sum([member.piloting + member.gunnery for member in self.crew])

    def dr(self, track: int) -> int:
        return self.sheet.tracks[track].dr[self.damage[track].crossed]

    def boxes_to_destroy(self, track: int) -> int:
        """How many more boxes, all on this track, would finish it."""
        needed = self.sheet.xs_to_destroy - self.xs_crossed
        damage = self.damage[track]
        xs = self.sheet.tracks[track].xs
        return xs[bisect(xs, damage.deepest) + needed - 1] - damage.crossed if needed > 0 else 0

    @property
    def xs_crossed(self) -> int:
        crossed, tracks = 0, self.sheet.tracks
        for number, damage in enumerate(self.damage):
            crossed += bisect(tracks[number].xs, damage.deepest)
        return crossed

    def arcs_to(self, there: Hex) -> list[int]:
        """The arcs that hold a hex, as hexsides clockwise from the nose."""
        return [(bearing - self.facing) % 6 for bearing in bearings(self.at, there)]

    def tracks_facing(self, there: Hex) -> tuple[int, ...]:
        """The tracks that an attack from a hex may strike (SD-40)."""
        if self.sheet.is_fighter:
            return (0,)
        return tuple(sorted({TRACK_BY_HEXSIDE[arc] for arc in self.arcs_to(there)}))

    def sturdiest(self, tracks: tuple[int, ...]) -> int:
        if len(tracks) == 1:
            return tracks[0]
        return max(tracks, key=lambda track: (self.boxes_to_destroy(track), self.dr(track)))

    def track_struck_from(self, there: Hex) -> int:
        """Where the defender has a choice, this is the one that she is expected to make."""
        return self.sturdiest(self.tracks_facing(there))

    def can_use(self, mount: int) -> bool:
        state = self.mounts[mount]
        manned = self.crew[self.sheet.mounts[mount].crew].active
        return manned and not state.lost and state.ammunition != 0


def crew_title(ship: Ship, member: int) -> str:
    return seat_title(member, len(ship.crew))
