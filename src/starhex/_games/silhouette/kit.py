"""The pack data of one battle, and the points at which optional rules and conversions hook in."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, TypeAlias

import msgspec
from msgspec import Meta, Struct

from starhex._core import hooks
from starhex._core.agenda import Choice, Step
from starhex._core.catalogue import Catalogue
from starhex._core.game import BaseKit
from starhex._core.hexes import Hex, hex_at, within
from starhex._core.referee import Referee, Sight
from starhex._core.scenario import Feature, Name, Scenario, Side
from starhex._core.state import Link
from starhex._core.views import Fact, Ground, Outcome, Overlay
from starhex._games.silhouette.board import Board
from starhex._games.silhouette.ships.gear import PACKAGE
from starhex._games.silhouette.ships.sheets import Sheet
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count

if TYPE_CHECKING:
    from starhex._games.silhouette.moving.helm import Helm
    from starhex._games.silhouette.setup.deployment import Placement

OPEN_SPACE = ""  # the kind of a patch that clears the ground


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    """SIL-17"""

    name: Name
    ground: Ground  # how it is drawn
    obscurement: Count = 0
    cost: Annotated[int, Meta(ge=1, le=10)] = 1
    solid: bool = False
    atmosphere: bool = False
    low: bool = False  # it neither slows nor hides a unit that is flying over it


class Conventions(Struct, frozen=True):
    """The small points on which one game of Silhouette differs from another."""

    night: bool = True  # SIL-39
    mild_fumbles: bool = False  # SIL-2
    called_shot: int = -1  # SIL-28
    called_sections: bool = False
    point_defences_are_arms: bool = True  # SIL-13
    unskilled_command: bool = True  # SIL-10


class Rule(hooks.Unit, frozen=True):
    """An optional rule or a conversion. A hook that returns a value takes what the base game
    would use, and returns what to use instead."""

    shelves: ClassVar[dict[str, type[Struct]]] = {}  # kinds of pack entry that it adds

    @staticmethod
    def vet(entry: Struct, catalogue: Catalogue) -> None:
        """Raises StarhexError if a pack entry names something of this rule's that is not there."""

    def check(self, scenario: Scenario) -> None:
        """Raises StarhexError if it cannot apply."""

    def conventions(self, conventions: Conventions) -> Conventions:
        return conventions

    def placements(self, placements: list[Placement]) -> list[Placement]:
        return placements

    def deployed(self, unit: Unit, side: Side) -> Unit:
        return unit

    def initiative(self, step: Step) -> Step:
        return step

    def before_acting(self, steps: list[Step], unit: Unit) -> list[Step]:
        """What a unit must go through as its activation begins."""
        return steps

    def after_acting(self, steps: list[Step], sight: Seen) -> list[Step]:
        """What follows from the board as an action, a move or a round has left it."""
        return steps

    def highest_level(self, level: int, unit: Unit) -> int:
        return level

    def helm(self, helm: Helm, sight: Seen) -> Helm:
        return helm

    def offers(self, offers: list[Choice], sight: Seen, unit: Unit) -> list[Choice]:
        return offers

    def facts(self, facts: list[Fact], unit: Unit) -> list[Fact]:
        """What a player should have in mind about a unit."""
        return facts

    def terrain(self, overlays: list[Overlay], kit: Kit) -> list[Overlay]:
        return overlays

    def outcome(self, outcome: Outcome | None, ref: Ref, last_round: bool) -> Outcome | None:
        return outcome


def rule_types() -> dict[str, type[Rule]]:
    return hooks.tagged(Rule, PACKAGE)


class Kit(BaseKit, frozen=True):
    sheets: dict[str, Sheet]  # by design and crew
    terrain: dict[str, Terrain]  # by the name that the scenario uses
    rules: dict[str, dict[str, Any]]  # those in force, with their numbers
    added: list[str] = []  # the keys of the sheets that a referee has brought in
    patches: list[Feature] = []  # the terrain that she has laid over the scenario's

    def link(self, key: str) -> Link[Sheet]:
        return Link(key, self.sheets[key])

    def as_known(self, has_seen: Callable[[str], bool]) -> Self:
        unseen = [key for key in self.added if not has_seen(key)]
        sheets = {key: sheet for key, sheet in self.sheets.items() if key not in unseen}
        added = [key for key in self.added if key in sheets]
        return msgspec.structs.replace(self, sheets=sheets, added=added) if unseen else self

    @cached_property
    def ground(self) -> dict[Hex, Terrain]:
        kinds = {
            at: feature.kind
            for feature in (*self.scenario.terrain, *self.patches)
            for at in within(hex_at(*feature.at), feature.radius)
            if at in self.grid
        }
        return {at: self.terrain[kind] for at, kind in kinds.items() if kind != OPEN_SPACE}

    @cached_property
    def solid(self) -> frozenset[Hex]:
        return frozenset(at for at, terrain in self.ground.items() if terrain.solid)

    @cached_property
    def obscuring(self) -> frozenset[Hex]:
        return frozenset(at for at, terrain in self.ground.items() if terrain.obscurement)

    @cached_property
    def hooks(self) -> hooks.Hooks[Rule]:
        types = rule_types()
        return hooks.Hooks(msgspec.convert(n, types[name]) for name, n in self.rules.items())

    @cached_property
    def conventions(self) -> Conventions:
        return self.hooks.fold(Rule.conventions, Conventions())

    def side_name(self, side: str) -> str:
        return self.scenario.side(side).name


Ref: TypeAlias = Referee[Kit, Board]
Seen: TypeAlias = Sight[Kit, Board]
