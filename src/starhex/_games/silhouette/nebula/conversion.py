"""What Nebula changes for the whole battle."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import Struct, structs

from starhex._core.agenda import Choice, Step
from starhex._core.catalogue import Catalogue
from starhex._core.errors import UnknownName, no_such
from starhex._core.events import Report
from starhex._core.scenario import Pick, Side
from starhex._games.silhouette.checks import check
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.initiative import ranked, takes_part
from starhex._games.silhouette.kit import Conventions, Ref, Rule, Seen
from starhex._games.silhouette.log import confide
from starhex._games.silhouette.nebula import hacking, hyperspace, screens
from starhex._games.silhouette.nebula.abilities import Tariff
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.nebula.hulls import HullClass, Role, Subtype
from starhex._games.silhouette.setup.deployment import Placement
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Rating, Weapon

HIDDEN = Placement(Pick("hidden", "In hiding", "Placed in their own half, already concealed."), 2)
ARRIVING = Placement(Pick("arriving", "From hyperspace", "In line, with their jumps to recharge."))

ROLLED = Report("neb.initiative", "SIL-9", "{ship} rolls {total} for initiative.", "quiet")
TIED = Report("neb.tied", "SIL-9", "{ship} rolls {total} to break a tie.", "quiet")


class Nebula(Rule, frozen=True, tag="nebula"):
    shelves: ClassVar[dict[str, type[Struct]]] = {
        "characters": Character,
        "hulls": HullClass,
        "subtypes": Subtype,
        "roles": Role,
        "tariffs": Tariff,
    }

    called_shot: Rating = -2

    @staticmethod
    def vet(entry: Struct, catalogue: Catalogue) -> None:
        match entry:
            case Subtype():
                _among("subtype", entry.excludes, (each.id for each in catalogue.all(Subtype)))
            case Weapon():
                hulls = (each.id for each in catalogue.all(HullClass))
                _among("hull", (*entry.hulls, *entry.dual_purpose), hulls)

    def conventions(self, conventions: Conventions) -> Conventions:
        return structs.replace(
            conventions,
            mild_fumbles=True,
            called_shot=self.called_shot,
            called_sections=True,
            point_defences_are_arms=False,
            unskilled_command=False,
        )

    def placements(self, placements: list[Placement]) -> list[Placement]:
        return [*placements, HIDDEN, ARRIVING]

    def deployed(self, unit: Unit, side: Side) -> Unit:
        if side.placement == HIDDEN.pick.id:
            unit.speed = 0
            unit.notify(Gear.lurk)
        elif side.placement == ARRIVING.pick.id:
            hyperspace.arrive(unit)
        return unit

    def initiative(self, step: Step) -> Step:
        return ShipInitiative()

    def offers(self, offers: list[Choice], sight: Seen, unit: Unit) -> list[Choice]:
        """What any unit can do about another's modules."""
        return offers + screens.attacks(sight, unit) + hacking.defences(sight, unit)


def _among(what: str, names: Iterable[str], known: Iterable[str]) -> None:
    ids = set(known)
    for name in names:
        if name not in ids:
            raise UnknownName(no_such(what, name, sorted(ids)))


class ShipInitiative(Step, frozen=True, tag="ship-initiative"):
    """SIL-9"""

    def run(self, ref: Ref) -> None:
        board = ref.board

        def roll(unit: Unit, rivals: Sequence[Unit]) -> Result:
            sense = check(ref, unit, "combat_sense", tags=["initiative"])
            result = sense.roll(ref)
            # To be shown a tie with nobody would be to learn of a hidden ship.
            sides = (s for s in board.intel if all(board.knows(s, u) for u in (unit, *rivals)))
            confide(ref, sides, TIED if rivals else ROLLED, sense, ship=unit, total=result)
            ref.untold = []
            return result

        ships = [unit for unit in board.flying() if takes_part(unit)]
        board.queue = [unit.id for unit, _ in ranked(ships, roll)]
