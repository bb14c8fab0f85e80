"""The answers that the ace tries out. The cadet's own always comes first, and wins a tie."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice

import numpy as np

from starhex._bots.silhouette import spending
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.declaring import declarations
from starhex._bots.silhouette.jumping import jumps
from starhex._bots.silhouette.parties import next_round
from starhex._bots.silhouette.piloting import Options, Pilot
from starhex._core.agenda import PASS, Choice
from starhex._core.match import Open
from starhex._games.silhouette.acting.activation import Act
from starhex._games.silhouette.acting.command import CommandAction
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.moving.bands import BANDS, Announce, ChangeMode, Shift
from starhex._games.silhouette.moving.helm import PAUSE, STOP
from starhex._games.silhouette.nebula.decoys import PutOutDecoys
from starhex._games.silhouette.nebula.hyperspace import Jump, JumpWhere
from starhex._games.silhouette.nebula.luck import LuckyDie
from starhex._games.silhouette.nebula.screens import RaiseScreen
from starhex._games.silhouette.nebula.smoke import MakeSmoke
from starhex._games.silhouette.questions import UnitQuestion

DECLARATIONS, MOVES = 3, 9  # how many of each are tried
WARINESS = (1, 4, 0)  # times the cadet's caution, by which moves are picked in turn
SLIGHT = 0.1  # points, for a shot that is not worth planning around
PLAIN = 0.5  # and for one that needs no second thought


def ideas(waiting: Open, first: str) -> list[str]:
    sight, question, choices = waiting.sight, waiting.question, waiting.choices
    if not (isinstance(question, UnitQuestion) and sight.board.enemies(question.side)):
        return []
    if question.ship(sight).is_squadron or question.ship(sight).is_structure:
        return []
    others: Iterable[str] = ()
    match question:
        case Declare() if len(sight.board.enemies(question.side)) == 1:  # else it takes too long
            view = Appraisal(sight, next_round(question.ship(sight)))
            others = declarations(view, choices)[:DECLARATIONS] if _is_engaged(view) else ()
        case Act():
            view = Appraisal(sight, question.ship(sight))
            if view.unit.top and not view.unit.doings.moved:
                others = _before_the_move(view, choices, first)
            else:
                others = _after_the_move(view, choices, first)
    found = list(dict.fromkeys([first, *others]))
    return found if len(found) > 1 else []


def _is_engaged(view: Appraisal) -> bool:
    nearest = view.enemies[0]
    return view.unit.range_to(nearest) <= view.unit.top + nearest.combat


def _before_the_move(view: Appraisal, choices: Sequence[Choice], first: str) -> Iterator[str]:
    if _is_plain(view, choices, first):
        return
    unit = view.unit
    for choice in choices:
        match choice.value:
            case Announce() if view.shots > SLIGHT:
                yield choice.id
            case Jump(gear_id=drive) if jumps(view, JumpWhere(unit.side, unit.id, drive), least=0):
                yield choice.id
            case MakeSmoke(trail=True) if unit.shots:
                yield choice.id
            case ChangeMode():
                yield choice.id
    if options := Pilot(view).options():
        yield from _moves(view, options)


def _moves(view: Appraisal, options: Options) -> Iterator[str]:
    """The best for tempers from bold to timid, and in each band. No two end alike."""
    endings, survey = options.endings, options.survey
    bits, bands = endings.stances.bit, endings.stances.band
    fearless = survey.offence + options.rest + survey.danger
    tastes = [fearless - wariness * survey.danger for wariness in WARINESS]
    # To draw off, as far as it can or by a little, may make the enemy come to it.
    pull, here = view.goal.pull, view.goal.short_by(view.unit.at, view.unit.altitude)
    aloof = options.rest + pull * survey.short_by
    tastes += [aloof + survey.short_by, aloof - abs(survey.short_by - here - 1)]
    tastes += [np.where(bands == band, tastes[0], -np.inf) for band in np.unique(bands)]
    if view.unit.velocity is None and not view.unit.doings.leg:
        dashes = survey.offence * (bands == BANDS.index("half"))
        *steps, last = endings.steps(best := int(dashes.argmax()))
        if dashes[best] > PLAIN and last == STOP and "ahead" in steps:
            yield " ".join([*steps, PAUSE])  # to fire on the way, and fly on
    spoken_for = np.zeros(len(bits))
    for taste in islice(cycle(tastes), MOVES):
        scores = taste + spoken_for
        if scores[best := int(scores.argmax())] > -np.inf:
            spoken_for[(bits == bits[best]) & (bands == bands[best])] = -np.inf
            yield " ".join(endings.steps(best))


def _after_the_move(view: Appraisal, choices: Sequence[Choice], first: str) -> Iterator[str]:
    """Mostly whether to fire on, or to take cover with the actions that are left."""
    if _is_plain(view, choices, first):
        return
    yield PASS
    yield from (deed.id for deed in spending.deeds(view, choices)[:1])
    kinds = RaiseScreen, MakeSmoke, PutOutDecoys, CommandAction, *([Shift] if first == PASS else [])
    yield from (choice.id for choice in choices if isinstance(choice.value, kinds))


def _is_plain(view: Appraisal, choices: Sequence[Choice], answer: str) -> bool:
    """Whether the cadet's answer is a good shot, or the Luck that goes ahead of one."""
    chosen = [choice for choice in choices if choice.id == answer]
    if spending.offer_of(LuckyDie, chosen):
        return True
    deeds = spending.deeds(view, chosen)
    return any(deed.stage == spending.SHOOTING and deed.worth > PLAIN for deed in deeds)
