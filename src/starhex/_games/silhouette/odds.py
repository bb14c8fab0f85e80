"""The exact chances of a bare roll or a bare shot, away from any battle."""

from fractions import Fraction
from typing import NamedTuple

from starhex._core.catalogue import Catalogue
from starhex._core.dice import total
from starhex._core.hooks import Hooks
from starhex._core.options import Options
from starhex._games.silhouette.attacks import blasts, rolls
from starhex._games.silhouette.attacks.arcs import reach
from starhex._games.silhouette.dice import Pool, chance_to_beat, chance_to_win, margins, results
from starhex._games.silhouette.kit import Conventions, Rule, rule_types
from starhex._games.silhouette.ships.weapons import Weapon


class RollOdds(NamedTuple):
    totals: dict[int, Fraction]
    fumble: Fraction
    success: Fraction | None


def roll(
    catalogue: Catalogue,
    packs: list[str],
    dice: int,
    *,
    modifier: int = 0,
    threshold: int | None = None,
    against: int | None = None,
) -> RollOdds:
    """The dice fall as they do in the conversions that `packs` hold."""
    rules = Hooks(Options(rule_types(), catalogue).conversions(packs))
    mild = rules.fold(Rule.conventions, Conventions()).mild_fumbles
    pool, totals, fumble = Pool(dice, modifier, mild), dict[int, Fraction](), Fraction(0)
    for result, chance in sorted(results(pool).items()):
        totals[result.total] = totals.get(result.total, 0) + chance
        fumble += chance * result.fumbled
    if against is not None:
        return RollOdds(totals, fumble, chance_to_win(pool, Pool(against, 0, mild)))
    return RollOdds(totals, fumble, None if threshold is None else chance_to_beat(pool, threshold))


def shot(weapon: Weapon, hexes: int, gunner: Pool, defence: Pool) -> dict[int, Fraction]:
    """The chance of each amount of damage, before armour, to a ship that shoots nothing down.

    The gunner's pool has every modifier but those that come of the weapon and the range.
    """
    if hexes > reach(weapon):
        return {0: Fraction(1)}
    aim = total((rolls.accuracy(weapon), *rolls.over_range(weapon, hexes)))
    dice = (rolls.own_skill(weapon) or gunner).dice
    attack = gunner._replace(dice=dice, bonus=gunner.bonus + aim)
    multiplier, found = rolls.multiplier(weapon, hexes), dict[int, Fraction]()
    for margin, chance in margins(attack, defence).items():
        damage = blasts.damage(weapon, multiplier, margin)
        found[damage] = found.get(damage, 0) + chance
    return found
