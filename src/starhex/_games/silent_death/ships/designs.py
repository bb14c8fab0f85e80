"""A ship as a pack describes it, and the sheet that is worked out from that."""

from functools import cached_property
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._core.hooks import Hooks
from starhex._core.views import Art
from starhex._games.silent_death.ships.crews import NamedCrew, skills_of
from starhex._games.silent_death.ships.equipment import (
    Device,
    Equipment,
    assemble,
    equipment_types,
)
from starhex._games.silent_death.ships.tracks import (
    GUNBOAT_BOXES,
    Track,
    fighter_track,
    gunboat_tracks,
)
from starhex._games.silent_death.ships.weapons import (
    Count,
    Effects,
    Gun,
    Sides,
    Warhead,
    Weapon,
    guns,
)

Arc = Literal["F", "FQR", "RQR", "R", "RQL", "FQL"]
ARCS: tuple[Arc, ...] = get_args(Arc)  # by hexside, clockwise from the nose
Kind = Literal["fighter", "gunboat", "warhound"]
Rating = Annotated[int, Meta(ge=0, le=40)]
Number = Annotated[int, Meta(ge=0, le=10)]
PILOT = 0
PLAIN_ART = Art("M46 0L-34 32L-18 0L-34-32Z")


class Critical(Struct, frozen=True, forbid_unknown_fields=True):
    rolls: tuple[int, ...]
    text: str
    effects: Effects = ()


class CriticalChart(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    dice: tuple[Sides, Sides]
    results: tuple[Critical, ...]
    rule: str = "SD-25"


class PointDefence(Struct, frozen=True, forbid_unknown_fields=True):
    kills_on: Number = 0
    attacks: Number = 0


class Fitting(Struct, frozen=True, forbid_unknown_fields=True):
    """A gun, or a launcher with so many missiles. Crew member 0 is the pilot."""

    gun: str = ""
    missiles: Literal[0, 5, 10, 15, 20] = 0
    crew: Number = PILOT
    arcs: tuple[Arc, ...] | Literal["all"] = ("F",)
    shots: Count | None = None


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    tons: Annotated[int, Meta(ge=50, le=2000)]
    crew: Annotated[int, Meta(ge=1, le=10)]
    drive: Rating
    dv: Rating
    dr: Number
    bpv: Annotated[int, Meta(ge=1, le=10_000)]
    mounts: Annotated[tuple[Fitting, ...], Meta(max_length=30)] = ()
    kind: Kind = "fighter"
    torpedoes: dict[str, Annotated[int, Meta(ge=1, le=30)]] = {}
    decoys: Number = 0
    point_defence: PointDefence = PointDefence()
    damage_control: Number = 0
    torpedo_boxes: Count | None = None  # how many torpedoes its damage track is laid out for
    equipment: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    crewed_by: str = ""  # unless a scenario says otherwise
    criticals: str = ""  # by default, the chart named for fighters or for gunboats
    art: Art = PLAIN_ART


class Mount(Struct, frozen=True):
    gun: Gun | None  # None for a missile launcher
    crew: int
    arcs: tuple[int, ...]
    ammunition: int | None

    @property
    def name(self) -> str:
        return self.gun.name if self.gun else "Missile launcher"

    @property
    def arcs_text(self) -> str:
        return "all round" if len(self.arcs) == 6 else " ".join(ARCS[arc] for arc in self.arcs)


class Rack(Struct, frozen=True):
    warhead: Warhead
    count: int


class Sheet(Struct, frozen=True, dict=True):
    """A blank record sheet. It stands alone, so a save needs no pack."""

    name: str
    kind: Kind
    tons: int
    crew: int
    drive: int
    dv: int
    bpv: int
    tracks: tuple[Track, ...]
    mounts: tuple[Mount, ...]
    racks: dict[str, Rack]
    decoys: int
    point_defence: PointDefence
    damage_control: int
    criticals: CriticalChart
    art: Art
    equipment: tuple[dict[str, Any], ...]  # each piece's tag and numbers
    skills: dict[str, int]  # of its usual crew, if it has one

    @cached_property
    def gear(self) -> Hooks[Equipment]:
        types = equipment_types()
        return Hooks(msgspec.convert(each, types[each["unit"]]) for each in self.equipment)

    @cached_property
    def guns(self) -> list[tuple[int, Gun]]:
        """Each with the number of its mount."""
        return [(number, mount.gun) for number, mount in enumerate(self.mounts) if mount.gun]

    @cached_property
    def reach(self) -> int:
        """The longest range of any of its guns."""
        return max((gun.range[-1] for _, gun in self.guns), default=0)

    @property
    def can_hide(self) -> bool:
        return any(each.hides for each in self.gear.units)

    @cached_property
    def is_fighter(self) -> bool:
        return self.kind == "fighter"

    @cached_property
    def xs_to_destroy(self) -> int:
        return 1 if self.is_fighter else 2

    @cached_property
    def hull(self) -> int:
        """The fewest boxes that destroy a ship of this type."""
        return min(track.xs[self.xs_to_destroy - 1] for track in self.tracks)

    @cached_property
    def box_absorbs(self) -> int:
        return 2 if self.kind == "warhound" else 1  # SD-41


def draw_up(design: Design, catalogue: Catalogue) -> Sheet:
    racks = {}
    for name, count in design.torpedoes.items():
        entry = find("torpedo", name, catalogue.all(Warhead))
        racks[entry.id] = Rack(entry.value, count)
    chart = design.criticals or ("fighter" if design.kind == "fighter" else "gunboat")
    return Sheet(
        name=design.name,
        kind=design.kind,
        tons=design.tons,
        crew=design.crew,
        drive=design.drive,
        dv=design.dv,
        bpv=design.bpv,
        tracks=_tracks(design),
        mounts=tuple(_mount(fitting, design, catalogue) for fitting in design.mounts),
        racks=racks,
        decoys=design.decoys,
        point_defence=design.point_defence,
        damage_control=design.damage_control,
        criticals=find("critical chart", chart, catalogue.all(CriticalChart)).value,
        art=design.art,
        equipment=_equipment(design, catalogue),
        skills=crew_skills(design.crewed_by, catalogue),
    )


def crew_skills(name: str, catalogue: Catalogue) -> dict[str, int]:
    return skills_of(find("crew", name, catalogue.all(NamedCrew)).value, catalogue) if name else {}


def _equipment(design: Design, catalogue: Catalogue) -> tuple[dict[str, Any], ...]:
    fitted: dict[str, Equipment] = {}
    for name in design.equipment:
        piece = assemble(find("equipment", name, catalogue.all(Device)))
        if piece.id in fitted:
            raise StarhexError(f"The equipment {name!r} is listed twice.")
        twins = (each for each in fitted.values() if type(each) is type(piece))
        if not piece.stacks and (twin := next(twins, None)):
            raise StarhexError(f"The equipment {name!r} does the job of {twin.name}. Choose one.")
        if why := piece.why_not_fit(design):
            raise StarhexError(why)
        fitted[piece.id] = piece
    return tuple(msgspec.json.decode(msgspec.json.encode(list(fitted.values()))))


def _tracks(design: Design) -> tuple[Track, ...]:
    carried = sum(design.torpedoes.values())
    torpedoes = carried if design.torpedo_boxes is None else min(carried, design.torpedo_boxes)
    numbers = design.tons, design.drive, design.dr, len(design.mounts), torpedoes
    if design.kind == "fighter":
        return (fighter_track(*numbers),)
    if design.kind == "warhound" and design.tons != 2000:
        raise StarhexError("A warhound is 2000 tons (SD-41).")
    if design.tons not in GUNBOAT_BOXES:
        raise StarhexError("A gunboat is 1000, 1500 or 2000 tons (SD-39).")
    return tuple(gunboat_tracks(*numbers))


def _mount(fitting: Fitting, design: Design, catalogue: Catalogue) -> Mount:
    arcs = tuple(
        side for side, arc in enumerate(ARCS) if fitting.arcs == "all" or arc in fitting.arcs
    )
    if bool(fitting.gun) == bool(fitting.missiles):
        raise StarhexError("Each mount needs either a gun or some missiles.")
    name = fitting.gun or "launcher"
    if not arcs:
        raise StarhexError(f"The {name} needs an arc.")
    if fitting.crew >= design.crew:
        last = design.crew - 1
        raise StarhexError(f"The {name} is for crew member {fitting.crew}; they run 0 to {last}.")
    if fitting.crew == PILOT and arcs != (0,):
        raise StarhexError(f"The {name} is the pilot's, so its arc must be F alone (SD-14).")
    if fitting.missiles:
        return Mount(None, fitting.crew, arcs, fitting.missiles)
    entry = find("weapon", fitting.gun, guns(catalogue))
    gun = entry.value
    if fitting.shots is None:
        return Mount(gun, fitting.crew, arcs, gun.shots)
    most = next((w.value.most_shots for w in catalogue.all(Weapon) if w.id == entry.id), None)
    if most is None:
        raise StarhexError(f"The {name} cannot be given more shots (SD-22).")
    if fitting.shots > most:
        raise StarhexError(f"The {name} holds at most {most} shots (SD-22).")
    return Mount(gun, fitting.crew, arcs, fitting.shots)
