"""Builds a record sheet from a hull, its subtypes, a role, perks and weapons."""

from collections.abc import Iterator
from itertools import permutations
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.events import counted
from starhex._core.scenario import Name
from starhex._core.views import Art
from starhex._games.silhouette.nebula.gunnery import ForWeapons, Oversized
from starhex._games.silhouette.nebula.hangar import BAY_ARMOUR, Hangar
from starhex._games.silhouette.nebula.hulls import HullClass, Role, Subtype
from starhex._games.silhouette.ships.gear import Perk, build, one_of_each
from starhex._games.silhouette.ships.sheets import HULL, Compartment, Mode, Mount, Sheet, mounted
from starhex._games.silhouette.ships.skills import Situation, Skill, SkillName
from starhex._games.silhouette.ships.vehicles import Names, Vehicle
from starhex._games.silhouette.ships.weapons import Arc, Row, Weapon

DRIVE = 1
POINTS_PER_ARMAMENT = 40  # NEB-14


class Chosen(Struct, frozen=True, forbid_unknown_fields=True):
    """A perk, with whatever its owner must choose about it."""

    perk: Name
    weapons: Names | None = None
    row: Row | None = None
    arc: Arc | None = None
    task: SkillName | Situation | None = None
    model: Name | None = None


class Ship(Struct, frozen=True, forbid_unknown_fields=True):
    hull: Name
    subtypes: Annotated[tuple[Name, ...], Meta(max_length=2)] = ()
    role: Name | None = None
    perks: Annotated[tuple[Name | Chosen, ...], Meta(max_length=20)] = ()
    weapons: Names = ()
    squadrons: Names = ()


class Shipwright:
    def __init__(self, ship: Ship, catalogue: Catalogue) -> None:
        self.ship = ship
        self.catalogue = catalogue
        self.hull = find("hull", ship.hull, catalogue.all(HullClass))
        self.subtypes = [find("subtype", name, catalogue.all(Subtype)) for name in ship.subtypes]
        self.role = find("role", ship.role, catalogue.all(Role)).value if ship.role else None
        self.squadrons = [find("squadron", n, self._squadron_kinds()) for n in ship.squadrons]
        armour = self.hull.value.armour
        self.sections = [
            Compartment("Hull", "core", self._scaled(armour.hull)),
            Compartment("Drive", "aft", self._scaled(armour.drive)),
        ]
        bought = [self._weapon(name) for name in ship.weapons]
        self.mounts = [self._house(m) for m in mounted([(e.id, e.value) for e in bought])]
        self.fittings: list[dict[str, Any]] = []
        for perk in (*ship.perks, *(self.role.perks if self.role else ())):
            self._fit(perk if isinstance(perk, Chosen) else Chosen(perk))
        self.perks = len(self.fittings)
        for perk in self.hull.value.standard:
            self._fit(Chosen(perk))

    def specialize(self, number: int, skill: str, when: Situation) -> None:
        name = f"Specialist: {skill.replace('_', ' ')}, {when.replace('-', ' ')}"
        perk = Perk(name, "specialization", "NEB-7", numbers={"skill": skill, "when": when})
        self.fittings.append(perk.fitted(f"specialization-{number}"))

    def sheet(
        self,
        name: str,
        skills: dict[str, Skill],
        numbers: dict[str, dict[str, int]],
        art: Art | None,
    ) -> Sheet:
        """`numbers` are the character's own, for the gear with each effect."""
        hull = self.hull.value
        numbers = numbers | {"shield": {"dm": hull.shield}}
        role = [self.role.name] if self.role else []
        kinds = [*(entry.name for entry in self.subtypes), *role, hull.name]
        top, manoeuvre = max(1, self._total("top")), self._total("manoeuvre")
        return Sheet(
            name=name,
            model=" ".join(kinds).lower(),
            size=hull.size,
            crew=1,
            skills=skills,
            sections=tuple(self.sections),
            modes=(Mode("Cruise", top, manoeuvre),),
            mounts=tuple(self.mounts),
            fittings=one_of_each(each | numbers.get(each["unit"], {}) for each in self.fittings),
            perks=self.perks,
            squadrons=tuple(entry.id for entry in self.squadrons),
            fire_control=self._total("fire_control"),
            sensors=hull.sensors,
            comms=hull.comms,
            sensor_range=hull.sensor_range,
            requires="nebula",
            art=art or hull.art,
        )

    def _squadron_kinds(self) -> list[Entry[Vehicle]]:
        return [entry for entry in self.catalogue.all(Vehicle) if entry.value.kind == "squadron"]

    def _weapon(self, name: str) -> Entry[Weapon]:
        return find("weapon", name, self.catalogue.all(Weapon))

    def _total(self, rating: str) -> int:
        parts = self.hull.value, *(entry.value for entry in self.subtypes)
        return sum(getattr(part, rating) for part in parts)

    def _scaled(self, armour: int) -> int:
        return max(1, armour * (100 + sum(entry.value.armour for entry in self.subtypes)) // 100)

    def _add(self, section: Compartment) -> int:
        self.sections.append(section)
        return len(self.sections) - 1

    def _house(self, mount: Mount) -> Mount:
        if not mount.weapon.turret:
            return mount
        turret = Compartment(mount.name, "mount", self._scaled(self.hull.value.armour.turret))
        return structs.replace(mount, section=self._add(turret))

    def _fit(self, chosen: Chosen) -> None:
        entry = find("perk", chosen.perk, self.catalogue.all(Perk))
        perk, section = entry.value, DRIVE if entry.value.place == "aft" else HULL
        if self._fitted(entry.id, "id"):
            raise StarhexError(f"The ship has {perk.name} twice. Her role may already give it.")
        if perk.weapon:
            weapon = self._weapon(perk.weapon)
            self.mounts.append(self._house(Mount(weapon.id, weapon.name, weapon.value)))
            section = self.mounts[-1].section
        elif perk.place in ("mount", "bay"):
            armour = max(1, self.sections[HULL].armour + self._exposure(entry))
            section = self._add(Compartment(perk.name, perk.place, armour))
        choices = {k: v for k, v in structs.asdict(chosen).items() if k != "perk" and v is not None}
        if chosen.weapons is not None:
            choices["weapons"] = [self._aboard(name, perk) for name in chosen.weapons]
        if perk.effect == "dual-purpose":
            able = (m.id for m in self.mounts if self.hull.id in m.weapon.dual_purpose)
            choices["weapons"] = sorted(set(able))
        self.fittings.append(perk.fitted(entry.id, section=section, **choices))

    def _exposure(self, perk: Entry[Perk]) -> int:
        gear = build(perk.value.fitted(perk.id))
        return gear.armour if isinstance(gear, Hangar) else BAY_ARMOUR

    def _aboard(self, name: str, perk: Perk) -> str:
        weapon = self._weapon(name)
        if all(mount.id != weapon.id for mount in self.mounts):
            raise StarhexError(f"{perk.name} names {weapon.name}, which the ship does not carry.")
        return weapon.id

    def _fitted(self, value: str, key: str = "unit") -> dict[str, Any] | None:
        return next((each for each in self.fittings if each[key] == value), None)

    def faults(self) -> Iterator[str]:
        hull = self.hull.value
        for one, other in permutations(self.subtypes, 2):
            if other.id in one.value.excludes or other is one:
                yield f"{one.name} does not combine with {other.name} (NEB-12)."
                break
        if len(self.ship.perks) > hull.picks:
            yield f"A {hull.name} picks {hull.picks} perks and modules, not {len(self.ship.perks)}."
        for gear in map(build, self.fittings[: len(self.ship.perks)]):
            if isinstance(gear, ForWeapons) and gear.is_idle:
                example = f'{{ perk = "{gear.id}", weapons = ["..."] }}'
                yield f"{gear.name} applies to nothing: write {example} ({gear.rule})."
        if len(self.squadrons) > (room := hull.hangar if self._fitted("hangar") else 0):
            held = counted(room, "squadron")
            yield f"She has hangar room for {held}, not {len(self.squadrons)} (NEB-46)."
        perks = (gear for gear in map(build, self.fittings) if isinstance(gear, Oversized))
        oversized = {weapon: perk for perk in perks for weapon in perk.weapons}
        spent = sum(entry.value.cost for entry in self.squadrons)
        for entry in map(self._weapon, self.ship.weapons):
            weapon = entry.value
            if perk := oversized.pop(entry.id, None):  # NEB-22
                spent += perk.price(weapon)
                continue
            spent += weapon.cost
            if not weapon.cost or (weapon.hulls and self.hull.id not in weapon.hulls):
                yield f"A {hull.name} cannot mount {weapon.name} (SIL-51)."
        if spent > (budget := POINTS_PER_ARMAMENT * self._total("armament")):
            yield f"Weapons and squadrons cost {spent}, and her Armament buys {budget} (NEB-14)."
