"""NEB-11: a ship's sections lean on her hull, and are cut off when the comms between them fail."""

from collections.abc import Iterable
from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, Action
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.uses import count_changes

RELAYED = Report("neb.relayed", "NEB-11", "{ship} relays orders to the sections that are cut off.")


class Trunks(Gear, frozen=True, tag="trunks"):
    listed: ClassVar[bool] = False

    def is_cut_off(self, unit: Unit, section: int) -> bool:
        if section == HULL or (unit.has_comms and unit.sections[section].comms.working):
            return False
        return not Relay.taken_by(unit)

    def _any_cut_off(self, unit: Unit) -> bool:
        return any(self.is_cut_off(unit, n) for n, s in enumerate(unit.sections) if not s.lost)

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        return [*badges, "Cut off"] if self._any_cut_off(unit) else badges

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if not self._any_cut_off(unit):
            return offers
        return [*offers, Relay(unit.id).offer("relay", "Relay orders to cut-off sections", SYSTEMS)]

    def fire_control(self, rating: int, unit: Unit, section: int) -> int:
        return max(rating, unit.own_fire_control(HULL))

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        section = unit.sheet.mounts[mounts[0]].section
        count_changes(ref, unit, Gear.fire_control, unit.own_fire_control(section), section)

    def passive_sensors(self, rating: int, unit: Unit) -> int:
        reporting = (
            s for n, s in enumerate(unit.sections) if not (s.lost or self.is_cut_off(unit, n))
        )
        return max(rating, *(section.sensors.rating(unit.sheet.sensors) for section in reporting))

    def why_not_fire(self, why: str | None, unit: Unit, mount: int) -> str | None:
        if self.is_cut_off(unit, unit.sheet.mounts[mount].section):
            return "Its section is cut off: relay orders first."
        return why

    def may_turn(self, may: bool, unit: Unit) -> bool:
        return may and not self.is_cut_off(unit, unit.sheet.drive)


def is_cut_off(unit: Unit, section: int) -> bool:
    return any(trunks.is_cut_off(unit, section) for trunks in unit.working(Trunks))


class Relay(Action, frozen=True, tag="relay"):
    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        return unit.working(Trunks)

    def preview(self, sight: Seen) -> Preview:
        return Preview("For this round, cut-off turrets can fire, hangars launch, and drives turn.")

    def run(self, ref: Ref) -> None:
        tell(ref, RELAYED, ship=self.ship(ref))
