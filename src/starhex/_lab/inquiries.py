"""The questions that the lab takes, alike from the command line and from the page."""

from typing import Annotated

from msgspec import Meta, Struct

from starhex._lab.matchup import MOST_GAMES
from starhex._shipyard import Work

MOST_THINGS = 60  # priced at once, or met in a round robin
MOST_SHIPS = 12  # on one side of a match that the lab arranges

Words = Annotated[str, Meta(max_length=300)]
Names = Annotated[tuple[Words, ...], Meta(max_length=MOST_THINGS)]
Squadron = Annotated[int, Meta(ge=1, le=6)]


class _Inquiry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="study"):
    bots: Annotated[tuple[Words, ...], Meta(min_length=1, max_length=6)] = ("cadet",)
    effort: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    seed: int | None = None
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)] | None = None  # for each figure


class _Sharpened(_Inquiry, frozen=True, kw_only=True):
    """With a `precision`, `games` is the most that it will play."""

    precision: Annotated[float, Meta(ge=0.01, le=10_000)] | None = None  # in points, either way


class Sim(_Sharpened, frozen=True, kw_only=True, tag="sim"):
    scenario: Annotated[str, Meta(max_length=4096)]


class Sweep(_Sharpened, frozen=True, kw_only=True, tag="sweep"):
    scenario: Annotated[str, Meta(max_length=4096)]
    vary: Names = ()  # such as "salamander.dv=10..14"
    forces: Names = ()  # such as "2 salamander + seraph"
    side: Words = ""  # whose wins are counted, and whose force changes; by default the first
    points: Annotated[int, Meta(ge=1, le=100_000)] | None = None  # the most that a force may cost


class Price(_Sharpened, frozen=True, kw_only=True, tag="price"):
    things: Names
    pack: Words = ""  # where to look first for a name
    on: Words = ""  # the ship that carries whatever is not a ship
    against: Names = ()
    rules: Names = ()  # optional rules to switch on
    ships: Squadron | None = None  # on the smaller side


class Audit(_Inquiry, frozen=True, kw_only=True, tag="audit"):
    pack: Words
    only: Names = ()  # of its ships
    rules: Names = ()
    ships: Squadron | None = None


class Fair(_Sharpened, frozen=True, kw_only=True, tag="fair"):
    """The designer's question, about a design that need not be saved."""

    work: Work


Inquiry = Sim | Sweep | Price | Audit | Fair
