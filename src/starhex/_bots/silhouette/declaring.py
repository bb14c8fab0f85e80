"""Extra actions, evasion or neither, from a guess at how the round will go."""

from collections.abc import Sequence

from msgspec import structs

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Broadside, Lie
from starhex._bots.silhouette.modules import SORTIE, is_beaten
from starhex._core.agenda import Choice
from starhex._games.silhouette.acting.declarations import EVADE
from starhex._games.silhouette.ships.state import Doings

FREE_HAND = 0.3  # points for having actions at all, beyond its shots
STEADY_HAND = 0.05  # and what each extra one costs its other rolls


def declarations(view: Appraisal, choices: Sequence[Choice]) -> list[str]:
    """Best first."""
    unit = view.unit
    docked = len(view.sight.board.squadrons(unit, "docked"))
    lies = [(each, _closed(each)) for each in view.broadsides]

    def worth(choice: Choice) -> float:
        if choice.id == EVADE and is_beaten(view):
            return 0  # she needs an action to withdraw
        if choice.id == EVADE:
            return view.spared(structs.replace(unit, actions=0, doings=Doings(evading=True)))
        extras = choice.value
        sorties = min(unit.actions + extras, docked)
        spare = unit.actions + extras - sorties
        shots = (each.worth(lie._replace(aim=lie.aim - extras), None, spare) for each, lie in lies)
        return float(FREE_HAND - STEADY_HAND * extras + SORTIE * sorties + max(shots, default=0))

    return [choice.id for choice in sorted(choices, key=worth, reverse=True)]


def _closed(broadside: Broadside) -> Lie:
    now, firer, target = broadside.now, broadside.firer, broadside.target
    hexes = max(1, now.hexes - firer.combat - target.combat // 2)
    return Lie(hexes, aim=-broadside.veil, dodge=now.dodge)
