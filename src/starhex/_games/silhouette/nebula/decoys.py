"""NEB-45: decoys. They fly in formation with the ship, and the enemy cannot tell which is she."""

from typing import Annotated

from msgspec import Meta

from starhex._core.agenda import Choice
from starhex._core.events import Report, counted
from starhex._core.hexes import Hex
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SYSTEMS, GearAction
from starhex._games.silhouette.attacks.barrage import run_the_gauntlet
from starhex._games.silhouette.checks import Check, Trial
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell, whisper
from starhex._games.silhouette.sensing import secrets, space
from starhex._games.silhouette.sensing.sweeps import scanning
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import NOWHERE, Unit
from starhex._games.silhouette.ships.weapons import Count, Rating

RULE = "NEB-45"
_FORMATION = (1, -1, 2, -2, 3, 0)  # hexsides off her nose, in the order in which they are filled

RAISED = Report("neb.decoys", RULE, "{ship} puts out {n:decoy}, and slips in among them.")
SHUFFLED = Report("neb.shuffled", RULE, "{ship} takes her own place in the formation.", "quiet")
PICKED = Report("neb.picked", RULE, "{ship} picks out the real {target}, with {total}.", "good")
FOOLED = Report("neb.fooled", RULE, "{ship} takes a decoy for {target}, with {total}.", "bad")
POPPED = Report("neb.popped", RULE, "A decoy is destroyed. {ship} has {n} left.", "quiet")


class Decoys(Gear, frozen=True, tag="decoys"):
    count: Annotated[int, Meta(ge=1, le=len(_FORMATION))] = 4
    threshold: Count = 4
    confusion: Rating = -3

    def status(self, unit: Unit) -> str:
        return f"{len(unit.doubles)} out" if unit.doubles else ""

    def badges(self, badges: list[str], unit: Unit) -> list[str]:
        return [*badges, counted(len(unit.doubles), "decoy")] if unit.doubles else badges

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if self.system(unit).wait:
            return offers
        return [*offers, PutOutDecoys(unit.id, self.id).offer("decoys", "Put out decoys", SYSTEMS)]

    def switch(self, unit: Unit, ref: Ref, on: bool) -> None:
        self.system(unit).on, unit.doubles, unit.seems = on, [], NOWHERE

    def lure(self, trial: Trial | None, unit: Unit, sight: Seen, attacker: Unit) -> Trial | None:
        if not unit.doubles or sight.board.has_fix(secrets.PICKED, attacker, unit):
            return trial
        return Trial(scanning(sight, attacker, self.modifier(self.confusion)), self.threshold)

    def lured(self, unit: Unit, ref: Ref, test: Check, result: Result, passed: bool) -> None:
        report, facts = PICKED if passed else FOOLED, {"ship": test.unit, "target": unit}
        if passed:
            ref.board.fix(secrets.PICKED, test.unit, unit)
        tell(ref, report, test, total=result, **facts)
        if passed:
            return
        # The one at the centre goes last, so that the formation does not give her away by moving.
        outer = [each for each in unit.doubles if each != unit.seems] or unit.doubles
        unit.doubles.remove(outer[ref.state.dice.below(len(outer))])
        tell(ref, POPPED, caption(unit, "Decoy"), ship=unit, n=len(unit.doubles))
        if not unit.doubles:
            self.switch(unit, ref, on=False)


class PutOutDecoys(GearAction, frozen=True, tag="put-out-decoys"):
    def preview(self, sight: Seen) -> Preview:
        effect = "Each attacker must pick her out from them, or waste the attack on one."
        return Preview(
            f"{effect} She takes a place among them at random, which may move her a hex."
        )

    def run(self, ref: Ref) -> None:
        unit, gear = self.ship(ref), self.gear(ref, Decoys)
        impassable, centre = space.impassable(ref), unit.at
        around = (centre.step(unit.facing + turn) for turn in _FORMATION)
        clear = [at for at in around if at in ref.kit.grid and at not in impassable]
        places: list[Hex] = [centre, *clear[: gear.count]]
        real = ref.pick(places)
        whisper(ref, unit.side, SHUFFLED, ship=unit)
        unit.at = real
        unit.carry_leg(real.since(centre))
        unit.doubles = [at.since(real) for at in places if at != real]
        unit.seems = centre.since(real)
        gear.system(unit).on = True
        gear.system(unit).rest(gear.recharge)
        for intel in ref.board.intel.values():
            intel.fixes = [f for f in intel.fixes if (f.kind, f.on) != (secrets.PICKED, unit.id)]
        tell(ref, RAISED, caption(unit, "Decoys"), ship=unit, n=len(unit.doubles))
        if real != centre:
            run_the_gauntlet(ref, unit)
