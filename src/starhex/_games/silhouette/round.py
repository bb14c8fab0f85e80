"""SIL-7: the sequence of a round."""

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.refereeing.edicts import lasting_into
from starhex._games.silhouette.acting.activation import Settle, release
from starhex._games.silhouette.acting.command import Bids
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.initiative import Activations, SideInitiative, takes_part
from starhex._games.silhouette.kit import Ref, Rule
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Doings
from starhex._games.silhouette.victory import DropOut, Judge

BEGUN = Report("sil.round", "SIL-7", "Round {number}", "heading")


class Round(Step, frozen=True, tag="round"):
    def run(self, ref: Ref) -> None:
        ref.position.turn += 1
        ref.position.phase = "Declarations"
        for unit in ref.board.units.values():
            unit.doings, unit.edicts = Doings(), lasting_into(unit.edicts, ref.position.turn)
            for gun in unit.guns:
                gun.fired = gun.answered = False
        ref.tell(BEGUN, number=ref.position.turn)
        declarers = (u for u in ref.board.flying() if takes_part(u) and not u.is_structure)
        ref.then(
            Judge(),
            *(Declare(unit.side, unit.id) for unit in declarers),
            ref.kit.hooks.fold(Rule.initiative, SideInitiative()),
            Bids(),
            Activations(),
            EndPhase(),
        )


class EndPhase(Step, frozen=True, tag="end-phase"):
    def run(self, ref: Ref) -> None:
        ref.position.phase = "End phase"
        chores = [step for u in ref.board.flying() for step in u.fold(Gear.end_phase, [], ref)]
        ref.then(*chores, Timers(), DropOut(), Settle(), Judge(end_of_round=True), Round())


class Timers(Step, frozen=True, tag="timers"):
    def run(self, ref: Ref) -> None:
        board = ref.board
        for unit in board.units.values():
            for system in unit.systems():
                system.wait = max(0, system.wait - 1)
            if not unit.flying:
                release(ref, unit)  # it has no next activation to wait for
        for zone in board.zones:
            zone.rounds = None if zone.rounds is None else zone.rounds - 1
        board.zones = [zone for zone in board.zones if zone.rounds != 0]
        for intel in board.intel.values():
            intel.fixes = [fix for fix in intel.fixes if fix.lasting]
            intel.round_points = 0
