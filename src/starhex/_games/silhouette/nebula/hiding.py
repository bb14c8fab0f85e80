"""Cloaks, subspace and silent running, and the sensors that see through them."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.board import System, Unit
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.nebula.switches import Switched
from starhex._games.silhouette.sensing import detection
from starhex._games.silhouette.sensing.detection import Concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.perks import Divisor
from starhex._games.silhouette.ships.weapons import Count, Weapon
from starhex._games.silhouette.uses import count_use

DEPTHS = ("normal space", "subspace", "deep subspace")

GIVEN_AWAY = Report("neb.given-away", "NEB-40", "{ship}'s cloak drops as she fires.")
DIVED = Report("neb.dived", "NEB-41", "{ship} passes into {depth}.")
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


class Sensors(Gear, frozen=True):
    """Gear that lowers an enemy's concealment. It is used when she looks, or aims, and it does."""

    def _count(self, unit: Unit, ref: Ref, enemies: Iterable[Unit]) -> None:
        without = structs.replace(unit, gear=unit.gear | {self.id: System(destroyed=True)})
        for enemy in enemies:
            if detection.concealment(ref, unit, enemy) != detection.concealment(
                ref, without, enemy
            ):
                count_use(ref, unit, self)
                return

    def activated(self, unit: Unit, ref: Ref) -> None:
        self._count(unit, ref, detection.detected(ref, unit))

    def swept(self, unit: Unit, ref: Ref) -> None:
        enemies = ref.board.enemies(unit.side)
        self._count(unit, ref, (each for each in enemies if detection.in_view(ref, unit, each.at)))

    def aimed(self, unit: Unit, ref: Ref, target: Unit) -> None:
        self._count(unit, ref, [target])


class StealthDetection(Sensors, frozen=True, tag="stealth-detection"):
    """NEB-33. A cloak asks whether its observer has this."""

    divisor: Divisor = 2


class Dive(Gear, frozen=True, tag="dive"):
    """NEB-41. Its system's level is her depth, an index into DEPTHS."""

    switched: ClassVar[bool] = True

    per_layer: Count = 2

    def status(self, unit: Unit) -> str:
        return f"in {DEPTHS[self.system(unit).level]}"

    def plunge(self, unit: Unit, layer: int) -> None:
        self.system(unit).on, self.system(unit).level = bool(layer), layer

    def lurk(self, unit: Unit) -> None:
        self.plunge(unit, 1)

    def switch(self, unit: Unit, ref: Ref, on: bool) -> None:
        self.plunge(unit, int(on))
        if unit.flying:
            cue = caption(unit, "Dives" if on else "Surfaces")
            tell(ref, DIVED, cue, ship=unit, depth=DEPTHS[on])

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        return [*badges, ("Submerged", "Deep")[depth(unit) - 1]] if depth(unit) else badges

    def is_hiding(self, hiding: bool, unit: Unit) -> bool:
        return hiding or bool(depth(unit))

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        now = depth(unit)
        return offers + [
            ChangeDepth(unit.id, self.id, layer).offer(
                f"depth:{layer}", f"{way} {DEPTHS[layer]}", SYSTEMS
            )
            for way, layer in (("Dive to", now + 1), ("Rise to", now - 1))
            if 0 <= layer < len(DEPTHS)
        ]

    def _boundary(
        self, concealment: Concealment, diver: Unit, observer: Unit, target: Unit
    ) -> Concealment:
        if bool(depth(observer)) == bool(depth(target)) or not depth(diver):
            return concealment
        if any(observer.working(SubspaceSensors)):  # NEB-20
            return concealment
        veiled = concealment.veiled(self.modifier(self.per_layer * depth(diver)))
        return veiled._replace(sweep_only=True) if diver is target else veiled

    def hide(self, concealment: Concealment, unit: Unit, observer: Unit) -> Concealment:
        return self._boundary(concealment, unit, observer, unit)

    def peer(self, concealment: Concealment, unit: Unit, target: Unit) -> Concealment:
        return self._boundary(concealment, unit, unit, target)

    def why_not_fire(self, why: str | None, unit: Unit, mount: int) -> str | None:
        weapon = unit.sheet.mounts[mount].weapon
        if depth(unit) and (weapon.anti_missile or not weapon.missile):
            return "Only torpedoes, missiles and bombs work in subspace."
        return why

    def why_not_hit(self, why: str | None, unit: Unit, weapon: Weapon | None) -> str | None:
        if depth(unit) and not (weapon and weapon.missile):
            return "It is in subspace, where only torpedoes, missiles and bombs reach."
        return why


def depth(unit: Unit) -> int:
    return next((dive.system(unit).level for dive in unit.working(Dive)), 0)


class SubspaceSensors(Sensors, frozen=True, tag="subspace-sensors"):
    """NEB-20. A dive asks whether its observer has this."""


class ChangeDepth(GearAction, frozen=True, tag="change-depth"):
    layer: int

    def preview(self, sight: Seen) -> Preview:
        if not self.layer:
            return Preview("All her weapons work again, and all the enemy's.")
        concealment = self.gear(sight, Dive).per_layer * self.layer
        return Preview(f"Concealment {concealment}; only a sweep finds her; only missiles cross.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        cue = caption(unit, "Dives" if self.layer > depth(unit) else "Rises")
        self.gear(ref, Dive).plunge(unit, self.layer)
        tell(ref, DIVED, cue, ship=unit, depth=DEPTHS[self.layer])


class PassiveSensors(Sensors, frozen=True, tag="passive-sensors"):
    """NEB-31"""

    hexes: Count = 1

    def peer(self, concealment: Concealment, unit: Unit, target: Unit) -> Concealment:
        return concealment._replace(haze=tuple(sorted(concealment.haze)[self.hexes :]))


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
