"""The solo turn: three cards, with the players' ships in between."""

from typing import ClassVar

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.views import Cue
from starhex._games.silent_death.board import Defences, Ship
from starhex._games.silent_death.doomsday.deck import HAND, FaceDown, Tableau
from starhex._games.silent_death.doomsday.flight import CardMove
from starhex._games.silent_death.doomsday.machine import players, setting, the_machine
from starhex._games.silent_death.doomsday.weapons import (
    CardGuns,
    CardMissiles,
    CardReload,
    CardRepair,
    CardTorpedoes,
    MachineCountermeasures,
)
from starhex._games.silent_death.guns.cannon import Fire, firing_rank
from starhex._games.silent_death.guns.targeting import guns_of, reach_of, why_not_fire
from starhex._games.silent_death.harm.damage import LandHits
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.movement import PickShip, TakeMove, yet_to_move
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.missiles import LockMissiles, MissileResults, launchers
from starhex._games.silent_death.warheads.torpedo_results import (
    TorpedoResults,
    after_countermeasures,
)
from starhex._games.silent_death.warheads.torpedoes import Chase, LaunchTorpedoes

DEALT = Report("dm.dealt", "DM-6", "The deck is shuffled, and {count} cards are dealt.", "quiet")
GOES_FIRST = Report("dm.goes-first", "DM-7", "In this game the winner acts first.", "quiet")
PLAYED = Report("dm.card", "DM-9", "{ship} plays {title}: {instructions}.", "grave")
NO_SHOT = Report("dm.no-shot", "SD-16", "{ship} has no shot at {target}. {gun}: {why}", "quiet")


class Deal(Step, frozen=True, tag="deal"):
    def run(self, ref: Ref) -> None:
        cards = enumerate(setting(ref).cards)
        deck = ref.state.dice.shuffled(number for number, card in cards for _ in range(card.copies))
        face_down, tableau = ref.memo(FaceDown), ref.memo(Tableau)
        face_down.hand, face_down.undealt = deck[:HAND], deck[HAND:]
        tableau.played, tableau.face_down = [], HAND
        ref.tell(DEALT, count=HAND)


class CardsAndShips(Step, frozen=True, tag="cards-and-ships"):
    """DM-7 and DM-8."""

    def run(self, ref: Ref) -> None:
        if ref.position.turn == 1:
            ref.tell(GOES_FIRST)
        card, ship, the_rest = PlayCard(), NextShip(), NextShip(and_the_rest=True)
        if ref.board.move_order[-1] == the_machine(ref).side:
            ref.then(card, ship, card, ship, card, the_rest)
        else:
            ref.then(ship, card, ship, card, the_rest, card)


class PlayCard(Step, frozen=True, tag="play-card"):
    """DM-9. An extra card comes from the undealt ones (DM-16)."""

    extra: bool = False

    def run(self, ref: Ref) -> None:
        machine, face_down, tableau = the_machine(ref), ref.memo(FaceDown), ref.memo(Tableau)
        pile = face_down.undealt if self.extra else face_down.hand
        # DM-21: at a side edge it only fires and repairs.
        if not pile or (self.extra and tableau.at_side_edge):
            return
        number = pile.pop(0)
        card = setting(ref).cards[number]
        tableau.played.append(number)
        tableau.face_down = len(face_down.hand)
        machine.used = Defences()  # DM-10
        ref.position.phase = f"Card {HAND - tableau.face_down} of {HAND}"
        ref.reveal()
        instructions = "; ".join(card.lines()).lower() or "nothing"
        ref.tell(
            PLAYED, Cue("card"), ship=machine.name, title=card.title, instructions=instructions
        )
        steps = (
            CardRepair() if card.repair else None,
            CardReload() if card.reload else None,
            CardTorpedoes() if card.torpedoes else None,
            CardMissiles() if card.missiles else None,
            CardMove(number),
            Chase(machine.id),
            MachineCountermeasures(),
            *after_countermeasures(machine),
            Judge(),
            CardGuns(card.guns) if card.guns else None,
            MissileResults(),
            Judge(),
            PlayCard(extra=True) if card.draw else None,
        )
        ref.then(*(step for step in steps if step is not None))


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
        _explain_silence(
            ref, ship, [number for number in launchers(ship) if ship.can_use(number)][:1]
        )
        ref.then(
            LaunchTorpedoes(self.side, (ship_id,)),
            LockMissiles(self.side, (ship_id,)),
            TakeMove(ship_id),
            TorpedoResults(ship_id),
            OpenFire(ship_id),
            MissileResults(),
        )


class OpenFire(Step, frozen=True, tag="open-fire"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship, machine = ref.board.ships[self.ship_id], the_machine(ref)
        if not (ship.flying and machine.flying):
            return
        _explain_silence(ref, ship, [number for number, _ in guns_of(ship)])
        crew = sorted(range(len(ship.crew)), key=lambda member: firing_rank(ship, member))
        shots = (Fire(ship.side, ship.id, member) for member in crew)
        ref.then(*(step for shot in shots for step in (shot, LandHits(), Judge())))


def _explain_silence(ref: Ref, ship: Ship, mounts: list[int]) -> None:
    """A weapon with no target is never asked about, so say why where a shot may be expected."""
    machine = the_machine(ref)
    for number in mounts:
        mount = ship.sheet.mounts[number]
        near = distance(ship.at, machine.at) <= reach_of(mount) + 2
        if near and ship.can_use(number) and (why := why_not_fire(ref, ship, number, machine)):
            ref.tell(NO_SHOT, ship=ship.name, target=machine.name, gun=mount.name, why=why)
