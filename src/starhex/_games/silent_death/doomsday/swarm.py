"""DM-24: a swarm of raiders, each of which plays one card a turn."""

from math import ceil
from typing import Annotated, ClassVar, Self

from msgspec import Meta, convert, structs

from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import StarhexError
from starhex._core.events import Report, counted
from starhex._core.options import OptionalRule
from starhex._core.scenario import Force, Scenario, Side
from starhex._core.views import Outcome, Scene
from starhex._games.silent_death.doomsday import flight, tally
from starhex._games.silent_death.doomsday.conversion import CardGame
from starhex._games.silent_death.doomsday.deck import ACTIONS, Card, Guns, Kind
from starhex._games.silent_death.doomsday.raiders import CardRam, RaiderGuns, course_of
from starhex._games.silent_death.doomsday.setting import players
from starhex._games.silent_death.doomsday.warheads import MeetTorpedoes
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.movement import yet_to_move
from starhex._games.silent_death.options.ramming import Ramming
from starhex._games.silent_death.ships.designs import ARCS, Rating
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missile_results import MissileResults

PLAYED = Report("dm.raider-card", "DM-24", "{ship} plays {title}: {instructions}.", "quiet")
THROUGH = Report("dm.through", "DM-24", "{ship} is through: that is {count} of {quota}.", "grave")


class Swarm(CardGame, frozen=True, tag="swarm"):
    kind: ClassVar[Kind] = "swarm"

    quota: Annotated[int, Meta(ge=1, le=100)]  # per cent of the raiders, rounded up
    all_round: bool  # their guns have no blind side
    salvo_defence: Rating
    ramming: Ramming | None = None  # SD-43's numbers, copied in whether or not its switch is on

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        rules = super().stocked(scenario, catalogue)
        if (raiders := len(scenario.side(self.side).ships)) > rules.size:
            raise StarhexError(
                f"The deck {self.deck!r} has {rules.size} cards, "
                f"but each of the {raiders} raiders needs one."
            )
        numbers = find("optional rule", "ramming", catalogue.all(OptionalRule)).value.numbers
        given = scenario.options.get("ramming")
        ramming = convert(numbers | (given if isinstance(given, dict) else {}), Ramming)
        return structs.replace(rules, ramming=ramming)

    def limited(self, force: Force, sheets: dict[str, Sheet]) -> Force:
        return structs.replace(force, most_ships=min(force.most_ships, self.size))

    def sheet(self, sheet: Sheet, side: Side) -> Sheet:
        if side.id != self.side or not self.all_round:
            return sheet
        arcs = tuple(range(len(ARCS)))
        mounts = (structs.replace(each, arcs=arcs) if each.gun else each for each in sheet.mounts)
        return structs.replace(sheet, mounts=tuple(mounts))

    def hand(self, sight: Seen) -> int:
        return len(sight.board.flying(self.side))

    def take_action(self, ref: Ref, action: int) -> list[Ship]:
        """The nearest to the goal go first."""
        waiting = yet_to_move(ref.board, self.side)
        waiting.sort(key=lambda raider: self.hexes_to_go(ref, raider.at))
        ref.position.phase = f"Wave {action} of {ACTIONS}"
        return waiting[: wave_size(len(waiting), action)]

    def announce(self, ref: Ref, *, ship: str, title: str, instructions: str) -> None:
        # No cue: holding up nine cards a turn would be most of the game.
        ref.tell(PLAYED, ship=ship, title=title, instructions=instructions)

    def move(self, ref: Ref, ship: Ship, card: Card) -> None:
        course = course_of(ref, ship, card)
        # Pushed first, so that whatever the flight sets off is settled before them.
        ref.then(CountThrough(ship.id, self.quota))
        if course.rams and self.ramming:
            ref.then(CardRam(ship.id, course.rams.id, self.ramming))
        flight.follow(ref, ship, card, course)

    def fight(self, ship: Ship, rounds: list[Guns]) -> list[Step]:
        fire = (RaiderGuns(ship.id, guns, self.salvo_defence) for guns in rounds)
        return [*fire, MeetTorpedoes(ship.id)]

    def missile_results(self, sight: Seen, acted: Ship) -> Step:
        """A salvo waits for its raider's card, which may shoot at it."""
        others = (raider.id for raider in sight.board.flying(self.side) if raider is not acted)
        return MissileResults(not_yet=tuple(others))

    def outcome(self, outcome: Outcome | None, ref: Ref, last_turn: bool) -> Outcome | None:
        score = tally.count(ref, self.quota)
        if not score.raiders:
            return Outcome(None, "Every raider is out of play: a draw.", ref.position.turn, "SD-53")
        if score.through >= score.quota:
            winner, reason = self.side, f"{counted(score.through, 'raider')} got through."
        elif score.destroyed >= score.to_stop:
            winner = players(ref)
            reason = f"The raid is broken, with {score.destroyed} of {score.raiders} destroyed."
        elif not ref.board.enemies(self.side):
            winner, reason = self.side, "No ship is left to stop the swarm."
        elif last_turn:
            winner, reason = players(ref), "Time is up, and the swarm has been held off."
        else:
            return None
        return Outcome(winner, reason, ref.position.turn, "DM-24")

    def scene(self, scene: Scene, sight: Seen) -> Scene:
        return tally.show(scene, sight, tally.count(sight, self.quota))


def wave_size(waiting: int, wave: int) -> int:
    """An even share of the raiders that are waiting, with the larger waves first."""
    return ceil(waiting / (ACTIONS + 1 - wave))


def swarm_of(sight: Seen, ship: Ship) -> Swarm | None:
    """The swarm that a ship belongs to, in any battle."""
    swarms = sight.kit.hooks.of_kind(Swarm)
    return next((swarm for swarm in swarms if swarm.side == ship.side), None)


class CountThrough(Step, frozen=True, tag="count-through"):
    ship_id: str
    quota: int

    def run(self, ref: Ref) -> None:
        if (raider := ref.board.ships[self.ship_id]).status == "fled":
            score = tally.count(ref, self.quota)
            ref.tell(THROUGH, ship=raider.name, count=score.through, quota=score.quota)
