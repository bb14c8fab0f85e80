"""Builds a record sheet from a hull, its subtypes, a role, perks and weapons."""

from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.events import counted
from starhex._core.scenario import Name
from starhex._core.survey import Breach, Budget, Item, Survey
from starhex._core.views import Art
from starhex._games.silhouette.nebula.gunnery import DualPurpose, ForWeapons, Oversized
from starhex._games.silhouette.nebula.hangar import BAY_ARMOUR, Hangar
from starhex._games.silhouette.nebula.hulls import HullClass, Role, Subtype
from starhex._games.silhouette.ships.gear import Perk, build, one_of_each
from starhex._games.silhouette.ships.perks import RamPlate
from starhex._games.silhouette.ships.sheets import HULL, Compartment, Mode, Mount, Sheet, mounted
from starhex._games.silhouette.ships.skills import Situation, Skill, SkillName
from starhex._games.silhouette.ships.vehicles import Names, Vehicle
from starhex._games.silhouette.ships.weapons import Arc, Row, Weapon

DRIVE = 1
POINTS_PER_ARMAMENT = 40  # NEB-14
MOST_SUBTYPES = 2  # NEB-12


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
    subtypes: Annotated[tuple[Name, ...], Meta(max_length=10)] = ()
    role: Name | None = None
    perks: Annotated[tuple[Name | Chosen, ...], Meta(max_length=40)] = ()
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
        self._picked: list[dict[str, Any]] = []
        self._twice: list[tuple[int, str]] = []
        given = [self._perk(name).id for name in (self.role.perks if self.role else ())]
        for number, perk in enumerate(ship.perks):
            chosen = perk if isinstance(perk, Chosen) else Chosen(perk)
            entry = self._perk(chosen.perk)
            if entry.id in given or self._fitted(entry.id, "id"):
                self._twice.append((number, entry.name))
            self._picked.append(self._fit(chosen))
        for perk in given:
            self._fit(Chosen(perk))
        self.perk_count = len(self.fittings)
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
            perk_count=self.perk_count,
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

    def _perk(self, name: str) -> Entry[Perk]:
        return find("perk", name, self.catalogue.all(Perk))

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

    def _fit(self, chosen: Chosen) -> dict[str, Any]:
        entry = self._perk(chosen.perk)
        perk, section = entry.value, DRIVE if entry.value.place == "aft" else HULL
        if fitted := self._fitted(entry.id, "id"):
            return fitted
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
        return self.fittings[-1]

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

    def survey(self) -> Survey:
        picked = (Item(each["name"], 1, each["rule"]) for each in self._picked)
        picks = Budget("picks", "Perks and modules", "NEB-9", tuple(picked), self.hull.value.picks)
        points = POINTS_PER_ARMAMENT * max(0, self._total("armament"))
        arms = Budget("weapons", "Weapons", "NEB-14", tuple(self._arms()), points)
        breaches = [*self._mismatches(), *self._misfits()]
        if picks.is_overspent:
            complaint = (
                f"A {self.hull.name} picks {picks.limit} perks and modules, not {picks.spent}"
            )
            breaches.append(Breach("NEB-9", complaint, ("ship", "perks")))
        if arms.is_overspent:
            complaint = f"Weapons and squadrons cost {arms.spent}, and her Armament buys {points}"
            breaches.append(Breach("NEB-14", complaint, ("ship", "weapons")))
        return Survey((picks, arms), tuple(breaches))

    def _bought(self) -> Iterator[tuple[Entry[Weapon], Oversized | None]]:
        """NEB-22 covers only the first of a kind."""
        perks = (gear for gear in map(build, self.fittings) if isinstance(gear, Oversized))
        oversized = {weapon: perk for perk in perks for weapon in perk.weapons}
        for entry in map(self._weapon, self.ship.weapons):
            yield entry, oversized.pop(entry.id, None)

    def _arms(self) -> Iterator[Item]:
        for entry, perk in self._bought():
            if perk:
                yield Item(f"{entry.name}, oversized", perk.price(entry.value), perk.rule)
            else:
                yield Item(entry.name, entry.value.cost, "SIL-51")
        yield from (Item(entry.name, entry.value.cost, "SIL-52") for entry in self.squadrons)

    def _mismatches(self) -> Iterator[Breach]:
        route = ("ship", "subtypes")
        if len(self.subtypes) > MOST_SUBTYPES:
            yield Breach("NEB-12", f"A ship has at most {MOST_SUBTYPES} subtypes", route)
        for one, other in combinations(self.subtypes, 2):
            if other is one or other.id in one.value.excludes or one.id in other.value.excludes:
                yield Breach("NEB-12", f"{one.name} does not combine with {other.name}", route)
        for number, name in self._twice:
            complaint = f"She has {name} already, from her role or an earlier pick"
            yield Breach("NEB-13", complaint, ("ship", "perks", number))

    def _misfits(self) -> Iterator[Breach]:
        hull = self.hull
        for number, gear in enumerate(map(build, self._picked)):
            if isinstance(gear, ForWeapons | DualPurpose) and gear.is_idle:
                complaint = f"{gear.name} has nothing of hers to apply to"
                yield Breach(gear.rule, complaint, ("ship", "perks", number))
            elif isinstance(gear, RamPlate) and gear.arc == "T":
                complaint = f"{gear.name} must face one way, and cannot cover her all round"
                yield Breach("NEB-23", complaint, ("ship", "perks", number))
        if len(self.squadrons) > (room := hull.value.hangar if self._fitted("hangar") else 0):
            complaint = f"She has hangar room for {counted(room, 'squadron')}"
            yield Breach("NEB-46", f"{complaint}, not {len(self.squadrons)}", ("ship", "squadrons"))
        for number, (entry, oversized) in enumerate(self._bought()):
            if not (entry.value.cost and (oversized or entry.value.suits(hull.id))):
                complaint = f"A {hull.name} cannot mount {entry.name}"
                yield Breach("SIL-51", complaint, ("ship", "weapons", number))
