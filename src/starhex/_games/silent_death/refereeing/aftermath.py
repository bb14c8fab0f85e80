"""Brings the rest of the turn into line with what a referee has changed."""

from typing import TypeAlias

from msgspec import structs

from starhex._core.agenda import Step
from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import Hex, hex_name
from starhex._core.refereeing.desk import Desk
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.kit import Kit
from starhex._games.silent_death.moving.hazards import CarryOn
from starhex._games.silent_death.moving.manoeuvres import Leg
from starhex._games.silent_death.moving.movement import Move
from starhex._games.silent_death.setup.deployment import Face, Place
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.launching import AimTorpedoes

Table: TypeAlias = Desk[Kit, Board, Ship]


def why_taken(board: Board, at: Hex, but: Ship | None = None) -> str | None:
    there = (ship.name for ship in board.flying() if ship.at == at and ship is not but)
    holder = next(there, "An asteroid" if at in board.asteroids.values() else None)
    return holder and f"{holder} is already in {hex_name(at)}."


def must_be_empty(board: Board, at: Hex, but: Ship | None = None) -> None:
    if why := why_taken(board, at, but):
        raise IllegalAnswer(why)


def hexes_filled(desk: Table) -> None:
    """A ship that was about to take its place in one of them chooses again."""
    taken = {*desk.board.occupied(), *desk.board.asteroids.values()}

    def revised(step: Step) -> Step:
        if isinstance(step, Face) and step.at in taken:
            return Place(step.side, step.ship_id)
        return step

    desk.revise(revised)


def ship_put(desk: Table, ship: Ship) -> None:
    """A move that it has begun goes on from its new hex, with the MP that it has left."""

    def revised(step: Step) -> Step | None:
        match step:
            case Move(ship_id=ship.id, leg=Leg() as leg):
                onward = Leg(ship.at, ship.facing, ship.at, leg.spent, leg.arrival)
                return structs.replace(step, leg=onward)
            case CarryOn(ship_id=ship.id) | Place(ship_id=ship.id) | Face(ship_id=ship.id):
                return None
        return step

    desk.revise(revised)
    hexes_filled(desk)


def ship_edited(desk: Table, ship: Ship) -> None:
    def revised(step: Step) -> Step | None:
        if isinstance(step, AimTorpedoes) and step.ship_id == ship.id:
            return step if step.count <= ship.torpedoes[step.warhead] else None
        return step

    desk.revise(revised)


def ship_gone(desk: Table, ship: Ship) -> None:
    """Nothing more is done by it or to it, but the hits that it has already scored will land."""

    def revised(step: Step) -> Step | None:
        named = getattr(step, "ship_id", None), getattr(step, "target", None)
        return None if ship.id in named else step

    desk.revise(revised)
    desk.board.hits = [hit for hit in desk.board.hits if hit.target != ship.id]
    if desk.position.turn:
        desk.play(Judge())


def ordnance_gone(desk: Table, piece: str) -> None:
    desk.revise(lambda step: None if piece in structs.astuple(step) else step)
