"""The units of a scenario, as they begin the battle."""

from collections import Counter

from starhex._core.errors import StarhexError, no_such
from starhex._core.scenario import Entrant
from starhex._core.state import Link
from starhex._games.silhouette.board import Board, Intel
from starhex._games.silhouette.kit import Kit
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.pilots import Crew
from starhex._games.silhouette.ships.sheets import Sheet
from starhex._games.silhouette.ships.skills import QUALITIES
from starhex._games.silhouette.ships.state import Gun, Section, System, Unit

QUALITY = "quality"


def crew_of(entrant: Entrant) -> Crew:
    if entrant.crewed_by or (entrant.skill is None and not any(entrant.crew)):
        return entrant.crewed_by or None
    if len(entrant.crew) > 1:
        raise StarhexError("A crew is rated as a whole, so give one entry for it (SIL-6).")
    given = entrant.crew[0] if entrant.crew else {}
    for skill in given.keys() - {QUALITY}:
        raise StarhexError(no_such("skill", skill, [QUALITY]))
    quality = given.get(QUALITY, entrant.skill)
    if quality not in QUALITIES:
        raise StarhexError(f"Crew quality runs from 1, rookie, to 4, elite, not {quality} (SIL-6).")
    return quality


def sheet_key(design: str, crew: Crew = None) -> str:
    return f"{design}/{crew}" if crew else design


def key_of(entrant: Entrant) -> str:
    return sheet_key(entrant.ship, crew_of(entrant))


def commission(unit_id: str, name: str, side: str, design: Link[Sheet]) -> Unit:
    sheet = design.to
    unit = Unit(
        id=unit_id,
        name=name,
        side=side,
        design=design,
        crew=sheet.crew,
        sections=[Section(part.armour) for part in sheet.sections],
        guns=[Gun(ammunition=mount.weapon.ammunition) for mount in sheet.mounts],
        gear={gear_id: System() for gear_id in sheet.gear},
        mp_lost=[0] * len(sheet.modes),
    )
    unit.notify(Gear.equip)
    get_under_way(unit)
    return unit


def get_under_way(unit: Unit) -> None:
    unit.actions, unit.speed = unit.free_actions, unit.combat  # SIL-13 and SIL-25


def opening_board(kit: Kit) -> Board:
    units = []
    called = kit.scenario.roll_call(lambda _, entrant: kit.sheets[key_of(entrant)].name)
    for unit_id, name, side, entrant in called:
        carrier = commission(unit_id, name, side.id, kit.link(key_of(entrant)))
        units += [carrier, *squadrons_of(kit, carrier)]
    return Board({u.id: u for u in units}, {side.id: Intel() for side in kit.scenario.sides})


def squadrons_of(kit: Kit, carrier: Unit) -> list[Unit]:
    found, kinds, seen = [], carrier.sheet.squadrons, Counter[str]()
    for number, kind in enumerate(kinds, 1):
        design = kit.link(sheet_key(kind))
        seen[kind] += 1
        name = f"{carrier.name} {design.to.name}" + (
            f" {seen[kind]}" if kinds.count(kind) > 1 else ""
        )
        squadron = commission(f"{carrier.id}.{number}", name, carrier.side, design)
        squadron.status, squadron.carrier = "docked", carrier.id
        found.append(squadron)
    return found
