"""SD-32: countermeasures, then a dodge or point defence, and then the explosion."""

from collections.abc import Sequence
from statistics import fmean
from typing import ClassVar

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.dice import Modifier, chances, mean, total
from starhex._core.events import Report
from starhex._core.views import Cue, Order, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.equipment import count_bonuses
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.countermeasures import Countermeasures
from starhex._games.silent_death.warheads.point_defence import (
    PointDefence,
    point_defence_chance,
    point_defence_left,
)
from starhex._games.silent_death.warheads.threats import torpedo_choices
from starhex._games.silent_death.warheads.torpedoes import explode

DODGE, SHOOT = "dodge", "point-defence"
# Dodging costs the pilot's shot, so the standing order wants it to save this much more damage.
_WORTH_A_DODGE = 3

DODGED = Report("sd.dodged", "SD-35", "{ship} dodges {dodged} of {count:torpedo|torpedoes}.")
FLEW_PAST = Report("sd.flew-past", "SD-35", "A {torpedo} flies past {ship}.", "quiet")


class TorpedoResults(Step, frozen=True, tag="torpedo-results"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if ref.board.tracking(ship):
            ref.then(Countermeasures(ship.side, ship.id), *after_countermeasures(ship))


def after_countermeasures(ship: Ship, only: str = "") -> tuple[Step, ...]:
    """For all that have arrived, or for `only` one torpedo that cannot wait for the rest."""
    return Defend(ship.side, ship.id, only), Detonate(ship.id, only)


def _arrived(sight: Seen, ship: Ship, only: str) -> list[Torpedo]:
    return [torpedo for torpedo in sight.board.arrived(ship) if only in ("", torpedo.id)]


def dodge_modifiers(ship: Ship) -> tuple[Modifier, ...]:
    skill = Modifier("Piloting", ship.pilot.piloting, "SD-35"), Modifier("dodge", -10, "SD-35")
    return skill + ship.modifiers("dodge")


def torpedoes_dodged(face: int, ship: Ship, arrived: int) -> int:
    return min(arrived, max(0, face + total(dodge_modifiers(ship))))


class Defend(ShipQuestion, frozen=True, tag="defend"):
    """A dodge or point defence, never both."""

    rule: ClassVar[str] = "SD-32"
    order: ClassVar[Order] = orders.POINT_DEFENCE

    only: str = ""

    def arrived(self, sight: Seen) -> list[Torpedo]:
        return _arrived(sight, self.ship(sight), self.only)

    def prompt(self, sight: Seen) -> str:
        return f"Torpedoes have reached {self.ship(sight).name}. How does it defend itself?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        if not self.arrived(sight):
            return []
        choices = [Choice(SHOOT, "Point defence", SHOOT)] if point_defence_left(ship) else []
        if ship.sheet.is_fighter and ship.drive:
            choices.append(Choice(DODGE, "Dodge, giving up the pilot's cannon fire", DODGE))
        return [*choices, Choice(PASS, "Take the hit")]

    def stopped(self, sight: Seen, way: str) -> float:
        """How many torpedoes a defence stops, on average."""
        ship = self.ship(sight)
        arrived = len(self.arrived(sight))
        if way == SHOOT:
            return float(min(arrived, point_defence_left(ship)) * point_defence_chance(ship))
        return mean(chances([10], lambda faces: torpedoes_dodged(faces[0], ship, arrived)))

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        arrived = self.arrived(sight)
        each = fmean(sight.kit.warheads[torpedo.warhead].average for torpedo in arrived)

        def saved(choice: Choice) -> float:
            damage = each * self.stopped(sight, choice.value) if choice.value else 0
            return damage - _WORTH_A_DODGE * (choice.id == DODGE)

        return max(choices, key=saved)

    def preview(self, sight: Seen, way: str) -> Preview:
        arrived = len(self.arrived(sight))
        return Preview(f"Stops {self.stopped(sight, way):.1f} of {arrived} on average")

    def answer(self, ref: Ref, way: str | None) -> None:
        ship = self.ship(ref)
        arrived = self.arrived(ref)
        if way == SHOOT:
            ref.then(PointDefence(self.side, ship.id, tuple(torpedo.id for torpedo in arrived)))
        elif way == DODGE:
            ship.doings.dodged = True
            dodged = torpedoes_dodged(ref.die(10), ship, len(arrived))
            skill = dodge_modifiers(ship)
            count_bonuses(ref, ship, "dodge")
            cue = Cue("caption", ship.id, text=f"Dodges {dodged} of {len(arrived)}")
            ref.tell(
                DODGED, cue, modifiers=skill, ship=ship.name, dodged=dodged, count=len(arrived)
            )
            ref.then(*[PickDodged(self.side, ship.id, self.only)] * dodged)


class PickDodged(ShipQuestion, frozen=True, tag="pick-dodged"):
    rule: ClassVar[str] = "SD-35"
    order: ClassVar[Order] = orders.POINT_DEFENCE

    only: str = ""

    def prompt(self, sight: Seen) -> str:
        return f"Which torpedo does {self.ship(sight).name} dodge?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        return torpedo_choices(sight, ship, "Dodge", _arrived(sight, ship, self.only))

    def answer(self, ref: Ref, torpedo: str) -> None:
        name = ref.kit.warheads[ref.board.torpedoes.pop(torpedo).warhead].name
        ref.tell(FLEW_PAST, ship=self.ship(ref).name, torpedo=name)


class Detonate(Step, frozen=True, tag="detonate"):
    ship_id: str
    only: str = ""

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        explode(ref, ship, _arrived(ref, ship, self.only))
