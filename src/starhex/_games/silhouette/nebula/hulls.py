"""SIL-48 to SIL-50: hulls, subtypes and roles, as a pack gives them."""

from typing import Annotated

from msgspec import Meta, Struct

from starhex._core.scenario import Name
from starhex._core.views import Art
from starhex._games.silhouette.ships.sheets import PLAIN_ART
from starhex._games.silhouette.ships.vehicles import Names, Positive, Speed
from starhex._games.silhouette.ships.weapons import Amount, Count, Rating


class Armour(Struct, frozen=True, forbid_unknown_fields=True):
    hull: Positive
    drive: Positive
    turret: Positive


class HullClass(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    size: Positive
    armour: Armour
    manoeuvre: Rating
    top: Speed
    shield: Amount
    armament: Count
    picks: Count
    hangar: Count  # squadrons, if it has one
    standard: Names  # the perks that every such ship has
    fire_control: Rating = 0
    sensors: Rating = 0
    comms: Rating = 0
    sensor_range: Positive = 60
    art: Art = PLAIN_ART


class Subtype(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    armour: Annotated[int, Meta(ge=-45, le=100)] = 0  # per cent
    manoeuvre: Rating = 0
    top: Rating = 0
    armament: Rating = 0
    fire_control: Rating = 0
    excludes: Names = ()


class Role(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    perks: Names
