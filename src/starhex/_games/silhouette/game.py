"""Silhouette as the core sees it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from msgspec import Struct, ValidationError

from starhex._core.accounts import Account
from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.game import Game
from starhex._core.options import OptionalRule, Options
from starhex._core.scenario import Muster, Scenario
from starhex._core.survey import Survey
from starhex._core.views import Art, Layer, Overlay, Scene
from starhex._core.wear import Dial, Wear
from starhex._games.silhouette import (
    accounts,
    guessing,
    options,  # noqa: F401 (declares the optional rules)
)
from starhex._games.silhouette.attacks.arcs import band_ends
from starhex._games.silhouette.board import Board
from starhex._games.silhouette.display import layers, scene
from starhex._games.silhouette.harm import lasting
from starhex._games.silhouette.kit import Kit, Ref, Seen, Terrain, rule_types
from starhex._games.silhouette.orders import ORDERS
from starhex._games.silhouette.refereeing.desk import SilhouetteDesk
from starhex._games.silhouette.sensing import secrets
from starhex._games.silhouette.setup.deployment import SetUp
from starhex._games.silhouette.setup.designs import designs_in
from starhex._games.silhouette.setup.forces import get_under_way, opening_board
from starhex._games.silhouette.setup.roster import Roster
from starhex._games.silhouette.ships import modifiers, perks  # noqa: F401 (declares their effects)
from starhex._games.silhouette.ships.gear import PACKAGE, Perk
from starhex._games.silhouette.ships.pilots import Pilot
from starhex._games.silhouette.ships.sheets import Blueprint
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import Weapon


class Silhouette(Game[Kit, Board]):
    id = "silhouette"
    package = PACKAGE
    kit_type = Kit
    board_type = Board
    desk_type = SilhouetteDesk
    orders = ORDERS
    turn_name = "Round"
    range_per_level = 1  # SIL-19, as in Unit.range_to
    damage_unit = "damage levels"  # 1 for light damage, 2 for heavy and 3 for overkill

    def __init__(self) -> None:
        shelves: dict[str, type[Struct]] = {
            "weapons": Weapon,
            "perks": Perk,
            "ships": Vehicle,
            "pilots": Pilot,
            "terrain": Terrain,
            "options": OptionalRule,
        }
        for rule in rule_types().values():
            shelves |= rule.shelves
        self.shelves = shelves

    def check(self, entry: Entry[Any], catalogue: Catalogue) -> list[str]:
        try:
            for rule in rule_types().values():
                rule.vet(entry.value, catalogue)
            match entry.value:
                case Blueprint() as blueprint:
                    blueprint.draw_up(catalogue)
                case Perk() as perk:
                    perk.fitted(entry.id)
                    if perk.weapon:
                        find("weapon", perk.weapon, catalogue.all(Weapon))
                case OptionalRule():
                    Options(rule_types(), catalogue).check(entry)
        except (StarhexError, ValidationError) as error:
            return [str(error)]
        return []

    def survey(self, entry: Entry[Any], catalogue: Catalogue) -> Survey:
        is_blueprint = isinstance(entry.value, Blueprint)
        return designs_in(catalogue).survey(entry.value) if is_blueprint else Survey()

    def listing(self, what: str, catalogue: Catalogue) -> list[Entry[dict[str, Any]]]:
        if what == "weapons":
            return [Entry(e.id, e.name, e.pack, _facts(e.value)) for e in catalogue.all(Weapon)]
        designs, found = designs_in(catalogue), []
        for entry in designs.sheets:
            sheet = entry.value
            facts = {
                "kind": sheet.kind,
                "points": designs.points(sheet),
                "description": designs.describe(sheet),
            }
            found.append(Entry(entry.id, entry.name, entry.pack, facts))
        return found

    def muster(self, scenario: Scenario, catalogue: Catalogue) -> Muster:
        return Roster(scenario, catalogue).muster()

    def kit(self, scenario: Scenario, catalogue: Catalogue) -> Kit:
        return Roster(scenario, catalogue).kit()

    def opening(self, kit: Kit) -> tuple[Board, Step]:
        return opening_board(kit), SetUp()

    def dials(self, kit: Kit, board: Board, ship: str) -> Iterable[Dial]:
        return lasting.dials(board, board.units[ship]) if ship in board.units else ()

    def wear_down(self, kit: Kit, board: Board, ship: str, wear: Wear) -> None:
        super().wear_down(kit, board, ship, wear)
        get_under_way(board.units[ship])

    def seen(self, board: Board, side: str) -> Board:
        return secrets.seen(board, side)

    def fill_in(self, sight: Seen, random: Random) -> None:
        guessing.fill_in(sight, random)

    def foreseen(self, sight: Seen, step: Step) -> bool:
        return guessing.foreseen(sight, step)

    def accounts(self, ref: Ref) -> dict[str, Account]:
        return accounts.draw_up(ref)

    def art(self, kit: Kit) -> dict[str, Art]:
        return scene.art(kit)

    def terrain(self, kit: Kit) -> list[Overlay]:
        return scene.terrain(kit)

    def scene(self, sight: Seen) -> Scene:
        return scene.draw(sight)

    def layers(self, sight: Seen, piece: str) -> list[Layer]:
        return layers.draw(sight, piece)


def _facts(weapon: Weapon) -> dict[str, Any]:
    return {
        "kind": "weapon",
        "damage": f"x{weapon.dm}",
        "range": band_ends(weapon),
        "cost": weapon.cost,
        "accuracy": weapon.accuracy,
        "rof": weapon.rof,
        "traits": weapon.traits,
    }
