"""Editing a ship's record sheet."""

from collections.abc import Iterator
from functools import partial

from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.dials import Repairs, mend
from starhex._core.wear import DESTROYED, Dial, flag, stock
from starhex._games.silent_death.harm import lasting
from starhex._games.silent_death.harm.losses import destroy
from starhex._games.silent_death.refereeing import aftermath
from starhex._games.silent_death.refereeing.aftermath import Table
from starhex._games.silent_death.ships.state import Handicap, Ship, crew_title

_HEADINGS = {"track": "", "mount": "Weapons", "crew": "Crew"}


def powers(desk: Table, ship: Ship) -> Iterator[Power]:
    def then() -> None:
        is_holed = ship.xs_crossed >= ship.sheet.xs_to_destroy
        if is_holed or all(member.dead for member in ship.crew):
            destroy(desk, ship)
            aftermath.ship_gone(desk, ship)
        else:
            aftermath.ship_edited(desk, ship)

    if ship.status != "destroyed":
        dials, renew = partial(_dials, desk, ship), partial(refit, desk, ship)
        yield from Repairs(desk, ship, dials, _heading, renew, then).powers()


def refit(desk: Table, ship: Ship) -> None:
    mend(_dials(desk, ship))
    ship.handicap, ship.next_handicap = Handicap(), Handicap()
    ship.doings.announced = []  # those torpedoes are back in their racks
    for member in ship.crew:
        member.dazed = 0


def _dials(desk: Table, ship: Ship) -> Iterator[Dial]:
    """Those that outlast a battle, and then those that do not."""
    yield from (dial for dial in lasting.dials(desk.kit, ship) if dial.part != DESTROYED)
    for gear in ship.sheet.gear.units:
        if full := gear.new_gauge().left:
            part, gauge = f"gear/{gear.id}", gear.gauge(ship)
            yield stock(part, gear.name, gauge, "left", full, kind="ammunition")
    for number, member in enumerate(ship.crew):
        yield flag(
            f"crew/{number}", f"{crew_title(ship, number).capitalize()} dead", member, "dead"
        )


def _heading(dial: Dial) -> str:
    if dial.kind == "ammunition":
        return "Ammunition"
    return _HEADINGS.get(dial.part.partition("/")[0], "Systems")
