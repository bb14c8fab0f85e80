"""The answers that the ace tries out, the cadet's own first."""

from itertools import islice, takewhile

from starhex._bots.silent_death import tactics
from starhex._bots.silent_death.devices import at_once, flights_with_devices
from starhex._bots.silent_death.piloting import Pilot
from starhex._core.agenda import PASS
from starhex._core.match import Open
from starhex._games.silent_death.galactica.inverse_motion import FlyBackwards
from starhex._games.silent_death.guns.cannon import Fire
from starhex._games.silent_death.moving.manoeuvres import TightTurn
from starhex._games.silent_death.moving.movement import Move, PickShip, helm_in
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes
from starhex._games.silent_death.warheads.locking import LockMissiles

MOVES = 13
MOVES_AGAINST_CARDS = 4  # whose luck it takes more trials of each to see through
OTHERS = 3


def ideas(waiting: Open) -> list[str]:
    found: list[str] = []
    match waiting.question:
        case Move():
            found = _moves(waiting)
        case Fire():
            found = list(takewhile(lambda shot: shot != PASS, tactics.ranked(waiting)))[:OTHERS]
        case PickShip() | FlyBackwards() | LockMissiles() | LaunchTorpedoes():
            found = tactics.ranked(waiting)[:OTHERS]
            found += [choice.id for choice in waiting.choices if choice.id == PASS]
    return list(dict.fromkeys(found))


def _moves(waiting: Open) -> list[str]:
    sight, (helm, leg) = waiting.sight, helm_in(waiting.choices)
    if at_once(sight, helm, leg) or not (first := tactics.choose(waiting)):
        return []
    pilot, cards = Pilot(sight, helm, leg), bool(sight.kit.automatic)
    flights = [*pilot.specials(), *flights_with_devices(sight, helm, leg)]
    flights += islice(pilot.several(), MOVES_AGAINST_CARDS if cards else MOVES)
    # After a tight turn on the spot it is asked again, with the rest of its move in hand.
    turns = [c.id for c in waiting.choices if isinstance(helm.manoeuvres[c.id], TightTurn)]
    return [first, *(" ".join(flight.steps) for flight in flights), *([] if cards else turns)]
