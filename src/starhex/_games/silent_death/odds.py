"""The exact odds of one shot, away from any battle."""

from collections import Counter
from fractions import Fraction

from msgspec import Struct

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._games.silent_death.guns import attack
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.weapons import Warhead, guns


class ShotOdds(Struct, frozen=True):
    gun: str
    hit: Fraction
    damage: dict[int, Fraction]


def shot(
    catalogue: Catalogue,
    weapon: str,
    pack: str | None,
    *,
    gunnery: int,
    hexes: int,
    dv: int,
    dr: int,
) -> ShotOdds:
    """A conversion has its base game's guns as well as its own, so `pack` only breaks ties."""
    everything = guns(catalogue)
    try:
        gun = find("weapon", weapon, (entry for entry in everything if entry.pack == pack)).value
    except LookupError:
        gun = find("weapon", weapon, everything).value
    if not skills.LOWEST <= gunnery <= skills.HIGHEST:
        raise StarhexError(f"Gunnery runs from {skills.LOWEST} to {skills.HIGHEST}, not {gunnery}.")
    if hexes < 1 or dv < 1 or dr < 0:
        raise StarhexError("Range and DV are at least 1, and DR is at least 0.")
    if (band := gun.band(hexes)) is None:
        return ShotOdds(gun.name, Fraction(0), {0: Fraction(1)})
    odds = attack.odds(attack.plain_attack(gun, gunnery, band, dv), dr)
    return ShotOdds(gun.name, odds.hit, odds.boxes)


def blast(warhead: Warhead, dr: int, box_absorbs: int = 1) -> attack.Odds:
    """SD-37: a torpedo that has got through, and explodes by itself."""
    ways = Counter({0: 1})
    for _ in range(warhead.dice):  # a die at a time, since 20D20 can fall in too many ways
        before, ways = ways, Counter()
        for points, count in before.items():
            ways.update({points + face: count for face in range(1, warhead.sides + 1)})
    results = Counter({attack.Result(True, points): count for points, count in ways.items()})
    return attack.odds_of(results, dr, box_absorbs)
