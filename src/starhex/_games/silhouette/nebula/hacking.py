"""NEB-49: forcing a link, and the contest that follows."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.dice import percent
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SPECIAL, SYSTEMS, Action
from starhex._games.silhouette.checks import Check, check
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.initiative import takes_part
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell, whisper
from starhex._games.silhouette.nebula.intrusions import RULE, Intrusion, Ladder, ladder
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.sensing import comms, secrets
from starhex._games.silhouette.sensing.detection import LOCK, detected
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Skill
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.ships.weapons import Amount

LINK, ALERT = "link", "alert"  # kinds of fix: the hacker's on her victim, and the victim's on her

PROBED = Report("neb.probed", RULE, "{ship} {how} {target}: {total}.")
RESISTED = Report("neb.resisted", RULE, "{ship} resists with {total}: {result}.")
NOTICED = Report("neb.intruder", RULE, "{ship} notices an attempt on her systems.", "bad")
HACKED = Report(
    "neb.hacked", RULE, "{ship} is in {target}'s systems, and chooses: {effect}.", "bad"
)
CUT = Report("neb.links-cut", RULE, "{ship} cuts every link into her systems.")


class HackingModule(Gear, frozen=True, tag="hacking"):
    reach: Amount = 12
    ladder: Ladder = Ladder()

    def status(self, unit: Unit) -> str:
        return f"to {self.reach} hexes"

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        found = []
        for enemy in detected(sight, unit) if unit.has_comms else ():
            # Only one that activates could ever let go of a hacker whom it had beaten.
            open_to_it = takes_part(enemy) and enemy.has_comms
            if not open_to_it or distance(unit.at, enemy.at) > self.reach:
                continue
            if not sight.board.has_fix(LINK, unit, enemy):
                link = ForceLink(unit.id, enemy.id)
                found.append(link.offer("link", f"Force a link to {enemy.name}", SPECIAL, enemy))
            elif not Hack.taken_by(unit):
                found.append(
                    Hack(unit.id, enemy.id).offer("hack", f"Hack {enemy.name}", SPECIAL, enemy)
                )
        return offers + found


class Contest(Action, frozen=True):
    """Opposed Electronic Warfare."""

    target: str

    def roll_of(self, sight: Seen, unit: Unit, *tags: str) -> Check:
        return check(sight, unit, "electronic_warfare", tags=["hacking", *tags])

    def gear_used(self, unit: Unit) -> Iterable[Gear]:
        return unit.working(HackingModule)

    def checks(self, sight: Seen) -> tuple[Check, Check]:
        target = sight.board.units[self.target]
        return self.roll_of(sight, self.ship(sight), "action"), self.roll_of(sight, target)

    def forecast(self, sight: Seen, summary: str, chance_of: str) -> Preview:
        ours, theirs = self.checks(sight)
        if jammed := comms.through_ecm(sight, ours.unit):
            summary += f" It is {percent(jammed.chance)} to get through the ECM first."
        return ours.preview_against(theirs, summary, chance_of)

    def contest(self, ref: Ref, how: str) -> tuple[Result, Result, Check]:
        ours, theirs = self.checks(ref)
        attack, facts = ours.roll(ref), {"ship": ours.unit, "target": theirs.unit}
        whisper(ref, ours.unit.side, PROBED, ours, how=how, total=attack, **facts)
        return attack, theirs.roll(ref), theirs


class ForceLink(Contest, frozen=True, tag="force-link"):
    def preview(self, sight: Seen) -> Preview:
        return self.forecast(sight, "A hack needs a link. Only a failure is noticed.", "to link")

    def run(self, ref: Ref) -> None:
        unit, target = self.ship(ref), ref.board.units[self.target]
        if not comms.gets_through(ref, unit):
            return
        attack, defence, resisting = self.contest(ref, "probes")
        linked = attack.margin_over(defence) > 0
        verdict = "the link is open" if linked else "there is no way in"
        whisper(ref, unit.side, RESISTED, resisting, ship=target, total=defence, result=verdict)
        if linked:
            ref.board.fix(LINK, unit, target, lasting=True)
        else:
            whisper(ref, target.side, NOTICED, ship=target)


class Hack(Contest, frozen=True, tag="hack"):
    def roll_of(self, sight: Seen, unit: Unit, *tags: str) -> Check:
        dice = unit.sheet.skill("electronic_warfare").dice
        skill = Skill(dice, unit.free_actions, "Processing", RULE)
        return check(sight, unit, "electronic_warfare", tags=["hacking", *tags], using=skill)

    def preview(self, sight: Seen) -> Preview:
        summary = "The winner picks an effect by the margin, even if that is the defender."
        return self.forecast(sight, summary, "to win")

    def run(self, ref: Ref) -> None:
        unit, target = self.ship(ref), ref.board.units[self.target]
        if not comms.gets_through(ref, unit):
            return
        attack, defence, resisting = self.contest(ref, "hacks")
        margin = 0 if attack.fumbled and defence.fumbled else attack.margin_over(defence)
        verdict = (
            f"{'she loses' if margin > 0 else 'she wins'} by {abs(margin)}" if margin else "a tie"
        )
        whisper(ref, unit.side, RESISTED, resisting, ship=target, total=defence, result=verdict)
        ref.board.fix(ALERT, target, unit, lasting=True)
        whisper(ref, target.side, NOTICED, ship=target)
        if margin > 0:
            ref.then(Intrude(unit.side, unit.id, target.id, margin))
        elif margin < 0:
            ref.board.fix(LOCK, target, unit)  # she traces the link back
            secrets.observe(ref)
            ref.then(Intrude(target.side, target.id, unit.id, -margin))


class Intrude(UnitQuestion, frozen=True, tag="intrude"):
    rule: ClassVar[str] = RULE

    target: str
    margin: int

    def prompt(self, sight: Seen) -> str:
        winner, victim = self.ship(sight), sight.board.units[self.target]
        return f"{winner.name} wins the hack by {self.margin}. What happens to {victim.name}?"

    def _ladder(self, sight: Seen) -> Iterator[Intrusion]:
        """A defender who wins without a module of her own turns the hacker's against her."""
        winner, victim = self.ship(sight), sight.board.units[self.target]
        modules = (each for u in (winner, victim) for each in u.sheet.hooks.of_kind(HackingModule))
        return ladder(winner, victim, next(modules).ladder)

    def choices(self, sight: Seen) -> list[Choice]:
        return [
            Choice(each.id, each.label, each.id, group=f"Margin {each.margin}")
            for each in self._ladder(sight)
            if each.margin <= self.margin
        ]

    def answer(self, ref: Ref, chosen: str) -> None:
        winner, victim = self.ship(ref), ref.board.units[self.target]
        intrusion = next(each for each in self._ladder(ref) if each.id == chosen)
        effect = intrusion.label[0].lower() + intrusion.label[1:]
        tell(ref, HACKED, caption(victim, "Hacked"), ship=winner, target=victim, effect=effect)
        intrusion.carry_out(ref)


class CutLinks(Action, frozen=True, tag="cut-links"):
    def preview(self, sight: Seen) -> Preview:
        return Preview("A hacker must then force her way in again.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        for intel in ref.board.intel.values():
            intel.fixes = [
                fix
                for fix in intel.fixes
                if (fix.kind, fix.on) != (LINK, unit.id) and (fix.kind, fix.by) != (ALERT, unit.id)
            ]
        ref.reveal()
        tell(ref, CUT, ship=unit)


def defences(sight: Seen, unit: Unit) -> list[Choice]:
    fixes = sight.board.intel[unit.side].fixes
    if not any((fix.kind, fix.by) == (ALERT, unit.id) for fix in fixes):
        return []
    return [CutLinks(unit.id).offer("cut-links", "Cut the intruder's link", SYSTEMS)]
