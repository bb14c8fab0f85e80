"""SIL-7 and SIL-11: a unit's activation, in which it acts before, during or after its move."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report, counted
from starhex._core.hooks import tag_of
from starhex._core.views import Barred, Fact, Plan, Preview
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.acting.actions import GROUPS, Action
from starhex._games.silhouette.attacks import autofire, firing, ramming
from starhex._games.silhouette.display.facts import speed_band
from starhex._games.silhouette.harm.damage import shield_of
from starhex._games.silhouette.kit import Ref, Rule, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.moving import bands, plans
from starhex._games.silhouette.moving.helm import STEPS, STOP, Course, helm_of
from starhex._games.silhouette.questions import UnitQuestion, UnitStep
from starhex._games.silhouette.sensing import comms, secrets, sweeps
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.uses import count_use
from starhex._games.silhouette.victory import Judge

ACTIVATED = Report("sil.activated", "SIL-7", "{ship} activates, with {n:action}.", "quiet")
LOCKED_DOWN = Report(
    "sil.locked-down", "SIL-7", "{ship} is locked down, and can do nothing.", "bad"
)


class Activate(UnitStep, frozen=True, tag="activate"):
    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        doings = unit.doings
        release(ref, unit)
        earned = 0 if doings.evading or unit.locked_by else unit.free_actions + doings.extras
        unit.actions = max(0, earned - unit.actions_lost)
        unit.actions_lost -= earned - unit.actions
        unit.shots, doings.activated = 0, True
        unit.at_top = unit.stays_at_top
        doings.band = "top" if unit.at_top else None
        tell(ref, LOCKED_DOWN if unit.locked_by else ACTIVATED, ship=unit, n=unit.actions)
        unit.notify(Gear.activated, ref)
        first = ref.kit.hooks.fold(Rule.before_acting, [], unit)
        ref.then(
            *first,
            Settle(),
            Act(unit.side, unit.id),
            firing.SmartFire(unit.id),
            EndActivation(unit.id),
        )


def release(ref: Ref, holder: Unit) -> None:
    """End whatever was to last until this unit's next activation."""
    for unit in ref.board.units.values():
        unit.conditions = [each for each in unit.conditions if each.until != holder.id]
        if unit.locked_by == holder.id:
            unit.locked_by = None
        for system in unit.systems():
            if system.locked_by == holder.id:
                system.locked_by = None


class Settle(Step, frozen=True, tag="settle"):
    """Whatever an action has changed, bring the rest of the board into line with it."""

    def run(self, ref: Ref) -> None:
        for unit in ref.board.units.values():
            for gear_id, system in unit.gear.items():
                if system.on and not (unit.flying and unit.works(unit.sheet.gear[gear_id])):
                    unit.sheet.gear[gear_id].switch(unit, ref, on=False)
        secrets.observe(ref)
        ref.then(*ref.kit.hooks.fold(Rule.after_acting, [], ref), Judge())


class EndActivation(UnitStep, frozen=True, tag="end-activation"):
    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        ref.then(Settle())
        for system in unit.gear.values():
            system.stunned = max(0, system.stunned - 1)
        # SIL-52: its squadrons follow it.
        ref.board.queue[:0] = [squadron.id for squadron in ref.board.squadrons(unit, "flying")]


def actions_on_offer(sight: Seen, unit: Unit) -> list[Choice]:
    if unit.locked_by or unit.doings.unconscious:
        return []
    announceable = helm_of(sight, unit).safe_bands if bands.at_rest(unit) else ()
    found = bands.offers(unit, announceable) + command.offers(sight, unit)
    if not unit.doings.evading:
        found += firing.offers(sight, unit)
    if unit.actions:
        for source in (autofire, ramming, sweeps, comms):
            found += source.offers(sight, unit)
    found = sight.kit.hooks.fold(Rule.offers, unit.fold(Gear.offers, found, sight), sight, unit)
    affordable = (choice for choice in found if choice.value.price <= unit.actions)
    return sorted(affordable, key=lambda choice: GROUPS.index(choice.group))


class Act(UnitQuestion, frozen=True, tag="act"):
    """An option is one step or one action. An answer may also be a path, with spaces between."""

    rule: ClassVar[str] = "SIL-7"

    def prompt(self, sight: Seen) -> str:
        unit = self.ship(sight)
        if not self._may_move(unit):
            return f"{unit.name}: act, or end the activation."
        return f"{unit.name}: move and act, in any order." if unit.actions else f"Move {unit.name}."

    def _may_move(self, unit: Unit) -> bool:
        return bool(unit.top) and not unit.doings.moved

    def choices(self, sight: Seen) -> list[Choice]:
        unit = self.ship(sight)
        if not unit.flying:
            return []
        found = actions_on_offer(sight, unit)
        if self._may_move(unit):
            helm = helm_of(sight, unit)
            found[:0] = plans.step_choices(helm, Course(start := helm.start))
            if not helm.may_stop(start) or helm.falls_short(start):
                return found
        label = "End the activation"
        if unit.actions and shield_of(unit).full:
            label = f"End, keeping {counted(unit.actions, 'action')} for the shield"
        return [*found, Choice(PASS, label)]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        return choices[-1] if choices[-1].id == PASS else choices[0]

    def read(self, sight: Seen, choices: Sequence[Choice], answer: str) -> Course | Action | None:
        first, *rest = answer.split() or [""]
        said = first == comms.MESSAGE
        if first in (*STEPS, STOP) and self._may_move(self.ship(sight)):
            return helm_of(sight, self.ship(sight)).plot([first, *rest])
        value: Action | None = super().read(sight, choices, comms.MESSAGE if said else answer)
        if not said:
            return value
        words = "".join(filter(str.isprintable, " ".join(rest)))
        if len(words) > comms.LONGEST_MESSAGE:
            raise IllegalAnswer(f"A message holds at most {comms.LONGEST_MESSAGE} characters.")
        return comms.Message(self.unit_id, words)

    def preview(self, sight: Seen, value: Course | Action) -> Preview | None:
        if isinstance(value, Course):
            return plans.step_preview(value)
        preview = value.preview(sight)
        if value.price:
            return preview
        preview = preview or Preview("")
        return structs.replace(preview, summary=f"{preview.summary} Takes no action.".lstrip())

    def barred(self, sight: Seen) -> list[Barred]:
        return firing.barred(sight, self.ship(sight))

    def facts(self, sight: Seen) -> list[Fact]:
        unit = self.ship(sight)
        extras, points = unit.doings.extras, command.points(sight, self.side)
        left = (
            f"{unit.actions}, each at -{extras}" if extras and unit.actions else str(unit.actions)
        )
        found = [Fact("Actions left", "evading" if unit.doings.evading else left, "SIL-11")]
        found += [] if unit.is_structure or bands.at_rest(unit) else [speed_band(unit)]
        found = sight.kit.hooks.fold(Rule.facts, found, unit)
        found += [Fact("Command points", str(points), "SIL-10")] if points else []
        return unit.fold(Gear.reserves, found)

    def plan(self, sight: Seen, steps: Sequence[str], onward: bool) -> Plan | None:
        unit = self.ship(sight)
        return plans.plan(helm_of(sight, unit), steps, onward) if self._may_move(unit) else None

    def answer(self, ref: Ref, value: Course | Action | None) -> None:
        unit = self.ship(ref)
        if value is None:
            if not unit.doings.moved:
                helm_of(ref, unit).finish(ref)
            return
        ref.then(Settle(), self)
        if isinstance(value, Course):
            helm_of(ref, unit).follow(ref, value)
        else:
            unit.actions -= value.price
            unit.doings.done.append(tag_of(type(value)))
            count_use(ref, unit, *value.gear_used(unit))
            ref.then(value)
