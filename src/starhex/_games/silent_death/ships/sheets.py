"""The blank record sheet that is worked out from a design."""

from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._core.hooks import Hooks
from starhex._core.views import Art
from starhex._games.silent_death.ships.construction import Builder
from starhex._games.silent_death.ships.crews import NamedCrew, skills_of
from starhex._games.silent_death.ships.designs import (
    ARCS,
    CriticalChart,
    Design,
    Fitting,
    Kind,
    PointDefence,
    Rating,
)
from starhex._games.silent_death.ships.equipment import Device, Equipment, assemble, equipment_types
from starhex._games.silent_death.ships.tracks import (
    GUNBOAT_BOXES,
    Track,
    fighter_track,
    gunboat_tracks,
    printed_tracks,
)
from starhex._games.silent_death.ships.weapons import Gun, Warhead, Weapon, guns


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
    drive: Rating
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
    tracks = _tracks(design)
    mounts = tuple(_mount(fitting, design, catalogue) for fitting in design.mounts)
    return Sheet(
        name=design.name,
        kind=design.kind,
        tons=design.tons,
        crew=design.crew,
        drive=design.drive,
        dv=design.dv,
        bpv=design.bpv or Builder(design, catalogue).points().spent,
        tracks=tracks,
        mounts=mounts,
        racks=racks,
        decoys=design.decoys,
        point_defence=design.point_defence,
        damage_control=design.damage_control,
        criticals=chart_of(design, catalogue),
        art=design.art,
        equipment=_equipment(design, catalogue),
        skills=crew_skills(design.crewed_by, catalogue),
    )


def chart_of(design: Design, catalogue: Catalogue) -> CriticalChart:
    if isinstance(design.criticals, CriticalChart):
        return design.criticals
    name = design.criticals or ("fighter" if design.kind == "fighter" else "gunboat")
    return find("critical chart", name, catalogue.all(CriticalChart)).value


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
        fitted[piece.id] = piece
    return tuple(msgspec.json.decode(msgspec.json.encode(list(fitted.values()))))


def _tracks(design: Design) -> tuple[Track, ...]:
    if design.kind == "fighter" and isinstance(design.dr, tuple):
        raise StarhexError("A fighter has one track, so 'dr' is one number (SD-24).")
    if design.tracks:
        if design.bpv is None:
            raise StarhexError("Only a ship as printed has its own 'tracks'. Give its bpv too.")
        return printed_tracks(design.tracks, design.drive, design.dr_by_track)
    carried = sum(design.torpedoes.values())
    torpedoes = carried if design.torpedo_boxes is None else min(carried, design.torpedo_boxes)
    tons, drive, dr, mounts = design.tons, design.drive, design.dr_by_track, len(design.mounts)
    if design.kind == "fighter":
        return (fighter_track(tons, drive, dr[0], mounts, torpedoes),)
    if design.kind == "warhound" and design.tons != 2000:
        raise StarhexError("A warhound is 2000 tons (SD-41).")
    if design.tons not in GUNBOAT_BOXES:
        raise StarhexError("A gunboat is 1000, 1500 or 2000 tons (SD-39).")
    return tuple(gunboat_tracks(tons, drive, dr, mounts, torpedoes))


def _mount(fitting: Fitting, design: Design, catalogue: Catalogue) -> Mount:
    arcs = fitting.hexsides
    if bool(fitting.gun) == bool(fitting.missiles):
        raise StarhexError("Each mount needs either a gun or some missiles.")
    name = fitting.gun or "launcher"
    if not arcs:
        raise StarhexError(f"The {name} needs an arc.")
    if fitting.crew >= design.crew:
        last = design.crew - 1
        raise StarhexError(f"The {name} is for crew member {fitting.crew}; they run 0 to {last}.")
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
