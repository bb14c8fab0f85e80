"""SIL-53: gear that an action turns on and off."""

from collections.abc import Iterable
from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

SWITCHED = Report("neb.switched", "{rule}", "{ship} switches her {gear} {state}.")


class Switched(Gear, frozen=True):
    switched: ClassVar[bool] = True

    def effect(self, unit: Unit) -> str:
        """What it does while it is on."""
        raise NotImplementedError

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        label = f"Switch {self.name} {'off' if self.system(unit).on else 'on'}"
        return [*offers, Toggle(unit.id, self.id).offer(f"toggle:{self.id}", label, SYSTEMS)]


class Toggle(GearAction, frozen=True, tag="toggle"):
    def preview(self, sight: Seen) -> Preview:
        return Preview(f"While it is on: {self.gear(sight, Switched).effect(self.ship(sight))}")

    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        return () if unit.gear[self.gear_id].on else super().gear_used(unit)

    def run(self, ref: Ref) -> None:
        unit, gear = self.ship(ref), self.gear(ref, Switched)
        gear.switch(unit, ref, on := not gear.system(unit).on)
        state = "on" if on else "off"
        cue = caption(unit, f"{gear.name} {state}")
        tell(ref, SWITCHED, cue, ship=unit, gear=gear.name, state=state, rule=gear.rule)
