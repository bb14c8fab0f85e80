"""A unit's record sheet, as it stands."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from starhex._core.events import counted
from starhex._core.views import Diagram, Fact, Facts, Part, RecordSheet, Row, Table
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.attacks.batteries import weapon_of
from starhex._games.silhouette.board import Contact
from starhex._games.silhouette.display.facts import health, last_seen, speed_band, timer, trouble
from starhex._games.silhouette.harm.damage import armour, shield_of
from starhex._games.silhouette.harm.hits import LIGHT, SEVERITIES
from starhex._games.silhouette.kit import Kit, Rule, Seen
from starhex._games.silhouette.moving.bands import speed_modifier
from starhex._games.silhouette.sensing.detection import detection
from starhex._games.silhouette.sensing.jamming import jamming
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.skills import QUALITIES
from starhex._games.silhouette.ships.state import Status, Unit

_FATES: dict[Status, str] = {
    "waiting": "Yet to be placed",
    "flying": "",
    "docked": "Docked",
    "destroyed": "Destroyed",
    "left": "Left the battle",
    "out": "Out of the fight",
}


class Surroundings(NamedTuple):
    """All that a sheet takes from the rest of the board. An enemy is not shown the last two."""

    detection: int
    jamming: int | None = None
    command_points: int | None = None


def record_sheet(sight: Seen, unit: Unit) -> RecordSheet:
    around, is_privy = Surroundings(detection(sight, unit)), sight.is_privy_to(unit.side)
    if is_privy:
        jam = jamming(sight, unit) if unit.flying else None
        around = Surroundings(around.detection, jam, command.points(sight, unit.side))
    return sight.kit.sketchbook.drawn((unit.id, is_privy), partial(_draw, sight.kit), unit, around)


def _draw(kit: Kit, unit: Unit, around: Surroundings) -> RecordSheet:
    sheet = unit.sheet
    crew = f", {QUALITIES[sheet.quality].name.lower()} crew" if sheet.quality else ""
    crew = f", flown by {sheet.pilot}" if sheet.pilot else crew
    tables = (_weapons(unit), _gear(unit), _skills(unit))
    return RecordSheet(
        piece=unit.id,
        side=unit.side,
        name=unit.name,
        subtitle=sheet.model.capitalize() + (crew if sheet.kind == "vehicle" else ""),
        art=unit.art,
        health=health(unit),
        fate=_FATES[unit.status],
        alerts=tuple(_alerts(unit, around)) if unit.flying else (),
        blocks=(
            _diagram(unit),
            Facts(tuple(_facts(kit, unit, around))),
            *(table for table in tables if table.rows),
        ),
        carrier=unit.carrier,
    )


def last_known(unit_id: str, contact: Contact) -> RecordSheet:
    """Of an enemy that has slipped out of sight, only the name and the shape."""
    return RecordSheet(
        piece=unit_id,
        side=contact.side,
        name=contact.name,
        subtitle=last_seen(contact),
        art=contact.art,
        health=None,
        fate="Contact lost",
        alerts=(),
        blocks=(),
    )


def _alerts(unit: Unit, around: Surroundings) -> Iterator[str]:
    if unit.locked_by:
        yield "Locked down"
    if unit.stalled:
        yield "Stalled"
    if unit.doings.unconscious:
        yield "Unconscious"
    if unit.magazine_hit:
        yield "Can neither move nor fire"
    if unit.actions_lost:
        yield f"Loses {counted(unit.actions_lost, 'action')}"
    if around.jamming is not None:
        yield f"Jammed by ECM {around.jamming}"
    for condition in unit.conditions:
        yield f"{condition.label} {f'{condition.value:+}' if condition.value else '+1 die'}"
    yield from map(str, unit.edicts)


def _diagram(unit: Unit) -> Diagram:
    shield, parts = shield_of(unit).free, []
    for number, (now, part) in enumerate(zip(unit.sections, unit.sheet.sections, strict=True)):
        against = armour(unit, number, shield)
        thresholds = tuple(against * severity for severity in range(LIGHT, len(SEVERITIES)))
        lost = bool(now.lost) or (number == HULL and unit.status == "destroyed")
        faults = () if lost else tuple(_faults(unit, number))
        parts.append(Part(part.name, part.place, now.armour, part.armour, thresholds, faults, lost))
    note = f"The shield's +{shield} is counted in these." if shield else ""
    return Diagram(tuple(parts), SEVERITIES[LIGHT:], "SIL-33", note)


def _faults(unit: Unit, number: int) -> Iterator[str]:
    sheet, section = unit.sheet, unit.sections[number]
    systems = [
        ("Fire control", section.fire_control),
        ("Sensors", section.sensors),
        ("Comms", section.comms),
        *(
            (m.name, gun)
            for m, gun in zip(sheet.mounts, unit.guns, strict=True)
            if m.section == number
        ),
        *((gear.name, gear.system(unit)) for gear in sheet.gear.values() if gear.section == number),
    ]
    yield from (f"{name} {fault}" for name, system in systems if (fault := trouble(system)))
    if number == sheet.drive:
        if unit.power_failed:
            yield "Power failure"
        if unit.mp_lost[unit.mode]:
            yield f"MP -{unit.mp_lost[unit.mode]}"
        if unit.manoeuvre_lost:
            yield f"Manoeuvre -{unit.manoeuvre_lost}"


def _facts(kit: Kit, unit: Unit, around: Surroundings) -> Iterator[Fact]:
    sheet, shield = unit.sheet, shield_of(unit)
    if unit.is_structure and not unit.guns:
        return
    if unit.is_squadron:
        yield Fact("Craft", f"{unit.crew} of {sheet.crew}", "SIL-52")
    elif sheet.crew > 1:
        yield Fact("Crew", f"{unit.crew} of {sheet.crew}", "SIL-11")
    yield Fact("Actions", f"{unit.actions} unspent; {unit.free_actions} a round", "SIL-11")
    if not unit.is_structure:
        mode = f" ({unit.form.name})" if len(sheet.modes) > 1 else ""
        yield Fact("MP", f"{unit.combat} combat, {unit.top} top{mode}", "SIL-14")
        yield speed_band(unit)
        yield from kit.hooks.fold(Rule.facts, [], unit)
        moved = counted(unit.speed, "hex", "hexes")
        yield Fact("Last move", f"{moved}, defence {speed_modifier(unit.speed):+}", "SIL-25")
        yield Fact("Manoeuvre", f"{unit.manoeuvre:+}", "SIL-23")
    if shield.full:
        yield Fact("Shield", f"+{shield.free}, or +{shield.full} for an action", "SIL-42")
    yield Fact("Detection", f"{around.detection}, to {sheet.sensor_range} hexes", "SIL-39")
    if sheet.stealth:
        yield Fact("Stealth", str(sheet.stealth), "SIL-39")
    if around.command_points is not None and not unit.is_squadron:
        yield Fact("Command points", str(around.command_points), "SIL-10")
    yield from unit.fold(Gear.reserves, [])


def _weapons(unit: Unit) -> Table:
    rows = []
    for number, (mount, gun) in enumerate(zip(unit.sheet.mounts, unit.guns, strict=True)):
        weapon = weapon_of(unit, number)
        ammunition = "" if gun.ammunition is None else f"{gun.ammunition} left"
        state = ("fired" if gun.fired else "", trouble(gun), timer(gun), ammunition)
        damage = f"{weapon.dm}+{weapon.rof}" if weapon.rof else str(weapon.dm or "")
        notes = ", ".join(filter(None, (*state, *weapon.traits)))
        cells = (mount.name, damage, str(weapon.br), f"{weapon.accuracy:+}", weapon.arc, notes)
        rows.append(Row(cells, struck=not unit.can_use(number)))
    return Table(("Weapon", "DM", "BR", "Acc", "Arc", "Notes"), tuple(rows))


def _gear(unit: Unit) -> Table:
    rows = []
    for gear in unit.sheet.gear.values():
        if gear.listed:
            system, works = gear.system(unit), unit.works(gear)
            state = (trouble(system), gear.status(unit) if works else "", timer(system))
            cells = gear.name, ", ".join(filter(None, state))
            rows.append(Row(cells, struck=not works, rule=gear.rule))
    return Table(("Perk or module", "State"), tuple(rows))


def _skills(unit: Unit) -> Table:
    rows = (
        Row((name.replace("_", " ").capitalize(), str(skill.dice), f"{skill.bonus:+}"))
        for name, skill in unit.sheet.skills.items()
        if skill.dice and unit.guns
    )
    return Table(("Skill", "Dice", "Bonus"), tuple(rows))
