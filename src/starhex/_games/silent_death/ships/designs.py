"""A ship as a pack describes it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from starhex._core.views import Art
from starhex._games.silent_death.ships.weapons import Count, Effects, Sides

Arc = Literal["F", "FQR", "RQR", "R", "RQL", "FQL"]
ARCS: tuple[Arc, ...] = get_args(Arc)  # by hexside, clockwise from the nose
Kind = Literal["fighter", "gunboat", "warhound"]
Rating = Annotated[int, Meta(ge=0, le=40)]
Number = Annotated[int, Meta(ge=0, le=10)]
# A gunboat's front, right, rear and left. Beside a bounded int, a fixed tuple crashes msgspec.
ByTrack = Annotated[tuple[Number, ...], Meta(min_length=4, max_length=4)]
PILOT = 0
PLAIN_ART = Art("M46 0L-34 32L-18 0L-34-32Z")


class Critical(Struct, frozen=True, forbid_unknown_fields=True):
    rolls: tuple[int, ...]
    text: str
    effects: Effects = ()


class CriticalChart(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    dice: tuple[Sides, Sides]
    results: tuple[Critical, ...]
    rule: str = "SD-25"


class PointDefence(Struct, frozen=True, forbid_unknown_fields=True):
    kills_on: Number = 0
    attacks: Number = 0


class Fitting(Struct, frozen=True, forbid_unknown_fields=True):
    """A gun, or a launcher with so many missiles. Crew member 0 is the pilot."""

    gun: str = ""
    missiles: Literal[0, 5, 10, 15, 20] = 0
    crew: Number = PILOT
    arcs: tuple[Arc, ...] | Literal["all"] = ("F",)
    shots: Count | None = None

    @property
    def hexsides(self) -> tuple[int, ...]:
        return tuple(n for n, arc in enumerate(ARCS) if self.arcs == "all" or arc in self.arcs)


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    tons: Annotated[int, Meta(ge=50, le=2000)]
    crew: Annotated[int, Meta(ge=1, le=10)]
    drive: Rating
    dv: Rating
    dr: Number | ByTrack
    mounts: Annotated[tuple[Fitting, ...], Meta(max_length=30)] = ()
    kind: Kind = "fighter"
    torpedoes: dict[str, Annotated[int, Meta(ge=1, le=30)]] = {}
    decoys: Number = 0
    point_defence: PointDefence = PointDefence()
    damage_control: Number = 0
    torpedo_boxes: Count | None = None  # how many torpedoes its damage track is laid out for
    equipment: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    crewed_by: str = ""  # unless a scenario says otherwise
    criticals: str | CriticalChart = ""  # by default, the chart named for fighters or gunboats
    yard: str = "standard"  # whose prices and limits it is built under
    bpv: Annotated[int, Meta(ge=1, le=10_000)] | None = None  # as printed, and so not surveyed
    tracks: Annotated[tuple[Annotated[str, Meta(max_length=2000)], ...], Meta(max_length=4)] = ()
    art: Art = PLAIN_ART

    @property
    def dr_by_track(self) -> tuple[int, ...]:
        if isinstance(self.dr, tuple):
            return self.dr
        return (self.dr,) * (1 if self.kind == "fighter" else 4)


def seat_title(member: int, crew: int) -> str:
    if member == PILOT:
        return "pilot"
    return "gunner" if crew == 2 else f"gunner {member}"
