"""Why an answer is a good one, in a line for the player who asked for a hint."""

import numpy as np
from msgspec import structs

from starhex._bots.geometry import geometry
from starhex._bots.silent_death import hazards
from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.missions import mission_of
from starhex._bots.silent_death.profiles import profile
from starhex._core.agenda import PASS
from starhex._core.events import counted
from starhex._core.hexes import distance
from starhex._core.match import Open
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.galactica.inverse_motion import FlyBackwards
from starhex._games.silent_death.guns.cannon import Fire
from starhex._games.silent_death.guns.targeting import has_a_shot
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Plotted
from starhex._games.silent_death.moving.manoeuvres import Action, Stop, TightTurn
from starhex._games.silent_death.moving.movement import Move, PickShip, yet_to_move
from starhex._games.silent_death.setup.deployment import Face, Place
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes
from starhex._games.silent_death.warheads.missiles import LockMissiles


def reason(waiting: Open, answer: str) -> str | None:
    sight, question = waiting.sight, waiting.question
    value = question.read(sight, waiting.choices, answer)
    match question:
        case Move():
            return _for_a_move(sight, value)
        case FlyBackwards():
            ship = question.ship(sight)
            return _for_a_position(
                sight, structs.replace(ship, at=ship.at.step(ship.facing, -(value or 0)))
            )
        case PickShip() if question.rule == PickShip.rule:
            return "She loses least by showing her hand now; whoever moves later sees more."
        case PickShip():
            return "She has the most to gain by acting before the next card."
        case Fire() | LockMissiles() | LaunchTorpedoes() if answer == PASS:
            return "Nothing on offer is worth what it would use up."
        case LaunchTorpedoes():
            target = sight.board.ships[value.target]
            hexes = distance(sight.board.ships[value.ship].at, target.at)
            away = counted(hexes, "hex", "hexes")
            return (
                f"{target.name} is {away} away with Drive {target.drive}, and must run or be hit."
            )
        case Place() | Face():
            return "From there she can reach the enemy soon, without starting under its guns."
    return None


def _for_a_move(sight: Seen, course: list[Plotted]) -> str:
    last = course[-1]
    manoeuvre, helm = last.manoeuvre, last.helm
    if isinstance(manoeuvre, Action):
        does = last.risk.note if last.risk else manoeuvre.hint(helm, last.before)
        return f"It pays before she flies on. {does or manoeuvre.label(helm)}."
    if isinstance(manoeuvre, TightTurn) and not last.before.spent and last.risk:
        return f"Swing round first, and fly on with what is left. {last.risk.note}."
    if last.risk and not isinstance(manoeuvre, TightTurn):
        return f"{last.risk.note}."
    if manoeuvre.ends_move and not isinstance(manoeuvre, Stop):
        return "No gun can reach her here, and stopping spares her the drift."
    return _for_a_position(
        sight, structs.replace(helm.ship, at=last.after.at, facing=last.after.facing)
    )


def _for_a_position(sight: Seen, ship: Ship) -> str:
    enemies = sight.board.targets(ship.side)
    if ship.why_only_moves:
        return "She slips away, where nothing can be aimed at her."
    if not enemies:
        return "With no enemy in sight, she makes for the middle of the map."
    waiting = [each for each in yet_to_move(sight.board) if each in enemies]
    notes = [_gain(sight, ship, enemies)]
    if threats := [e.name for e in enemies if e not in waiting and has_a_shot(sight, e, ship)]:
        notes.append(f"worth the fire of {' and '.join(threats)}")
    elif len(waiting) < len(enemies):
        notes.append("under no guns" + (" as yet" if waiting else ""))
    keys = np.array([geometry(sight.kit.grid).key(ship.at)])
    if sight.board.tracking(ship) and not np.any(hazards.chasing(sight, ship, keys)):
        notes.append("out of the torpedoes' reach")
    return ", ".join(notes) + "."


def _gain(sight: Seen, ship: Ship, enemies: list[Ship]) -> str:
    if mission_of(sight, ship):
        return "She makes for safety"
    tables = geometry(sight.kit.grid)

    def boxes(enemy: Ship) -> float:
        table = firepower(
            profile(sight.kit, ship), profile(sight.kit, enemy), missiles=False
        ).outward[ship.facing]
        return float(table[tables.cell_of(enemy.at.since(ship.at))])

    if targets := [enemy for enemy in enemies if has_a_shot(sight, ship, enemy)]:
        target = max(targets, key=boxes)
        settled = target.doings.moved or target.side in sight.kit.automatic
        hull = profile(sight.kit, target).hull
        shot = f"about {boxes(target):.0f} of its {counted(hull, 'box', 'boxes')}"
        if settled and boxes(target) >= hull:
            shot = "enough to destroy it, on average"
        return (
            f"A shot at {target.name} for {shot}"
            if settled
            else f"{target.name} must move or be shot"
        )
    nearest = min(enemies, key=lambda enemy: distance(enemy.at, ship.at))
    hexes = distance(nearest.at, ship.at)
    closer = hexes < distance(nearest.at, sight.board.ships[ship.id].at)
    away = counted(hexes, "hex", "hexes")
    return f"She {'closes to' if closer else 'keeps'} {away} from {nearest.name}"
