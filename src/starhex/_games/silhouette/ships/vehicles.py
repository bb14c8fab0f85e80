"""A crewed vehicle, a squadron or a structure, as a pack gives it. Each is one section."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._core.scenario import Name
from starhex._core.views import Art
from starhex._games.silhouette.ships.gear import Perk, one_of_each
from starhex._games.silhouette.ships.pilots import Crew, Pilot
from starhex._games.silhouette.ships.sheets import (
    PLAIN_ART,
    Blueprint,
    Compartment,
    Kind,
    Mode,
    Sheet,
    mounted,
)
from starhex._games.silhouette.ships.skills import QUALIFIED, QUALITIES
from starhex._games.silhouette.ships.weapons import Amount, Count, Rating, Weapon

Speed = Annotated[int, Meta(ge=0, le=30)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Names = Annotated[tuple[Name, ...], Meta(max_length=40)]


class OtherMode(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    top: Speed
    manoeuvre: Rating = 0
    stall: Speed = 0
    control_surfaces: bool = False
    ground: Speed = 0
    art: Art | None = None


class Vehicle(Blueprint, frozen=True):
    name: Name
    size: Positive
    armour: Positive
    kind: Kind = "vehicle"
    model: Name = ""
    crew: Positive = 1
    fitness: Rating = 0
    crewed_by: Name = ""  # its usual pilot
    mode: Name = "Cruise"  # the name of its first, which the next five keys describe
    top: Speed = 0
    manoeuvre: Rating = 0
    stall: Speed = 0
    control_surfaces: bool = False
    ground: Speed = 0
    modes: Annotated[tuple[OtherMode, ...], Meta(max_length=4)] = ()
    fire_control: Rating = 0
    sensors: Rating = 0
    comms: Rating = 0
    sensor_range: Positive = 40
    stealth: Count = 0
    heat_resistance: Amount = 0
    weapons: Names = ()
    perks: Names = ()
    cost: Amount = 0  # of a squadron, to its carrier
    art: Art = PLAIN_ART

    def draw_up(self, catalogue: Catalogue, crew: Crew = None) -> Sheet:
        crew = crew or self.crewed_by or QUALIFIED
        if isinstance(crew, str):
            pilot = find("pilot", crew, catalogue.all(Pilot)).value
            quality, fitness = pilot.quality, pilot.fitness
        else:
            quality, fitness = QUALITIES[crew], self.fitness
        weapons = [find("weapon", name, catalogue.all(Weapon)) for name in self.weapons]
        perks = [find("perk", name, catalogue.all(Perk)) for name in self.perks]
        for perk in (entry.value for entry in perks):
            if perk.needs_a_section:
                raise StarhexError(
                    f"{perk.name} needs a section of its own, which a vehicle lacks."
                )
        airframe = self.stall, self.control_surfaces, self.ground
        first = Mode(self.mode, self.top, self.manoeuvre, *airframe)
        modes = (first, *(Mode(**structs.asdict(mode)) for mode in self.modes))
        for mode in modes:
            if mode.stall > mode.top:
                speeds = f"its stall speed, {mode.stall}, is above its top speed, {mode.top}"
                raise StarhexError(f"It could never fly in {mode.name} mode: {speeds}.")
        return Sheet(
            name=self.name,
            kind=self.kind,
            model=self.model or self.kind,
            size=self.size,
            crew=self.crew,
            quality=None if isinstance(crew, str) else crew,
            pilot=quality.name if isinstance(crew, str) else "",
            skills=quality.skills,
            attributes={"fitness": fitness},
            sections=(Compartment("Hull", "core", self.armour),),
            modes=modes,
            mounts=tuple(mounted([(entry.id, entry.value) for entry in weapons])),
            fittings=one_of_each(entry.value.fitted(entry.id) for entry in perks),
            perk_count=len(perks),
            fire_control=self.fire_control,
            sensors=self.sensors,
            comms=self.comms,
            sensor_range=self.sensor_range,
            stealth=self.stealth,
            heat_resistance=self.heat_resistance,
            art=self.art,
        )
