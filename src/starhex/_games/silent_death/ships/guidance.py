"""How a type of torpedo is launched and finds its mark. A pack names one by its tag."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from starhex._core.agenda import Step
from starhex._core.errors import StarhexError, no_such
from starhex._core.hexes import Hex
from starhex._core.hooks import tagged
from starhex._games.silent_death.ships.equipment import PACKAGE
from starhex._games.silent_death.ships.weapons import Warhead

if TYPE_CHECKING:
    from starhex._core.views import Order
    from starhex._games.silent_death.board import Torpedo
    from starhex._games.silent_death.kit import Ref, Seen
    from starhex._games.silent_death.moving.manoeuvres import Manoeuvre
    from starhex._games.silent_death.ships.state import Launch, Ship

Moment = Literal["launch-phase", "cannon-fire"]


class Guidance(Struct, frozen=True, tag_field="guidance"):
    """Unless a hook says otherwise, a torpedo follows SD-29 and SD-30."""

    rule: ClassVar[str] = "SD-28"
    moments: ClassVar[tuple[Moment, ...]] = ("launch-phase",)  # when it is fired at a named ship
    needs: ClassVar[str] = ""  # of its target, in a few words for the record sheet
    needs_targeting: ClassVar[bool] = True
    orders: ClassVar[tuple[Order, ...]] = ()

    id: str
    warhead: Warhead

    # Launching.

    def why_not_lock(self, sight: Seen, ship: Ship, target: Ship) -> str | None:
        return None

    def launch(self, steps: list[Step], ref: Ref, launch: Launch, moment: Moment) -> list[Step]:
        return steps

    def manoeuvres(self) -> tuple[Manoeuvre, ...]:
        """The steps of a move that launch one."""
        return ()

    def after_movement(self, ship: Ship) -> list[Step]:
        """For a ship that carries or carried some."""
        return []

    # One that is on the map, and is chasing nobody.

    def each_turn(self, torpedo: Torpedo) -> list[Step]:
        return []

    def tripwire(self, torpedo: Torpedo) -> Iterable[Hex]:
        """The hexes in which any ship sets it off."""
        return ()

    def danger(self, torpedo: Torpedo) -> Iterable[Hex]:
        """The hexes in which a ship had better not end its move."""
        return ()

    def doing(self, torpedo: Torpedo) -> str:
        return ""


class Homing(Guidance, frozen=True, tag="homing"):
    pass


@cache
def guidance_types() -> dict[str, type[Guidance]]:
    return tagged(Guidance, PACKAGE)


def guidance_of(warhead_id: str, warhead: Warhead) -> Guidance:
    if warhead.guidance not in guidance_types():
        raise StarhexError(no_such("guidance", warhead.guidance, guidance_types()))
    return guidance_types()[warhead.guidance](warhead_id, warhead)
