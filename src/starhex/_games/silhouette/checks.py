"""A unit's roll, with every reason for its size. One list feeds the roll, the odds and the log."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from starhex._core.dice import Modifier
from starhex._core.events import counted
from starhex._core.refereeing.edicts import EVERY_ROLL, after_rolling, modifiers_on
from starhex._core.views import Preview
from starhex._games.silhouette.dice import Pool, Result, chance_to_beat, chance_to_win
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Skill
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.uses import count_changes

ATTRIBUTE_DICE = 2
UNSKILLED = Modifier("Unskilled: the lower die", 0, "SIL-3")


class Check(NamedTuple):
    unit: Unit
    pool: Pool
    modifiers: tuple[Modifier, ...] = ()
    tags: frozenset[str] = frozenset()

    def __str__(self) -> str:
        pool = self.pool
        if pool.helpless:
            return "0"
        dice = counted(pool.dice, "die", "dice") if pool.dice else "unskilled"
        return f"{dice} {pool.bonus:+}" if pool.bonus else dice

    def use_up(self) -> None:
        """End the conditions that were for one such roll."""
        unit = self.unit
        unit.conditions = [c for c in unit.conditions if c.until or c.on not in self.tags]
        if unit.edicts and not self.pool.helpless:
            unit.edicts = after_rolling(unit.edicts, (*self.tags, EVERY_ROLL))

    def roll(self, ref: Ref) -> Result:
        self.use_up()
        count_changes(ref, self.unit, Gear.modifiers, [], set(self.tags))
        return self.pool.result(ref.roll([6] * self.pool.thrown))

    def preview(self, summary: str) -> Preview:
        return Preview(f"{summary} Rolls {self}.", modifiers=self.modifiers)

    def preview_against(self, other: "Check", summary: str, chance_of: str) -> Preview:
        chance = str(chance_to_win(self.pool, other.pool))
        words = f"{summary} Rolls {self} against {other}."
        return Preview(words, chance, chance_of, self.modifiers, against=other.modifiers)


class Trial(NamedTuple):
    """A check that must beat a threshold."""

    check: Check
    threshold: int

    @property
    def chance(self) -> Fraction:
        return chance_to_beat(self.check.pool, self.threshold)

    def preview(self, summary: str, chance_of: str) -> Preview:
        words = f"{summary} Rolls {self.check} to beat {self.threshold}.".lstrip()
        return Preview(words, str(self.chance), chance_of, self.check.modifiers)


def check(
    sight: Seen,
    unit: Unit,
    skill: str,
    *modifiers: Modifier,
    tags: Iterable[str] = (),
    using: Skill | None = None,
) -> Check:
    """`tags` say what the roll is for, and `using` replaces the unit's own dice and bonus."""
    trained, named = using or unit.sheet.skill(skill), {skill, *tags}
    found = [Modifier(trained.source, trained.bonus, trained.rule), *modifiers]
    if "action" in named:
        found.append(Modifier("Extra actions", -unit.doings.extras, "SIL-11"))
    conditions = [each for each in unit.conditions if each.on in named]
    found += [Modifier(each.label, each.value, each.rule) for each in conditions]
    if unit.edicts:
        found += modifiers_on(unit.edicts, (*named, EVERY_ROLL))
    listed = tuple(each for each in unit.fold(Gear.modifiers, found, named) if each.value)
    dice = max(0, trained.dice + sum(each.dice for each in conditions))
    listed += () if dice else (UNSKILLED,)
    pool = Pool(dice, sum(each.value for each in listed), sight.kit.conventions.mild_fumbles)
    return Check(unit, pool, listed, frozenset(named))


def attribute_test(
    sight: Seen, unit: Unit, name: str, *modifiers: Modifier, tags: Iterable[str] = ()
) -> Check:
    """SIL-3"""
    rating = unit.sheet.attributes.get(name, 0)
    innate = Skill(ATTRIBUTE_DICE, rating, name.replace("_", " ").title(), "SIL-3")
    return check(sight, unit, name, *modifiers, tags=tags, using=innate)


def in_air(sight: Seen, unit: Unit) -> bool:
    terrain = sight.kit.ground.get(unit.at)
    return unit.altitude is not None or bool(terrain and terrain.atmosphere)


def piloting(sight: Seen, unit: Unit, *modifiers: Modifier, tags: Iterable[str] = ()) -> Check:
    skill = "pilot_air" if in_air(sight, unit) else "pilot_space"
    manoeuvre = Modifier("Manoeuvre", unit.manoeuvre, "SIL-23")
    return check(sight, unit, skill, manoeuvre, *modifiers, tags=tags)
