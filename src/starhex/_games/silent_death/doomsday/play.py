"""Dealing the cards, and playing one for a ship."""

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._games.silent_death.doomsday.deck import FaceDown, Played, Tableau
from starhex._games.silent_death.doomsday.instruction import Instruction
from starhex._games.silent_death.doomsday.repairs import CardReload, CardRepair
from starhex._games.silent_death.doomsday.setting import setting
from starhex._games.silent_death.doomsday.warheads import CardMissiles, CardTorpedoes, LateLaunches
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.state import Defences, Ship
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.torpedoes import Chase

DEALT = Report(
    "dm.dealt", "DM-6", "The deck is shuffled, and {count:card is|cards are} dealt.", "quiet"
)


class Deal(Step, frozen=True, tag="deal"):
    def run(self, ref: Ref) -> None:
        deck, hand = ref.state.dice.shuffled(setting(ref).every_card), setting(ref).hand(ref)
        face_down, tableau = ref.memo(FaceDown), ref.memo(Tableau)
        face_down.hand, face_down.undealt = deck[:hand], deck[hand:]
        tableau.played, tableau.face_down = [], hand
        ref.tell(DEALT, count=hand)


class CardsAct(Step, frozen=True, tag="cards-act"):
    """One of the turn's actions: the Machine's next card, or the swarm's next wave."""

    action: int

    def run(self, ref: Ref) -> None:
        ref.then(*(PlayCard(ship.id) for ship in setting(ref).take_action(ref, self.action)))


def turn_over(ref: Ref, ship: Ship, *, extra: bool) -> int | None:
    """Show a ship's next card, if it gets one. An extra card is an undealt one (DM-16)."""
    face_down, tableau = ref.memo(FaceDown), ref.memo(Tableau)
    pile = face_down.undealt if extra else face_down.hand
    # DM-21: at a side edge it only fires and repairs.
    if not pile or (extra and tableau.at_side_edge):
        return None
    number = pile.pop(0)
    tableau.played.append(Played(ship.id, number))
    tableau.face_down = len(face_down.hand)
    ship.used = Defences()  # DM-10
    ref.reveal()
    return number


class PlayCard(Instruction, frozen=True, tag="play-card"):
    """DM-9."""

    extra: bool = False

    def obey(self, ref: Ref, ship: Ship) -> None:
        if (number := turn_over(ref, ship, extra=self.extra)) is None:
            return
        rules = setting(ref)
        card = rules.cards[number]
        instructions = "; ".join(card.lines()).lower() or "nothing"
        rules.announce(ref, ship=ship.name, title=card.title, instructions=instructions)
        steps = (
            CardRepair(ship.id) if card.repair else None,
            CardReload(ship.id) if card.reload else None,
            CardTorpedoes(ship.id) if card.torpedoes else None,
            CardMissiles(ship.id) if card.missiles else None,
            CardMove(ship.id, number),
            Chase(ship.id),
            LateLaunches(ship.id) if card.torpedoes else None,
            *rules.fight(ship, [card.guns] * card.guns.times if card.guns else []),
            rules.missile_results(ref, ship),
            Judge(),
            PlayCard(ship.id, extra=True) if card.draw else None,
        )
        ref.then(*(step for step in steps if step is not None))


class CardMove(Instruction, frozen=True, tag="card-move"):
    card: int

    def obey(self, ref: Ref, ship: Ship) -> None:
        ship.doings.moved = True
        rules = setting(ref)
        rules.move(ref, ship, rules.cards[self.card])
