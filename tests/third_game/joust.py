"""The least that a game must supply. Each ship in turn moves one hex, or shoots and hits on 4+."""

from typing import ClassVar

from msgspec import Struct

from starhex._core.accounts import Stake
from starhex._core.agenda import Choice, Question, Step
from starhex._core.catalogue import Entry, find
from starhex._core.errors import Problem, no_such
from starhex._core.events import Report
from starhex._core.game import BaseKit, Game
from starhex._core.hexes import COMPASS, Hex, distance, hex_at
from starhex._core.scenario import Enlisted, Force, Hull, Muster
from starhex._core.views import Art, Outcome, Piece, RecordSheet, Scene

ART = Art("M40 0L-30 25V-25Z")
MOVED = Report("joust.moved", "JST-1", "{ship} moves {way}.")
SHOT = Report("joust.shot", "JST-2", "{ship} shoots at {target}, and {result}.")


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    hull: int
    reach: int


class Kit(BaseKit, frozen=True):
    designs: dict[str, Design]  # by ship


class Ship(Struct):
    name: str
    side: str
    at: Hex
    facing: int
    hull: int


class Board(Struct):
    ships: dict[str, Ship]  # those that are still flying


class Turn(Step, frozen=True, tag="joust.turn"):
    def run(self, ref):
        if ref.position.turn == ref.kit.scenario.turns:
            ref.finish(Outcome(None, "Time is up.", ref.position.turn))
        else:
            ref.position.turn += 1
            ref.position.phase = "Jousting"
            ref.then(*(Act(ship.side, key) for key, ship in ref.board.ships.items()), self)


class Act(Question, frozen=True, tag="joust.act"):
    rule: ClassVar[str] = "JST-1"

    ship: str

    def unit(self):
        return self.ship

    def prompt(self, sight):
        return f"What does {sight.board.ships[self.ship].name} do?"

    def choices(self, sight):
        if not (ship := sight.board.ships.get(self.ship)):
            return []
        shots = [
            Choice(key, f"Shoot {foe.name}", key, "piece", piece=key)
            for key, foe in sight.board.ships.items()
            if foe.side != ship.side
            if distance(ship.at, foe.at) <= sight.kit.designs[self.ship].reach
        ]
        moves = [
            Choice(way, f"Move {way}", facing, "hex", hex=to)
            for facing, way in enumerate(COMPASS)
            if (to := ship.at.step(facing)) in sight.kit.grid
        ]
        return shots + moves

    def answer(self, ref, value):
        ships = ref.board.ships
        ship = ships[self.ship]
        if value not in ships:
            ship.at, ship.facing = ship.at.step(value), value
            ref.tell(MOVED, ship=ship.name, way=COMPASS[value])
            return
        foe, hits = ships[value], ref.die(6) >= 4
        foe.hull -= hits
        ref.tell(SHOT, ship=ship.name, target=foe.name, result="hits" if hits else "misses")
        if not foe.hull:
            del ships[value]
        if all(each.side == ship.side for each in ships.values()):
            ref.finish(Outcome(ship.side, f"{foe.name} is destroyed.", ref.position.turn))


def roll_call(scenario):
    return scenario.roll_call(lambda side, _: f"{side.name} lancer")


class Joust(Game[Kit, Board]):
    id, package = "joust", __package__
    kit_type, board_type = Kit, Board
    shelves = {"ships": Design}
    damage_unit = "hits"

    def check(self, entry, catalogue):
        return [] if entry.value.hull > 0 else ["A hull takes at least one hit."]

    def listing(self, what, catalogue):
        designs = catalogue.all(Design) if what == "ships" else []
        return [Entry(e.id, e.name, e.pack, {"points": e.value.hull}) for e in designs]

    def muster(self, scenario, catalogue):
        hulls = {e.id: Hull(e.id, e.name, "", 1, ART, e.pack) for e in catalogue.all(Design)}
        problems, forces = scenario.problems(), []
        for side in scenario.sides:
            for each in side.ships:
                if each.ship not in hulls:
                    problems.append(Problem(side.name, no_such("ship", each.ship, hulls)))
                if not each.at:
                    problems.append(Problem(side.name, "Each ship needs a hex: give it `at`."))
            ships = [Enlisted(each.ship, each.name, 1, []) for each in side.ships]
            forces.append(Force(ships, len(ships), list(hulls), []))
        return Muster(forces, list(hulls.values()), [], (0, 0), problems)

    def kit(self, scenario, catalogue):
        designs = catalogue.all(Design)
        fielded = {c.id: find("ship", c.entrant.ship, designs).value for c in roll_call(scenario)}
        return Kit(scenario, [], fielded)

    def opening(self, kit):
        ships = {
            key: Ship(name, side.id, hex_at(*each.at), side.facing(each), kit.designs[key].hull)
            for key, name, side, each in roll_call(kit.scenario)
        }
        return Board(ships), Turn()

    def seen(self, board, side):
        return board

    def accounts(self, ref):
        def stakes(side):
            ships = (each.id for each in roll_call(ref.kit.scenario) if each.side is side)
            return [Stake(1, lost=ship not in ref.board.ships) for ship in ships]

        return {s.id: ref.books.account(s.id, stakes(s), [], []) for s in ref.kit.scenario.sides}

    def art(self, kit):
        return {"lancer": ART}

    def scene(self, sight):
        pieces, sheets = [], []
        for key, ship in sight.board.ships.items():
            health = 100 * ship.hull // sight.kit.designs[key].hull
            pieces.append(Piece(key, "ship", ship.name, ship.at, ship.facing, "lancer", ship.side))
            sheets.append(RecordSheet(key, ship.side, ship.name, "", "lancer", health, "", (), ()))
        position = sight.position
        return Scene(turn=position.turn, phase=position.phase, pieces=pieces, sheets=sheets)
