"""What each of a lesson's deeds is in each game: the options that offer it, and its log lines."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from starhex._core.agenda import PASS, Choice, Question
from starhex._core.events import Event, Report
from starhex._games.silent_death.game import SilentDeath
from starhex._games.silent_death.guns import cannon
from starhex._games.silent_death.moving import course, movement
from starhex._games.silent_death.warheads import launching, locking
from starhex._games.silhouette.attacks import firing, volley
from starhex._games.silhouette.game import Silhouette
from starhex._games.silhouette.kit import Kit
from starhex._games.silhouette.moving import flight
from starhex._games.silhouette.sensing import sweeps


class Doing(NamedTuple):
    is_offered_by: Callable[[Question, Choice], bool]
    is_told_by: Callable[[Any, Event], bool]  # given the kit


def _any_answer_to(kind: type[Question]) -> Callable[[Question, Choice], bool]:
    return lambda question, choice: isinstance(question, kind) and choice.id != PASS


def _any_of(*reports: Report) -> Callable[[Any, Event], bool]:
    tags = {report.tag for report in reports}
    return lambda _, event: event.tag in tags


def _shooting(*, missile: bool) -> Doing:
    """Silhouette fires its missiles and torpedoes as it does its guns."""

    def is_offered_by(_: Question, choice: Choice) -> bool:
        fire = choice.value
        weapon = fire.shot.battery.weapon if isinstance(fire, firing.Fire) else None
        return weapon is not None and not weapon.smart and weapon.missile == missile

    def is_told_by(kit: Kit, event: Event) -> bool:
        mounts = (mount for sheet in kit.sheets.values() for mount in sheet.mounts)
        return event.tag == volley.FIRED.tag and any(
            mount.name == event.facts["weapon"]
            for mount in mounts
            if not mount.weapon.smart and mount.weapon.missile == missile
        )

    return Doing(is_offered_by, is_told_by)


_SHOTS = cannon.HIT, cannon.MISS, cannon.SHOT_DOWN, cannon.BURNT_OUT
_LOCKS = locking.LOCKED_ON, locking.NO_LOCK

DOINGS: Mapping[str, Mapping[str, Doing]] = {
    SilentDeath.id: {
        "move": Doing(_any_answer_to(movement.Move), _any_of(course.MOVED)),
        "fire": Doing(_any_answer_to(cannon.Fire), _any_of(*_SHOTS)),
        "launch": Doing(_any_answer_to(launching.LaunchTorpedoes), _any_of(launching.LAUNCHED)),
        "scan": Doing(_any_answer_to(locking.LockMissiles), _any_of(*_LOCKS)),
    },
    Silhouette.id: {
        "move": Doing(
            lambda _, choice: choice.kind == "path", _any_of(flight.MOVED, flight.PIVOTED)
        ),
        "fire": _shooting(missile=False),
        "launch": _shooting(missile=True),
        "scan": Doing(
            lambda _, choice: isinstance(choice.value, sweeps.Sweep), _any_of(sweeps.SWEPT)
        ),
    },
}
