"""Shares a unit's actions out among all that it could do, and buys more when that pays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from starhex._bots.silhouette import electronics, gunnery, modules
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._core.agenda import PASS, Choice
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.acting.activation import actions_on_offer
from starhex._games.silhouette.acting.command import CommandAction
from starhex._games.silhouette.attacks.autofire import Saturate, Walk
from starhex._games.silhouette.attacks.batteries import battery_of
from starhex._games.silhouette.attacks.firing import CallShot, Fire
from starhex._games.silhouette.attacks.ramming import Ram
from starhex._games.silhouette.harm.damage import shield_of
from starhex._games.silhouette.nebula.decoys import PutOutDecoys
from starhex._games.silhouette.nebula.hangar import Launch
from starhex._games.silhouette.nebula.hiding import RunSilent
from starhex._games.silhouette.nebula.luck import LuckyAction, LuckyDie, die_on
from starhex._games.silhouette.nebula.screens import FireAtScreen, RaiseScreen
from starhex._games.silhouette.nebula.smoke import MakeSmoke
from starhex._games.silhouette.nebula.subspace import ChangeDepth

NEGLIGIBLE = 0.005  # points
COMMAND_POINT, LUCK = 0.45, 0.7  # the points that each must buy
LUCKY_DIE = 0.35  # and a die of Luck, which is often left over
SHIELDED = 0.6  # the share of a round's hits that one action on the shield meets
PREPARING, UNLINKING, SHOOTING, COVERING, KEEPING = range(5)  # the order in which deeds are done


class Deed(NamedTuple):
    worth: float
    id: str
    action: Action | None = None  # or else the action is kept for the shield
    unlinked: bool = False

    @property
    def stage(self) -> int:
        match self.action:
            case None:
                return KEEPING
            case Fire() if self.unlinked:
                return UNLINKING
            case Fire() | CallShot() | Walk() | Saturate():
                return SHOOTING
            case ChangeDepth(layer=0):
                return PREPARING
            case (
                Ram()
                | FireAtScreen()
                | MakeSmoke()
                | RaiseScreen()
                | PutOutDecoys()
                | ChangeDepth()
                | RunSilent()
            ):
                return COVERING
        return PREPARING

    @property
    def means(self) -> object:
        """What it uses up. Deeds with the same means are alternatives."""
        match self.action:
            case Fire(shot=shot) | CallShot(shot=shot):
                return shot.battery.weapon, self.unlinked
            case FireAtScreen(battery=battery) | Walk(battery=battery) | Saturate(battery=battery):
                return battery.weapon, False
            case Launch():
                return self.id
        return type(self.action)


def deeds(view: Appraisal, choices: Iterable[Choice]) -> list[Deed]:
    """Those that are worth doing, best first, and only the best use of each means."""
    found = [
        Deed(worth, choice.id, action, _unlinks(view, action))
        for choice in choices
        if isinstance(action := choice.value, Action)
        and (worth := _worth(view, action)) > NEGLIGIBLE
    ]
    best: dict[object, Deed] = {}
    for deed in sorted(found, key=lambda deed: -deed.worth):
        best.setdefault(deed.means, deed)
    return list(best.values())


def _worth(view: Appraisal, action: Action) -> float:
    return (
        gunnery.worth(view, action)
        or electronics.worth(view, action)
        or modules.worth(view, action)
    )


def _unlinks(view: Appraisal, action: Action) -> bool:
    return isinstance(action, Fire) and gunnery.link_of(view, action.shot) is not None


def agenda(view: Appraisal, choices: Sequence[Choice]) -> list[Deed]:
    """What it means to do with the actions in hand, in order."""
    wanted = deeds(view, choices)
    free = [deed for deed in wanted if deed.action and not deed.action.price]
    paid = [deed for deed in wanted if deed not in free]
    if 0 < view.unit.actions <= len(paid):
        paid = sorted([*paid, _shield(view)], key=lambda deed: -deed.worth)
    return sorted(free + paid[: view.unit.actions], key=lambda deed: deed.stage)


def with_luck(view: Appraisal, deed: Deed, choices: Sequence[Choice]) -> str:
    """A die of Luck goes ahead of a shot to which it would add enough."""
    die, fire = offer_of(LuckyDie, choices), deed.action
    if not (die and isinstance(fire, Fire) and fire.price and deed.worth > LUCKY_DIE):
        return deed.id
    first = structs.replace(fire.shot, battery=battery_of(view.unit, fire.shot.battery.mounts[0]))
    lucky = structs.replace(view.unit, conditions=[*view.unit.conditions, die_on("action")])
    gain = gunnery.shot_worth(view.of(lucky), first) - gunnery.shot_worth(view, first)
    return die if gain >= LUCKY_DIE else deed.id


def another_action(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    for kind, price in ((CommandAction, COMMAND_POINT), (LuckyAction, LUCK)):
        if offer := offer_of(kind, choices):
            richer = view.of(structs.replace(view.unit, actions=1))
            uses = [*deeds(richer, actions_on_offer(view.sight, richer.unit)), _shield(richer)]
            return offer if max(deed.worth for deed in uses) >= price else None
    return None


def offer_of(kind: type[Action], choices: Sequence[Choice]) -> str | None:
    return next((choice.id for choice in choices if isinstance(choice.value, kind)), None)


def _shield(view: Appraisal) -> Deed:
    if not shield_of(view.unit).full:
        return Deed(0, PASS)
    return Deed(SHIELDED * view.spared(view.unit), PASS)
