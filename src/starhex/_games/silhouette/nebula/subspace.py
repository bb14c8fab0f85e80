"""NEB-20 and NEB-41: diving into subspace, and seeing into it."""

from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.nebula.sensors import Sensors
from starhex._games.silhouette.sensing.detection import Concealment
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Count, Weapon

DEPTHS = ("normal space", "subspace", "deep subspace")
DIVED = Report("neb.dived", "NEB-41", "{ship} passes into {depth}.")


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
        if depth(unit) and not unit.sheet.mounts[mount].weapon.missile:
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

    priority: ClassVar[int] = -1  # while the target's own hex is still the last

    def peer(self, concealment: Concealment, unit: Unit, target: Unit) -> Concealment:
        if not (depth(unit) or depth(target)):
            return concealment
        return concealment._replace(haze=concealment.haze[-1:])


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
