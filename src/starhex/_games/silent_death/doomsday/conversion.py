"""Where the cards hook into the base game, whatever kind of side they fly."""

from collections import Counter
from random import Random
from typing import ClassVar, Self

from msgspec import Struct, structs

from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, EAST, WEST, hex_at, hex_name
from starhex._core.scenario import Force, Pick, Scenario, Side
from starhex._core.state import Memo
from starhex._games.silent_death.doomsday.deck import Deck, FaceDown, Tableau
from starhex._games.silent_death.doomsday.play import Deal
from starhex._games.silent_death.doomsday.setting import Setting, players
from starhex._games.silent_death.doomsday.turn import CardsAndShips
from starhex._games.silent_death.kit import Ref, Seen, rule_types
from starhex._games.silent_death.setup.deployment import LINE, nearest_empty, put
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.state import Crew, Ship
from starhex._games.silent_death.turn import Initiative
from starhex._games.silent_death.victory import Judge

CORNERS = Pick("corners", "Random corners", "Each ship rolls a D4 for the corner it comes in from.")
CORNERED = Report("dm.corner", "DM-4", "{ship} comes in at {where}, facing {facing}.")


class CardGame(Setting, frozen=True):
    priority: ClassVar[int] = -10  # it replaces the turn that other rules then add to
    shelves: ClassVar[dict[str, type[Struct]]] = {"decks": Deck}

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        kinds = [name for name, rule in rule_types().items() if issubclass(rule, CardGame)]
        on = [name for name in kinds if scenario.options.get(name, False) is not False]
        if len(on) > 1:
            raise StarhexError(f"A battle has one deck: choose {' or '.join(sorted(on))}.")
        self.check_sides(scenario, "The cards fight one side, which all the players share.")
        deck = find("deck", self.deck, catalogue.all(Deck)).value
        if deck.kind != self.kind:
            raise StarhexError(
                f"The deck {self.deck!r} is for a {deck.kind}. "
                f'To fly a {self.kind}, a deck needs kind = "{self.kind}".'
            )
        return structs.replace(self, cards=deck.cards)

    def force(self, force: Force, side: Side, sheets: dict[str, Sheet]) -> Force:
        if side.id != self.side:
            return structs.replace(force, placements=[*force.placements, CORNERS])
        return self.limited(structs.replace(force, placements=[LINE], automatic=True), sheets)

    def limited(self, force: Force, sheets: dict[str, Sheet]) -> Force:
        """The hulls that the cards can fly, and how many."""
        raise NotImplementedError

    def equip(self, ship: Ship) -> Ship:
        if ship.side != self.side:
            return ship
        robots = [Crew(self.skill if n == PILOT else 0, self.skill) for n in range(len(ship.crew))]
        return structs.replace(ship, crew=robots)

    def memos(self, memos: list[Memo]) -> list[Memo]:
        return [*memos, FaceDown(), Tableau()]

    def guessed(self, memos: list[Memo], sight: Seen, random: Random) -> list[Memo]:
        tableau = sight.memo(Tableau)
        unseen = Counter(self.every_card) - Counter(each.card for each in tableau.played)
        cards = random.sample(list(unseen.elements()), unseen.total())
        return [*memos, FaceDown(cards[: tableau.face_down], cards[tableau.face_down :])]

    def set_up(self, steps: list[Step]) -> list[Step]:
        return [ComeInAtCorners(), *steps]

    def phases(self, steps: list[Step]) -> list[Step]:
        return [Deal(), Initiative(), Judge(), CardsAndShips()]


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
