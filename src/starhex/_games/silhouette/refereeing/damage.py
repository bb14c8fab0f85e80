"""Editing a unit's record sheet."""

from collections.abc import Iterator
from functools import partial

from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.dials import Repairs, mend
from starhex._core.wear import Dial, stock
from starhex._games.silhouette.harm import lasting
from starhex._games.silhouette.refereeing import aftermath
from starhex._games.silhouette.refereeing.aftermath import Table
from starhex._games.silhouette.ships.state import Unit

_HEADINGS = {
    "section": "Fire control, sensors and comms",
    "weapon": "Weapons",
    "gear": "Perks and modules",
    "uses": "Perks and modules",
}


def powers(desk: Table, unit: Unit) -> Iterator[Power]:
    def then() -> None:
        for section in unit.sections:
            section.armour = 0 if section.lost == "wrecked" else max(1, section.armour)
        aftermath.settle(desk, edited=unit)

    if unit.status != "destroyed":
        dials, renew = partial(_dials, unit), partial(refit, unit)
        yield from Repairs(desk, unit, dials, _heading, renew, then).powers()


def refit(unit: Unit) -> None:
    unit.actions_lost = 0
    for gear in unit.sheet.gear.values():
        if gear.system(unit).wrecked:
            gear.repaired(unit)
    mend(_dials(unit))
    for system in unit.systems():
        system.stunned = 0


def _dials(unit: Unit) -> Iterator[Dial]:
    yield from lasting.own_dials(unit)
    if (full := unit.sheet.crew) > 1:
        yield stock("crew", "Craft" if unit.is_squadron else "Crew", unit, "crew", full, least=1)


def _heading(dial: Dial) -> str:
    family, last = dial.part.partition("/")[0], dial.part.rpartition("/")[2]
    if dial.kind == "ammunition":
        return "Ammunition"
    if family == "section" and last in ("wrecked", "collapsed"):
        return "Lost sections"
    return "" if last == "armour" else _HEADINGS.get(family, "Drive and crew")
