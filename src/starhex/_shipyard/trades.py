"""What the shipyard knows about one kind of entry, beyond its shape."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.game import Game
from starhex._core.scenario import Entrant, Scenario, Side
from starhex._core.shapes import Table
from starhex._core.views import Card
from starhex._core.views import Table as Grid
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import AnyField

MOST_RIVALS = 4


class Trial(NamedTuple):
    """A battle that shows a design off. The first side that takes a player is the designer's."""

    scenario: Scenario
    props: tuple[Entry[Any], ...] = ()  # entries that are made for the occasion
    rivals: Sequence[str] = ()  # all the ships that would have made fitting enemies


class Specimen(Struct, frozen=True):
    """What is shown beside the form of an entry that has no record sheet."""

    caption: str = ""
    table: Grid | None = None
    cards: tuple[Card, ...] = ()


class Trade(Struct, frozen=True, kw_only=True):
    one: str  # what an entry is called
    many: str
    starter: Table | None = None  # a new one; without this, it must be copied
    form: Callable[[Drafter, Any], Iterable[AnyField]] | None = None  # for one whose shape is sound
    describe: Callable[[Entry[Any], Catalogue], str] | None = None
    specimen: Callable[[Entry[Any], Catalogue], Specimen] | None = None
    trial: Callable[[Entry[Any], Catalogue], Trial] | None = None
    copied: Callable[[Table], Table] = dict  # less whatever belongs to the original alone
    has_sheet: bool = False  # that of the first ship in its trial
    copies: bool = True  # false where the rules know each entry by its id


def test_bed(
    name: str, ship: Struct, catalogue: Catalogue, trial: Callable[[Entry[Any], Catalogue], Trial]
) -> Trial:
    """The trial of a ship that is made only to carry the design."""
    prop = Entry("(test bed)", name, "", ship)
    return trial(prop, Catalogue([*catalogue.entries(), prop]))._replace(props=(prop,))


def duel(
    game: Game[Any, Any],
    catalogue: Catalogue,
    title: str,
    ours: Entrant,
    rivals: Sequence[str],
    **setting: Any,
) -> Trial:
    """Against whichever rival comes nearest to it in points, in as few ships as will do."""

    def against(enemies: list[Entrant]) -> Scenario:
        sides = [Side("blue", "Blue", "west", [ours]), Side("red", "Red", "east", enemies)]
        return Scenario(f"Trial: {title}"[:60], sides, game.id, columns=34, rows=26, **setting)

    blue, red = game.muster(against([Entrant(rival) for rival in rivals]), catalogue).forces

    def mismatch(force: tuple[str, int, int]) -> float:
        _, points, count = force
        return abs(points * count / max(1, blue.points) - 1) + count / 20

    forces = [(s.hull, s.points, n) for s in red.ships for n in range(1, MOST_RIVALS + 1)]
    hull, _, count = min(forces, key=mismatch)
    return Trial(against([Entrant(hull)] * count), rivals=rivals)


def points(amount: int, slots: int = 0) -> str:
    return f"{amount} pt" + (f", {slots} slot{'s' * (slots != 1)}" if slots else "")
