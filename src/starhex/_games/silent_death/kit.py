"""The pack data of one battle, and the points at which optional rules and conversions hook in."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias

import msgspec
from msgspec import Struct

from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue
from starhex._core.game import BaseKit
from starhex._core.hexes import Hex
from starhex._core.hooks import Hooks, Unit, tagged
from starhex._core.reach import Costs
from starhex._core.referee import Referee, Sight
from starhex._core.scenario import Force, Scenario, Side
from starhex._core.state import Link, Memo
from starhex._core.views import Outcome, Scene
from starhex._games.silent_death.board import Board, Torpedo
from starhex._games.silent_death.ships.guidance import Guidance, guidance_of
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Warhead

if TYPE_CHECKING:
    from starhex._games.silent_death.guns.attack import Attack
    from starhex._games.silent_death.moving.manoeuvres import Manoeuvre, Risk

PACKAGE = __name__.rpartition(".")[0]


class Rule(Unit, frozen=True):
    """An optional rule or a conversion. Each hook takes what the base game would use, and
    returns what to use instead."""

    shelves: ClassVar[dict[str, type[Struct]]] = {}  # kinds of pack entry that it adds

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        """This rule with the pack data that it names. Raises StarhexError if it cannot apply."""
        return self

    def force(self, force: Force, side: Side, sheets: dict[str, Sheet]) -> Force:
        """What a side may field. `sheets` holds every ship in the packs."""
        return force

    def sheet(self, sheet: Sheet, side: Side) -> Sheet:
        return sheet

    def warhead(self, warhead: Warhead) -> Warhead:
        return warhead

    def equip(self, ship: Ship) -> Ship:
        """A ship as it begins the battle."""
        return ship

    def memos(self, memos: list[Memo]) -> list[Memo]:
        return memos

    def guessed(self, memos: list[Memo], sight: Seen, random: Random) -> list[Memo]:
        """The public memos, with a guess at its private ones, for a bot to look ahead with."""
        return memos

    def set_up(self, steps: list[Step]) -> list[Step]:
        return steps

    def phases(self, steps: list[Step]) -> list[Step]:
        return steps

    def costs(self, costs: Costs, ship: Ship) -> Costs:
        return costs

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...]) -> tuple[Manoeuvre, ...]:
        return manoeuvres

    def leaving(self, risk: Risk, sight: Seen, ship: Ship, at: Hex) -> Risk:
        """What a player is told of a step off the map."""
        return risk

    def attack(self, attack: Attack, firer: Ship) -> Attack:
        return attack

    def fires_together(self, together: bool, ship: Ship, member: int) -> bool:
        """Whether a crew member may fire all of their mounts at one target."""
        return together

    def blasts(self, blasts: list[list[Torpedo]]) -> list[list[Torpedo]]:
        """The groups in which torpedoes explode, each against DR once."""
        return blasts

    def got_through(self, through: bool, sight: Seen, ship: Ship) -> bool:
        """Whether a ship that has left the map did so as her mission asks, and is not lost."""
        return through

    def outcome(self, outcome: Outcome | None, ref: Ref, last_turn: bool) -> Outcome | None:
        return outcome

    def scene(self, scene: Scene, sight: Seen) -> Scene:
        return scene


def rule_types() -> dict[str, type[Rule]]:
    return tagged(Rule, PACKAGE)


class Kit(BaseKit, frozen=True):
    sheets: dict[str, Sheet]  # by side and design, since a rule may refit one side's
    warheads: dict[str, Warhead]
    rules: dict[str, dict[str, Any]]  # those in force, with their numbers
    added: list[str] = []  # the keys of the sheets that a referee has brought in

    def link(self, key: str) -> Link[Sheet]:
        return Link(key, self.sheets[key])

    def as_known(self, has_seen: Callable[[str], bool]) -> Self:
        if not self.added:
            return self
        sheets = {k: s for k, s in self.sheets.items() if k not in self.added or has_seen(k)}
        warheads = {name: self.warheads[name] for sheet in sheets.values() for name in sheet.racks}
        added = [key for key in self.added if key in sheets]
        return msgspec.structs.replace(self, sheets=sheets, warheads=warheads, added=added)

    @cached_property
    def has_hiders(self) -> bool:
        return any(sheet.can_hide for sheet in self.sheets.values())

    @cached_property
    def hooks(self) -> Hooks[Rule]:
        types = rule_types()
        return Hooks(msgspec.convert(numbers, types[name]) for name, numbers in self.rules.items())

    @cached_property
    def guidance(self) -> dict[str, Guidance]:
        return {name: guidance_of(name, warhead) for name, warhead in self.warheads.items()}

    def side_name(self, side: str) -> str:
        return self.scenario.side(side).name


Ref: TypeAlias = Referee[Kit, Board]
Seen: TypeAlias = Sight[Kit, Board]
