"""Flipping the cards: whose turn it is to play one, and what it does to the sheet at once."""

from collections.abc import Callable

from msgspec import Struct

from starhex._core.events import Report
from starhex._core.state import Memo
from starhex._games.silent_death.doomsday.deck import ACTIONS, FaceDown, Tableau
from starhex._games.silent_death.doomsday.flight import card_hexes
from starhex._games.silent_death.doomsday.play import turn_over
from starhex._games.silent_death.doomsday.repairs import CardReload, CardRepair
from starhex._games.silent_death.doomsday.setting import Setting, fleet, setting
from starhex._games.silent_death.doomsday.swarm import Swarm, wave_size
from starhex._games.silent_death.doomsday.warheads import half_its_torpedoes
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.movement import yet_to_move
from starhex._games.silent_death.ships.state import Ship
from starhex._tabletop.stores import launch

PLAYED = Report("mat.played", "DM-15", "{ship} plays {title}: {hexes:hex|hexes}.")
STUCK = Report("mat.stuck", "DM-21", "{ship} is at a side edge, and draws no extra card.", "quiet")


class Flip(Struct, frozen=True):
    """A card as it was played. Later damage does not change a move that has been made."""

    ship: str
    card: int
    heading: str
    hexes: int
    done: dict[str, list[str]]  # what each instruction did to the sheet


class Round(Memo, tag="mat.round"):
    """This turn so far."""

    flips: list[Flip] = []
    action: int = 0  # the Machine's card or the swarm's wave, from 1
    left_in_wave: int = 0
    extra: bool = False  # the last card calls for another
    initiative: bool = False  # it has been rolled


def dealer(sight: Seen) -> Setting | None:
    return next(iter(sight.kit.hooks.of_kind(Setting)), None)


def owed_an_extra(ref: Ref) -> Ship | None:
    this_turn = ref.memo(Round)
    if this_turn.extra and this_turn.flips and ref.memo(FaceDown).undealt:
        ship = ref.board.ships[this_turn.flips[-1].ship]
        return ship if ship.flying and setting(ref).cards[this_turn.flips[-1].card].draw else None
    return None


def waiting(sight: Seen) -> list[Ship]:
    """The ships that have a card face down."""
    rules = dealer(sight)
    if rules is None or not sight.memo(Tableau).face_down:
        return []
    if isinstance(rules, Swarm):
        return yet_to_move(sight.board, rules.side)
    return [ship for ship in fleet(sight) if ship.flying]


def next_action(sight: Seen) -> tuple[int, int]:
    """The action that the next card belongs to, and how many cards that has yet to play."""
    this_turn, ships = sight.memo(Round), len(waiting(sight))
    if this_turn.left_in_wave:
        return this_turn.action, min(this_turn.left_in_wave, ships)
    action = min(this_turn.action + 1, ACTIONS)
    return action, wave_size(ships, action)


def flip(ref: Ref, ship: Ship, *, extra: bool = False) -> None:
    rules, this_turn = setting(ref), ref.memo(Round)
    if not extra:
        this_turn.action, cards = next_action(ref)
        this_turn.left_in_wave = cards - 1
    number = turn_over(ref, ship, extra=extra)
    assert number is not None
    card, done = rules.cards[number], {}
    hexes = card_hexes(ship, card)
    ref.tell(PLAYED, ship=ship.name, title=card.title, hexes=hexes)
    if card.repair:
        done["repair"] = _told(ref, CardRepair(ship.id).run)
    if card.reload:
        done["reload"] = _told(ref, CardReload(ship.id).run)
    if card.torpedoes:
        done["torpedoes"] = _told(ref, lambda ref: _launch_half(ref, ship))
    action = "wave" if isinstance(rules, Swarm) else "card"
    heading = "extra card" if extra else f"{action} {this_turn.action} of {ACTIONS}"
    this_turn.flips.append(Flip(ship.id, number, heading, hexes, done))
    this_turn.extra, ship.doings.moved = card.draw, True


def forgo_the_extra(ref: Ref, ship: Ship) -> None:
    ref.memo(Round).extra = False
    ref.tell(STUCK, ship=ship.name)


def _launch_half(ref: Ref, ship: Ship) -> None:
    for guidance, count in half_its_torpedoes(ref.kit, ship):
        launch(ref, ship, guidance.id, count)


def _told(ref: Ref, deed: Callable[[Ref], None]) -> list[str]:
    before = len(ref.events)
    deed(ref)
    return [event.line().text for event in ref.events[before:]]
