"""Cloaks and silent running, which hide a ship until she gives herself away."""

from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.nebula.sensors import StealthDetection
from starhex._games.silhouette.nebula.switches import Switched
from starhex._games.silhouette.sensing.detection import Concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count

GIVEN_AWAY = Report("neb.given-away", "NEB-40", "{ship}'s cloak drops as she fires.")
QUIETED = Report("neb.quieted", "NEB-8", "{ship} runs silent with {total}: concealment +{gain}.")
NOISY = Report("neb.noisy", "NEB-8", "{ship} tries to run silent: {total}, in vain.")


class Cloak(Switched, frozen=True, tag="cloak"):
    """NEB-40. Its system's level is 1 while her own fire has given her away."""

    def is_up(self, unit: Unit) -> bool:
        return self.system(unit).on and not self.system(unit).level

    def effect(self, unit: Unit) -> str:
        return f"concealment +{self.strength(unit)}. Firing drops it until her next activation."

    def status(self, unit: Unit) -> str:
        system = self.system(unit)
        return "down until she activates" if system.on and system.level else super().status(unit)

    def lurk(self, unit: Unit) -> None:
        self.system(unit).on = True

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        return [*badges, "Cloaked"] if self.is_up(unit) else badges

    def is_hiding(self, hiding: bool, unit: Unit) -> bool:
        return hiding or self.is_up(unit)

    def hide(self, concealment: Concealment, unit: Unit, observer: Unit) -> Concealment:
        if not self.is_up(unit):
            return concealment
        divisor = max((gear.divisor for gear in observer.working(StealthDetection)), default=1)
        return concealment.veiled(self.modifier(self.strength(unit) // divisor))

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        if self.is_up(unit):
            tell(ref, GIVEN_AWAY, ship=unit)
        self.system(unit).level = 1

    def activated(self, unit: Unit, ref: Ref) -> None:
        self.system(unit).level = 0


class SilentRunning(Gear, frozen=True, tag="silent-running"):
    """NEB-8. Its system's level is the concealment that she has gained."""

    listed: ClassVar[bool] = False

    threshold: Count = 4

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        gain = self.system(unit).level
        return [*badges, f"Silent +{gain}"] if gain else badges

    def is_hiding(self, hiding: bool, unit: Unit) -> bool:
        return hiding or bool(self.system(unit).level)

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if RunSilent.taken_by(unit):
            return offers
        return [*offers, RunSilent(unit.id, self.id).offer("silent", "Run silent", SYSTEMS)]

    def hide(self, concealment: Concealment, unit: Unit, observer: Unit) -> Concealment:
        gain = self.system(unit).level
        return concealment.veiled(self.modifier(gain)) if gain else concealment

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        self.system(unit).level = 0

    def swept(self, unit: Unit, ref: Ref) -> None:
        self.system(unit).level = 0


class RunSilent(GearAction, frozen=True, tag="run-silent"):
    def _trial(self, sight: Seen) -> Trial:
        test = check(sight, self.ship(sight), "stealth", tags=["action"])
        return Trial(test, self.gear(sight, SilentRunning).threshold)

    def preview(self, sight: Seen) -> Preview:
        summary = "The margin adds to her concealment, until she fires or sweeps."
        return self._trial(sight).preview(summary, "to gain any")

    def run(self, ref: Ref) -> None:
        unit, (test, threshold) = self.ship(ref), self._trial(ref)
        result = test.roll(ref)
        self.gear(ref, SilentRunning).system(unit).level = gain = max(0, result.margin(threshold))
        tell(ref, QUIETED if gain else NOISY, test, ship=unit, total=result, gain=gain)
