"""NEB-44: the smoke generator."""

from typing import Annotated

from msgspec import Meta

from starhex._core.agenda import Choice, Step
from starhex._core.events import Report
from starhex._core.hexes import within
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.board import Zone
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count

SMOKED = Report("neb.smoked", "NEB-44", "{ship} {how} smoke.")


class SmokeGenerator(Gear, frozen=True, tag="smoke"):
    """Its system is on while it trails smoke."""

    obscurement: Count = 2
    rounds: Annotated[int, Meta(ge=1, le=20)] = 2
    radius: Annotated[int, Meta(ge=0, le=10)] = 1

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if self.system(unit).wait:
            return offers
        found = [MakeSmoke(unit.id, self.id, False).offer("smoke", "Make smoke here", SYSTEMS)]
        if unit.top and not unit.doings.moved:
            trail = MakeSmoke(unit.id, self.id, True)
            found.append(trail.offer("smoke:trail", "Trail smoke along the move", SYSTEMS))
        return offers + found

    def billow(self, unit: Unit, ref: Ref) -> None:
        """Add to her latest cloud, from where she seems to be, so as not to betray her decoys."""
        cloud = [zone for zone in space.zones(ref, "smoke") if zone.by == unit.id][-1]
        around = within(unit.at.plus(unit.seems), self.radius)
        cloud.hexes += [at for at in around if at in ref.kit.grid and at not in cloud.hexes]

    def entered(self, unit: Unit, ref: Ref) -> None:
        if self.system(unit).on and not unit.doings.moved:
            self.billow(unit, ref)

    def end_phase(self, steps: list[Step], unit: Unit, ref: Ref) -> list[Step]:
        self.system(unit).on = False
        return steps


class MakeSmoke(GearAction, frozen=True, tag="make-smoke"):
    trail: bool

    def preview(self, sight: Seen) -> Preview:
        gear = self.gear(sight, SmokeGenerator)
        effect = f"Obscurement {gear.obscurement} a hex, for {gear.rounds} rounds, both ways."
        return Preview(f"{effect} Then {gear.recharge} rounds to recharge.")

    def run(self, ref: Ref) -> None:
        unit, gear = self.ship(ref), self.gear(ref, SmokeGenerator)
        gear.system(unit).on = self.trail
        gear.system(unit).rest(gear.recharge)
        label, how = "Smoke, obscurement", "trails" if self.trail else "makes"
        cloud = Zone("smoke", label, unit.side, unit.id, [], gear.rounds, gear.obscurement)
        ref.board.zones.append(cloud)
        gear.billow(unit, ref)
        tell(ref, SMOKED, caption(unit, "Smoke"), ship=unit, how=how)
