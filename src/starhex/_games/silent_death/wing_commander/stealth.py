"""WC-14: a ship that fades from sight, and can do nothing but move until it comes back."""

from typing import ClassVar

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, hex_name
from starhex._core.views import Cue
from starhex._games.silent_death.hiding import hide, show
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Manoeuvre
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Few

RULE = "WC-14"
FADING = Report("wc.fading", RULE, "{ship} switches on its stealth, and begins to fade.")
VANISHED = Report("wc.vanished", RULE, "{ship} vanishes in {where}, facing {facing}.", "grave")
APPEARED = Report("wc.appeared", RULE, "{ship} appears in {where}, facing {facing}.", "grave")
SWITCHED_OFF = Report("wc.stealth-off", RULE, "{ship} switches off its stealth.", "quiet")
SKULKING = Report(
    "wc.skulking", RULE, "Every ship of {side} is hidden: one must show within {turns:turn}."
)
SLUNK_OFF = Report("wc.slunk-off", RULE, "{ship} has stayed hidden too long, and leaves.", "grave")


class Stealth(Equipment, frozen=True, tag="stealth"):
    """Its gauge has the MP `left` to fly in view, and the `turns` that its whole side has hid."""

    hides: ClassVar[bool] = True

    fade: Few  # MP flown in view
    patience: Few  # turns

    def status(self, ship: Ship) -> str:
        gauge = self.gauge(ship)
        return "" if not gauge.on else "Hidden" if ship.hidden else f"Fading: {gauge.left} MP"

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...], ship: Ship) -> tuple[Manoeuvre, ...]:
        return (*manoeuvres, Reappear(self) if self.gauge(ship).on else Fade(self))

    def next_change(self, points: int, ship: Ship) -> int:
        gauge = self.gauge(ship)
        return min(points, gauge.left) if gauge.on and not ship.hidden else points

    def flown(self, ship: Ship, ref: Ref, points: int) -> None:
        gauge = self.gauge(ship)
        if not gauge.on or ship.hidden:
            return
        gauge.left = max(0, gauge.left - points)
        if not gauge.left:
            _tell_where(ref, VANISHED, ship, Cue("pulse", ship.id))
            hide(ref, ship)

    def why_only_moves(self, why: str | None, ship: Ship) -> str | None:
        return "With its stealth on, it can only move." if self.gauge(ship).on else why

    def lurk(self, ship: Ship, ref: Ref) -> None:
        self.gauge(ship).on = True
        ref.books.used(ship.side, self.name)
        hide(ref, ship)

    def exposed(self, ship: Ship, ref: Ref) -> None:
        self.gauge(ship).on = False
        _tell_where(ref, APPEARED, ship, Cue("pulse", ship.id))

    def end_of_turn(self, steps: list[Step], ship: Ship) -> list[Step]:
        return steps if Skulk(ship.side) in steps else [*steps, Skulk(ship.side)]


def _tell_where(ref: Ref, report: Report, ship: Ship, cue: Cue) -> None:
    ref.tell(report, cue, ship=ship.name, where=hex_name(ship.at), facing=COMPASS[ship.facing])


class _Switch(Action):
    def __init__(self, stealth: Stealth) -> None:
        self.stealth = stealth


class Fade(_Switch):
    id = "stealth-on"

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        return not self.stealth.gauge(helm.ship).used

    def label(self, helm: Helm) -> str:
        return f"{self.stealth.name} on"

    def hint(self, helm: Helm, leg: Leg) -> str:
        return f"Vanishes after {self.stealth.fade} MP, and can only move"

    def spend(self, ship: Ship) -> None:
        gauge = self.stealth.gauge(ship)
        gauge.on, gauge.left, gauge.used = True, self.stealth.fade, 1

    def enact(self, ref: Ref, ship: Ship) -> None:
        ref.books.used(ship.side, self.stealth.name)
        ref.tell(FADING, Cue("caption", ship.id, text=self.stealth.name), ship=ship.name)


class Reappear(_Switch):
    id = "stealth-off"
    needs_drive = False

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        return leg.at not in helm.occupied

    def label(self, helm: Helm) -> str:
        return f"{self.stealth.name} off"

    def hint(self, helm: Helm, leg: Leg) -> str:
        return "Shows itself here, and may fire"

    def spend(self, ship: Ship) -> None:
        self.stealth.gauge(ship).on = False

    def enact(self, ref: Ref, ship: Ship) -> None:
        if ship.hidden:
            show(ref, ship)
            self.stealth.exposed(ship, ref)
        else:
            ref.tell(SWITCHED_OFF, ship=ship.name)


class Skulk(Step, frozen=True, tag="skulk"):
    """Hidden ships alone cannot hold off defeat for ever."""

    side: str

    def run(self, ref: Ref) -> None:
        ships = ref.board.flying(self.side)
        cloaks = [(ship, each) for ship in ships for each in ship.sheet.gear.of_kind(Stealth)]
        skulking = all(ship.hidden for ship in ships)
        for ship, stealth in cloaks:
            stealth.gauge(ship).turns = stealth.gauge(ship).turns + 1 if skulking else 0
        if not (skulking and cloaks):
            return
        if turns := max(0, *(each.patience - each.gauge(ship).turns for ship, each in cloaks)):
            ref.tell(SKULKING, side=ref.kit.side_name(self.side), turns=turns)
            return
        for ship in ships:
            ref.board.remove(ship, "fled")
            ref.tell(SLUNK_OFF, ship=ship.name)
