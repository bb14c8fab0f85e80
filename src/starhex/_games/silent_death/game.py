"""Silent Death as the core sees it."""

from typing import Any

from msgspec import Struct, ValidationError

from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import StarhexError
from starhex._core.game import Game
from starhex._core.options import OptionalRule, Options
from starhex._core.scenario import Muster, Scenario
from starhex._core.views import Art, Layer, Scene
from starhex._games.silent_death import options  # noqa: F401 (declares the optional rules)
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.display import layers, scene
from starhex._games.silent_death.harm.criticals import chart_problems
from starhex._games.silent_death.kit import PACKAGE, Kit, Seen, rule_types
from starhex._games.silent_death.orders import ORDERS
from starhex._games.silent_death.setup.deployment import SetUp
from starhex._games.silent_death.setup.forces import opening_board
from starhex._games.silent_death.setup.roster import Roster, describe
from starhex._games.silent_death.ships.designs import CriticalChart, Design, draw_up
from starhex._games.silent_death.ships.weapons import Gun, Warhead, Weapon, guns


class SilentDeath(Game[Kit, Board]):
    id = "silent-death"
    package = PACKAGE
    kit_type = Kit
    board_type = Board
    orders = ORDERS

    def __init__(self) -> None:
        shelves: dict[str, type[Struct]] = {
            "weapons": Weapon,
            "torpedoes": Warhead,
            "criticals": CriticalChart,
            "ships": Design,
            "options": OptionalRule,
        }
        for rule in rule_types().values():
            shelves |= rule.shelves
        self.shelves = shelves

    def check(self, entry: Entry[Any], catalogue: Catalogue) -> list[str]:
        try:
            match entry.value:
                case Design() as design:
                    draw_up(design, catalogue)
                case CriticalChart() as chart:
                    return chart_problems(chart)
                case OptionalRule():
                    Options(rule_types(), catalogue).check(entry)
        except (StarhexError, ValidationError) as error:
            return [str(error)]
        return []

    def listing(self, what: str, catalogue: Catalogue) -> list[Entry[dict[str, Any]]]:
        if what == "ships":
            entries: list[Entry[Any]] = catalogue.all(Design)
        else:
            entries = [*guns(catalogue), *catalogue.all(Warhead)]
        return [Entry(e.id, e.name, e.pack, _facts(e.value, catalogue)) for e in entries]

    def muster(self, scenario: Scenario, catalogue: Catalogue) -> Muster:
        return Roster(scenario, catalogue).muster()

    def kit(self, scenario: Scenario, catalogue: Catalogue) -> Kit:
        return Roster(scenario, catalogue).kit()

    def opening(self, kit: Kit) -> tuple[Board, Step]:
        return opening_board(kit), SetUp()

    def seen(self, board: Board, side: str) -> Board:
        return board  # everything on it is in plain view

    def art(self, kit: Kit) -> dict[str, Art]:
        return scene.art(kit)

    def scene(self, sight: Seen) -> Scene:
        return scene.draw(sight)

    def layers(self, sight: Seen, piece: str) -> list[Layer]:
        return layers.draw(sight, piece)


def _facts(thing: Design | Gun | Warhead, catalogue: Catalogue) -> dict[str, Any]:
    if isinstance(thing, Design):
        description = describe(draw_up(thing, catalogue))
        return {"kind": thing.kind, "points": thing.bpv, "description": description}
    if isinstance(thing, Warhead):
        return {"kind": "torpedo", "damage": thing.damage_text, "cost": thing.cost}
    return {
        "kind": "gun",
        "dice": thing.dice_text,
        "damage": thing.damage_text,
        "range": list(thing.range),
        "cost": thing.cost,
    }
