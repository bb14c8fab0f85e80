"""A force as it is typed: `2 salamander + seraph@9`."""

import re
from collections import Counter

from msgspec import structs

from starhex._core.errors import StarhexError
from starhex._core.scenario import MOST_UNITS, Entrant, Force
from starhex._lab.setups import Setup

_GROUP = re.compile(r"(?:(\d{1,9}) *[x*\N{MULTIPLICATION SIGN}]? +)?([^@]+?)(?: *@ *(\d{1,2}))?")


def fielding(setup: Setup, side: str, force: str, budget: int | None) -> Setup:
    """A ship with no number before it is one or, with a budget, as many as the rest will buy."""
    groups = []
    for part in re.split("[+,]", force):
        if not (group := _GROUP.fullmatch(part.strip())):
            raise StarhexError("A force reads like '2 salamander + seraph@9', where 9 is a skill.")
        entrant = Entrant(group[2], skill=int(group[3]) if group[3] else None)
        groups.append((entrant, int(group[1]) if group[1] else None))
    counts = [1 if count is None else count for _, count in groups]
    if budget:
        prices = [force_of(_with(setup, side, [entrant]), side).points for entrant, _ in groups]
        spare = budget - sum(price * count for price, count in zip(prices, counts, strict=True))
        if spare < 0:
            raise StarhexError(f"It costs {budget - spare} points, and the limit is {budget}.")
        for index in (index for index, (_, count) in enumerate(groups) if count is None):
            more, spare = divmod(spare, max(1, prices[index]))
            counts[index] += more
    if sum(counts) > MOST_UNITS:
        raise StarhexError(f"A battle holds at most {MOST_UNITS} ships.")
    ships = [ship for (ship, _), n in zip(groups, counts, strict=True) for _ in range(n)]
    return _with(setup, side, ships)


def force_of(setup: Setup, side: str) -> Force:
    scenario = setup.scenario
    return setup.muster().forces[scenario.sides.index(scenario.side(side))]


def described(force: Force) -> str:
    return " + ".join(f"{n} {hull}" for hull, n in Counter(s.hull for s in force.ships).items())


def _with(setup: Setup, side: str, ships: list[Entrant]) -> Setup:
    sides = [structs.replace(s, ships=ships) if s.id == side else s for s in setup.scenario.sides]
    return setup._replace(scenario=structs.replace(setup.scenario, sides=sides))
