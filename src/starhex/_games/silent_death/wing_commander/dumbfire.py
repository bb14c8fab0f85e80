"""WC-6: a missile that flies straight on until it meets something."""

from collections.abc import Iterable
from typing import ClassVar

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import Hex, Pose, distance, hex_name
from starhex._core.views import Cue
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.hiding import expose
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.hazards import lane, up_to_hazard
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Manoeuvre, Risk
from starhex._games.silent_death.ships.guidance import Guidance, Moment
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.launching import ready, release, unload
from starhex._games.silent_death.warheads.torpedo_results import after_countermeasures

RULE = "WC-6"
FIRED = Report("wc.dumbfired", RULE, "{ship} fires a {torpedo} straight ahead.")
FLEW_ON = Report("wc.flew-on", RULE, "The {torpedo} flies to {where}.", "quiet")
SPENT = Report("wc.dumbfire-spent", RULE, "The {torpedo} {fate}.", "quiet")
REACHED = Report("wc.dumbfire-reached", RULE, "The {torpedo} flies straight at {ship}.", "bad")


class Dumbfire(Guidance, frozen=True, tag="dumbfire"):
    rule: ClassVar[str] = RULE
    needs: ClassVar[str] = "Dead ahead, before moving"
    moments: ClassVar[tuple[Moment, ...]] = ()
    needs_targeting: ClassVar[bool] = False

    def manoeuvres(self) -> tuple[Manoeuvre, ...]:
        return (FireAhead(self),)

    def each_turn(self, torpedo: Torpedo) -> list[Step]:
        return [FlyStraight(torpedo.id)]

    def danger(self, torpedo: Torpedo) -> Iterable[Hex]:
        return (pose.at for pose in lane(Pose(torpedo.at, torpedo.facing), self.warhead.speed))

    def doing(self, torpedo: Torpedo) -> str:
        return "flying straight on"


def _flight(
    sight: Seen, start: Pose, speed: int, ships: list[Ship]
) -> tuple[list[Pose], Ship | None]:
    """As far as the edge, an asteroid or the first of these ships."""
    path = up_to_hazard(sight, lane(start, speed))
    by_hex = {ship.at: ship for ship in ships}
    for flown, pose in enumerate(path, 1):
        if pose.at in by_hex:
            return path[:flown], by_hex[pose.at]
    return path, None


class FireAhead(Action):
    needs_drive = False

    def __init__(self, guidance: Dumbfire) -> None:
        self.id = f"fire-{guidance.id}"
        self.guidance = guidance

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        return not leg.spent and ready(helm.ship, self.guidance) > 0

    def label(self, helm: Helm) -> str:
        return f"Fire a {self.guidance.warhead.name}"

    def in_its_path(self, helm: Helm) -> Ship | None:
        """As far as the firer knows."""
        ship, ships = helm.ship, helm.sight.board.flying()
        known = [each for each in ships if not each.is_hidden_from(ship.side)]
        return _flight(helm.sight, ship.pose, self.guidance.warhead.speed, known)[1]

    def risk(self, helm: Helm, before: Leg, after: Leg) -> Risk:
        if (target := self.in_its_path(helm)) is None:
            return Risk("gamble", "No ship is in its path")
        hexes, damage = distance(before.at, target.at), self.guidance.warhead.damage_text
        if target.side == helm.ship.side:
            return Risk("danger", f"Our own {target.name} is in its path")
        return Risk("gamble", f"{damage} at {target.name}, range {hexes}")

    def spend(self, ship: Ship) -> None:
        unload(ship, self.guidance.id)

    def enact(self, ref: Ref, ship: Ship) -> None:
        torpedo = release(ref, ship, self.guidance.id, ship.facing)
        name = self.guidance.warhead.name
        ref.tell(FIRED, Cue("caption", ship.id, text=f"{name} away"), ship=ship.name, torpedo=name)
        ref.then(FlyStraight(torpedo.id))


class FlyStraight(Step, frozen=True, tag="fly-straight"):
    torpedo_id: str

    def run(self, ref: Ref) -> None:
        board = ref.board
        torpedo = board.torpedoes[self.torpedo_id]
        warhead = ref.kit.warheads[torpedo.warhead]
        path, ship = _flight(ref, Pose(torpedo.at, torpedo.facing), warhead.speed, board.flying())
        torpedo.at = path[-1].at
        cue = Cue("move", torpedo.id, path=tuple(path))
        if board.last_seen:
            ref.reveal()  # a miss shows where a hidden ship is not
        if ship:
            expose(ref, ship)
            torpedo.target = ship.id
            ref.tell(REACHED, cue, torpedo=warhead.name, ship=ship.name)
            ref.then(*after_countermeasures(ship, only=torpedo.id))
        elif torpedo.at in ref.kit.grid and torpedo.at not in board.asteroids.values():
            ref.tell(FLEW_ON, cue, torpedo=warhead.name, where=hex_name(torpedo.at))
        else:
            del board.torpedoes[torpedo.id]
            fate = "hits an asteroid" if torpedo.at in ref.kit.grid else "leaves the map"
            ref.tell(SPENT, cue, torpedo=warhead.name, fate=fate)
