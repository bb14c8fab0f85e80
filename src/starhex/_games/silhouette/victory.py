"""SIL-13: when a unit is out, when the battle is over, and who has won."""

from starhex._core.agenda import Step
from starhex._core.errors import StarhexError, no_such
from starhex._core.events import Report
from starhex._core.scenario import Scenario
from starhex._core.views import Outcome
from starhex._games.silhouette.harm.fates import retire
from starhex._games.silhouette.kit import Ref, Rule, Seen
from starhex._games.silhouette.log import caption
from starhex._games.silhouette.sensing.secrets import show_to_all
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import POINT_DEFENCE

RULE = "SIL-13"

DISARMED = Report("sil.disarmed", RULE, "{ship} has no weapon left, and is out.", "grave")
STRANDED = Report("sil.stranded", "SIL-52", "{ship} has no carrier, and breaks off.", "bad")


def is_armed(sight: Seen, unit: Unit) -> bool:
    board, counts = sight.board, sight.kit.conventions.point_defences_are_arms
    if board.squadrons(unit, "flying") or board.squadrons(unit, "docked"):
        return True
    return any(
        unit.can_use(number) and weapon.dm and (counts or weapon.gunnery != POINT_DEFENCE)
        for number, weapon in enumerate(mount.weapon for mount in unit.sheet.mounts)
    )


class DropOut(Step, frozen=True, tag="drop-out"):
    """After repairs, so that a ship has one chance to bring a gun back."""

    def run(self, ref: Ref) -> None:
        for unit in ref.board.flying():
            if unit.sheet.kind == "vehicle" and not is_armed(ref, unit):
                retire(ref, unit, "out", DISARMED, caption(unit, "Out"))
            elif unit.carrier and not ref.board.units[unit.carrier].flying:
                retire(ref, unit, "out", STRANDED)


class Judge(Step, frozen=True, tag="judge"):
    end_of_round: bool = False

    def run(self, ref: Ref) -> None:
        last = self.end_of_round and ref.position.turn >= ref.kit.scenario.turns
        if outcome := ref.kit.hooks.fold(Rule.outcome, self._outcome(ref, last), ref, last):
            for unit in ref.board.flying():
                show_to_all(ref, unit)
            ref.finish(outcome)

    def _outcome(self, ref: Ref, last_round: bool) -> Outcome | None:
        fighting = (u for u in ref.board.flying() if not u.is_structure or is_armed(ref, u))
        left, turn = list(dict.fromkeys(unit.side for unit in fighting)), ref.position.turn
        if not left:
            return Outcome(None, "No unit is left in the battle: a draw.", turn, RULE)
        if len(left) == 1:
            reason = f"The last side in the battle is {ref.kit.side_name(left[0])}."
            return Outcome(left[0], reason, turn, RULE)
        reason = "Time is up, and more than one side is still in the battle: a draw."
        return Outcome(None, reason, turn, RULE) if last_round else None


class Raid(Rule, frozen=True, tag="raid"):
    """One side must destroy all of another's structures before time is up."""

    raider: str
    defender: str

    def check(self, scenario: Scenario) -> None:
        sides = [side.id for side in scenario.sides]
        for side in (self.raider, self.defender):
            if side not in sides:
                raise StarhexError(no_such("side", side, sides))
        if self.raider == self.defender:
            raise StarhexError("The raider and the defender must be different sides.")

    def outcome(self, outcome: Outcome | None, ref: Ref, last_round: bool) -> Outcome | None:
        prizes = [u for u in ref.board.units.values() if u.is_structure and u.side == self.defender]
        turn, name = ref.position.turn, ref.kit.side_name(self.defender)
        if prizes and not any(prize.flying for prize in prizes):
            return Outcome(self.raider, f"{name} has lost every structure.", turn, RULE)
        if last_round and outcome and outcome.winner is None:
            return Outcome(self.defender, f"Time is up, and {name} has held out.", turn, RULE)
        standing = [prize for prize in prizes if prize.flying]
        if outcome and outcome.winner == self.raider and not self._can_finish(ref, standing):
            return Outcome(self.defender, f"No raider is left that can bombard {name}.", turn, RULE)
        return outcome

    def _can_finish(self, ref: Ref, prizes: list[Unit]) -> bool:
        raiders = ref.board.flying(self.raider)
        bombards = any(raider.fold(Gear.reaches_surface, False, 1) for raider in raiders)
        return bombards or not any(prize.at in ref.kit.solid for prize in prizes)
