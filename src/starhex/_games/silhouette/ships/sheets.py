"""A unit's record sheet: all about it that a battle does not change."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from starhex._core.catalogue import Catalogue
from starhex._core.hooks import Hooks
from starhex._core.survey import Survey
from starhex._core.views import Art
from starhex._games.silhouette.ships.gear import Gear, build
from starhex._games.silhouette.ships.pilots import Crew
from starhex._games.silhouette.ships.skills import Skill
from starhex._games.silhouette.ships.weapons import Weapon

HULL = 0  # the first section
Kind = Literal["vehicle", "squadron", "structure"]
Place = Literal["core", "aft", "mount", "bay"]  # the hull, the drive, a turret, an exposed module
PLAIN_ART = Art("M46 0L-10 22L-40 18L-32 0L-40-18L-10-22Z")


class Compartment(Struct, frozen=True):
    name: str
    place: Place
    armour: int


class Mount(Struct, frozen=True):
    id: str  # the weapon's, in its pack
    name: str
    weapon: Weapon
    section: int = HULL


class Mode(Struct, frozen=True):
    """A way of moving."""

    name: str
    top: Annotated[int, Meta(le=1000)]  # or a save could ask for a search with no end
    manoeuvre: int
    stall: int = 0  # the least MP that keep it in the air
    control_surfaces: bool = False
    ground: int = 0  # its Top speed once it has landed
    art: Art | None = None  # if it changes shape


class Sheet(Struct, frozen=True, dict=True, kw_only=True):
    name: str
    kind: Kind = "vehicle"
    model: str  # what sort of unit it is, in a few words
    size: int
    crew: int  # or a squadron's craft
    quality: int | None = None  # of its crew, if it has the kind that SIL-6 rates
    pilot: str = ""  # or the name of the one who flies it
    skills: dict[str, Skill]
    attributes: dict[str, int] = {}  # those that are ever tested by themselves
    sections: tuple[Compartment, ...]
    modes: tuple[Mode, ...]
    mounts: tuple[Mount, ...]
    fittings: tuple[dict[str, Any], ...] = ()
    perk_count: int = 0  # how many of those are not standard
    squadrons: tuple[str, ...] = ()
    fire_control: int = 0
    sensors: int = 0
    comms: int = 0
    sensor_range: int = 60
    stealth: int = 0
    heat_resistance: int = 0
    requires: str | None = None  # the conversion whose rules it needs
    art: Art = PLAIN_ART

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return {gear.id: gear for gear in map(build, self.fittings)}

    @cached_property
    def hooks(self) -> Hooks[Gear]:
        return Hooks(self.gear.values())

    @cached_property
    def drive(self) -> int:
        """The section that moves it."""
        return next((n for n, part in enumerate(self.sections) if part.place == "aft"), HULL)

    def skill(self, name: str) -> Skill:
        """One that is not listed, such as `gunnery_torpedoes`, falls back on its family's."""
        return self.skills.get(name) or self.skills.get(name.partition("_")[0]) or Skill(0)


class Blueprint(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack entry that can be fielded."""

    def draw_up(self, catalogue: Catalogue, crew: Crew = None) -> Sheet | None:
        """Its record sheet, unless it is yet to have a ship. Raises StarhexError if it cannot."""
        raise NotImplementedError

    def survey(self, catalogue: Catalogue) -> Survey:
        return Survey()


def mounted(weapons: list[tuple[str, Weapon]]) -> list[Mount]:
    """Mounts in the hull, numbered where there are several alike."""
    ids = [weapon_id for weapon_id, _ in weapons]
    mounts = []
    for index, (weapon_id, weapon) in enumerate(weapons):
        number = f" {ids[: index + 1].count(weapon_id)}" if ids.count(weapon_id) > 1 else ""
        mounts.append(Mount(weapon_id, weapon.name + number, weapon))
    return mounts
