"""A ship's mind: her Processing, what she notices, and what she can work out about an enemy."""

from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._core.wear import Dial, toll
from starhex._games.silhouette.acting.actions import SENSORS, Action
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.harm.results import Toll
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell, whisper
from starhex._games.silhouette.sensing import sweeps
from starhex._games.silhouette.sensing.detection import LOCK, detected, in_view
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Condition, Unit
from starhex._games.silhouette.ships.weapons import Count

DAZED = Report(
    "neb.processing-lost", "SIL-47", "{ship}'s Processing is down to {processing}.", "bad"
)
EJECTED = Report("neb.ejected", "NEB-15", "{ship} ejects her core, and survives.", "quiet")
NOTICED = Report("neb.noticed", "NEB-8", "{ship} looks for her attacker: {total}, {result}.")
STUDIED = Report("neb.studied", "NEB-26", "{ship} studies {target}: {total}, {result}.")


class Mind(Gear, frozen=True, tag="mind"):
    """NEB-1. Its system's level is the Processing that it has lost."""

    always_at_work: ClassVar[bool] = True  # it gives her every action that she takes

    processing: int = 3
    heavy_hit: Count = 1  # the Processing lost to a crew result
    worse_hit: Count = 2
    study_threshold: Count = 4
    weak_spot: Count = 1

    def current(self, unit: Unit) -> int:
        return self.processing - self.system(unit).level

    def dials(self, unit: Unit) -> list[Dial]:
        return [toll("processing", "Processing", self.system(unit), "level", self.processing - 1)]

    def status(self, unit: Unit) -> str:
        return f"Processing {self.current(unit)} of {self.processing}"

    def actions_a_round(self, actions: int, unit: Unit) -> int:
        return self.current(unit)

    def bears_toll(self, borne: bool, unit: Unit, ref: Ref, toll: Toll) -> bool:
        lost = self.heavy_hit if toll == "heavy" else self.worse_hit
        self.system(unit).level += min(self.current(unit) - 1, lost)
        tell(ref, DAZED, caption(unit, "Core hit"), ship=unit, processing=self.current(unit))
        return True

    def destroyed(self, unit: Unit, ref: Ref) -> None:
        tell(ref, EJECTED, ship=unit)

    def ambushed(self, unit: Unit, ref: Ref, attacker: Unit) -> None:
        dice = unit.sheet.skill("combat_sense").dice
        sense = structs.replace(unit.sheet.skill("perception"), dice=dice)  # with her Electronics
        ways = (
            sweeps.scanning(ref, unit),
            sweeps.scanning(ref, unit, skill="combat_sense", using=sense),
        )
        best = max(ways, key=lambda way: way.pool.dice + way.pool.bonus)
        result = best.roll(ref)
        threshold = sweeps.threshold(ref, unit, attacker)
        if found := in_view(ref, unit, attacker.at) and result.margin(threshold) > 0:
            ref.board.fix(LOCK, unit, attacker)
        words = "and has a lock" if found else "in vain"
        whisper(ref, unit.side, NOTICED, best, ship=unit, total=result, result=words)

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if not unit.actions or Study.taken_by(unit):
            return offers
        study = studying(sight, unit).check
        if not (study.pool.dice or study.pool.bonus > 0):
            return offers
        return offers + [
            Study(unit.id, enemy.id).offer("study", f"Study {enemy.name}", SENSORS, enemy)
            for enemy in detected(sight, unit)
            if not enemy.is_squadron
        ]


def _mind(unit: Unit) -> Mind:
    return unit.sheet.hooks.of_kind(Mind)[0]


def studying(sight: Seen, unit: Unit) -> Trial:
    test = check(sight, unit, "tactics", tags=["action", "study"])
    return Trial(test, _mind(unit).study_threshold)


class Study(Action, frozen=True, tag="study"):
    """The use of Tactics, and of a Laboratory, in battle."""

    target: str

    def preview(self, sight: Seen) -> Preview:
        gain = f"every ally +{_mind(self.ship(sight)).weak_spot} to attack it"
        summary = f"A weak spot gives {gain}, until this ship's next activation."
        return studying(sight, self.ship(sight)).preview(summary, "to find one")

    def run(self, ref: Ref) -> None:
        unit, target = self.ship(ref), ref.board.units[self.target]
        test, threshold = studying(ref, unit)
        result = test.roll(ref)
        found = result.margin(threshold) > 0
        label, gain = f"{target.name}'s weak spot", _mind(unit).weak_spot
        edge = Condition(label, "NEB-26", f"attack on {target.id}", gain, until=unit.id)
        for ally in ref.board.flying(unit.side) if found else ():
            if ally is unit or (unit.has_comms and ally.has_comms):
                ally.conditions = [*(c for c in ally.conditions if c.on != edge.on), edge]
        words = "and finds a weak spot" if found else "in vain"
        whisper(ref, unit.side, STUDIED, test, ship=unit, target=target, total=result, result=words)
