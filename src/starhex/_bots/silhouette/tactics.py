"""The cadet's answer to each question. Where it has none, the standing order serves."""

from starhex._bots.silhouette import electronics, gunnery, modules, ordering
from starhex._bots.silhouette.activation import act, best_facing
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.declaring import declarations
from starhex._bots.silhouette.jumping import jumps
from starhex._bots.silhouette.parties import next_round
from starhex._core.hexes import Hex, distance
from starhex._core.match import Open
from starhex._games.silhouette.acting.activation import Act
from starhex._games.silhouette.acting.command import SwingRound
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.attacks.autofire import SaturateWhere, WalkOnto
from starhex._games.silhouette.attacks.firing import TakeAim
from starhex._games.silhouette.initiative import PickUnit
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.nebula.hacking import Intrude
from starhex._games.silhouette.nebula.hyperspace import JumpWhere
from starhex._games.silhouette.nebula.screens import ScreenWhere
from starhex._games.silhouette.setup.deployment import Place

LYING_IN_WAIT = 12  # hexes from the nearest enemy, where it may place a unit freely
ELBOW_ROOM = 3  # and from its allies


def choose(waiting: Open) -> str | None:
    sight, question, choices = waiting.sight, waiting.question, waiting.choices
    match question:
        case Act():
            return act(Appraisal(sight, question.ship(sight)), choices)
        case Declare():
            return declarations(Appraisal(sight, next_round(question.ship(sight))), choices)[0]
        case TakeAim():
            view = Appraisal(sight, question.ship(sight))
            sections = (choice for choice in choices if not choice.value.shot.aim.row)
            return max(
                sections, key=lambda c: gunnery.shot_worth(view, c.value.shot), default=choices[0]
            ).id
        case WalkOnto():
            return gunnery.next_walked(Appraisal(sight, question.ship(sight)), question)
        case SaturateWhere():
            return gunnery.saturated(Appraisal(sight, question.ship(sight)), question)
        case SwingRound():
            facing = best_facing(Appraisal(sight, question.ship(sight)))
            return next((choice.id for choice in choices if choice.value == facing), None)
        case JumpWhere():
            places = jumps(Appraisal(sight, question.ship(sight)), question, least=0)
            return places[0][1] if places else None
        case ScreenWhere():
            return modules.screen_hex(Appraisal(sight, question.ship(sight)), choices)
        case Intrude():
            return electronics.intrusion(choices)
        case PickUnit():
            return ordering.next_unit(sight, choices)
        case Place():
            return min(choices, key=lambda choice: _awkwardness(sight, choice.value)).id
    return None


def _awkwardness(sight: Seen, at: Hex) -> int:
    board = sight.board
    enemy = min((distance(at, each.at) for each in board.enemies(sight.side)), default=0)
    crowding = sum(distance(at, each.at) < ELBOW_ROOM for each in board.flying(sight.side))
    return abs(enemy - LYING_IN_WAIT) + crowding
