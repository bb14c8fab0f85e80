"""SIL-8: who goes first, and whose activation is next."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import ClassVar

from starhex._core.agenda import Choice, Question, Step
from starhex._core.events import Report
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.acting.activation import Activate
from starhex._games.silhouette.board import Board
from starhex._games.silhouette.checks import check
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import whisper
from starhex._games.silhouette.ships.state import Unit

RULE = "SIL-8"

ROLLED = Report("sil.initiative", RULE, "{side} rolls {total} for initiative.", "quiet")
ROUND_POINTS = Report(
    "sil.round-points", "SIL-10", "Initiative gives {n:command point} for this round.", "quiet"
)
STARTS = Report("sil.starts", RULE, "{side} goes first.")


def ranked(
    units: Sequence[Unit], roll: Callable[[Unit, Sequence[Unit]], Result], again: bool = False
) -> list[tuple[Unit, Result]]:
    """Best first, and fumbles last. Those who tie roll again, told whom they tied with."""

    def standing(entry: tuple[Unit, Result]) -> tuple[bool, int]:
        return entry[1].fumbled, 0 if entry[1].fumbled else -entry[1].total

    found = []
    rolled = sorted(((unit, roll(unit, units if again else ())) for unit in units), key=standing)
    for _, group in groupby(rolled, standing):
        tied = list(group)
        found += tied if len(tied) == 1 else ranked([unit for unit, _ in tied], roll, again=True)
    return found


def takes_part(unit: Unit) -> bool:
    """Whether it has a place of its own in the order of play."""
    return not unit.is_squadron and (not unit.is_structure or bool(unit.guns))


def waiting(board: Board, side: str) -> list[Unit]:
    return [unit for unit in board.flying(side) if takes_part(unit) and not unit.doings.activated]


class SideInitiative(Step, frozen=True, tag="side-initiative"):
    def run(self, ref: Ref) -> None:
        board = ref.board
        groups = {side: len(waiting(board, side)) for side in board.intel}
        leaders = [leader for side in board.intel if (leader := command.commander(ref, side))]
        duel = max(groups.values()) == 1

        def roll(unit: Unit, _: Sequence[Unit]) -> Result:
            test = check(ref, unit, "pilot_space" if duel else "leadership", tags=["initiative"])
            result = test.roll(ref)
            in_view = all(board.knows(side, unit) for side in board.intel)
            name, modifiers = ref.kit.side_name(unit.side), test.modifiers if in_view else ()
            ref.tell(ROLLED, modifiers=modifiers, side=name, total=str(result))
            return result

        order = ranked(leaders, roll)
        board.rota = [unit.side for unit, _ in order]
        (winner, best), (_, second) = order[:2]
        if (margin := best.margin_over(second)) > 0:
            board.intel[winner.side].round_points = margin
            whisper(ref, winner.side, ROUND_POINTS, n=margin)
        ref.then(WhoStarts(min(board.rota, key=groups.__getitem__)))


class WhoStarts(Question, frozen=True, tag="who-starts"):
    rule: ClassVar[str] = RULE

    def prompt(self, sight: Seen) -> str:
        return "You choose the order this round. Which side activates a unit first?"

    def choices(self, sight: Seen) -> list[Choice]:
        sides = sorted(sight.board.rota, key=lambda side: side != self.side)
        return [Choice(side, sight.kit.side_name(side), side) for side in sides]

    def answer(self, ref: Ref, side: str) -> None:
        ref.board.rota.sort(key=lambda other: other != side)
        ref.tell(STARTS, side=ref.kit.side_name(side))


class Activations(Step, frozen=True, tag="activations"):
    """Those in the queue go first, then the sides in turn, then squadrons that have no carrier."""

    def run(self, ref: Ref) -> None:
        board = ref.board
        ref.position.phase = "Activations"
        idle = [unit for unit in board.flying() if not unit.doings.activated]
        board.queue = [each for each in board.queue if any(unit.id == each for unit in idle)]
        if board.queue:
            ref.then(Activate(board.queue.pop(0)), self)
        elif side := next((side for side in board.rota if waiting(board, side)), None):
            board.rota.sort(key=lambda other: other == side)
            ref.then(PickUnit(side), self)
        elif stray := next((unit for unit in idle if unit.is_squadron), None):
            ref.then(Activate(stray.id), self)


class PickUnit(Question, frozen=True, tag="pick-unit"):
    rule: ClassVar[str] = RULE

    def prompt(self, sight: Seen) -> str:
        return "Which unit activates next?"

    def choices(self, sight: Seen) -> list[Choice]:
        units = waiting(sight.board, self.side)
        return [Choice(unit.id, unit.name, unit.id, "piece", piece=unit.id) for unit in units]

    def answer(self, ref: Ref, unit_id: str) -> None:
        ref.then(Activate(unit_id))
