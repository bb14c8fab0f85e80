"""The steps of a move, each able to say where it leads before anything has happened."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from starhex._core.dice import Modifier, percent
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, Pose, hex_name
from starhex._core.reach import Arrival
from starhex._core.views import Cue
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.state import Ship

if TYPE_CHECKING:
    from starhex._games.silent_death.moving.helm import Helm

_TIGHT = "{ship} tries a tight turn for {cost} MP with {left} in hand"
TURNED_TIGHT = Report("sd.tight-turn", "SD-8", _TIGHT + ", and comes round to {facing}.", "good")
STALLED = Report("sd.stalled", "SD-8", _TIGHT + ", and stalls.", "bad")
FELL_BACK = Report("sd.fell-back", "SD-9", "{ship} ends in its last empty hex, {where}.", "quiet")


class Leg(Struct, frozen=True, gc=False):
    """How far a move has got."""

    at: Hex
    facing: int
    last_empty: Hex
    spent: int = 0
    arrival: Arrival = "ahead"

    @property
    def pose(self) -> Pose:
        return Pose(self.at, self.facing)


class Risk(Struct, frozen=True):
    """Why a path can be plotted no further: dice fall here, or the ship is gone."""

    kind: Literal["gamble", "danger"]
    note: str


class Manoeuvre:
    """One kind of step. Optional rules add their own."""

    id: str
    flies = True  # whether the ship goes to the plotted leg before `resolve`
    ends_move = False
    is_safe = False  # it never has a risk, so the search for gambles need not try it

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        """Where it leads, or None if it is not allowed."""
        raise NotImplementedError

    def label(self, helm: Helm) -> str:
        raise NotImplementedError

    def hint(self, helm: Helm, leg: Leg) -> str:
        """What it would do, where that is neither plain from its label nor a risk."""
        return ""

    def risk(self, helm: Helm, before: Leg, after: Leg) -> Risk | None:
        return helm.hazard(after.at) if after.at != before.at else None

    def resolve(self, ref: Ref, helm: Helm, before: Leg, after: Leg) -> Leg | None:
        """Finish a step that is the last of an answer. Gives the leg to fly on from, if any."""
        return None if self.ends_move or after.at in helm.asteroids else after


class Action(Manoeuvre):
    """A step that costs no MP and goes nowhere: something is switched on, or let go."""

    flies = False
    is_safe = True
    needs_drive = True  # or else a ship with no MP is given its move, for the sake of this

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        return leg if (helm.points or not self.needs_drive) and self.allowed(helm, leg) else None

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        raise NotImplementedError

    def spend(self, ship: Ship) -> None:
        """What it does to the ship alone. While a move is plotted, that is a copy."""
        raise NotImplementedError

    def enact(self, ref: Ref, ship: Ship) -> None:
        """The rest of what it does, once the ship has come this far and `spend` is done."""
        raise NotImplementedError

    def resolve(self, ref: Ref, helm: Helm, before: Leg, after: Leg) -> Leg | None:
        return after


class Ahead(Manoeuvre):
    id = "ahead"

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        return helm.onward(leg, leg.at.step(leg.facing), leg.facing, 1, "ahead")

    def label(self, helm: Helm) -> str:
        return "Ahead (1 MP)"


class Turn(Manoeuvre):
    is_safe = True

    def __init__(self, hand: str, hexsides: int) -> None:
        self.id = hand
        self.hexsides = hexsides

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        if leg.arrival == "turn":
            return None
        return helm.onward(leg, leg.at, (leg.facing + self.hexsides) % 6, helm.costs.turn, "turn")

    def label(self, helm: Helm) -> str:
        return f"Turn {self.id} ({helm.costs.turn} MP)"


class TightTurn(Manoeuvre):
    """SD-8."""

    flies = False

    def __init__(self, way: str, hexsides: int) -> None:
        self.id = f"tight-{way}"
        self.way = way
        self.hexsides = hexsides

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        spent = leg.spent + helm.tight_turn_cost + 1
        barred = spent > helm.points or leg.arrival == "turn" or leg.at in helm.occupied
        if barred or not helm.ship.can_turn_tight:
            return None
        return Leg(leg.at, (leg.facing + self.hexsides) % 6, leg.at, spent, "turn")

    def label(self, helm: Helm) -> str:
        way = "turn" if self.way == "about" else self.way
        return (
            f"Tight {way} {60 * abs(self.hexsides)}° ({helm.tight_turn_cost}+D{helm.tight_die} MP)"
        )

    def risk(self, helm: Helm, before: Leg, after: Leg) -> Risk:
        return _risk_of_stalling(*helm.stall_chance(helm.points - before.spent).as_integer_ratio())

    def resolve(self, ref: Ref, helm: Helm, before: Leg, after: Leg) -> Leg | None:
        ship, left = helm.ship, helm.points - before.spent
        ship.stopped = False
        cost = helm.tight_turn_cost + ref.die(helm.tight_die)
        if stalled := cost > left:
            report, cue = STALLED, Cue("caption", ship.id, text="Stalled")
        else:
            report, cue = TURNED_TIGHT, Cue("move", ship.id, path=(after.pose,))
            ship.facing = after.facing
        turn = (Modifier("turn", helm.tight_turn_cost, "SD-7"),)
        ref.tell(
            report,
            cue,
            modifiers=turn,
            audience=ship.witnesses,
            ship=ship.name,
            cost=cost,
            left=left,
            facing=COMPASS[ship.facing],
        )
        return None if stalled else Leg(ship.at, ship.facing, ship.at, before.spent + cost, "turn")


@cache
def _risk_of_stalling(stalls: int, faces: int) -> Risk:
    return Risk("gamble", f"Tight turn: {percent(Fraction(stalls, faces))} to stall")


class Stop(Manoeuvre):
    id = "stop"
    flies = False
    ends_move = is_safe = True

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        if leg.at not in helm.occupied and leg.spent >= helm.least:
            return leg
        # Damage on the way through another ship's hex can leave it unable to get out.
        stranded = Leg(leg.last_empty, leg.facing, leg.last_empty, leg.spent)
        return None if helm.can_fly_on(leg) else stranded

    def label(self, helm: Helm) -> str:
        return "End the move"

    def risk(self, helm: Helm, before: Leg, after: Leg) -> None:
        return None

    def resolve(self, ref: Ref, helm: Helm, before: Leg, after: Leg) -> None:
        helm.ship.doings.spare_points = max(0, helm.points - after.spent)
        if after.at != before.at:
            fall_back(ref, helm.ship, after.at)


def fall_back(ref: Ref, ship: Ship, to: Hex) -> None:
    ship.at = to
    cue = Cue("move", ship.id, path=(ship.pose,))
    ref.tell(FELL_BACK, cue, audience=ship.witnesses, ship=ship.name, where=hex_name(to))


MANOEUVRES: tuple[Manoeuvre, ...] = (
    Ahead(),
    Turn("left", -1),
    Turn("right", 1),
    TightTurn("left", -2),
    TightTurn("right", 2),
    TightTurn("about", 3),
    Stop(),
)
