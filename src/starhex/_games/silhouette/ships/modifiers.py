"""A perk that is only a named modifier to some rolls. A pack can define any number of them."""

from typing import Annotated

from msgspec import Meta

from starhex._core.dice import Modifier
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Circumstance, Purpose, SkillName
from starhex._games.silhouette.ships.state import Unit

_ATTACKS, _DEFENCES = ("attack", "gunnery", "action"), ("defence", "pilot_space", "pilot_air")
# The rolls that know of a circumstance, if not the attacks. Point defences roll gunnery.
_ARISES_IN = {"against-missiles": (*_DEFENCES, "gunnery"), "against-guided": _DEFENCES}


class NamedModifier(Gear, frozen=True, tag="modifier"):
    """Adds `by` to any roll in `on` that is made in all of `when` and in none of `unless`."""

    stacks = True
    on: Annotated[tuple[Purpose | SkillName, ...], Meta(min_length=1)]
    by: Annotated[int, Meta(ge=-10, le=10)]
    when: tuple[Circumstance, ...] = ()
    unless: tuple[Circumstance, ...] = ()

    def __post_init__(self) -> None:
        if self.rating or self.recharge:
            raise ValueError("A modifier has no `rating` or `recharge`: its size is `by`")
        if both := [each for each in self.when if each in self.unless]:
            raise ValueError(f"It would never apply: {both[0]!r} is in both `when` and `unless`")
        for circumstance in self.when:
            rolls = _ARISES_IN.get(circumstance, _ATTACKS)
            if never := [roll for roll in self.on if roll not in rolls]:
                only = ", ".join(rolls)
                raise ValueError(f"{circumstance!r} never holds for {never[0]}, only for: {only}")

    def status(self, unit: Unit) -> str:
        clauses = {"to": self.on, "when": self.when, "unless": self.unless}
        said = [f"{word} {', '.join(names)}" for word, names in clauses.items() if names]
        return f"{self._value(unit):+} " + " ".join(said).replace("_", " ").replace("-", " ")

    def modifiers(self, modifiers: list[Modifier], unit: Unit, tags: set[str]) -> list[Modifier]:
        applies = tags.intersection(self.on) and tags.issuperset(self.when)
        if not applies or tags.intersection(self.unless) or not self._value(unit):
            return modifiers
        return [*modifiers, self.modifier(self._value(unit))]

    def _value(self, unit: Unit) -> int:
        """Damage to an auxiliary wears a bonus away, and leaves a flaw as it is."""
        return max(min(0, self.by), self.by + self.system(unit).penalty)
