"""SIL-33, SIL-42 and SIL-46: where a hit lands, and how it compares with the armour there."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import ClassVar, NamedTuple

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._core.views import Order
from starhex._games.silhouette import orders
from starhex._games.silhouette.harm.fates import destroy, wreck
from starhex._games.silhouette.harm.hits import (
    HEAVY,
    NO_EFFECT,
    OVERKILL,
    SEVERITIES,
    Hit,
    part_name,
)
from starhex._games.silhouette.harm.systems import RollSystems
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit, side_of
from starhex._games.silhouette.uses import count_changes

STRUCK = Report(
    "sil.struck",
    "SIL-33",
    "{ship}'s {part} takes {damage} against armour {armour}{working}: {severity}.",
)
SHIELDED = Report(
    "sil.shielded",
    "SIL-42",
    "{ship} spends an action on the full shield, for armour {armour}: {severity}.",
    "good",
)
WORN = Report("sil.armour-lost", "SIL-33", "{ship}'s {part} is down to armour {armour}.", "bad")
THINNED = Report(
    "sil.craft-lost", "SIL-52", "{ship} loses {lost} craft, and has {left} left.", "bad"
)


class Shield(NamedTuple):
    """What it adds to armour for nothing, and for an action."""

    free: int = 0
    full: int = 0


def shield_of(unit: Unit) -> Shield:
    return unit.fold(Gear.shield, Shield())


def armour(unit: Unit, section: int, shield: int, hit: Hit | None = None) -> int:
    total = unit.sections[section].armour + shield
    if hit and hit.heat:
        total += unit.sheet.heat_resistance
    return (total + 1) // 2 if hit and hit.piercing else total


def _working(unit: Unit, section: int, shield: int, hit: Hit) -> str:
    """How `armour` comes about, when it is not just the number on the record sheet."""
    extras = {"shield": shield, "heat resistance": unit.sheet.heat_resistance if hit.heat else 0}
    words = "".join(f" + {name} {value}" for name, value in extras.items() if value)
    words += ", halved" if hit.piercing else ""
    return f" ({unit.sections[section].armour}{words})" if words else ""


def severity_of(damage: int, against: int) -> int:
    return min(OVERKILL, damage // max(1, against))


def section_struck(unit: Unit, face: int) -> list[int]:
    """The sections, all as likely, that a face of the die can mean."""
    drive = unit.sheet.drive
    standing = [n for n, section in enumerate(unit.sections) if not section.lost]
    if face == 6:
        return [n for n in standing if n not in (HULL, drive)] or [HULL]
    return [drive] if face == 5 and drive in standing else [HULL]


def _aimed_at(unit: Unit, hit: Hit) -> int | None:
    """The section that is struck with no die, if there is one."""
    if len(unit.sections) == 1:
        return HULL
    return None if hit.section is None or unit.sections[hit.section].lost else hit.section


def severity_chances(unit: Unit, hit: Hit, spread: Mapping[int, Fraction]) -> list[Fraction]:
    """From the chance of each amount of damage. A spare action is taken to go on the shield."""
    shield = shield_of(unit)
    best = shield.full if unit.actions else shield.free
    aimed = _aimed_at(unit, hit)
    faces = [[aimed]] if aimed is not None else [section_struck(unit, n) for n in range(1, 7)]
    # Counted in whole numbers, which are far quicker than fractions.
    parts = lcm(*map(len, faces))
    whole = lcm(*(chance.denominator for chance in spread.values()))
    armours: Counter[int] = Counter()
    for sections in faces:
        for section in sections:
            armours[armour(unit, section, best, hit)] += parts // len(sections)
    found = [0] * len(SEVERITIES)
    for damage, chance in spread.items():
        ways = chance.numerator * whole // chance.denominator
        for against, share in armours.items():
            found[severity_of(damage, against)] += share * ways
    return [Fraction(ways, whole * armours.total()) for ways in found]


def _credited(hit: Hit) -> str | None:
    """The side whose weapon it was, unless it was an accident."""
    return side_of(hit.by) if hit.by and hit.weapon else None


def _land(ref: Ref, hit: Hit, damage: int, severity: int) -> None:
    """The shield has done all that it will."""
    unit = ref.board.units[hit.target]
    if severity < severity_of(damage, armour(unit, hit.section or HULL, 0, hit)):
        count_changes(ref, unit, Gear.shield, Shield())
    if severity:
        ref.then(Harm(hit, severity))


class Strike(Step, frozen=True, tag="strike"):
    hit: Hit
    damage: int

    def run(self, ref: Ref) -> None:
        unit = ref.board.units[self.hit.target]
        if not unit.flying:
            return
        if side := _credited(self.hit):
            ref.books.hit(side, self.hit.weapon, unit.side)
        if (section := _aimed_at(unit, self.hit)) is None:
            section = ref.pick(section_struck(unit, ref.die(6)))
        hit, shield = structs.replace(self.hit, section=section), shield_of(unit)
        against, at_best = (armour(unit, section, each, hit) for each in shield)
        severity = severity_of(self.damage, against)
        cues = [caption(unit, "No effect")] if severity == NO_EFFECT else []
        tell(
            ref,
            STRUCK,
            *cues,
            ship=unit,
            damage=self.damage,
            armour=against,
            working=_working(unit, section, shield.free, hit),
            part=part_name(unit, section),
            severity=SEVERITIES[severity],
        )
        if unit.actions and severity_of(self.damage, at_best) < severity:
            ref.then(RaiseShield(unit.side, unit.id, hit, severity, self.damage, at_best))
        else:
            _land(ref, hit, self.damage, severity)


class RaiseShield(UnitQuestion, frozen=True, tag="raise-shield"):
    rule: ClassVar[str] = "SIL-42"
    order: ClassVar[Order | None] = orders.SHIELDS

    hit: Hit
    severity: int
    damage: int
    armour: int  # with the full shield

    def prompt(self, sight: Seen) -> str:
        unit = self.ship(sight)
        return f"Spend one of {unit.name}'s actions ({unit.actions} left) on the full shield?"

    def choices(self, sight: Seen) -> list[Choice]:
        lessened = SEVERITIES[severity_of(self.damage, self.armour)]
        return [
            Choice("shield", f"Full shield: {lessened}", True),
            Choice(PASS, f"Keep the action: {SEVERITIES[self.severity]}", False),
        ]

    def answer(self, ref: Ref, raised: bool) -> None:
        unit, severity = self.ship(ref), self.severity
        if raised:
            unit.actions -= 1
            severity = severity_of(self.damage, self.armour)
            cue, word = caption(unit, "Shield"), SEVERITIES[severity]
            tell(ref, SHIELDED, cue, ship=unit, armour=self.armour, severity=word)
        _land(ref, self.hit, self.damage, severity)


class Harm(Step, frozen=True, tag="harm"):
    hit: Hit
    severity: int

    def run(self, ref: Ref) -> None:
        hit, unit = self.hit, ref.board.units[self.hit.target]
        number = hit.section or HULL
        section = unit.sections[number]
        if not unit.flying or section.lost:
            return
        levels = min(unit.crew, self.severity) if unit.is_squadron else self.severity
        if side := _credited(hit):
            ref.books.damaged(side, hit.weapon, unit.side, levels)
        if unit.is_squadron:
            self._thin(ref, unit, levels)
            return
        section.armour = 0 if self.severity == OVERKILL else max(0, section.armour - self.severity)
        if not section.armour:
            wreck(ref, unit, number, "wrecked")
            return
        cue = caption(unit, f"{SEVERITIES[self.severity].capitalize()} damage")
        tell(ref, WORN, cue, ship=unit, part=part_name(unit, number), armour=section.armour)
        ref.then(*[RollSystems(hit, self.severity == HEAVY)] * (2 if hit.haywire else 1))

    def _thin(self, ref: Ref, unit: Unit, lost: int) -> None:
        unit.crew -= lost
        if unit.crew:
            tell(ref, THINNED, caption(unit, f"{lost} down"), ship=unit, lost=lost, left=unit.crew)
        else:
            destroy(ref, unit)
