"""The exact chances of a bare roll, for `starhex odds roll`."""

from fractions import Fraction
from typing import NamedTuple

from starhex._core.catalogue import Catalogue
from starhex._core.hooks import Hooks
from starhex._core.options import Options
from starhex._games.silhouette.dice import Pool, chance_to_beat, chance_to_win, results
from starhex._games.silhouette.kit import Conventions, Rule, rule_types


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
