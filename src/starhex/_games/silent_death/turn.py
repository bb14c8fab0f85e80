"""SD-3: the sequence of play."""

from collections.abc import Sequence

from starhex._core.agenda import Step
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.refereeing.edicts import lasting_into
from starhex._games.silent_death.guns.cannon import CannonPhase
from starhex._games.silent_death.kit import Ref, Rule
from starhex._games.silent_death.moving.movement import AfterMovement, MovementPhase
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Defences, Doings, Handicap
from starhex._games.silent_death.victory import Judge
from starhex._games.silent_death.warheads.launching import LaunchTorpedoes, PartingShots
from starhex._games.silent_death.warheads.locking import LockMissiles
from starhex._games.silent_death.warheads.missile_results import MissileResults
from starhex._games.silent_death.warheads.missiles import launchers
from starhex._games.silent_death.warheads.torpedo_results import TorpedoResults

TURN = Report("sd.turn", "SD-3", "Turn {number}", "heading")
FIRST_TO_LAUNCH = Report(
    "sd.first-to-launch", "SD-29", "Launches are declared first by {side}.", "quiet"
)
ROLLED = Report("sd.initiative", "SD-4", "Initiative for {side}: {total}.", "quiet")
WON = Report("sd.initiative-won", "SD-4", "The initiative goes to {side}.")


class Turn(Step, frozen=True, tag="turn"):
    def run(self, ref: Ref) -> None:
        begin_turn(ref)
        phases: list[Step] = [
            LaunchPhase(),
            Initiative(),
            Judge(),  # an asteroid or a drift may have settled it
            MovementPhase(),
            AfterMovement(),
            TorpedoPhase(),
            CannonPhase(),
            PartingShots(),
            MissilePhase(),
        ]
        phases = ref.kit.hooks.fold(Rule.phases, phases)
        ref.then(LooseOrdnance(), *phases, EndOfTurn(), Judge(end_of_turn=True), self)


def begin_turn(ref: Ref) -> None:
    """What lasted only for the old turn wears off."""
    ref.position.turn += 1
    ref.position.phase = "Start of turn"
    for ship in ref.board.ships.values():
        ship.edicts = lasting_into(ship.edicts, ref.position.turn)
    for ship in ref.board.flying():
        ship.doings, ship.used = Doings(), Defences()
        ship.handicap, ship.next_handicap = ship.next_handicap, Handicap()
        for member in ship.crew:
            member.dazed = max(0, member.dazed - 1)
        for gauge in ship.gauges.values():
            gauge.used_last_turn, gauge.used = gauge.used, 0
    ref.tell(TURN, number=ref.position.turn)


class LooseOrdnance(Step, frozen=True, tag="loose-ordnance"):
    """Whatever is chasing nobody has no ship's move to follow, so it goes first."""

    def run(self, ref: Ref) -> None:
        loose = (each for each in ref.board.torpedoes.values() if not each.target)
        ref.then(*(step for t in loose for step in ref.kit.guidance[t.warhead].each_turn(t)))


class EndOfTurn(Step, frozen=True, tag="end-of-turn"):
    def run(self, ref: Ref) -> None:
        steps: list[Step] = []
        for ship in ref.board.flying():
            steps = ship.sheet.gear.fold(Equipment.end_of_turn, steps, ship)
        ref.then(*steps)


def before_initiative(phases: list[Step], step: Step) -> list[Step]:
    place = phases.index(Initiative())
    return [*phases[:place], step, *phases[place:]]


class LaunchPhase(Step, frozen=True, tag="launch-phase"):
    def run(self, ref: Ref) -> None:
        ref.position.phase = "Warhead launch"
        board = ref.board
        if not any(any(ship.torpedoes.values()) or launchers(ship) for ship in board.flying()):
            return
        if not board.move_order:
            sides = [side.id for side in ref.kit.scenario.sides]
            while sides:
                board.move_order.append(sides.pop(sides.index(ref.pick(sides))))
            ref.tell(FIRST_TO_LAUNCH, side=ref.kit.side_name(board.move_order[0]))
        steps: list[Step] = []
        for side in board.move_order:
            ships = tuple(ship.id for ship in board.flying(side))
            steps += [LaunchTorpedoes(side, ships), LockMissiles(side, ships)]
        ref.then(*steps)


class Initiative(Step, frozen=True, tag="initiative"):
    """SD-4. It leaves `move_order` running from the lowest roll to the highest."""

    def run(self, ref: Ref) -> None:
        ref.position.phase = "Initiative"
        sides = [side.id for side in ref.kit.scenario.sides if ref.board.flying(side.id)]
        ref.board.move_order = _ranked(ref, sides)
        if len(sides) > 1:
            ref.tell(WON, side=ref.kit.side_name(ref.board.move_order[-1]))


def _ranked(ref: Ref, sides: Sequence[str]) -> list[str]:
    if len(sides) < 2:
        return list(sides)
    by_total: dict[int, list[str]] = {}
    for side in sides:
        pilots = (ship.pilot for ship in ref.board.flying(side))
        piloting = max((pilot.piloting for pilot in pilots if pilot.active), default=0)
        best = (Modifier("best Piloting", piloting, "SD-4"), *_ruled(ref, side))
        total = ref.die(10) + sum(each.value for each in best)
        ref.tell(ROLLED, modifiers=best, side=ref.kit.side_name(side), total=total)
        by_total.setdefault(total, []).append(side)
    return [side for total in sorted(by_total) for side in _ranked(ref, by_total[total])]


def _ruled(ref: Ref, side: str) -> tuple[Modifier, ...]:
    """SD-53: a referee's modifier counts once, however many of the side's ships have it."""
    ruled: dict[Modifier, None] = {}
    for ship in ref.board.flying(side):
        if ship.edicts and not ship.hidden:
            ruled |= dict.fromkeys(ship.edicts_on("initiative"))
            ship.has_rolled("initiative")
    return tuple(ruled)


class TorpedoPhase(Step, frozen=True, tag="torpedo-phase"):
    def run(self, ref: Ref) -> None:
        ref.position.phase = "Torpedo results"
        if ref.board.torpedoes:
            ref.then(*(TorpedoResults(ship.id) for ship in ref.board.flying()))


class MissilePhase(Step, frozen=True, tag="missile-phase"):
    def run(self, ref: Ref) -> None:
        ref.position.phase = "Missile results"
        ref.then(MissileResults())
