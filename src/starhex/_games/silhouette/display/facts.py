"""A unit's state, in a few words."""

from collections.abc import Iterable
from math import prod
from statistics import fmean

from starhex._core.events import counted
from starhex._core.hexes import hex_name
from starhex._core.views import Fact
from starhex._games.silhouette.board import Contact
from starhex._games.silhouette.moving.bands import AIM, NAMES, attack_band
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import System, Unit


def health(unit: Unit) -> int:
    """Per cent: a rough measure, since one good hit can end any ship."""
    if unit.status == "destroyed":
        return 0
    if unit.is_squadron:
        return 100 * unit.crew // unit.sheet.crew
    top = unit.rated + unit.mp_lost[unit.mode]
    faculties = (
        _share(not section.lost for section in unit.sections),
        _share(not (gun.wrecked or unit.magazine_hit) for gun in unit.guns),
        _share(not (system.wrecked or system.penalty) for system in unit.systems()),
        min(1, unit.top / top) if top else 1,
    )
    hull = unit.hull.armour / unit.sheet.sections[HULL].armour
    # The loss of any one faculty halves what is left.
    return round(100 * hull * prod((1 + share) / 2 for share in faculties))


def _share(sound: Iterable[bool]) -> float:
    return fmean(list(sound) or [True])


def speed_band(unit: Unit) -> Fact:
    doings = unit.doings
    if not unit.top:
        return Fact("Speed band", "cannot move", "SIL-37")
    if not (doings.band or doings.leg):
        return Fact("Speed band", "Top speed" if unit.at_top else "not yet set", "SIL-14")
    band = attack_band(unit)
    return Fact("Speed band", f"{NAMES[band]}, attacks {AIM[band]:+}", "SIL-14")


def last_seen(contact: Contact) -> str:
    return f"Last seen in {hex_name(contact.last.at)}, in round {max(1, contact.round)}"


def trouble(system: System) -> str:
    if system.wrecked:
        return "destroyed"
    if system.locked_by:
        return "locked down"
    if system.stunned:
        return f"off for {counted(system.stunned, 'round')}"
    return str(system.penalty or "")


def timer(system: System) -> str:
    if system.wait > 1:
        return f"ready in {system.wait} rounds"
    return "ready next round" if system.wait else ""
