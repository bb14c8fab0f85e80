"""The missiles that chase a ship, and the lock that each needs first."""

from typing import ClassVar

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import Hex, bearings, distance
from starhex._core.views import Cue
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Manoeuvre
from starhex._games.silent_death.ships.designs import ARCS
from starhex._games.silent_death.ships.guidance import Guidance, Moment
from starhex._games.silent_death.ships.state import Launch, Ship
from starhex._games.silent_death.warheads.launching import ready, send, unload
from starhex._games.silent_death.warheads.torpedo_results import TorpedoResults
from starhex._games.silent_death.warheads.torpedoes import chase

FRONT, REAR = ARCS.index("F"), ARCS.index("R")
ANNOUNCED = Report("wc.announced", "WC-12", "{ship} lines up {count} {torpedo} on {target}.")
CALLED_OFF = Report("wc.called-off", "WC-12", "{ship} cannot launch its {torpedo} after all.")


class ImageRecognition(Guidance, frozen=True, tag="image-recognition"):
    rule: ClassVar[str] = "WC-11"
    needs: ClassVar[str] = "In the front arc"

    def why_not_lock(self, sight: Seen, ship: Ship, target: Ship) -> str | None:
        return None if FRONT in ship.arcs_to(target.at) else "It is not in the front arc."


class Leech(ImageRecognition, frozen=True, tag="leech"):
    rule: ClassVar[str] = "WC-8"


class HeatSeeking(ImageRecognition, frozen=True, tag="heat-seeking"):
    rule: ClassVar[str] = "WC-7"
    needs: ClassVar[str] = "Ahead, showing its tail"

    def why_not_lock(self, sight: Seen, ship: Ship, target: Ship) -> str | None:
        tail = None if REAR in target.arcs_to(ship.at) else "Its tail is not toward us."
        return super().why_not_lock(sight, ship, target) or tail


def closest(sight: Seen, side: str, at: Hex) -> list[Ship]:
    targets = sight.board.targets(side)
    least = min((distance(at, target.at) for target in targets), default=0)
    return [target for target in targets if distance(at, target.at) == least]


def _toward(ship: Ship, target: Ship) -> int:
    return bearings(ship.at, target.at)[0]


class FriendOrFoe(Guidance, frozen=True, tag="friend-or-foe"):
    rule: ClassVar[str] = "WC-10"
    needs: ClassVar[str] = "The closest enemy"
    moments: ClassVar[tuple[Moment, ...]] = ("launch-phase", "cannon-fire")

    def why_not_lock(self, sight: Seen, ship: Ship, target: Ship) -> str | None:
        nearest = any(target.id == each.id for each in closest(sight, ship.side, ship.at))
        return None if nearest else "It is not the closest enemy."

    def launch(self, steps: list[Step], ref: Ref, launch: Launch, moment: Moment) -> list[Step]:
        if moment == "launch-phase":
            return steps
        ship, target = ref.board.ships[launch.ship], ref.board.ships[launch.target]
        unload(ship, self.id, launch.torpedoes)
        chase(ref, target, send(ref, launch, _toward(ship, target)))
        return [TorpedoResults(target.id)] if ref.board.arrived(target) else []

    def manoeuvres(self) -> tuple[Manoeuvre, ...]:
        return (FireInFlight(self),)


class FireInFlight(Action):
    def __init__(self, guidance: Guidance) -> None:
        self.id = f"fire-{guidance.id}"
        self.guidance = guidance

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        return bool(ready(helm.ship, self.guidance) and helm.sight.board.targets(helm.ship.side))

    def label(self, helm: Helm) -> str:
        return f"Fire a {self.guidance.warhead.name}"

    def hint(self, helm: Helm, leg: Leg) -> str:
        target = closest(helm.sight, helm.ship.side, leg.at)[0]
        return f"At {target.name}, range {distance(leg.at, target.at)}"

    def spend(self, ship: Ship) -> None:
        unload(ship, self.guidance.id)

    def enact(self, ref: Ref, ship: Ship) -> None:
        target = closest(ref, ship.side, ship.at)[0]
        away = send(ref, Launch(ship.id, self.guidance.id, target.id, 1), _toward(ship, target))
        if target.doings.moved:  # or it would sit out the turn
            chase(ref, target, away)


class CapitalShip(Guidance, frozen=True, tag="capital-ship"):
    rule: ClassVar[str] = "WC-12"
    needs: ClassVar[str] = "A Warhound"

    def why_not_lock(self, sight: Seen, ship: Ship, target: Ship) -> str | None:
        return None if target.sheet.kind == "warhound" else "It is not a Warhound."

    def launch(self, steps: list[Step], ref: Ref, launch: Launch, moment: Moment) -> list[Step]:
        ship, target = ref.board.ships[launch.ship], ref.board.ships[launch.target]
        unload(ship, self.id, launch.torpedoes)
        ship.doings.announced.append(launch)
        ref.tell(
            ANNOUNCED,
            Cue("caption", target.id, text=f"{self.warhead.name} lock"),
            ship=ship.name,
            count=launch.torpedoes,
            torpedo=self.warhead.name,
            target=target.name,
        )
        return []

    def after_movement(self, ship: Ship) -> list[Step]:
        return [LaunchAnnounced(ship.id)] if ship.doings.announced else []


class LaunchAnnounced(Step, frozen=True, tag="launch-announced"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        announced, ship.doings.announced = ship.doings.announced, []
        for launch in announced if ship.flying else ():
            target = ref.board.ships[launch.target]
            if ship.can_launch and ship.can_lock and target.flying and not target.hidden:
                send(ref, launch, _toward(ship, target))
            else:
                ship.torpedoes[launch.warhead] += launch.torpedoes
                ref.tell(CALLED_OFF, ship=ship.name, torpedo=ref.kit.warheads[launch.warhead].name)
