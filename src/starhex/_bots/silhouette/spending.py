"""Shares a unit's actions out among all that it could do, and buys more when that pays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from starhex._bots.silhouette import electronics, gunnery, modules
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Broadside
from starhex._core.agenda import PASS, Choice
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.acting.activation import actions_on_offer
from starhex._games.silhouette.acting.command import CommandAction
from starhex._games.silhouette.attacks.autofire import Walk
from starhex._games.silhouette.attacks.firing import CallShot, Fire
from starhex._games.silhouette.attacks.ramming import Ram
from starhex._games.silhouette.harm.damage import shield_of
from starhex._games.silhouette.nebula.decoys import PutOut
from starhex._games.silhouette.nebula.hangar import Launch
from starhex._games.silhouette.nebula.hiding import ChangeDepth, RunSilent
from starhex._games.silhouette.nebula.luck import LuckyAction, LuckyDie
from starhex._games.silhouette.nebula.screens import Project, Shell
from starhex._games.silhouette.nebula.smoke import MakeSmoke

NEGLIGIBLE = 0.005  # points
COMMAND_POINT, LUCK = 0.45, 0.7  # the points that each must buy
LUCKY_SHOT = 3.0  # a shot that is worth a die of Luck
SHIELDED = 0.6  # the share of a round's hits that one action on the shield meets
PREPARING, SHOOTING, COVERING, KEEPING = range(4)  # the order in which deeds are done
_JUDGES = (gunnery.worth, electronics.worth, modules.worth)


class Deed(NamedTuple):
    worth: float
    id: str
    action: Action | None = None  # or else the action is kept for the shield

    @property
    def stage(self) -> int:
        match self.action:
            case None:
                return KEEPING
            case Fire() | CallShot() | Walk():
                return SHOOTING
            case ChangeDepth(layer=0):
                return PREPARING
            case Ram() | Shell() | MakeSmoke() | Project() | PutOut() | ChangeDepth() | RunSilent():
                return COVERING
        return PREPARING

    @property
    def means(self) -> object:
        """What it uses up. Deeds with the same means are alternatives."""
        match self.action:
            case Fire(shot=shot) | CallShot(shot=shot):
                return shot.battery.weapon
            case Shell(battery=battery) | Walk(battery=battery):
                return battery.weapon
            case Launch():
                return self.id
        return type(self.action)


def deeds(view: Appraisal, choices: Iterable[Choice]) -> list[Deed]:
    """Those that are worth doing, best first, and only the best use of each means."""
    found = (
        Deed(sum(judge(view, choice.value) for judge in _JUDGES), choice.id, choice.value)
        for choice in choices
        if isinstance(choice.value, Action)
    )
    best: dict[object, Deed] = {}
    for deed in sorted(found, key=lambda deed: -deed.worth):
        if deed.worth > NEGLIGIBLE:
            best.setdefault(deed.means, deed)
    return list(best.values())


def agenda(view: Appraisal, choices: Sequence[Choice]) -> list[Deed]:
    """What it means to do with the actions in hand, in order."""
    wanted = deeds(view, choices)
    free = [deed for deed in wanted if deed.action and not deed.action.price]
    paid = [deed for deed in wanted if deed not in free]
    if 0 < view.unit.actions <= len(paid):
        paid = sorted([*paid, _shield(view)], key=lambda deed: -deed.worth)
    return sorted(free + paid[: view.unit.actions], key=lambda deed: deed.stage)


def with_luck(deed: Deed, choices: Sequence[Choice]) -> str:
    """A die of Luck goes ahead of a shot that matters."""
    die = offer_of(LuckyDie, choices)
    paid_shot = isinstance(deed.action, Fire) and deed.action.price
    return die if die and paid_shot and deed.worth >= LUCKY_SHOT else deed.id


def another_action(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    for kind, price in ((CommandAction, COMMAND_POINT), (LuckyAction, LUCK)):
        if offer := offer_of(kind, choices):
            richer = Appraisal(view.sight, structs.replace(view.unit, actions=1))
            uses = [*deeds(richer, actions_on_offer(view.sight, richer.unit)), _shield(richer)]
            return offer if max(deed.worth for deed in uses) >= price else None
    return None


def offer_of(kind: type[Action], choices: Sequence[Choice]) -> str | None:
    return next((choice.id for choice in choices if isinstance(choice.value, kind)), None)


def _shield(view: Appraisal) -> Deed:
    if not shield_of(view.unit).full:
        return Deed(0, PASS)
    shielded = [Broadside(view.sight, threat.firer, view.unit) for threat in view.threats]
    return Deed(SHIELDED * (view.peril - view.danger(view.here, shielded)), PASS)
