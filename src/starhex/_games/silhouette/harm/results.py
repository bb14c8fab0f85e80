"""What each result on the damage tables does, to the section that it falls on (SIL-46)."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from starhex._core.events import Report
from starhex._games.silhouette.harm import losses
from starhex._games.silhouette.harm.fates import destroy, retire, wreck
from starhex._games.silhouette.harm.hits import part_name
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Unit

Toll = Literal["light", "heavy", "compartment"]

UNHARMED = Report("sil.unharmed", "SIL-34", "{ship} has nothing there to lose.", "quiet")
SLOWED = Report(
    "sil.slowed", "SIL-37", "{ship} is down to {combat}/{top} MP, Manoeuvre {manoeuvre}.", "bad"
)
FIRE_CONTROL_LOST = Report(
    "sil.fire-control-lost", "SIL-36", "{ship}'s {part} loses its fire control.", "bad"
)
POWERLESS = Report("sil.powerless", "SIL-36", "{ship} loses power, and cannot move.", "grave")
EXPLODED = Report("sil.exploded", "SIL-36", "{ship}'s ammunition explodes.", "grave")
MAGAZINE_HIT = Report("sil.magazine-hit", "SIL-36", "{ship} can neither move nor fire.", "grave")
SHAKEN = Report("sil.shaken", "SIL-35", "{ship} is shaken, and loses its next action.", "bad")
KILLED = Report("sil.crew-lost", "SIL-35", "{ship} loses {lost} of its crew: {left} left.", "bad")
CREWLESS = Report("sil.crewless", "SIL-13", "{ship} has no crew left, and is out.", "grave")


class Blow(NamedTuple):
    unit: Unit
    section: int
    by: str | None

    @property
    def reaches_the_drive(self) -> bool:
        return self.section in (HULL, self.unit.sheet.drive)


Effect = Callable[[Ref, Blow], None]


def _nothing(ref: Ref, blow: Blow) -> None:
    tell(ref, UNHARMED, ship=blow.unit)


def _lose(ref: Ref, blow: Blow, kind: losses.Kind, count: int, penalty: int | None) -> None:
    loss = losses.Loss(blow.unit.id, blow.section, kind, penalty, count)
    if loss.candidates(blow.unit):
        losses.inflict(ref, loss, blow.by)
    else:
        _nothing(ref, blow)


def one_weapon(penalty: int | None) -> Effect:
    """With no penalty, it is destroyed."""
    return lambda ref, blow: _lose(ref, blow, "weapon", 1, penalty)


def all_weapons(ref: Ref, blow: Blow) -> None:
    _lose(ref, blow, "weapon", len(blow.unit.guns), 1)


def auxiliaries(penalty: int | None) -> Effect:
    return lambda ref, blow: _lose(ref, blow, "auxiliary", ref.die(6), penalty)


def fire_control(ref: Ref, blow: Blow) -> None:
    unit, section, _ = blow
    unit.sections[section].fire_control.destroyed = True
    tell(
        ref,
        FIRE_CONTROL_LOST,
        caption(unit, "Fire control hit"),
        ship=unit,
        part=part_name(unit, section),
    )


def ammunition(ref: Ref, blow: Blow) -> None:
    unit = blow.unit
    if blow.section != HULL:
        wreck(ref, unit, blow.section, "wrecked")
    elif ref.die(6) > 3:
        tell(ref, EXPLODED, ship=unit)
        destroy(ref, unit)
    else:
        unit.magazine_hit = True
        tell(ref, MAGAZINE_HIT, caption(unit, "Magazine hit"), ship=unit)


def slowed(*, points: int = 0, halved: bool = False, manoeuvre: int = 0) -> Effect:
    def effect(ref: Ref, blow: Blow) -> None:
        unit = blow.unit
        top = unit.rated
        if not blow.reaches_the_drive or unit.is_structure:
            _nothing(ref, blow)
            return
        unit.mp_lost[unit.mode] += top - top // 2 if halved else min(top, points)
        unit.manoeuvre_lost += manoeuvre
        tell(
            ref,
            SLOWED,
            caption(unit, "Drive hit"),
            ship=unit,
            combat=unit.combat,
            top=unit.top,
            manoeuvre=f"{unit.manoeuvre:+}" if unit.manoeuvre else 0,
        )

    return effect


def power_failure(ref: Ref, blow: Blow) -> None:
    if not blow.reaches_the_drive or blow.unit.is_structure:
        _nothing(ref, blow)
        return
    blow.unit.power_failed = True
    tell(ref, POWERLESS, caption(blow.unit, "Power failure"), ship=blow.unit)


def collapse(ref: Ref, blow: Blow) -> None:
    wreck(ref, blow.unit, blow.section, "collapsed")


def casualties(toll: Toll) -> Effect:
    def effect(ref: Ref, blow: Blow) -> None:
        unit = blow.unit
        if blow.section != HULL:
            _nothing(ref, blow)
        elif toll == "light":
            unit.actions_lost += 1
            tell(ref, SHAKEN, caption(unit, "Shaken"), ship=unit)
        elif not unit.fold(Gear.bears_toll, False, ref, toll):
            lost = max(1, unit.crew // 10 if toll == "heavy" else unit.crew * 3 // 4)
            unit.crew -= lost
            tell(ref, KILLED, caption(unit, "Crew hit"), ship=unit, lost=lost, left=unit.crew)
            if not unit.crew:
                retire(ref, unit, "out", CREWLESS)

    return effect
