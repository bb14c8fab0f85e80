"""A unit in battle: where it is, what it has lost, and what it has done this round."""

from collections.abc import Callable, Iterator
from typing import Annotated, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from msgspec import Meta, Struct, field

from starhex._core.hexes import Hex, Pose, distance
from starhex._core.refereeing.edicts import Edicts
from starhex._core.state import Link
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL, Mode, Sheet
from starhex._games.silhouette.ships.skills import actions_of

P = ParamSpec("P")
T = TypeVar("T")
G = TypeVar("G", bound=Gear)

DEAD = -5  # SIL-37: the penalty at which a system stops, and at which a dead one rolls
NOWHERE = Hex(0, 0)
Band = Literal["stationary", "half", "combat", "top"]
Status = Literal["waiting", "flying", "docked", "destroyed", "left", "out"]


def side_of(unit_id: str) -> str:
    """It needs no board, since a bot that looks ahead may not know of the unit."""
    return unit_id.partition(".")[0]


def combat_of(top: int) -> int:
    """SIL-14: the Combat speed that goes with a Top speed."""
    return (top + 1) // 2


class System(Struct, omit_defaults=True):
    """The state of a weapon, of a piece of gear, or of a section's electronics."""

    penalty: int = 0
    destroyed: bool = False
    stunned: int = 0  # activations for which damage keeps it off
    locked_by: str | None = None  # the enemy until whose next activation it is shut down
    wait: int = 0  # end phases until it is ready
    on: bool = False
    level: int = 0  # its owner's to use: a depth, a threshold, a number left
    subject: str = ""  # likewise: what it is set on

    @property
    def wrecked(self) -> bool:
        return self.destroyed or self.penalty <= DEAD

    @property
    def working(self) -> bool:
        return not (self.destroyed or self.penalty <= DEAD or self.stunned or self.locked_by)

    def rating(self, undamaged: int) -> int:
        return undamaged + self.penalty if self.working else DEAD

    def rest(self, recharge: int) -> None:
        """Be idle for so many rounds after this one."""
        self.wait = recharge + 1 if recharge else 0


class Gun(System, omit_defaults=True):
    ammunition: int | None = None
    fired: bool = False
    answered: bool = False  # has shot at a missile this round


class Section(Struct, omit_defaults=True):
    armour: int
    fire_control: System = field(default_factory=System)
    sensors: System = field(default_factory=System)
    comms: System = field(default_factory=System)
    lost: Literal["wrecked", "collapsed"] | None = None  # only a collapse can be repaired


class Condition(Struct, frozen=True, omit_defaults=True):
    """A passing help or hindrance to the rolls, or the movement, that `on` names."""

    label: str
    rule: str
    on: str
    value: int = 0
    dice: int = 0
    until: str | None = None  # the unit whose next activation ends it; else its first use does


class Leg(NamedTuple):
    """How far a move has come."""

    at: Hex
    facing: int
    spent: int = 0
    hexes: int = 0
    turned: int = 0  # hexsides in this hex, to the right
    way: int = 0  # 1 once it has gone ahead, -1 once it has reversed
    heading: int = 0  # the way that it was going when it last entered a hex
    altitude: int | None = None

    @property
    def pose(self) -> Pose:
        return Pose(self.at, self.facing)


class Doings(Struct, omit_defaults=True):
    """What a unit has declared and done this round."""

    extras: int = 0
    evading: bool = False
    unconscious: bool = False  # it can neither act nor defend
    activated: bool = False
    band: Band | None = None
    leg: Leg | None = None
    moved: bool = False
    done: list[str] = []  # the tags of the actions that it has taken
    designated_by: list[str] = []  # the sides whose Guided weapons it draws


class Unit(Struct, omit_defaults=True):
    id: str
    name: str
    side: str
    design: Link[Sheet]
    crew: int
    sections: list[Section]
    guns: list[Gun]
    gear: dict[str, System]
    mp_lost: list[Annotated[int, Meta(ge=-100)]]  # by mode
    status: Status = "waiting"
    carrier: str | None = None

    at: Hex = NOWHERE
    facing: int = 0
    altitude: int | None = None  # its level, where there are levels; 0 is the ground
    stalled: bool = False
    mode: int = 0
    at_top: bool = False
    speed: int = 0  # hexes in its latest move
    velocity: Hex | None = None  # under vector movement
    thrust_spent: int = 0  # its Burn Points, likewise
    doubles: list[Hex] = []  # where its look-alikes are, counted from where it is
    seems: Hex = NOWHERE  # where enemies take it to be, likewise

    actions: int = 0
    actions_lost: int = 0  # from its next activation
    shots: int = 0  # weapons fired since its last activation began
    manoeuvre_lost: int = 0
    power_failed: bool = False
    magazine_hit: bool = False  # it can neither move nor fire
    locked_by: str | None = None  # the hacker until whose next activation it can do nothing
    conditions: list[Condition] = []
    doings: Doings = field(default_factory=Doings)
    edicts: Edicts = ()

    @property
    def sheet(self) -> Sheet:
        return self.design.to

    @property
    def flying(self) -> bool:
        """On the map and in the battle, even if it has landed or is a structure."""
        return self.status == "flying"

    @property
    def pose(self) -> Pose:
        return Pose(self.at, self.facing)

    @property
    def landed(self) -> bool:
        return self.altitude == 0

    @property
    def form(self) -> Mode:
        """The mode that it is in."""
        return self.design.to.modes[self.mode]

    @property
    def art(self) -> str:
        return f"{self.design.key}/{self.mode}" if self.form.art else self.design.key

    @property
    def hull(self) -> Section:
        return self.sections[HULL]

    @property
    def is_squadron(self) -> bool:
        return self.sheet.kind == "squadron"

    @property
    def is_structure(self) -> bool:
        return self.sheet.kind == "structure"

    @property
    def free_actions(self) -> int:
        return self.fold(Gear.actions_a_round, 1 if self.is_squadron else actions_of(self.crew))

    @property
    def rated(self) -> int:
        """Its Top speed where it is, less the MP that damage has taken."""
        form = self.form
        full = form.ground if form.ground and self.landed else form.top
        return max(0, full - self.mp_lost[self.mode])

    @property
    def _unaided(self) -> int:
        stopped = self.power_failed or self.magazine_hit or self.locked_by
        if stopped or self.sections[self.design.to.drive].lost:
            return 0
        if not self.conditions:
            return self.rated
        hindrance = sum(each.value for each in self.conditions if each.on == "movement")
        return max(0, self.rated + hindrance)

    @property
    def top(self) -> int:
        return self.fold(Gear.top_speed, self._unaided)

    @property
    def combat(self) -> int:
        return self.fold(Gear.combat_speed, combat_of(top)) if (top := self._unaided) else 0

    @property
    def stays_at_top(self) -> bool:
        """Damage may have left it no speed above Combat."""
        return self.at_top and self.top > self.combat

    @property
    def manoeuvre(self) -> int:
        return self.form.manoeuvre - self.manoeuvre_lost

    @property
    def sensors(self) -> int:
        return self.hull.sensors.rating(self.sheet.sensors)

    @property
    def has_comms(self) -> bool:
        return self.sections[HULL].comms.working

    @property
    def can_dodge(self) -> bool:
        return bool(self.top) and not self.doings.unconscious

    def own_fire_control(self, section: int) -> int:
        return self.sections[section].fire_control.rating(self.sheet.fire_control)

    def gap(self, other: "Unit") -> int:
        """The levels between the two."""
        return abs((self.altitude or 0) - (other.altitude or 0))

    def range_to(self, other: "Unit") -> int:
        """SIL-19: each level between them counts as a hex."""
        return distance(self.at, other.at) + self.gap(other)

    def face(self, facing: int) -> None:
        """Turn, other than as a step of its move."""
        self.facing = facing
        if (leg := self.doings.leg) and not self.doings.moved:
            self.doings.leg = leg._replace(facing=facing)

    def carry_leg(self, offset: Hex) -> None:
        """It has been moved by so much, other than as a step: its own move goes on from there."""
        if (leg := self.doings.leg) and not self.doings.moved:
            self.doings.leg = leg._replace(at=leg.at.plus(offset))

    def can_use(self, mount: int) -> bool:
        """Whether a weapon is fit to fire, in this round or a later one."""
        gun, section = self.guns[mount], self.sections[self.sheet.mounts[mount].section]
        return not (gun.wrecked or gun.ammunition == 0 or section.lost or self.magazine_hit)

    def systems(self) -> Iterator[System]:
        for section in self.sections:
            yield from (section.fire_control, section.sensors, section.comms)
        yield from self.guns
        yield from self.gear.values()

    def works(self, gear: Gear) -> bool:
        return self.gear[gear.id].working and not self.sections[gear.section].lost

    def working(self, kind: type[G]) -> Iterator[G]:
        for gear in self.design.to.hooks.of_kind(kind):
            if self.works(gear):
                yield gear

    def fold(
        self,
        hook: Callable[Concatenate[Gear, T, "Unit", P], T],
        value: T,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Pass a value through each piece of working gear that overrides the hook."""
        for gear, method in self.design.to.hooks.overriding(hook):
            if self.works(gear):
                value = method(value, self, *args, **kwargs)
        return value

    def notify(
        self, hook: Callable[Concatenate[Gear, "Unit", P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        for gear, method in self.sheet.hooks.overriding(hook):
            if self.works(gear):
                method(self, *args, **kwargs)
