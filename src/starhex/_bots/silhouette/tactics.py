"""The cadet's answer to each question. Where it has none, the standing order serves."""

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Prospect
from starhex._bots.silhouette.piloting import best_move
from starhex._core.agenda import PASS
from starhex._core.match import Open
from starhex._games.silhouette.acting.activation import Act
from starhex._games.silhouette.attacks.firing import Fire


def choose(waiting: Open) -> str | None:
    sight, question = waiting.sight, waiting.question
    if not isinstance(question, Act):
        return None
    unit = question.ship(sight)
    if unit.top and not unit.doings.moved and (move := best_move(Appraisal(sight, unit))):
        return move.path
    best = 0.0, PASS
    for choice in waiting.choices:
        if isinstance(choice.value, Fire):
            shot = choice.value.shot
            worth = Prospect(sight, unit, shot.battery, sight.board.units[shot.target]).worth()
            best = max(best, (worth, choice.id))
    return best[1] if best[0] else None
