"""Who acts next: which of its own units, and whether to pay for one to jump the queue."""

from collections.abc import Sequence

from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.firepower import Broadside
from starhex._bots.silhouette.parties import next_round
from starhex._bots.silhouette.spending import COMMAND_POINT
from starhex._core.agenda import Choice
from starhex._games.silhouette.acting.command import CommandEarly
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.ships.state import Unit

STRIKING = 2  # hexes beyond its move, within which an enemy has a good shot


def next_unit(sight: Seen, choices: Sequence[Choice]) -> str:
    """A designator goes ahead of the guns that it helps, and then whoever is in a race to fire.

    With nobody in one, the farthest from the fight goes, so that the rest can wait and see.
    """
    enemies = sight.board.enemies(sight.side)

    def urgency(unit: Unit) -> tuple[bool, bool, int]:
        designates = any(mount.weapon.designating for mount in unit.sheet.mounts)
        if rival := rival_of(sight, unit):
            return designates, True, rival.combat - unit.range_to(rival)
        return designates, False, min(map(unit.range_to, enemies), default=0)

    return max(choices, key=lambda choice: urgency(sight.board.units[choice.value])).id


def rival_of(sight: Seen, unit: Unit) -> Unit | None:
    """The enemy that is yet to act, and best placed to fire on it first."""
    rivals = (enemy for enemy in sight.board.enemies(unit.side) if not enemy.doings.activated)
    gaps = ((unit.range_to(enemy) - enemy.combat, enemy) for enemy in rivals)
    gap, rival = min(gaps, key=lambda pair: pair[0], default=(0, None))
    return rival if gap <= STRIKING and not unit.doings.evading else None


def call_an_ally(view: Appraisal, choices: Sequence[Choice]) -> str | None:
    """An ally that acts next may cripple an enemy before it fires, and fires before it is hit."""
    calls = [choice for choice in choices if isinstance(choice.value, CommandEarly)]
    waiting = [enemy for enemy in view.enemies if not enemy.doings.activated]
    if not (calls and waiting) or CommandEarly.taken_by(view.unit):
        return None
    allies = {call.id: call.value.ship(view.sight) for call in calls}
    nearest = min(allies, key=lambda call: allies[call].range_to(waiting[0]))
    if allies[nearest].doings.evading or allies[nearest].is_squadron:
        return None
    ally, gain = view.of(next_round(allies[nearest])), 0.0
    for theirs in (threat.broadside for threat in ally.threats):
        if not (enemy := view.sight.board.units[theirs.firer.id]).doings.activated:
            ours = Broadside(ally.gunner, ally.mark(enemy))
            both = ours.worth(ours.now) * theirs.worth(theirs.now._replace(band="combat"))
            gain = max(gain, both / ours.mark.prize + both / theirs.mark.prize)
    return nearest if gain >= COMMAND_POINT else None
