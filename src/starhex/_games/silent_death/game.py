"""Silent Death as the core sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from msgspec import Struct, ValidationError

from starhex._core.accounts import Account
from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import StarhexError, no_such
from starhex._core.game import Game
from starhex._core.options import OptionalRule, Options
from starhex._core.scenario import Muster, Scenario
from starhex._core.survey import Survey
from starhex._core.views import Art, Layer, Order, Scene
from starhex._core.wear import Dial
from starhex._games.silent_death import (
    accounts,
    guessing,
    hiding,
    options,  # noqa: F401 (declares the optional rules)
)
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.display import layers, scene
from starhex._games.silent_death.harm import lasting
from starhex._games.silent_death.harm.criticals import chart_problems
from starhex._games.silent_death.harm.effects import EFFECTS, effect_problems
from starhex._games.silent_death.kit import PACKAGE, Kit, Ref, Seen, rule_types
from starhex._games.silent_death.orders import ORDERS
from starhex._games.silent_death.refereeing.desk import SilentDeathDesk
from starhex._games.silent_death.setup.deployment import SetUp
from starhex._games.silent_death.setup.forces import opening_board
from starhex._games.silent_death.setup.roster import Roster, describe
from starhex._games.silent_death.ships import construction
from starhex._games.silent_death.ships.crews import NamedCrew, Scale, skills_of
from starhex._games.silent_death.ships.designs import CriticalChart, Design
from starhex._games.silent_death.ships.equipment import Device, Equipment, assemble, equipment_types
from starhex._games.silent_death.ships.guidance import Guidance, guidance_of, guidance_types
from starhex._games.silent_death.ships.prices import Hull, Yard
from starhex._games.silent_death.ships.sheets import draw_up
from starhex._games.silent_death.ships.weapons import Gun, Warhead, Weapon, guns


class SilentDeath(Game[Kit, Board]):
    id = "silent-death"
    package = PACKAGE
    kit_type = Kit
    board_type = Board
    desk_type = SilentDeathDesk
    damage_unit = "boxes"

    def __init__(self) -> None:
        shelves: dict[str, type[Struct]] = {
            "weapons": Weapon,
            "torpedoes": Warhead,
            "criticals": CriticalChart,
            "equipment": Device,
            "scales": Scale,
            "crews": NamedCrew,
            "hulls": Hull,
            "yards": Yard,
            "ships": Design,
            "options": OptionalRule,
        }
        for rule in rule_types().values():
            shelves |= rule.shelves
        self.shelves = shelves
        self.orders = _with_orders_of([*equipment_types().values(), *guidance_types().values()])

    def check(self, entry: Entry[Any], catalogue: Catalogue) -> list[str]:
        try:
            match entry.value:
                case Design() as design:
                    return chart_problems(draw_up(design, catalogue).criticals)
                case CriticalChart() as chart:
                    return chart_problems(chart)
                case Weapon() as weapon if weapon.effect and weapon.effect not in EFFECTS:
                    return [no_such("effect", weapon.effect, EFFECTS)]
                case Warhead() as warhead:
                    guidance_of(entry.id, warhead)
                    return list(effect_problems(warhead.effects))
                case Device():
                    assemble(entry)
                case NamedCrew() as crew:
                    skills_of(crew, catalogue)
                case OptionalRule():
                    Options(rule_types(), catalogue).check(entry)
        except (StarhexError, ValidationError) as error:
            return [str(error)]
        return []

    def survey(self, entry: Entry[Any], catalogue: Catalogue) -> Survey:
        is_design = isinstance(entry.value, Design)
        return construction.survey(entry.value, catalogue) if is_design else Survey()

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

    def dials(self, kit: Kit, board: Board, ship: str) -> Iterable[Dial]:
        return lasting.dials(kit, board.ships[ship]) if ship in board.ships else ()

    def seen(self, board: Board, side: str) -> Board:
        return hiding.seen(board, side)

    def fill_in(self, sight: Seen, random: Random) -> None:
        guessing.fill_in(sight, random)

    def foreseen(self, sight: Seen, step: Step) -> bool:
        return guessing.foreseen(sight, step)

    def secrets(self, kit: Kit) -> bool:
        return kit.has_hiders

    def orders_in(self, kit: Kit) -> tuple[Order, ...]:
        fitted = (each for sheet in kit.sheets.values() for each in sheet.gear.units)
        return _with_orders_of([*map(type, fitted), *map(type, kit.guidance.values())])

    def accounts(self, ref: Ref) -> dict[str, Account]:
        return accounts.draw_up(ref)

    def art(self, kit: Kit) -> dict[str, Art]:
        return scene.art(kit)

    def scene(self, sight: Seen) -> Scene:
        return scene.draw(sight)

    def layers(self, sight: Seen, piece: str) -> list[Layer]:
        return layers.draw(sight, piece)


def _with_orders_of(kinds: Iterable[type[Equipment] | type[Guidance]]) -> tuple[Order, ...]:
    return tuple(dict.fromkeys([*ORDERS, *(order for kind in kinds for order in kind.orders)]))


def _facts(thing: Design | Gun | Warhead, catalogue: Catalogue) -> dict[str, Any]:
    if isinstance(thing, Design):
        sheet = draw_up(thing, catalogue)
        return {"kind": sheet.kind, "points": sheet.bpv, "description": describe(sheet)}
    if isinstance(thing, Warhead):
        return {"kind": "torpedo", "damage": thing.damage_text, "cost": thing.cost}
    return {
        "kind": "gun",
        "dice": thing.dice_text,
        "damage": thing.damage_text,
        "range": list(thing.range),
        "cost": thing.cost,
    }
