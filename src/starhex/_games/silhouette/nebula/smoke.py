"""NEB-44: the smoke generator."""

from starhex._core.agenda import Choice, Step
from starhex._core.events import Report
from starhex._core.hexes import within
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.board import Unit, Zone
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.weapons import Count

SMOKED = Report("neb.smoked", "NEB-44", "{ship} {how} smoke.")


class SmokeGenerator(Gear, frozen=True, tag="smoke"):
    """Its system is on while it trails smoke."""

    obscurement: Count = 2
    rounds: Count = 2

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if self.system(unit).wait:
            return offers
        found = [MakeSmoke(unit.id, self.id, False).offer("smoke", "Make smoke here", SYSTEMS)]
        if unit.top and not unit.doings.moved:
            trail = MakeSmoke(unit.id, self.id, True)
            found.append(trail.offer("smoke:trail", "Trail smoke along the move", SYSTEMS))
        return offers + found

    def billow(self, unit: Unit, ref: Ref) -> None:
        cloud = Zone(
            "smoke", "Smoke, obscurement", unit.side, unit.id, [], self.rounds, self.obscurement
        )
        fresh = (
            z
            for z in ref.board.zones
            if (z.ground, z.by, z.rounds) == ("smoke", unit.id, self.rounds)
        )
        if (zone := next(fresh, cloud)) is cloud:
            ref.board.zones.append(cloud)
        zone.hexes += [
            at for at in within(unit.at, 1) if at in ref.kit.grid and at not in zone.hexes
        ]

    def entered(self, unit: Unit, ref: Ref) -> None:
        if self.system(unit).on:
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
        gear.billow(unit, ref)
        tell(
            ref, SMOKED, caption(unit, "Smoke"), ship=unit, how="trails" if self.trail else "makes"
        )
