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
from starhex._games.silent_death.warheads.missiles import LockMissiles

MOVES = 12
OTHERS = 4


def ideas(waiting: Open) -> list[str]:
    match waiting.question:
        case Move():
            found = _moves(waiting)
        case Fire() if "Fire" in SEARCH:
            # The order of the shots is fixed, so a shot is never worth saving for later.
            found = list(takewhile(PASS.__ne__, tactics.ranked(waiting)))[:OTHERS]
        case PickShip() | FlyBackwards() | LockMissiles() | LaunchTorpedoes() if (
            type(waiting.question).__name__ in SEARCH
        ):
            found = tactics.ranked(waiting)[:OTHERS]
            found += [choice.id for choice in waiting.choices if choice.id == PASS]
        case _:
            found = []
    return list(dict.fromkeys(found))


SEARCH = "PickShip FlyBackwards Fire LockMissiles LaunchTorpedoes"


def _moves(waiting: Open) -> list[str]:
    sight, (helm, leg) = waiting.sight, helm_in(waiting.choices)
    if at_once(sight, helm, leg):
        return []
    pilot = Pilot(sight, helm, leg)
    flights = [
        *islice(pilot.several(), MOVES),
        *pilot.specials(),
        *flights_with_devices(sight, helm, leg),
    ]
    if not flights:
        return []
    best = max(flights, key=lambda flight: flight.worth)
    # After a tight turn on the spot it is asked again, with the rest of its move in hand.
    turns = [c.id for c in waiting.choices if isinstance(helm.manoeuvres[c.id], TightTurn)]
    return [" ".join(flight.steps) for flight in (best, *flights)] + (turns if TURNS else [])


TURNS = True
