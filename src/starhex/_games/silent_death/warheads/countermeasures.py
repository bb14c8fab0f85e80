"""SD-33 and SD-34: jamming a torpedo, and decoying them all."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from starhex._core.agenda import PASS, Choice
from starhex._core.events import Report
from starhex._core.views import Cue, Order, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.threats import torpedo_choices

COUNTERMEASURE_DIE, JAMS_ON, DECOYS_ON = 4, 1, 2
DECOY = "decoy"
DECOYS = "Decoys"  # in the accounts

JAMMED = Report("sd.jammed", "SD-33", "{ship} jams a {torpedo}.", "good")
NOT_JAMMED = Report("sd.not-jammed", "SD-33", "{ship} fails to jam a {torpedo}.", "quiet")
DECOYED = Report(
    "sd.decoyed", "SD-34", "{ship}'s decoy draws off {lured} of {count:torpedo|torpedoes}."
)


def calls_for_decoy(sight: Seen, ship: Ship) -> bool:
    dice = sum(sight.kit.warheads[torpedo.warhead].weight for torpedo in sight.board.tracking(ship))
    return dice >= 4 or len(sight.board.arrived(ship)) >= 2


class Countermeasures(ShipQuestion, frozen=True, tag="countermeasures"):
    """SD-33 and SD-34."""

    rule: ClassVar[str] = "SD-32"
    order: ClassVar[Order] = orders.COUNTERMEASURES

    def prompt(self, sight: Seen) -> str:
        return f"Torpedoes are tracking {self.ship(sight).name}. Jam one, or drop a decoy?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        tracking = sight.board.tracking(ship)
        if ship.used.countermeasure or ship.why_only_moves or not tracking:
            return []
        choices = torpedo_choices(sight, ship, "Jam", tracking) if ship.can_jam else []
        if ship.decoys:
            choices.append(Choice(DECOY, f"Drop a decoy ({ship.decoys} left)", DECOY))
        return [*choices, Choice(PASS, "Do nothing")]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        ship = self.ship(sight)
        if ship.decoys and calls_for_decoy(sight, ship):
            return choices[-2]
        return choices[0] if ship.can_jam or sight.board.arrived(ship) else choices[-1]

    def preview(self, sight: Seen, value: str) -> Preview:
        if value == DECOY:
            chance = Fraction(DECOYS_ON, COUNTERMEASURE_DIE)
            return Preview("A roll for every torpedo tracking it", str(chance), "each")
        return Preview("One roll", str(Fraction(JAMS_ON, COUNTERMEASURE_DIE)), "to jam")

    def answer(self, ref: Ref, value: str | None) -> None:
        if value is None:
            return
        ship, torpedoes = self.ship(ref), ref.board.torpedoes
        ship.used.countermeasure = True
        if value == DECOY:
            ship.decoys -= 1
            ref.books.used(ship.side, DECOYS)
            tracking = ref.board.tracking(ship)
            lured = [each for each in tracking if ref.die(COUNTERMEASURE_DIE) <= DECOYS_ON]
            for torpedo in lured:
                del torpedoes[torpedo.id]
            cue = Cue("caption", ship.id, text=f"Decoy: {len(lured)} of {len(tracking)}")
            ref.tell(DECOYED, cue, ship=ship.name, lured=len(lured), count=len(tracking))
            return
        name = ref.kit.warheads[torpedoes[value].warhead].name
        if ref.die(COUNTERMEASURE_DIE) <= JAMS_ON:
            del torpedoes[value]
            ref.tell(JAMMED, Cue("caption", value, text="Jammed"), ship=ship.name, torpedo=name)
        else:
            ref.tell(NOT_JAMMED, ship=ship.name, torpedo=name)
