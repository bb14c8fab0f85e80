"""Perks and modules: each is a small unit that overrides a few hooks, for the ship that has it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from msgspec import Struct

from starhex._core import hooks
from starhex._core.agenda import Choice, Step
from starhex._core.dice import Modifier
from starhex._core.errors import StarhexError, no_such
from starhex._core.hexes import Hex
from starhex._core.scenario import Name
from starhex._core.shapes import converted
from starhex._core.views import Fact, Overlay
from starhex._core.wear import Dial
from starhex._games.silhouette.ships.weapons import Count, Row, Weapon

if TYPE_CHECKING:
    from starhex._games.silhouette.attacks.volley import Shot
    from starhex._games.silhouette.checks import Check, Trial
    from starhex._games.silhouette.dice import Result
    from starhex._games.silhouette.harm.damage import Shield
    from starhex._games.silhouette.harm.results import Toll
    from starhex._games.silhouette.harm.systems import Rolled
    from starhex._games.silhouette.kit import Ref, Seen
    from starhex._games.silhouette.sensing.comms import Signal
    from starhex._games.silhouette.sensing.detection import Concealment
    from starhex._games.silhouette.ships.state import System, Unit

PACKAGE = __name__.rsplit(".", 2)[0]


class Gear(hooks.Unit, frozen=True, kw_only=True):
    """Only gear that works is asked. A hook that returns a value takes what would otherwise be
    used, and returns what to use instead; the rest are told that something has happened."""

    switched: ClassVar[bool] = False  # it is either on or off
    listed: ClassVar[bool] = True  # it has a line on the record sheet
    stacks: ClassVar[bool] = False  # a ship may have several perks with this effect
    always_at_work: ClassVar[bool] = False  # so that a count of its uses would say nothing

    id: str
    name: str
    rule: str
    aux: bool = False  # an auxiliary system, which damage can hit
    rating: Count = 0
    recharge: Count = 0  # rounds idle after the one in which it is used
    section: int = 0

    def system(self, unit: Unit) -> System:
        return unit.gear[self.id]

    def strength(self, unit: Unit) -> int:
        return max(0, self.rating + self.system(unit).penalty)

    def modifier(self, value: int) -> Modifier:
        return Modifier(self.name, value, self.rule)

    # Setting up, and showing.

    def equip(self, unit: Unit) -> None:
        pass

    def dials(self, unit: Unit) -> list[Dial]:
        """What it carries to a campaign's next battle, besides any damage to itself."""
        return []

    def lurk(self, unit: Unit) -> None:
        """The unit begins the battle in hiding."""

    def status(self, unit: Unit) -> str:
        return "on" if self.system(unit).on else ""

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        return badges

    def reserves(self, facts: list[Fact], unit: Unit) -> list[Fact]:
        """What its player should have in mind while it acts."""
        return facts

    def fields(self, overlays: list[Overlay], unit: Unit) -> list[Overlay]:
        return overlays

    # Acting.

    def actions_a_round(self, actions: int, unit: Unit) -> int:
        return actions

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        return offers

    def modifiers(self, modifiers: list[Modifier], unit: Unit, tags: set[str]) -> list[Modifier]:
        return modifiers

    def activated(self, unit: Unit, ref: Ref) -> None:
        pass

    def end_phase(self, steps: list[Step], unit: Unit, ref: Ref) -> list[Step]:
        return steps

    def switch(self, unit: Unit, ref: Ref, on: bool) -> None:
        """Also called, with `on` false, when it stops working."""
        self.system(unit).on = on

    def repaired(self, unit: Unit) -> None:
        pass

    # Moving.

    def top_speed(self, speed: int, unit: Unit) -> int:
        return speed

    def combat_speed(self, speed: int, unit: Unit) -> int:
        return speed

    def may_turn(self, may: bool, unit: Unit) -> bool:
        return may

    def entered(self, unit: Unit, ref: Ref) -> None:
        """The unit has just flown into a hex."""

    # Seeing and being seen.

    def is_hiding(self, hiding: bool, unit: Unit) -> bool:
        return hiding

    def hide(self, concealment: Concealment, unit: Unit, observer: Unit) -> Concealment:
        return concealment

    def peer(self, concealment: Concealment, unit: Unit, target: Unit) -> Concealment:
        return concealment

    def passive_sensors(self, rating: int, unit: Unit) -> int:
        return rating

    def swept(self, unit: Unit, ref: Ref) -> None:
        pass

    def overhear(self, unit: Unit, ref: Ref, signal: Signal) -> None:
        """An enemy has sent something."""

    # Attacking.

    def weapon(self, weapon: Weapon, unit: Unit, mount: int) -> Weapon:
        return weapon

    def fire_control(self, rating: int, unit: Unit, section: int) -> int:
        return rating

    def why_not_fire(self, why: str | None, unit: Unit, mount: int) -> str | None:
        return why

    def reaches_surface(self, reaches: bool, unit: Unit, hexes: int) -> bool:
        return reaches

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        pass

    def aimed(self, unit: Unit, ref: Ref, target: Unit) -> None:
        """An attack on this target is about to be rolled."""

    # Being attacked.

    def why_not_hit(self, why: str | None, unit: Unit, weapon: Weapon | None) -> str | None:
        """With no weapon, the attack is a ram."""
        return why

    def lure(self, trial: Trial | None, unit: Unit, sight: Seen, attacker: Unit) -> Trial | None:
        """A test that an attacker must pass, or else waste the attack."""
        return trial

    def lured(self, unit: Unit, ref: Ref, test: Check, result: Result, passed: bool) -> None:
        pass

    def braces(self, offers: list[Choice], unit: Unit) -> list[Choice]:
        return offers

    def counters(self, steps: list[Step], unit: Unit, shot: Shot) -> list[Step]:
        """What it does about a shot, just before the dice fall."""
        return steps

    def expected_help(
        self, modifiers: list[Modifier], unit: Unit, weapon: Weapon
    ) -> list[Modifier]:
        """What those steps can be expected to add to its defence."""
        return modifiers

    def ambushed(self, unit: Unit, ref: Ref, attacker: Unit) -> None:
        """It has been fired on by a unit that it cannot see."""

    def shield(self, shield: Shield, unit: Unit) -> Shield:
        return shield

    def collision(self, damage: int, unit: Unit, struck_from: Hex) -> int:
        return damage

    def absorbs(self, absorbed: bool, unit: Unit, ref: Ref, section: int, row: Row) -> bool:
        return absorbed

    def second_chance(self, step: Step, unit: Unit, rolled: Rolled) -> Step:
        return step

    def bears_toll(self, borne: bool, unit: Unit, ref: Ref, toll: Toll) -> bool:
        """Take a crew result in place of the crew."""
        return borne

    def destroyed(self, unit: Unit, ref: Ref) -> None:
        pass


class Perk(Struct, frozen=True, forbid_unknown_fields=True):
    """A perk or module as a pack gives it: the effect that it has, and with what numbers."""

    name: Name
    effect: Name
    rule: Name = ""
    description: str = ""
    kind: Literal["perk", "module", "standard"] = "perk"
    aux: bool = False
    place: Literal["core", "aft", "mount", "bay"] = "core"  # the last two are sections of its own
    weapon: Name | None = None  # one that it brings with it
    numbers: dict[str, Any] = {}

    @property
    def needs_a_section(self) -> bool:
        return bool(self.weapon) or self.place in ("mount", "bay")

    def fitted(self, perk_id: str, **choices: Any) -> dict[str, Any]:
        """Its gear, as a record sheet holds it."""
        known = {"id": perk_id, "name": self.name, "rule": self.rule, "aux": self.aux}
        fitting = self.numbers | known | {"unit": self.effect, "section": 0} | choices
        build(fitting)
        return fitting


@cache
def _effects() -> dict[str, type[Gear]]:
    return hooks.tagged(Gear, PACKAGE)


def build(fitting: dict[str, Any]) -> Gear:
    if (effect := _effects().get(fitting["unit"])) is None:
        raise StarhexError(no_such("effect", fitting["unit"], _effects()))
    return converted(fitting, effect, fitting.get("name", "Gear"))


def one_of_each(fittings: Iterable[dict[str, Any]]) -> tuple[dict[str, Any], ...]:
    """The fittings of one ship, provided that no two do the same job."""
    fitted, first = tuple(fittings), dict[type[Gear], Gear]()
    for gear in map(build, fitted):
        if (twin := first.setdefault(type(gear), gear)) is not gear and not gear.stacks:
            raise StarhexError(f"The perk {gear.id!r} does the job of {twin.name}. Choose one.")
    return fitted
