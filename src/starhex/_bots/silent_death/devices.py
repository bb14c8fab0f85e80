"""A whole move: what to switch on or let go, and the flying that goes with it."""

import numpy as np
from msgspec import structs

from starhex._bots.silent_death.geometry import geometry
from starhex._bots.silent_death.hazards import drift_die
from starhex._bots.silent_death.piloting import Flight, Pilot
from starhex._bots.silent_death.positions import Appraisal
from starhex._core.hexes import distance
from starhex._games.silent_death.galactica.turbos import Engage
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Helm, Plotted
from starhex._games.silent_death.moving.manoeuvres import Leg, Stop
from starhex._games.silent_death.options.drift import FullStop
from starhex._games.silent_death.wing_commander.afterburner import Burn
from starhex._games.silent_death.wing_commander.dumbfire import FireAhead
from starhex._games.silent_death.wing_commander.mines import Drop
from starhex._games.silent_death.wing_commander.stealth import Fade, Reappear

# The points by which a move must be better, to be worth each.
BOOSTING = 3.0  # any less, and it races ahead of its friends just to close the range
FADING = 0.5
MINE_RANGE = 6  # hexes to an enemy


def best_move(sight: Seen, helm: Helm, leg: Leg) -> str | None:
    if helm.actions and (action := at_once(sight, helm, leg)):
        return action  # the ship is asked again
    if not (best := Pilot(sight, helm, leg).best()):
        return None
    if helm.actions:
        best = max([best, *flights_with_devices(sight, helm, leg)], key=lambda flight: flight.worth)
    if best.steps == [Stop.id] and _may_as_well_stop(sight, helm, leg):
        return FullStop.id
    return " ".join(best.steps)


def _may_as_well_stop(sight: Seen, helm: Helm, leg: Leg) -> bool:
    """A full stop keeps it from drifting out of a good place, and is free if nothing can hit it."""
    ship, full_stop = helm.ship, helm.manoeuvres.get(FullStop.id)
    if not (full_stop and full_stop.plot(helm, leg) and drift_die(sight, ship)):
        return False
    here = np.array(geometry(helm.grid).boards.indices_of([ship.at]))
    risk = Appraisal(sight, structs.replace(ship, stopped=True), here).risk
    return not (risk.any() or sight.board.tracking(ship))


def at_once(sight: Seen, helm: Helm, leg: Leg) -> str | None:
    """What it should do before anything else, if anything."""
    urgent = (action for action in helm.actions_at(leg) if _is_urgent(sight, action))
    return next((action.manoeuvre.id for action in urgent), None)


def flights_with_devices(sight: Seen, helm: Helm, leg: Leg) -> list[Flight]:
    return [flight for action in helm.actions_at(leg) if (flight := _flight_with(sight, action))]


def _is_urgent(sight: Seen, action: Plotted) -> bool:
    ship = action.helm.ship
    match action.manoeuvre:
        case FireAhead() as dumbfire:
            target = dumbfire.in_its_path(action.helm)
            return target is not None and target.side != ship.side
        case Drop(guidance=mine) if not action.before.spent and mine.id not in ship.doings.launched:
            ranges = {s.id: distance(s.at, ship.at) for s in sight.board.flying() if s != ship}
            near = any(ranges[s.id] <= MINE_RANGE for s in sight.board.targets(ship.side))
            room = mine.warhead.radius + 1
            ours = any(ranges.get(s.id, room) < room for s in sight.board.flying(ship.side))
            return near and not ours and action.helm.points > room
        case Reappear(stealth=stealth):
            return stealth.gauge(ship).turns >= stealth.patience - 1
    return False


def _flight_with(sight: Seen, action: Plotted) -> Flight | None:
    manoeuvre, leg = action.manoeuvre, action.before
    match manoeuvre:
        case Reappear():
            flight = Pilot(sight, action.next_helm, leg).best()
            if not (flight and flight.attacks):
                return None
            # It shows itself at the last moment. After a tight turn it is asked again.
            *path, last = flight.steps
            return Flight([*path, manoeuvre.id, last], flight.worth) if last == Stop.id else flight
        case Fade(stealth=stealth) if not stealth.gauge(action.helm.ship).turns:
            helm = action.next_helm
            # It must fly far enough to vanish, or it would sit in view, unable to fire.
            helm.least = max(helm.least, leg.spent + stealth.fade)
            if flight := Pilot(sight, helm, leg).best():
                return Flight([manoeuvre.id, *flight.steps], flight.worth - FADING)
        case Burn() | Engage() if flight := Pilot(sight, action.next_helm, leg).best():
            # Only the action, so that a second may be weighed after it.
            return Flight([manoeuvre.id], flight.worth - BOOSTING)
    return None
