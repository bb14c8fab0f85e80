"""Where the Doomsday Machine hooks into the base game."""

from typing import ClassVar, Self

from msgspec import Struct, structs

from starhex._core import views
from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError, no_such
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, EAST, WEST, hex_at, hex_name
from starhex._core.scenario import Force, Pick, Scenario, Side
from starhex._core.state import Memo
from starhex._games.silent_death.board import Crew, Ship
from starhex._games.silent_death.doomsday.deck import Deck, FaceDown, Tableau
from starhex._games.silent_death.doomsday.machine import Setting, players, the_machine
from starhex._games.silent_death.doomsday.turn import CardsAndShips, Deal
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.setup.deployment import LINE, nearest_empty, put
from starhex._games.silent_death.ships.designs import PILOT, Mount, Sheet
from starhex._games.silent_death.turn import Initiative
from starhex._games.silent_death.victory import Judge

CORNERS = Pick("corners", "Random corners", "Each ship rolls a D4 for the corner it comes in from.")
CORNERED = Report("dm.corner", "DM-4", "{ship} comes in at {where}, facing {facing}.")


class Doomsday(Setting, frozen=True, tag="doomsday"):
    priority: ClassVar[int] = -10  # it replaces the turn that other rules then add to
    shelves: ClassVar[dict[str, type[Struct]]] = {"decks": Deck}

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        sides = [side.id for side in scenario.sides]
        if self.side not in sides:
            raise StarhexError(no_such("side", self.side, sides))
        if len(sides) != 2:
            raise StarhexError("The Machine fights one side, which all the players share.")
        return structs.replace(self, cards=find("deck", self.deck, catalogue.all(Deck)).value.cards)

    def force(self, force: Force, side: Side, sheets: dict[str, Sheet]) -> Force:
        if side.id != self.side:
            return structs.replace(force, placements=[*force.placements, CORNERS])
        gunboats = [name for name in force.hulls if not sheets[name].is_fighter]
        return structs.replace(
            force, hulls=gunboats, placements=[LINE], most_ships=1, automatic=True
        )

    def sheet(self, sheet: Sheet, side: Side) -> Sheet:
        if side.id != self.side:
            return sheet
        return structs.replace(sheet, mounts=tuple(map(self._shortened, sheet.mounts)))

    def _shortened(self, mount: Mount) -> Mount:
        """DM-2."""
        gun = mount.gun
        if gun is None or mount.crew != PILOT or gun.name not in self.pilots_reach:
            return mount
        reach = self.pilots_reach[gun.name]
        bands = min(gun.range[0], reach), min(gun.range[1], reach), reach
        return structs.replace(mount, gun=structs.replace(gun, range=bands))

    def equip(self, ship: Ship) -> Ship:
        if ship.side != self.side:
            return ship
        robots = [Crew(self.skill if n == PILOT else 0, self.skill) for n in range(len(ship.crew))]
        return structs.replace(ship, crew=robots)

    def memos(self, memos: list[Memo]) -> list[Memo]:
        return [*memos, FaceDown(), Tableau()]

    def set_up(self, steps: list[Step]) -> list[Step]:
        return [ComeInAtCorners(), *steps]

    def phases(self, steps: list[Step]) -> list[Step]:
        return [Deal(), Initiative(), Judge(), CardsAndShips()]

    def outcome(
        self, outcome: views.Outcome | None, ref: Ref, last_turn: bool
    ) -> views.Outcome | None:
        """DM-20 and DM-22."""
        machine, left_by = the_machine(ref), ref.memo(Tableau).left_by
        winner: str | None
        if machine.status == "destroyed":
            winner, reason = players(ref), f"{machine.name} is destroyed."
        elif left_by == "entry":
            winner, reason = players(ref), f"{machine.name} has left by the way it came."
        elif left_by == "far":
            winner, reason = self.side, f"{machine.name} has broken through to the far edge."
        elif not ref.board.enemies(self.side):
            winner, reason = self.side, f"No ship is left to stop {machine.name}."
        elif last_turn:
            winner, reason = None, f"Time is up, and {machine.name} is still on the map: a draw."
        else:
            return None
        return views.Outcome(
            winner, reason, ref.position.turn, "DM-20" if left_by == "entry" else "DM-22"
        )

    def scene(self, scene: views.Scene, sight: Seen) -> views.Scene:
        tableau, grid = sight.memo(Tableau), sight.kit.grid
        face_up = [self.cards[number] for number in tableau.played]
        cards = [views.Card(card.title, tuple(card.lines())) for card in face_up]
        column = grid.columns if sight.kit.scenario.side(self.side).edge == "west" else 1
        edge = tuple(hex_at(column, row) for row in range(1, grid.rows + 1))
        return structs.replace(
            scene,
            cards=cards + [views.Card()] * tableau.face_down,
            overlays=[*scene.overlays, views.Overlay("The Machine's way out", "goal", edge)],
        )


class ComeInAtCorners(Step, frozen=True, tag="come-in-at-corners"):
    """DM-4: the D4 counts clockwise from the north-west."""

    def run(self, ref: Ref) -> None:
        side, grid = ref.kit.scenario.side(players(ref)), ref.kit.grid
        if side.placement != CORNERS.id:
            return
        corners = ((1, 1), (grid.columns, 1), (grid.columns, grid.rows), (1, grid.rows))
        for ship in ref.board.ships.values():
            if ship.side == side.id and not ship.flying:
                column, row = ref.pick(corners)
                at = nearest_empty(ref, hex_at(column, row), grid.hexes())
                put(ship, at, EAST if column == 1 else WEST)
                ref.tell(CORNERED, ship=ship.name, where=hex_name(at), facing=COMPASS[ship.facing])
