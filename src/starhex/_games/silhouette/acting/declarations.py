"""SIL-11 and SIL-12: extra actions and evasion, which all units declare at once."""

from collections.abc import Sequence
from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report, counted
from starhex._core.views import Order
from starhex._games.silhouette import orders
from starhex._games.silhouette.attacks.rolls import EVASION
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.questions import UnitQuestion

MOST_EXTRAS = 3
EVADE = "evade"

HURRIED = Report("sil.hurried", "SIL-11", "{ship} declares {n:extra action}.")
EVADING = Report("sil.evading", "SIL-12", "{ship} evades this round.")


class Declare(UnitQuestion, frozen=True, tag="declare"):
    rule: ClassVar[str] = "SIL-11"
    order: ClassVar[Order | None] = orders.DECLARING
    sealed: ClassVar[bool] = True

    def prompt(self, sight: Seen) -> str:
        return f"Declare for {self.ship(sight).name}, before initiative is rolled."

    def choices(self, sight: Seen) -> list[Choice]:
        free = self.ship(sight).free_actions
        hurried = (
            Choice(f"extra:{n}", f"{free + n} actions, each at -{n}", n)
            for n in range(1, MOST_EXTRAS + 1)
        )
        return [
            Choice("steady", f"{counted(free, 'action')}, with no penalty", 0),
            *hurried,
            Choice(EVADE, f"Evade: defence +{EVASION}, and no actions", EVADE),
        ]

    def is_routine(self, sight: Seen, choices: Sequence[Choice]) -> bool:
        return not sight.board.enemies(self.side)

    def answer(self, ref: Ref, declared: int | str) -> None:
        unit = self.ship(ref)
        if isinstance(declared, str):
            unit.doings.evading = True
            tell(ref, EVADING, ship=unit)
        elif declared:
            unit.doings.extras = declared
            tell(ref, HURRIED, ship=unit, n=declared)
