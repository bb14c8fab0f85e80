"""NEB-46 and SIL-52: squadrons launch, dock and rearm."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from starhex._core.agenda import Choice, Step
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, Action
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.nebula.subspace import depth
from starhex._games.silhouette.nebula.trunks import is_cut_off
from starhex._games.silhouette.sensing import secrets
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

RULE = "NEB-46"
BAY_ARMOUR = -5  # from the hull's, for any module that is a section of its own

LAUNCHED = Report("neb.launched", RULE, "{ship} launches {squadron}.")
DOCKED = Report("neb.docked", RULE, "{ship} takes {squadron} aboard.")
REARMED = Report("neb.rearmed", "SIL-52", "{ship} rearms {squadron}.", "good")


class Hangar(Gear, frozen=True, tag="hangar"):
    armour: Annotated[int, Meta(ge=-100, le=100)] = BAY_ARMOUR

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if is_cut_off(unit, self.section) or depth(unit):
            return offers
        board = sight.board
        launches = [
            Launch(unit.id, each.id).offer(f"launch:{each.id}", f"Launch {each.name}", SYSTEMS)
            for each in board.squadrons(unit, "docked")
            if not each.doings.activated
        ]
        recalls = [
            Recall(unit.id, each.id).offer(f"recall:{each.id}", f"Recall {each.name}", SYSTEMS)
            for each in board.squadrons(unit, "flying")
            if not unit.range_to(each)
        ]
        return offers + launches + recalls

    def end_phase(self, steps: list[Step], unit: Unit, ref: Ref) -> list[Step]:
        for squadron in ref.board.squadrons(unit, "docked"):
            full = [mount.weapon.ammunition for mount in squadron.sheet.mounts]
            if [gun.ammunition for gun in squadron.guns] != full:
                for gun, ammunition in zip(squadron.guns, full, strict=True):
                    gun.ammunition = ammunition
                tell(ref, REARMED, ship=unit, squadron=squadron)
        return steps


class DeckWork(Action, frozen=True):
    squadron: str

    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        return unit.working(Hangar)


class Launch(DeckWork, frozen=True, tag="launch"):
    def preview(self, sight: Seen) -> Preview:
        return Preview("It starts from this hex, and activates straight after its carrier.")

    def run(self, ref: Ref) -> None:
        unit, squadron = self.ship(ref), ref.board.units[self.squadron]
        squadron.status, squadron.at, squadron.facing = "flying", unit.at, unit.facing
        squadron.altitude = unit.altitude
        squadron.velocity, squadron.at_top, squadron.speed = unit.velocity, False, squadron.combat
        secrets.look(ref)
        for side, intel in ref.board.intel.items():
            contact = intel.contacts.get(squadron.id)
            if contact and contact.live and ref.board.knows(side, unit):
                contact.announced = "live"  # the launch is news enough
        tell(ref, LAUNCHED, caption(unit, "Launch"), ship=unit, squadron=squadron)


class Recall(DeckWork, frozen=True, tag="recall"):
    def preview(self, sight: Seen) -> Preview:
        return Preview("It spends the rest of the round aboard, and is rearmed when that ends.")

    def run(self, ref: Ref) -> None:
        unit, squadron = self.ship(ref), ref.board.units[self.squadron]
        tell(ref, DOCKED, caption(unit, "Docks"), ship=unit, squadron=squadron)
        squadron.status, squadron.doings.activated = "docked", True
        for side, intel in ref.board.intel.items():
            if ref.board.knows(side, squadron):
                intel.contacts.pop(squadron.id, None)
