"""The solo turn: the cards act three times, with the players' ships in between."""

from typing import ClassVar

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._games.silent_death.doomsday.deck import ACTIONS
from starhex._games.silent_death.doomsday.instruction import nearest_first
from starhex._games.silent_death.doomsday.play import CardsAct
from starhex._games.silent_death.doomsday.setting import players, setting
from starhex._games.silent_death.guns.cannon import Fire, firing_rank
from starhex._games.silent_death.guns.targeting import reach_of, why_not_fire
from starhex._games.silent_death.harm.damage import LandHits
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.movement import (
    AfterMovement,
    PickShip,
    TakeMove,
    yet_to_move,
)
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes, PartingShots
from starhex._games.silent_death.warheads.locking import LockMissiles
from starhex._games.silent_death.warheads.missiles import launchers
from starhex._games.silent_death.warheads.torpedo_results import TorpedoResults

GOES_FIRST = Report("dm.goes-first", "DM-7", "In this game the winner acts first.", "quiet")
NO_SHOT = Report("dm.no-shot", "SD-16", "{ship} has no shot at {target}. {gun}: {why}", "quiet")


class CardsAndShips(Step, frozen=True, tag="cards-and-ships"):
    """DM-7 and DM-8."""

    def run(self, ref: Ref) -> None:
        if ref.position.turn == 1:
            ref.tell(GOES_FIRST)
        ref.then(*running_order(ref))


def running_order(sight: Seen) -> list["CardsAct | NextShip"]:
    """Who acts when, once the initiative is settled."""
    first, second, third = (CardsAct(action) for action in range(1, ACTIONS + 1))
    ship, the_rest = NextShip(), NextShip(and_the_rest=True)
    if sight.board.move_order[-1] == setting(sight).side:
        return [first, ship, second, ship, third, the_rest]
    return [ship, first, ship, second, the_rest, third]


class NextShip(Step, frozen=True, tag="next-ship"):
    and_the_rest: bool = False

    def run(self, ref: Ref) -> None:
        if yet_to_move(ref.board, side := players(ref)):
            ref.position.phase = "Players' ships"
            ref.then(PickActiveShip(side), Judge(), *([self] if self.and_the_rest else []))


class PickActiveShip(PickShip, frozen=True, tag="pick-active-ship"):
    """DM-9: the ship takes its whole turn at once, and its damage applies shot by shot."""

    rule: ClassVar[str] = "DM-8"

    def prompt(self, sight: Seen) -> str:
        return "Which ship acts next?"

    def answer(self, ref: Ref, ship_id: str) -> None:
        ship = ref.board.ships[ship_id]
        working = [number for number in launchers(ship) if ship.can_use(number)]
        _explain_silence(ref, ship, working[:1])
        ref.then(
            LaunchTorpedoes(self.side, (ship_id,)),
            LockMissiles(self.side, (ship_id,)),
            TakeMove(ship_id),
            AfterMovement(ship_id),  # DM-25
            TorpedoResults(ship_id),
            OpenFire(ship_id),
            PartingShots(ship_id),
            setting(ref).missile_results(ref, ship),
        )


class OpenFire(Step, frozen=True, tag="open-fire"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if not (ship.flying and ref.board.enemies(ship.side)):
            return
        _explain_silence(ref, ship, [number for number, _ in ship.sheet.guns])
        crew = sorted(range(len(ship.crew)), key=lambda member: firing_rank(ship, member))
        shots = (Fire(ship.side, ship.id, member) for member in crew)
        ref.then(*(step for shot in shots for step in (shot, LandHits(), Judge())))


def _explain_silence(ref: Ref, ship: Ship, mounts: list[int]) -> None:
    """A weapon with no target is never asked about, so say why where a shot may be expected."""
    targets = nearest_first(ref, ship)
    for number in mounts if targets else ():
        mount, nearest = ship.sheet.mounts[number], targets[0]
        whys = [why for target in targets if (why := why_not_fire(ref, ship, number, target))]
        near = distance(ship.at, nearest.at) <= reach_of(mount) + 2
        if near and ship.can_use(number) and len(whys) == len(targets):
            ref.tell(NO_SHOT, ship=ship.name, target=nearest.name, gun=mount.name, why=whys[0])
