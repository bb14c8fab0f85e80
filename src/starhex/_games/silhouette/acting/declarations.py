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

EXTRA_ACTIONS = Report("sil.extra-actions", "SIL-11", "{ship} declares {n:extra action}.")
EVADING = Report("sil.evading", "SIL-12", "{ship} evades this round.")


class Declare(UnitQuestion, frozen=True, tag="declare"):
    rule: ClassVar[str] = "SIL-11"
    order: ClassVar[Order | None] = orders.DECLARING
    sealed: ClassVar[bool] = True

    def prompt(self, sight: Seen) -> str:
        return f"How many actions will {self.ship(sight).name} take this round?"

    def choices(self, sight: Seen) -> list[Choice]:
        unit = self.ship(sight)

        def actions(extras: int) -> str:
            return counted(max(0, unit.free_actions + extras - unit.actions_lost), "action")

        found = [Choice("steady", f"{actions(0)}, with no penalty", 0)]
        found += [
            Choice(f"extra:{n}", f"{actions(n)}, with -{n} on their rolls", n)
            for n in range(1, MOST_EXTRAS + 1)
        ]
        if unit.top:
            found.append(Choice(EVADE, f"Evade: defence +{EVASION}, and no actions", EVADE))
        return found

    def is_routine(self, sight: Seen, choices: Sequence[Choice]) -> bool:
        return not sight.board.enemies(self.side)

    def answer(self, ref: Ref, declared: int | str) -> None:
        unit = self.ship(ref)
        if isinstance(declared, str):
            unit.doings.evading, unit.actions = True, 0
            tell(ref, EVADING, ship=unit)
        elif declared:
            unit.doings.extras = declared
            tell(ref, EXTRA_ACTIONS, ship=unit, n=declared)
