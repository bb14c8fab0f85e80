"""What changes when a battle is fought in a planet's sky."""

from typing import ClassVar

from starhex._core.agenda import Choice, Step
from starhex._core.errors import StarhexError, no_such
from starhex._core.hexes import hex_at
from starhex._core.scenario import Scenario, Side
from starhex._core.views import Fact, Overlay
from starhex._games.silhouette.acting.command import CommandTurn
from starhex._games.silhouette.kit import Kit, Seen
from starhex._games.silhouette.mospeada import stalls
from starhex._games.silhouette.mospeada.air import Air
from starhex._games.silhouette.mospeada.helms import TOUCHDOWN, AirHelm, GroundHelm, can_land
from starhex._games.silhouette.mospeada.lift import LimitedFlight, StayAloft, Thrust, ceiling_of
from starhex._games.silhouette.moving.bands import ChangeMode, Shift
from starhex._games.silhouette.moving.helm import Helm
from starhex._games.silhouette.ships.state import Unit


class Sky(Air, frozen=True, tag="sky"):
    priority: ClassVar[int] = 1  # nothing coasts in air, so it overrules vector movement

    def check(self, scenario: Scenario) -> None:
        sides = [side.id for side in scenario.sides]
        for side in self.starts:
            if side not in sides:
                raise StarhexError(no_such("side", side, sides))

    def deployed(self, unit: Unit, side: Side) -> Unit:
        grounded = unit.is_structure or not unit.form.top or any(unit.working(LimitedFlight))
        level = min(self.starts.get(side.id, self.start), ceiling_of(self, unit))
        unit.altitude, unit.velocity = 0 if grounded else level, None
        if grounded and unit.form.ground:
            unit.speed = unit.combat
        return unit

    def before_acting(self, steps: list[Step], unit: Unit) -> list[Step]:
        if not unit.altitude:
            return steps
        recovery = [stalls.Recover(unit.id)] if unit.stalled else []
        return [*steps, *recovery, *(StayAloft(unit.id, gear.id) for gear in unit.working(Thrust))]

    def after_acting(self, steps: list[Step], sight: Seen) -> list[Step]:
        powerless = filter(stalls.is_powerless, sight.board.flying())
        return [*steps, *(stalls.Crash(unit.id) for unit in powerless)]

    def highest_level(self, level: int, unit: Unit) -> int:
        return max(level, ceiling_of(self, unit))

    def helm(self, helm: Helm, sight: Seen) -> Helm:
        return (AirHelm if helm.unit.altitude else GroundHelm)(sight, helm.unit, self)

    def offers(self, offers: list[Choice], sight: Seen, unit: Unit) -> list[Choice]:
        return [choice for choice in offers if not _is_ruled_out(unit, choice)]

    def facts(self, facts: list[Fact], unit: Unit) -> list[Fact]:
        if unit.altitude is None:
            return facts
        level = f"level {unit.altitude} of {ceiling_of(self, unit)}"
        found = [*facts, Fact("Altitude", level if unit.altitude else "on the ground", "SIL-19")]
        if unit.altitude:
            stall, turn = unit.form.stall, self.turning.first_side(unit.form)
            if any(mode.stall for mode in unit.sheet.modes):
                found.append(Fact("Stall speed", f"{stall} MP" if stall else "none", "SIL-20"))
            found += [Fact("Turn", f"{turn} MP", "MOS-1")] if turn else []
        return found

    def terrain(self, overlays: list[Overlay], kit: Kit) -> list[Overlay]:
        everywhere = kit.grid.columns + kit.grid.rows
        legend = "Sky: each level apart adds 1 to range"
        return [Overlay(legend, "sky", (hex_at(1, 1),), everywhere), *overlays]


def _is_ruled_out(unit: Unit, choice: Choice) -> bool:
    match choice.value:
        case CommandTurn():  # it would dodge the rolls of MOS-2 and MOS-3
            return bool(unit.altitude) and (unit.doings.band == "top" or unit.stalled)
        case ChangeMode(mode=number):
            return unit.landed and not can_land(unit.sheet.modes[number])
        case Shift():  # MP that were spent in the air are no run-up on the ground
            return TOUCHDOWN in unit.doings.done
    return False
