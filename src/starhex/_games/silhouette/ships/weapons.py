"""A weapon as a pack gives it, with the traits of SIL-32."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, structs

from starhex._core.scenario import Name

Arc = Literal["F", "FF", "Rear", "Left", "Right", "T"]
# Rows 1 to 5 of the Systems Damage table (SIL-35).
Row = Literal["fire control", "structure", "crew", "movement", "auxiliary"]
ROWS: tuple[Row, ...] = get_args(Row)
Count = Annotated[int, Meta(ge=0, le=20)]
Rating = Annotated[int, Meta(ge=-10, le=10)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
POINT_DEFENCE = "point_defence"

_COUNTED = ("attenuating", "area", "path", "recharge")
_FLAGS = (
    *("indirect", "guided", "designating", "haywire", "piercing", "missile", "scatter"),
    *("anti_fighter", "anti_missile", "smart", "heat"),
)


class Weapon(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    dm: Amount
    br: Annotated[int, Meta(ge=1, le=50)]
    accuracy: Rating = 0
    rof: Count = 0
    arc: Arc = "F"
    ammunition: Amount | None = None  # in attacks
    gunnery: Name = "turrets"  # the kind of Gunnery that fires it
    per_craft: Literal["dm", "rof"] | None = None  # which number grows with a squadron's strength

    attenuating: Count = 0
    area: Count | None = None
    path: Count | None = None
    recharge: Count = 0
    location: Row | None = None
    indirect: bool = False
    guided: bool = False
    designating: bool = False
    haywire: bool = False
    piercing: bool = False
    missile: bool = False
    scatter: bool = False
    anti_fighter: bool = False
    anti_missile: bool = False
    smart: bool = False
    minded: bool = False  # Smart, but with the crew's own skill
    heat: bool = False

    # For ships that are built from parts.
    cost: Amount = 0
    turret: bool = False  # it is a section of its own
    hulls: tuple[Name, ...] = ()  # those that can mount it; any, if none is named
    dual_purpose: tuple[Name, ...] = ()  # the hulls on which it can load flak

    @property
    def attacks(self) -> bool:
        """Whether it is fired in the ordinary way, and not by some gear of its own."""
        return bool(self.dm) or self.designating

    @property
    def arcs_over(self) -> bool:
        """Whether it can fire on what an ally sees."""
        return self.indirect or self.guided

    def suits(self, hull: str) -> bool:
        return not self.hulls or hull in self.hulls

    def fired_by(self, craft: int) -> "Weapon":
        """SIL-52: what a squadron's weapon comes to with this many craft left."""
        if self.per_craft is None:
            return self
        return structs.replace(self, **{self.per_craft: getattr(self, self.per_craft) * craft})

    @property
    def traits(self) -> list[str]:
        counted = ((name, getattr(self, name)) for name in _COUNTED)
        found = [f"{name} {n}" for name, n in counted if n or (n == 0 and name in ("area", "path"))]
        found += [name.replace("_", "-") for name in _FLAGS if getattr(self, name)]
        return found + ([f"hits {self.location}"] if self.location else [])
