"""Asteroids, and the ordnance that is in flight."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, distance, hex_name, within
from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.forms import (
    Filled,
    Intervention,
    facing_blank,
    hex_blank,
    patch_blanks,
)
from starhex._core.scenario import WIDEST_PATCH
from starhex._games.silent_death.board import room_on
from starhex._games.silent_death.options.asteroids import Asteroids
from starhex._games.silent_death.refereeing import aftermath
from starhex._games.silent_death.refereeing.aftermath import Table

RULE = "SD-53"
STREWN = Report("referee.strewn", RULE, "The referee adds {count:asteroid} at {where}.")
SWEPT = Report("referee.swept", RULE, "The referee takes away {count:asteroid} at {where}.")
SHIFTED = Report("referee.shifted", RULE, "The referee moves an asteroid from {old} to {where}.")
STEERED = Report("referee.steered", RULE, "The referee sets the asteroids drifting {heading}.")
DEFUSED = Report("referee.defused", RULE, "The referee takes away a {what}.")
WIDEST_CLUMP = 3


def powers(desk: Table) -> Iterator[Power]:
    drifts = bool(desk.kit.hooks.of_kind(Asteroids))
    motion = "They drift with the rest." if drifts else "In this battle they do not drift."
    blanks = patch_blanks(WIDEST_CLUMP)
    help_ = f"One goes in each empty hex within the radius. {motion}"
    yield Power(Intervention("strew", "Add asteroids", "Add", blanks, help_), partial(_strew, desk))
    if desk.board.asteroids:
        blanks = patch_blanks(WIDEST_PATCH)
        yield Power(
            Intervention("sweep", "Clear asteroids", "Clear", blanks), partial(_sweep, desk)
        )
    if desk.board.asteroids and drifts:
        heading = facing_blank(desk.board.asteroid_heading, "Heading")
        form = Intervention("steer", "Change the drift", "Change", [heading])
        yield Power(form, partial(_steer, desk))


def powers_over(desk: Table, piece: str) -> Iterator[Power]:
    board, removal = desk.board, Intervention("remove", "Remove", "Remove")

    def shift(filled: Filled) -> None:
        aftermath.must_be_empty(board, filled.hex)
        desk.log(SHIFTED, old=hex_name(board.asteroids[piece]), where=hex_name(filled.hex))
        board.asteroids[piece] = filled.hex
        aftermath.hexes_filled(desk)

    def crush(_: Filled) -> None:
        desk.log(SWEPT, count=1, where=hex_name(board.asteroids.pop(piece)))

    def defuse(_: Filled) -> None:
        if torpedo := board.torpedoes.pop(piece, None):
            desk.log(DEFUSED, what=desk.kit.warheads[torpedo.warhead].name)
        else:
            desk.log(DEFUSED, what=f"salvo of {board.salvos.pop(piece).missiles}")
        aftermath.ordnance_gone(desk, piece)

    if piece in board.asteroids:
        yield Power(Intervention("move", "Move", "Move", [hex_blank()]), shift)
        yield Power(removal, crush)
    elif piece in board.torpedoes or piece in board.salvos:
        yield Power(removal, defuse)


def _strew(desk: Table, filled: Filled) -> None:
    board, grid, centre = desk.board, desk.kit.grid, filled.hex
    around = (at for at in within(centre, filled.number("radius")) if at in grid)
    if not (empty := [at for at in around if not aftermath.why_taken(board, at)]):
        aftermath.must_be_empty(board, centre)
    if len(board.asteroids) + len(empty) > (room := room_on(grid)):
        raise IllegalAnswer(f"This map holds at most {room} asteroids.")
    names = (name for n in count(1) if (name := f"asteroid.{n}") not in board.asteroids)
    board.asteroids |= {name: at for at, name in zip(empty, names, strict=False)}
    desk.log(STREWN, count=len(empty), where=hex_name(centre))
    aftermath.hexes_filled(desk)


def _sweep(desk: Table, filled: Filled) -> None:
    board, centre, radius = desk.board, filled.hex, filled.number("radius")
    kept = {name: at for name, at in board.asteroids.items() if distance(at, centre) > radius}
    if not (swept := len(board.asteroids) - len(kept)):
        raise IllegalAnswer(f"No asteroid is within that radius of {hex_name(centre)}.")
    board.asteroids = kept
    desk.log(SWEPT, count=swept, where=hex_name(centre))


def _steer(desk: Table, filled: Filled) -> None:
    desk.board.asteroid_heading = filled.facing
    desk.log(STEERED, heading=COMPASS[filled.facing])
