"""The torpedoes and salvos that a ship may act against, as options, the worst first."""

from collections.abc import Iterable

from starhex._core.agenda import Choice
from starhex._core.hexes import distance
from starhex._games.silent_death.board import Salvo, Torpedo
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.state import Ship


def torpedo_choices(
    sight: Seen, ship: Ship, verb: str, torpedoes: Iterable[Torpedo]
) -> list[Choice]:
    """The worst threat first: one that has arrived, then the biggest, then the nearest."""
    warheads = sight.kit.warheads

    def threat(torpedo: Torpedo) -> tuple[bool, float, int]:
        hexes = distance(torpedo.at, ship.at)
        return hexes > 0, -warheads[torpedo.warhead].average, hexes

    stacks = {(each.at, each.facing, each.warhead): each for each in torpedoes}
    choices = []
    for torpedo in sorted(stacks.values(), key=threat):
        hexes = distance(torpedo.at, ship.at)
        where = f"at range {hexes}" if hexes else "here"
        label = f"{verb} the {warheads[torpedo.warhead].name} {where}"
        choices.append(Choice(torpedo.id, label, torpedo.id, "piece", ship.id, torpedo.id))
    return choices


def salvo_choices(ship: Ship, verb: str, salvos: Iterable[Salvo]) -> list[Choice]:
    return [
        Choice(
            salvo.id, f"{verb} the salvo of {salvo.missiles}", salvo.id, "piece", ship.id, salvo.id
        )
        for salvo in sorted(salvos, key=lambda salvo: -salvo.missiles)
    ]
