"""The perks and modules that change a ship's weapons."""

from typing import ClassVar, Literal

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.attacks.batteries import batteries
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.nebula.switches import Switched
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.perks import Divisor
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Amount, Count, Row, Weapon
from starhex._games.silhouette.uses import count_use

FOCUSED = Report("neb.focused", "NEB-48", "{ship} bends space ahead of her {weapon}.")

# NEB-38: neither attack nor defence.
Task = Literal[
    "perception",
    "electronic_warfare",
    "astrogation",
    "stealth",
    "combat_sense",
    "leadership",
    "tactics",
    "sweep",
    "comms",
    "hacking",
    "repair",
]


class ForWeapons(Gear, frozen=True):
    """It applies to every mount of the weapons that its owner names."""

    weapons: tuple[str, ...] = ()

    @property
    def is_idle(self) -> bool:
        return not self.weapons

    def covers(self, unit: Unit, mount: int) -> bool:
        return unit.sheet.mounts[mount].id in self.weapons

    def status(self, unit: Unit) -> str:
        named = (m.weapon.name for m in unit.sheet.mounts if m.id in self.weapons)
        return ", ".join(dict.fromkeys(named))


class CloseRange(ForWeapons, frozen=True, tag="close-range"):
    """NEB-21"""

    per_cent: Amount = 20
    fading: Amount = 50  # per cent of the gain, lost in each later band

    def weapon(self, weapon: Weapon, unit: Unit, mount: int) -> Weapon:
        if not self.covers(unit, mount):
            return weapon
        gain = (weapon.dm * self.per_cent + 50) // 100
        fading = weapon.attenuating + (gain * self.fading + 99) // 100
        return structs.replace(weapon, dm=weapon.dm + gain, attenuating=fading)


class Oversized(ForWeapons, frozen=True, tag="oversized"):
    """NEB-22. The shipwright gives it its effect, by letting the weapon aboard."""

    per_cent: Amount = 50  # of its cost

    def price(self, weapon: Weapon) -> int:
        return (weapon.cost * self.per_cent + 99) // 100

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        if self.covers(unit, mounts[0]):
            count_use(ref, unit, self)

    def __post_init__(self) -> None:
        if len(self.weapons) > 1:
            raise ValueError("It takes one weapon")


class Disabling(ForWeapons, frozen=True, tag="disabling"):
    """NEB-32"""

    row: Row = "movement"

    def weapon(self, weapon: Weapon, unit: Unit, mount: int) -> Weapon:
        return structs.replace(weapon, location=self.row) if self.covers(unit, mount) else weapon


class DualPurpose(Switched, frozen=True, tag="dual-purpose"):
    """NEB-25"""

    priority: ClassVar[int] = 1  # it divides whatever other perks have made of the DM

    weapons: tuple[str, ...] = ()
    divisor: Divisor = 2

    @property
    def is_idle(self) -> bool:
        return not self.weapons

    def effect(self, unit: Unit) -> str:
        dm = {1: "all", 2: "half"}.get(self.divisor, f"1/{self.divisor} of")
        return (
            f"the guns fire flak, with {dm} their DM, +1 to attack and +1 more against squadrons."
        )

    def status(self, unit: Unit) -> str:
        return "flak loaded" if self.system(unit).on else "" if self.weapons else "no gun suits it"

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        return super().offers(offers, unit, sight) if self.weapons else offers

    def weapon(self, weapon: Weapon, unit: Unit, mount: int) -> Weapon:
        if self.system(unit).on and unit.sheet.mounts[mount].id in self.weapons:
            return structs.replace(weapon, dm=weapon.dm // self.divisor, scatter=True)
        return weapon


class Coprocessor(ForWeapons, frozen=True, tag="coprocessor"):
    """NEB-38: it either helps with a task or runs one kind of weapon."""

    task: Task | None = None
    model: str = ""  # the name of its own mental model

    def __post_init__(self) -> None:
        if len(self.weapons) + bool(self.task) > 1:
            raise ValueError("It takes one task or one kind of weapon")

    @property
    def is_idle(self) -> bool:
        return not (self.weapons or self.task)

    def status(self, unit: Unit) -> str:
        duty = self.task.replace("_", " ") if self.task else super().status(unit) or "idle"
        return f"{self.model}: {duty}" if self.model else duty

    def modifiers(self, modifiers: list[Modifier], unit: Unit, tags: set[str]) -> list[Modifier]:
        return [*modifiers, self.modifier(self.rating)] if self.task in tags else modifiers

    def weapon(self, weapon: Weapon, unit: Unit, mount: int) -> Weapon:
        if self.covers(unit, mount):
            return structs.replace(weapon, smart=True, minded=True)
        return weapon


class Bombardment(Gear, frozen=True, tag="bombardment"):
    """NEB-37"""

    orbit: Count = 4  # hexes

    def status(self, unit: Unit) -> str:
        return f"from {self.orbit} hexes"

    def reaches_surface(self, reaches: bool, unit: Unit, hexes: int) -> bool:
        return reaches or hexes <= self.orbit

    def aimed(self, unit: Unit, ref: Ref, target: Unit) -> None:
        if target.at in ref.kit.solid and unit.at not in ref.kit.solid:
            count_use(ref, unit, self)


class Lens(Gear, frozen=True, tag="lens"):
    """NEB-48. Its system's subject is the weapon that it is set for."""

    hexes: Count = 1

    def status(self, unit: Unit) -> str:
        return "set" if self.system(unit).on else ""

    def _is_set_for(self, unit: Unit, mount: int) -> bool:
        return self.system(unit).on and unit.sheet.mounts[mount].id == self.system(unit).subject

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        mounts = {unit.sheet.mounts[b.mounts[0]].id: b.mounts[0] for b in batteries(unit)}
        return offers + [
            SetLens(unit.id, self.id, mount).offer(
                f"lens:{name}", f"{self.name}: {unit.sheet.mounts[mount].weapon.name}", SYSTEMS
            )
            for name, mount in mounts.items()
            if not self.system(unit).on
        ]

    def weapon(self, weapon: Weapon, unit: Unit, mount: int) -> Weapon:
        if self._is_set_for(unit, mount):
            return structs.replace(weapon, br=weapon.br + self.hexes)
        return weapon

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        if self._is_set_for(unit, mounts[0]):
            self.switch(unit, ref, on=False)

    def activated(self, unit: Unit, ref: Ref) -> None:
        self.switch(unit, ref, on=False)


class SetLens(GearAction, frozen=True, tag="set-lens"):
    mount: int

    def preview(self, sight: Seen) -> Preview:
        base = self.ship(sight).sheet.mounts[self.mount].weapon.br
        longer = base + self.gear(sight, Lens).hexes
        return Preview(f"Base range {longer}, not {base}, for one attack in this activation.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        system, mount = self.gear(ref, Lens).system(unit), unit.sheet.mounts[self.mount]
        system.on, system.subject = True, mount.id
        tell(ref, FOCUSED, ship=unit, weapon=mount.weapon.name)
