"""The answers that the ace tries out. The cadet's own always comes first, and wins a tie."""

from collections.abc import Iterator, Sequence

import numpy as np

from starhex._bots.silhouette import spending
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.declaring import declarations
from starhex._bots.silhouette.jumping import jumps
from starhex._bots.silhouette.parties import next_round
from starhex._bots.silhouette.piloting import Pilot
from starhex._bots.silhouette.replies import worst_reply
from starhex._core.agenda import PASS, Choice
from starhex._core.match import Open
from starhex._games.silhouette.acting.activation import Act
from starhex._games.silhouette.acting.command import CommandAction
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.moving.bands import BANDS, Announce, ChangeMode, Shift
from starhex._games.silhouette.nebula.decoys import PutOut
from starhex._games.silhouette.nebula.hyperspace import Jump, JumpWhere
from starhex._games.silhouette.nebula.screens import Project
from starhex._games.silhouette.nebula.smoke import MakeSmoke

MOVES = 8
DECLARATIONS = 0
JUMPS = 4
ACTS = False
REPLY = False
PLAIN = 0.5  # points, for a shot that needs no second thought


def ideas(waiting: Open, first: str) -> list[str]:
    sight, question, choices = waiting.sight, waiting.question, waiting.choices
    if not sight.board.enemies(question.side):
        return []
    others: Iterator[str] | list[str] = []
    match question:
        case Declare():
            view = Appraisal(sight, next_round(question.ship(sight)))
            others = declarations(view, choices)[:DECLARATIONS]
        case JumpWhere():
            others = [
                at for _, at in jumps(Appraisal(sight, question.ship(sight)), question)[:JUMPS]
            ]
        case Act():
            view = Appraisal(sight, question.ship(sight))
            moving = view.unit.top and not view.unit.doings.moved
            others = _moves(view, choices) if moving else _deeds(view, choices, first)
    found = list(dict.fromkeys([first, *others]))
    return found if len(found) > 1 else []


def _moves(view: Appraisal, choices: Sequence[Choice]) -> Iterator[str]:
    pilot = Pilot(view)
    if not (endings := pilot.endings) or not MOVES:
        return
    for choice in choices:
        match choice.value:
            case Announce() if view.shots > 0.1:
                yield choice.id
            case Jump(gear_id=drive) if jumps(view, JumpWhere(view.unit.side, view.unit.id, drive)):
                yield choice.id
            case ChangeMode():
                yield choice.id
            case MakeSmoke(trail=True) if view.unit.shots:
                yield choice.id
    survey, stances = pilot.survey, endings.stances
    base = survey.offence + pilot.rest
    if REPLY:
        bold = base + survey.danger
        reply = sum(
            (worst_reply(view, t.broadside, stances, survey.cover) for t in view.threats[:2]),
            np.zeros(len(base)),
        )
        tastes = [
            bold - 0.4 * reply,
            bold - reply,
            bold - 0.15 * reply,
            bold - 3 * reply - survey.danger,
        ]
    else:
        tastes = [
            base,
            base - 2 * survey.danger,
            base + survey.danger,
            base - 6 * survey.danger + 0.1 * np.minimum(survey.short_by, 10),
        ]
    tastes += [np.where(stances.band == n, tastes[0], -np.inf) for n in range(len(BANDS))]
    taken = np.zeros(len(base))
    count = 0
    for taste in tastes * 6:
        scores = taste + taken
        if scores[index := int(scores.argmax())] > -np.inf:
            taken[
                (stances.bit == stances.bit[index]) & (stances.band == stances.band[index])
            ] = -np.inf
            yield " ".join(endings.steps(index))
            if (count := count + 1) >= MOVES:
                return


def _deeds(view: Appraisal, choices: Sequence[Choice], first: str) -> Iterator[str]:
    if not ACTS:
        return
    deeds = spending.deeds(view, choices)
    if any(d.id == first and d.stage == spending.SHOOTING and d.worth > PLAIN for d in deeds):
        return
    yield PASS
    yield from (deed.id for deed in deeds[:3])
    for choice in choices:
        if isinstance(choice.value, Project | MakeSmoke | PutOut | CommandAction):
            yield choice.id
        if isinstance(choice.value, Shift) and first in (PASS, choice.id):
            yield choice.id
