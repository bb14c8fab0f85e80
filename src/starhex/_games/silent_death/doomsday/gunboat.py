"""The Doomsday Machine: one gunboat, which plays three cards a turn."""

from typing import ClassVar, Self

from msgspec import structs

from starhex._core import views
from starhex._core.agenda import Step
from starhex._core.catalogue import Catalogue, by_name
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Pose
from starhex._core.scenario import Force, Scenario, Side
from starhex._games.silent_death.doomsday import flight
from starhex._games.silent_death.doomsday.conversion import CardGame
from starhex._games.silent_death.doomsday.deck import ACTIONS, Card, Guns, Kind, Tableau
from starhex._games.silent_death.doomsday.gunnery import CardGuns
from starhex._games.silent_death.doomsday.setting import fleet, goal_facing, is_through, players
from starhex._games.silent_death.doomsday.warheads import MeetTorpedoes
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.hazards import fly, lane
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.sheets import Mount, Sheet
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Positive, guns
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.missile_results import MissileResults

PLAYED = Report("dm.card", "DM-9", "{ship} plays {title}: {instructions}.", "grave")
AT_THE_EDGE = Report(
    "dm.at-the-edge", "DM-21", flight.MOVES + ", and stops at the side of the map."
)
COMING_ROUND = Report("dm.coming-round", "DM-21", "{ship} stays at the edge, facing {facing}.")


class Doomsday(CardGame, frozen=True, tag="doomsday"):
    kind: ClassVar[Kind] = "gunboat"

    pilots_reach: dict[str, Positive] = {}  # by gun

    def stocked(self, scenario: Scenario, catalogue: Catalogue) -> Self:
        reach = by_name("gun", self.pilots_reach, guns(catalogue))
        return structs.replace(super().stocked(scenario, catalogue), pilots_reach=reach)

    def limited(self, force: Force, sheets: dict[str, Sheet]) -> Force:
        gunboats = [name for name in force.hulls if not sheets[name].is_fighter]
        return structs.replace(force, hulls=gunboats, most_ships=1)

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

    def hand(self, sight: Seen) -> int:
        return ACTIONS

    def take_action(self, ref: Ref, action: int) -> list[Ship]:
        ref.position.phase = f"Card {action} of {ACTIONS}"
        return fleet(ref)

    def announce(self, ref: Ref, *, ship: str, title: str, instructions: str) -> None:
        ref.tell(PLAYED, views.Cue("card"), ship=ship, title=title, instructions=instructions)

    def move(self, ref: Ref, ship: Ship, card: Card) -> None:
        """DM-21: it stops at a side of the map, and comes round a hexside with each card."""
        tableau, goal = ref.memo(Tableau), goal_facing(ref)
        facing = flight.card_facing(ref, ship, card)
        ahead = lane(Pose(ship.at, facing), flight.card_hexes(ship, card))
        inside = flight.between_the_sides(ref, ahead)
        # With no hexes to move, only a Machine that already faces its goal is clear of the edge.
        gets_clear = inside == ahead and flight.heads_for(facing, goal) if ahead else facing == goal
        if tableau.at_side_edge and not gets_clear:
            facing = flight.turned_toward(ship.facing, goal)
            fly(ref, ship, [Pose(ship.at, facing)], COMING_ROUND, facing=COMPASS[facing])
            return
        course = flight.plot(ref, ship, card, facing, inside)
        if course.report is not flight.BLOCKED:
            tableau.at_side_edge = course.path == inside != ahead and course.end.at in ref.kit.grid
            course = course._replace(report=AT_THE_EDGE) if tableau.at_side_edge else course
        flight.follow(ref, ship, card, course)

    def fight(self, ship: Ship, rounds: list[Guns]) -> list[Step]:
        return [MeetTorpedoes(ship.id), Judge(), *(CardGuns(ship.id, guns) for guns in rounds)]

    def missile_results(self, sight: Seen, acted: Ship) -> Step:
        return MissileResults()

    def outcome(
        self, outcome: views.Outcome | None, ref: Ref, last_turn: bool
    ) -> views.Outcome | None:
        """DM-20 and DM-22."""
        (machine,), rule = fleet(ref), "DM-22"
        winner: str | None
        if machine.status == "destroyed":
            winner, reason = players(ref), f"{machine.name} is destroyed."
        elif is_through(ref, machine):
            winner, reason = self.side, f"{machine.name} has broken through to the far edge."
        elif machine.status == "fled":
            winner, reason = players(ref), f"{machine.name} has left by the way it came."
            rule = "DM-20"
        elif machine.status == "removed":
            winner, reason, rule = None, f"{machine.name} is out of play: a draw.", "SD-53"
        elif not ref.board.enemies(self.side):
            winner, reason = self.side, f"No ship is left to stop {machine.name}."
        elif last_turn:
            winner, reason = None, f"Time is up, and {machine.name} is still on the map: a draw."
        else:
            return None
        return views.Outcome(winner, reason, ref.position.turn, rule)

    def scene(self, scene: views.Scene, sight: Seen) -> views.Scene:
        tableau = sight.memo(Tableau)
        face_up = [self.cards[played.card].shown() for played in tableau.played]
        return structs.replace(
            scene,
            cards=face_up + (self.peeked(sight) or [views.Card()] * tableau.face_down),
            overlays=[*scene.overlays, self.far_edge(sight, "The Machine's way out")],
        )
