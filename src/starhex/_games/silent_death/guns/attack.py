"""A cannon shot as a pure function of its three dice. The roll, the odds and the bots share it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct, structs

from starhex._core.dice import Modifier, handful_ways, total
from starhex._games.silent_death.ships.skills import attack_die
from starhex._games.silent_death.ships.weapons import BANDS, Gun


class Result(Struct, frozen=True):
    hit: bool
    damage: int = 0
    burnt_out: bool = False


class Attack(Struct, frozen=True, cache_hash=True):
    gun: Gun
    dice: tuple[int, int, int]
    band: int
    modifiers: tuple[Modifier, ...]
    defence: int
    low_pair_adds: bool = False  # the other reading of Medium damage

    @property
    def modifier(self) -> int:
        return total(self.modifiers)

    def at_band(self, band: int) -> "Attack":
        """The same shot from another range."""
        old, new = _range_modifier(self.band), _range_modifier(band)
        modifiers = (*(each for each in self.modifiers if each != old), new)
        return structs.replace(self, band=band, modifiers=tuple(m for m in modifiers if m.value))

    def result(self, faces: Sequence[int]) -> Result:
        matching = len(faces) - len(set(faces))
        if self.gun.burns_out and matching == 2:
            return Result(hit=False, burnt_out=True)
        if sum(faces) + self.modifier < self.defence:
            return Result(hit=False)
        doubled = 2 if self.gun.doubles and matching else 1
        return Result(True, self.base_damage(faces) * doubled + self.gun.bonus)

    def base_damage(self, faces: Sequence[int]) -> int:
        """SD-18. Matching dice add together."""
        low, middle, high = sorted(faces)
        match self.gun.damage:
            case tuple(by_band):
                return by_band[self.band]
            case "All":
                return sum(faces)
            case "Allx2":
                return 2 * sum(faces)
            case "Low":
                read = low
            case "Medium":
                read = high if low == middle and not self.low_pair_adds else middle
            case "High":
                read = high
        return read * faces.count(read)


def _range_modifier(band: int) -> Modifier:
    return Modifier(f"{BANDS[band]} range", 1 - band, "SD-16")


@lru_cache(maxsize=1 << 12)
def plain_attack(
    gun: Gun, gunnery: int, band: int, dv: int, *, dv_lowered: bool = False, penalty: int = 0
) -> Attack:
    """SD-16, before any optional rule has had its say."""
    modifiers = (
        Modifier("gun mount", gun.to_hit, "SD-19"),
        _range_modifier(band),
        Modifier("damaged mount", -penalty, "SD-25"),
    )
    defence = dv + 1 if gun.disrupts and not dv_lowered else dv
    dice = (*gun.dice, attack_die(gunnery))
    return Attack(gun, dice, band, tuple(each for each in modifiers if each.value), defence)


def boxes_lost(points: int, dr: int, box_absorbs: int = 1) -> int:
    """SD-20 and SD-41."""
    return max(0, points - dr) // box_absorbs


class Odds(Struct, frozen=True):
    hit: Fraction
    boxes: dict[int, Fraction]  # a miss counts under 0
    average: float


@lru_cache(maxsize=1 << 14)
def odds(attack: Attack, dr: int, box_absorbs: int = 1) -> Odds:
    return odds_of(_results(attack), 0 if attack.gun.disrupts else dr, box_absorbs)


def odds_of(results: Counter[Result], dr: int, box_absorbs: int) -> Odds:
    """From the number of ways in which each result can be rolled."""
    ways: Counter[int] = Counter()
    for result, count in results.items():
        ways[boxes_lost(result.damage, dr, box_absorbs)] += count
    hits, rolls = sum(count for result, count in results.items() if result.hit), results.total()
    boxes = {lost: Fraction(ways[lost], rolls) for lost in sorted(ways)}
    return Odds(Fraction(hits, rolls), boxes, sum(lost * ways[lost] for lost in ways) / rolls)


@lru_cache(maxsize=1 << 12)
def _results(attack: Attack) -> Counter[Result]:
    return handful_ways(attack.dice, attack.result)
