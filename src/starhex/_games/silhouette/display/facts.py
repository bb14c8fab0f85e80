"""A unit's state, in a few words."""

from starhex._core.events import counted
from starhex._core.hexes import hex_name
from starhex._core.views import Fact
from starhex._games.silhouette.board import Contact, System, Unit
from starhex._games.silhouette.moving.bands import AIM, NAMES, attack_band
from starhex._games.silhouette.ships.sheets import HULL


def health(unit: Unit) -> int:
    """Per cent: a rough measure, since one good hit can end any ship."""
    if unit.status == "destroyed":
        return 0
    if unit.is_squadron:
        return 100 * unit.crew // unit.sheet.crew
    states = zip(unit.sections, unit.sheet.sections, strict=True)
    armour = [0 if now.lost else now.armour / part.armour for now, part in states]
    guns = [not gun.wrecked and not unit.magazine_hit for gun in unit.guns] or [True]
    top = unit.sheet.modes[unit.mode].top
    shares = armour[HULL], sum(armour) / len(armour), sum(guns) / len(guns)
    return round(25 * (sum(shares) + (min(1, unit.top / top) if top else armour[HULL])))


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
