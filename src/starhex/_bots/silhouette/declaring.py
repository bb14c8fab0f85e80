"""Extra actions, evasion or neither, from a guess at how the round will go."""

from collections.abc import Sequence

from msgspec import structs

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Broadside, Lie
from starhex._bots.silhouette.modules import SORTIE
from starhex._core.agenda import Choice
from starhex._games.silhouette.acting.declarations import EVADE
from starhex._games.silhouette.board import Doings

FREE_HAND = 0.3  # points for having actions at all, beyond its shots
STEADY_HAND = 0.05  # and what each extra one costs its other rolls


def declaration(view: Appraisal, choices: Sequence[Choice]) -> str:
    def worth(choice: Choice) -> float:
        return _evasion(view) if choice.id == EVADE else _acting(view, choice.value)

    return max(choices, key=worth).id


def _acting(view: Appraisal, extras: int) -> float:
    unit = view.unit
    sorties = min(unit.actions + extras, len(view.sight.board.squadrons(unit, "docked")))
    spare = unit.actions + extras - sorties

    def shots(broadside: Broadside) -> float:
        hexes = max(1, broadside.now.hexes - unit.combat - broadside.target.combat // 2)
        return broadside.worth(Lie(hexes, -extras, broadside.now.dodge), actions=spare)

    best = max(map(shots, view.broadsides), default=0)
    return FREE_HAND - STEADY_HAND * extras + SORTIE * sorties + best


def _evasion(view: Appraisal) -> float:
    evading = structs.replace(view.unit, actions=0, doings=Doings(evading=True))
    return view.peril - view.danger(view.here, view.threats_to(evading))
