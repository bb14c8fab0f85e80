"""SIL-41: ECM and ECCM."""

from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.hexes import Hex, distance
from starhex._core.views import Cue, Overlay, Preview
from starhex._games.silhouette.acting.actions import SENSORS, GearAction
from starhex._games.silhouette.checks import Check, check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

TUNED = Report("sil.tuned", "{rule}", "{ship} sets its {gear} at {total}, from next round.")


class Emitter(Gear, frozen=True):
    """Its system's level is the threshold that it has set."""

    switched: ClassVar[bool] = True

    rating_is_range: bool = False  # and so adds nothing to the roll

    def reach(self, unit: Unit) -> int:
        return self.strength(unit) if self.rating_is_range else unit.sheet.sensor_range

    def threshold(self, unit: Unit, at: Hex) -> int | None:
        system = self.system(unit)
        active = system.on and not system.wait and distance(unit.at, at) <= self.reach(unit)
        return system.level if active else None

    def tuning(self, sight: Seen, unit: Unit) -> Check:
        rating = self.modifier(0 if self.rating_is_range else self.system(unit).rating(self.rating))
        return check(sight, unit, "electronic_warfare", rating, tags=["action"])

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        system = self.system(unit)
        if system.wait:
            return offers
        label = f"Retune {self.name} (now {system.level})" if system.on else f"Start {self.name}"
        return [*offers, Tune(unit.id, self.id).offer(f"tune:{self.id}", label, SENSORS)]

    def status(self, unit: Unit) -> str:
        return f"set at {self.system(unit).level}" if self.system(unit).on else ""

    def fields(self, overlays: list[Overlay], unit: Unit) -> list[Overlay]:
        if not self.system(unit).on:
            return overlays
        label = f"{self.name} {self.system(unit).level}"
        return [*overlays, Overlay(label, "field", (unit.at,), self.reach(unit), unit.side)]


class Ecm(Emitter, frozen=True, tag="ecm"):
    pass


class Eccm(Emitter, frozen=True, tag="eccm"):
    pass


class Tune(GearAction, frozen=True, tag="tune"):
    def preview(self, sight: Seen) -> Preview:
        unit, emitter = self.ship(sight), self.gear(sight, Emitter)
        within = f"within {emitter.reach(unit)} hexes"
        effect = (
            f"enemies {within} must beat this roll to sweep, signal or use a command point"
            if isinstance(emitter, Ecm)
            else f"friends {within} are free of any ECM that is set no higher than this roll"
        )
        return emitter.tuning(sight, unit).preview(f"From next round, {effect}.")

    def run(self, ref: Ref) -> None:
        unit, emitter = self.ship(ref), self.gear(ref, Emitter)
        tuning, system = emitter.tuning(ref, unit), emitter.system(unit)
        result = tuning.roll(ref)
        system.on, system.level, system.wait = True, result.total, 1
        cue = Cue("pulse", unit.id)
        tell(ref, TUNED, cue, tuning, ship=unit, total=result, gear=emitter.name, rule=emitter.rule)


def jamming(sight: Seen, unit: Unit) -> int | None:
    """The threshold that ECM sets this unit, unless there is none or ECCM cancels it."""
    jam = _strongest(Ecm, sight.board.enemies(unit.side), unit.at)
    if jam is None:
        return None
    counter = _strongest(Eccm, sight.board.flying(unit.side), unit.at)
    return None if counter is not None and counter >= jam else jam


def _strongest(kind: type[Emitter], units: list[Unit], at: Hex) -> int | None:
    thresholds = (gear.threshold(unit, at) for unit in units for gear in unit.working(kind))
    return max((each for each in thresholds if each is not None), default=None)
