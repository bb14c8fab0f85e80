"""What every action has in common. An action is a step that a unit may choose to run."""

from collections.abc import Iterable
from typing import ClassVar, TypeVar

from starhex._core.agenda import Choice
from starhex._core.hooks import tag_of
from starhex._core.views import Preview
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.questions import UnitStep
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

G = TypeVar("G", bound=Gear)

# The headings under which actions are offered, in the order in which they are listed.
FIRE = "Fire"
SPEED = "Speed"
MODES = "Mode"
SPECIAL = "Special"
SENSORS = "Sensors"
SYSTEMS = "Systems"
RESERVES = "Reserves"
GROUPS = (FIRE, SPEED, MODES, SPECIAL, SENSORS, SYSTEMS, RESERVES)


class Action(UnitStep, frozen=True):
    free: ClassVar[bool] = False

    @property
    def price(self) -> int:
        return 0 if self.free else 1

    def preview(self, sight: Seen) -> Preview | None:
        return None

    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        """What taking it counts as a use of."""
        return ()

    def offer(self, name: str, label: str, group: str, target: Unit | None = None) -> Choice:
        if target is None:
            return Choice(name, label, self, unit=self.unit_id, group=group)
        return Choice(
            f"{name}:{target.id}", label, self, "piece", self.unit_id, target.id, group=group
        )

    @classmethod
    def taken_by(cls, unit: Unit) -> bool:
        """Whether the unit has done this in this round."""
        return tag_of(cls) in unit.doings.done


class GearAction(Action, frozen=True):
    gear_id: str

    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        return (unit.sheet.gear[self.gear_id],)

    def gear(self, sight: Seen, kind: type[G]) -> G:
        return fitted(self.ship(sight), self.gear_id, kind)


def fitted(unit: Unit, gear_id: str, kind: type[G]) -> G:
    gear = unit.sheet.gear[gear_id]
    if not isinstance(gear, kind):
        raise TypeError(f"{unit.name}'s {gear.name} is not {kind.__name__}.")
    return gear
