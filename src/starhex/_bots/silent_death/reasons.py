"""Why an answer is a good one, in a line for the player who asked for a hint."""

from fractions import Fraction

import numpy as np
from msgspec import structs

from starhex._bots.silent_death import hazards
from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.geometry import geometry
from starhex._bots.silent_death.missions import mission_of
from starhex._bots.silent_death.profiles import profile
from starhex._core.agenda import PASS
from starhex._core.dice import percent
from starhex._core.events import counted
from starhex._core.hexes import distance
from starhex._core.match import Open
from starhex._core.views import Preview
from starhex._games.silent_death.doomsday.turn import PickActiveShip
from starhex._games.silent_death.galactica.inverse_motion import FlyBackwards
from starhex._games.silent_death.guns.cannon import Fire
from starhex._games.silent_death.guns.targeting import has_a_shot
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Plotted
from starhex._games.silent_death.moving.manoeuvres import Action, Stop, TightTurn
from starhex._games.silent_death.moving.movement import Move, PickShip
from starhex._games.silent_death.options.drift import FullStop
from starhex._games.silent_death.setup.deployment import Face, Place
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes
from starhex._games.silent_death.warheads.locking import LockMissiles
from starhex._games.silent_death.wing_commander.dumbfire import FireAhead
from starhex._games.silent_death.wing_commander.mines import Drop
from starhex._games.silent_death.wing_commander.stealth import Reappear

IN_THE_FRAY = 12  # hexes, beyond which to be under no guns is no news


def reason(waiting: Open, answer: str) -> str:
    sight, question = waiting.sight, waiting.question
    value = question.read(sight, waiting.choices, answer)
    match question:
        case Move():
            return _for_a_move(sight, value[-1])
        case FlyBackwards():
            ship = question.ship(sight)
            at = ship.at.step(ship.facing, -(value or 0))
            return _for_a_position(sight, structs.replace(ship, at=at))
        case PickActiveShip():
            return "She has the most to gain by acting before the next card."
        case PickShip():
            return "She loses least by showing her hand now; whoever moves later sees more."
        case Fire() | LockMissiles() | LaunchTorpedoes() if answer == PASS:
            return "Nothing on offer is worth what it would use up."
        case LaunchTorpedoes():
            ship, target = sight.board.ships[value.ship], sight.board.ships[value.target]
            away = f"{_range(ship, target)} away with Drive {target.drive}"
            return f"{target.name} is {away}, and must run or be hit."
        case Place() | Face():
            return "From there she can reach the enemy soon, without starting under its guns."
    return _by_the_odds(None if value is None else question.preview(sight, value))


def _by_the_odds(preview: Preview | None) -> str:
    if not preview:
        return "Nothing else on offer does better."
    if preview.chance is None:
        return f"The best on offer. {preview.summary.rstrip('.')}."
    average = "" if preview.average is None else f", for {preview.average:.1f} boxes on average"
    return f"The best on offer: {percent(Fraction(preview.chance))} {preview.chance_of}{average}."


def _for_a_move(sight: Seen, last: Plotted) -> str:
    note = last.risk.note if last.risk else ""
    match last.manoeuvre:
        case FireAhead():
            return f"An enemy is dead ahead: {note}."
        case Drop() as drop:
            return f"An enemy is near enough to meet it. {drop.hint(last.helm, last.before)}."
        case Reappear():
            return "If all stay hidden much longer, they must leave the battle."
        case Action():
            return "The extra speed takes her somewhere better than she could reach without it."
        case FullStop():
            return "No gun can reach her here, and stopping spares her the drift."
        case TightTurn() if not last.before.spent:
            return f"Swing round first, and fly on with what is left. {note}."
        case TightTurn() | Stop():
            end = structs.replace(last.helm.ship, at=last.after.at, facing=last.after.facing)
            return _for_a_position(sight, end)
    return f"{note}."  # a ram, or the way to safety


def _for_a_position(sight: Seen, ship: Ship) -> str:
    enemies = sight.board.targets(ship.side)
    if ship.why_only_moves:
        return "She slips away, where nothing can be aimed at her."
    if not enemies:
        return "With no enemy in sight, she makes for the middle of the map."
    settled = [e for e in enemies if e.doings.moved and e.side not in sight.kit.automatic]
    notes = [_gain(sight, ship, enemies)]
    if threats := [enemy.name for enemy in settled if has_a_shot(sight, enemy, ship)]:
        notes.append(
            f"worth the fire of {counted(len(threats), 'ship') if threats[1:] else threats[0]}"
        )
    elif any(distance(ship.at, enemy.at) <= IN_THE_FRAY for enemy in settled):
        notes.append("under no guns" if settled == enemies else "under no guns as yet")
    keys = geometry(sight.kit.grid).keys_of([ship.at])
    if sight.board.tracking(ship) and not np.any(hazards.chasing(sight, ship, keys)):
        notes.append("out of the torpedoes' reach")
    return ", ".join(notes) + "."


def _gain(sight: Seen, ship: Ship, enemies: list[Ship]) -> str:
    kit, tables = sight.kit, geometry(sight.kit.grid)

    def boxes(enemy: Ship) -> float:
        guns = firepower(profile(kit, ship), profile(kit, enemy), missiles=False)
        return float(guns.outward[ship.facing, tables.cell_of(enemy.at.since(ship.at))])

    if mission_of(sight, ship):
        return "She makes for safety"
    if targets := [enemy for enemy in enemies if has_a_shot(sight, ship, enemy)]:
        target = max(targets, key=boxes)
        if not (target.doings.moved or target.side in kit.automatic):
            return f"{target.name} must move or be shot"
        if boxes(target) >= (hull := profile(kit, target).hull):
            return f"A shot that should destroy {target.name}"
        share = f"{boxes(target):.0f} of its {counted(hull, 'box', 'boxes')}"
        return f"A shot at {target.name} for about {share}"
    nearest = min(enemies, key=lambda enemy: distance(enemy.at, ship.at))
    if distance(nearest.at, ship.at) < distance(nearest.at, sight.board.ships[ship.id].at):
        return f"She closes to {_range(ship, nearest)} from {nearest.name}"
    return f"She bides her time, {_range(ship, nearest)} from {nearest.name}"


def _range(ship: Ship, other: Ship) -> str:
    return counted(distance(ship.at, other.at), "hex", "hexes")
