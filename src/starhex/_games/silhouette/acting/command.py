"""SIL-10: command points."""

from collections.abc import Sequence
from typing import ClassVar

from starhex._core.agenda import PASS, Choice, Question, Step, facing_choices
from starhex._core.events import Report
from starhex._core.hexes import COMPASS
from starhex._core.views import Order, Preview
from starhex._games.silhouette import orders
from starhex._games.silhouette.acting.actions import RESERVES, Action
from starhex._games.silhouette.checks import Check, check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell, whisper
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.sensing import comms
from starhex._games.silhouette.ships.state import Condition, Unit

RULE = "SIL-10"
JAMMED = "jammed"  # among a unit's doings, so that it does not try again this round
BRACED = Condition("Command point", RULE, "defence", 2)

TOOK_COMMAND = Report(
    "sil.took-command", RULE, "{ship} takes command, with {n:command point}.", "quiet"
)
SPENT = Report("sil.command-point", RULE, "{ship} uses a command point {purpose}.", "good")
TURNED = Report("sil.turned", RULE, "{ship} swings round to face {facing}.")


def commander(sight: Seen, side: str) -> Unit | None:
    def seniority(unit: Unit) -> tuple[bool, int]:
        return not unit.is_structure, unit.sheet.skill("leadership").dice

    units = (unit for unit in sight.board.flying(side) if not unit.is_squadron)
    return max(units, key=seniority, default=None)


def leadership(sight: Seen, unit: Unit) -> Check:
    return check(sight, unit, "leadership")


def roll_pool(ref: Ref, side: str) -> None:
    if (unit := commander(ref, side)) is None:
        return
    command = leadership(ref, unit)
    if command.pool.dice or ref.kit.conventions.unskilled_command:
        result = command.roll(ref)
        ref.board.intel[side].command_points = points = 1 if result.fumbled else result.total
        whisper(ref, side, TOOK_COMMAND, command, ship=unit, n=points)


def points(sight: Seen, side: str) -> int:
    intel = sight.board.intel[side]
    return intel.command_points + intel.round_points


def _may_use(sight: Seen, unit: Unit) -> bool:
    able = unit.has_comms and not unit.locked_by and JAMMED not in unit.doings.done
    return able and points(sight, unit.side) > 0


class Command(Action, frozen=True):
    free: ClassVar[bool] = True
    purpose: ClassVar[str]

    def preview(self, sight: Seen) -> Preview:
        unit = self.ship(sight)
        return comms.warned(sight, unit, f"Command points left: {points(sight, unit.side)}.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        if not comms.gets_through(ref, unit):
            unit.doings.done.append(JAMMED)
            return
        intel = ref.board.intel[unit.side]
        if intel.round_points:
            intel.round_points -= 1
        else:
            intel.command_points -= 1
        tell(ref, SPENT, ship=unit, purpose=self.purpose)
        self.obey(ref, unit)

    def obey(self, ref: Ref, unit: Unit) -> None:
        raise NotImplementedError


class CommandAction(Command, frozen=True, tag="command-action"):
    purpose: ClassVar[str] = "for another action"

    def obey(self, ref: Ref, unit: Unit) -> None:
        unit.actions += 1


class CommandDefence(Command, frozen=True, tag="command-defence"):
    purpose: ClassVar[str] = "on its defence"

    def obey(self, ref: Ref, unit: Unit) -> None:
        unit.conditions.append(BRACED)


class CommandEarly(Command, frozen=True, tag="command-early"):
    purpose: ClassVar[str] = "to act next"

    def obey(self, ref: Ref, unit: Unit) -> None:
        ref.board.queue = [unit.id, *(other for other in ref.board.queue if other != unit.id)]


class CommandTurn(Command, frozen=True, tag="command-turn"):
    purpose: ClassVar[str] = "for a free turn"

    def obey(self, ref: Ref, unit: Unit) -> None:
        ref.then(SwingRound(unit.side, unit.id))


class SwingRound(UnitQuestion, frozen=True, tag="swing-round"):
    rule: ClassVar[str] = RULE

    def prompt(self, sight: Seen) -> str:
        return f"Which way does {self.ship(sight).name} face?"

    def choices(self, sight: Seen) -> list[Choice]:
        unit = self.ship(sight)
        return [choice for choice in facing_choices(unit.at) if choice.facing != unit.facing]

    def answer(self, ref: Ref, facing: int) -> None:
        self.ship(ref).face(facing)
        tell(ref, TURNED, ship=self.ship(ref), facing=COMPASS[facing])


class Bids(Step, frozen=True, tag="bids"):
    """The side that is due to go first bids last, and so can keep its place."""

    def run(self, ref: Ref) -> None:
        board = ref.board
        due = [board.units[unit].side for unit in board.queue] or board.rota
        ref.then(*(Seize(side) for side in reversed(dict.fromkeys(due))))


class Seize(Question, frozen=True, tag="seize"):
    """A side's chance to go first, once the order of play is known."""

    rule: ClassVar[str] = RULE
    order: ClassVar[Order | None] = orders.SEIZING

    def prompt(self, sight: Seen) -> str:
        return "Spend a command point to go first?"

    def choices(self, sight: Seen) -> list[Choice]:
        return [Choice(PASS, "Keep to the order of play"), *_early(sight, self.side, "first")]

    def preview(self, sight: Seen, command: Command) -> Preview:
        return command.preview(sight)

    def answer(self, ref: Ref, command: Command | None) -> None:
        if command:
            ref.then(command)


def _early(sight: Seen, side: str, when: str, but: Sequence[str] = ()) -> list[Choice]:
    return [
        CommandEarly(unit.id).offer(f"early:{unit.id}", f"Command: {unit.name} {when}", RESERVES)
        for unit in sight.board.flying(side)
        if unit.id not in but
        and not (unit.doings.activated or unit.is_structure)
        and _may_use(sight, unit)
    ]


def offers(sight: Seen, unit: Unit) -> list[Choice]:
    found = []
    if _may_use(sight, unit) and not (unit.actions or unit.doings.evading):
        label = "Command: another action"
        found.append(CommandAction(unit.id).offer("command:action", label, RESERVES))
    if _may_use(sight, unit) and unit.top:
        found.append(CommandTurn(unit.id).offer("command:turn", "Command: a free turn", RESERVES))
    return found + _early(sight, unit.side, "acts next", but=sight.board.queue[:1])


def braces(sight: Seen, unit: Unit) -> list[Choice]:
    if not _may_use(sight, unit) or BRACED in unit.conditions:
        return []
    label = f"Command point: defence {BRACED.value:+}"
    return [CommandDefence(unit.id).offer("command:defence", label, "")]
