"""What every Nebula ship is: a mind, a shield, and sections that answer to her hull."""

from collections.abc import Iterable
from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._core.wear import Dial, toll
from starhex._games.silhouette.acting.actions import SENSORS, SYSTEMS, Action
from starhex._games.silhouette.board import Condition, Unit
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.harm.damage import Shield
from starhex._games.silhouette.harm.results import Toll
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell, whisper
from starhex._games.silhouette.sensing import sweeps
from starhex._games.silhouette.sensing.detection import LOCK, detected, in_view
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.perks import Divisor
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.skills import Situation
from starhex._games.silhouette.ships.weapons import Amount, Count
from starhex._games.silhouette.uses import count_changes

DAZED = Report("neb.dazed", "SIL-47", "{ship}'s Processing is down to {processing}.", "bad")
EJECTED = Report("neb.ejected", "NEB-15", "{ship} ejects her core, and survives.", "quiet")
RELAYED = Report("neb.relayed", "NEB-11", "{ship} relays orders to the sections that are cut off.")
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
        ways = (sweeps.scanning(ref, unit, skill=name) for name in ("perception", "combat_sense"))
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
    return unit.sheet.gear_of(Mind)[0]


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


class Specialization(Gear, frozen=True, tag="specialization"):
    """NEB-7"""

    stacks: ClassVar[bool] = True

    skill: str
    when: Situation

    def modifiers(self, modifiers: list[Modifier], unit: Unit, tags: set[str]) -> list[Modifier]:
        if not tags >= {self.skill, self.when} or any(m.rule == self.rule for m in modifiers):
            return modifiers
        return [*modifiers, Modifier("Specialization", 1, self.rule)]


class Shields(Gear, frozen=True, tag="shield"):
    """SIL-42"""

    listed: ClassVar[bool] = False

    dm: Amount = 0  # her hull's
    divisor: Divisor = 4  # unless she spends an action on it

    def shield(self, shield: Shield, unit: Unit) -> Shield:
        return Shield(self.dm // self.divisor, self.dm)


class Trunks(Gear, frozen=True, tag="trunks"):
    """NEB-11: the comms between a ship's sections."""

    listed: ClassVar[bool] = False

    def is_cut_off(self, unit: Unit, section: int) -> bool:
        if section == HULL or (unit.has_comms and unit.sections[section].comms.working):
            return False
        return not Relay.taken_by(unit)

    def _any_cut_off(self, unit: Unit) -> bool:
        return any(self.is_cut_off(unit, n) for n, s in enumerate(unit.sections) if not s.lost)

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        return [*badges, "Cut off"] if self._any_cut_off(unit) else badges

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if not self._any_cut_off(unit):
            return offers
        return [*offers, Relay(unit.id).offer("relay", "Relay orders to cut-off sections", SYSTEMS)]

    def fire_control(self, rating: int, unit: Unit, section: int) -> int:
        return max(rating, unit.hull.fire_control.rating(unit.sheet.fire_control))

    def fired(self, unit: Unit, ref: Ref, mounts: tuple[int, ...]) -> None:
        section = unit.sheet.mounts[mounts[0]].section
        own = unit.sections[section].fire_control.rating(unit.sheet.fire_control)
        count_changes(ref, unit, Gear.fire_control, own, section)

    def passive_sensors(self, rating: int, unit: Unit) -> int:
        reporting = (
            s for n, s in enumerate(unit.sections) if not (s.lost or self.is_cut_off(unit, n))
        )
        return max(rating, *(section.sensors.rating(unit.sheet.sensors) for section in reporting))

    def why_not_fire(self, why: str | None, unit: Unit, mount: int) -> str | None:
        if self.is_cut_off(unit, unit.sheet.mounts[mount].section):
            return "Its section is cut off: relay orders first."
        return why

    def may_turn(self, may: bool, unit: Unit) -> bool:
        return may and not self.is_cut_off(unit, unit.sheet.drive)


def is_cut_off(unit: Unit, section: int) -> bool:
    return any(trunks.is_cut_off(unit, section) for trunks in unit.working(Trunks))


class Relay(Action, frozen=True, tag="relay"):
    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        return unit.working(Trunks)

    def preview(self, sight: Seen) -> Preview:
        return Preview("For this round, cut-off turrets can fire, hangars launch, and drives turn.")

    def run(self, ref: Ref) -> None:
        tell(ref, RELAYED, ship=self.ship(ref))
