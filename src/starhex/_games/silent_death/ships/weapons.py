"""Guns and torpedoes, as packs describe them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.views import Art
from starhex._core.wording import dice_text

Count = Annotated[int, Meta(ge=0, le=1000)]
Few = Annotated[int, Meta(ge=0, le=10)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Shift = Annotated[int, Meta(ge=-100, le=100)]
Sides = Annotated[int, Meta(ge=2, le=20)]
Speed = Annotated[int, Meta(ge=1, le=40)]
Reading = Literal["Low", "Medium", "High", "All", "Allx2"]
BANDS = ("short", "medium", "long")
TORPEDO_ART = Art("M46 0L26 12H-22L-42 26L-34 0L-42-26L-22-12H26Z", "M22-12V12", 55)
_DICE_AN_EFFECT = 4


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a critical hit or a warhead does, other than crossing off boxes."""

    do: str
    by: Annotated[int, Meta(ge=0, le=40)] = 0


Effects = Annotated[tuple[Effect, ...], Meta(max_length=10)]


class Gun(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """One mount: a single gun, or several linked."""

    name: str
    dice: tuple[Sides, Sides]
    damage: Reading | tuple[Count, Count, Count]  # read from the dice, or fixed by range band
    range: tuple[Positive, Positive, Positive]  # the last hex of each band
    to_hit: int = 0
    bonus: int = 0
    least_range: Count = 0
    target_speed: Positive | None = None
    shots: Positive | None = None
    burst: Annotated[int, Meta(ge=1, le=10)] = 1  # shots that it may fire at one target in a turn
    disrupts: bool = False
    burns_out: bool = False
    doubles: bool = False
    effect: str = ""  # what it does in place of crossing off boxes, by as many as it would have
    cost: Count = 0
    slots: Count = 0

    def __post_init__(self) -> None:
        if list(self.range) != sorted(self.range):
            raise ValueError("`range` must run from the short band to the long one")

    def band(self, hexes: int) -> int | None:
        """0 for short range, 1 for medium and 2 for long."""
        if hexes >= self.least_range:
            for band, last in enumerate(self.range):
                if hexes <= last:
                    return band
        return None

    @property
    def dice_text(self) -> str:
        return dice_text(self.dice) + _signed(self.to_hit)

    @property
    def damage_text(self) -> str:
        damage = self.damage if isinstance(self.damage, str) else "/".join(map(str, self.damage))
        return damage + _signed(self.bonus)

    def specials(self) -> Iterator[str]:
        """Its own rules, in a few words each, for a record sheet."""
        if self.target_speed:
            yield f"target's Drive {self.target_speed} at most"
        if self.burst > 1:
            yield f"up to {self.burst} a turn"
        if self.disrupts:
            yield "disrupts: ignores DR"
        if self.burns_out:
            yield "burns out on a triple"
        if self.doubles:
            yield "matching dice double the damage"
        if self.effect:
            yield f"in place of damage: {self.effect.replace('-', ' ')}"


def _signed(number: int) -> str:
    return f"{number:+}" if number else ""


class Linking(Struct, frozen=True, forbid_unknown_fields=True):
    guns: Annotated[int, Meta(ge=2, le=12)]
    cost: Count
    slots: Count = 0
    name: str = ""
    bonus: Shift | None = None  # to damage, where it does not follow SD-19


class Weapon(Gun, frozen=True):
    """A single gun, and the linked mounts in which it also comes."""

    to_hit: Shift = 0  # bounded here, since a linked mount adds to them
    bonus: Shift = 0
    linked: tuple[Linking, ...] = ()
    linked_damage: Count = 1  # for each gun after the first
    most_shots: Positive | None = None  # where a ship may buy more


@lru_cache(maxsize=4)  # every mount of every ship asks
def guns(catalogue: Catalogue) -> tuple[Entry[Gun], ...]:
    """Every mount in the packs. Four linked guns of the weapon `blatgun` are `blatgun-4`."""
    found = []
    for entry in catalogue.all(Weapon):
        weapon = entry.value
        single = Gun(**{field: getattr(weapon, field) for field in Gun.__struct_fields__})
        found.append(Entry(entry.id, single.name, entry.pack, single))
        for link in weapon.linked:
            usual_bonus = single.bonus + (link.guns - 1) * weapon.linked_damage
            gun = structs.replace(
                single,
                name=link.name or f"{link.guns} {single.name}s",
                to_hit=single.to_hit + link.guns - 1,  # SD-19
                bonus=usual_bonus if link.bonus is None else link.bonus,
                cost=link.cost,
                slots=link.slots,
            )
            found.append(Entry(f"{entry.id}-{link.guns}", gun.name, entry.pack, gun))
    return tuple(found)


class Warhead(Struct, frozen=True, forbid_unknown_fields=True):
    """A type of torpedo."""

    name: str
    dice: Annotated[int, Meta(ge=0, le=20)]
    sides: Sides = 12
    speed: Speed = 12
    turn_cost: Count = 3
    defence: Positive = 10
    cost: Count = 0
    slots: Count | tuple[Count, ...] = 0  # for each one; or for a rack of each size that yards make
    guidance: str = "homing"
    effects: Effects = ()  # on the ship that it hits
    does: str = "special"  # its effects in a few words, shown where it has no dice
    radius: Annotated[int, Meta(ge=0, le=5)] = 0  # for guidance that has one
    per_turn: Positive | None = None  # the most that one ship launches
    variants: bool = True  # whether optional rules may change its speed and its turns
    art: Art = TORPEDO_ART

    @property
    def damage_text(self) -> str:
        return f"{self.dice}D{self.sides}" if self.dice else self.does

    @property
    def weight(self) -> int:
        """Its dice as standing orders count them, with some more if it has an effect."""
        return self.dice + _DICE_AN_EFFECT * bool(self.effects)

    @property
    def average(self) -> float:
        return self.weight * (self.sides + 1) / 2
