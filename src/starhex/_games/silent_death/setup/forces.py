"""The ships of a scenario, named and crewed as they begin the battle."""

from starhex._core.errors import StarhexError, no_such
from starhex._core.scenario import Entrant, Seat, Side
from starhex._core.state import Link
from starhex._games.silent_death.board import Board
from starhex._games.silent_death.kit import Kit, Rule
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.state import Crew, Damage, MountState, Ship, crew_title


def sheet_key(side: Side, entrant: Entrant) -> str:
    return "/".join(filter(None, (side.id, entrant.ship, entrant.crewed_by)))


def opening_board(kit: Kit) -> Board:
    ships = {}
    called = kit.scenario.roll_call(lambda side, entrant: kit.sheets[sheet_key(side, entrant)].name)
    for ship_id, name, side, entrant in called:
        ship = commission(ship_id, name, side, entrant, kit.link(sheet_key(side, entrant)))
        ships[ship_id] = kit.hooks.fold(Rule.equip, ship)
    return Board(ships)


def commission(ship_id: str, name: str, side: Side, entrant: Entrant, design: Link[Sheet]) -> Ship:
    sheet = design.to
    if len(entrant.crew) > sheet.crew:
        raise StarhexError(f"A {sheet.name} has a crew of {sheet.crew}, not {len(entrant.crew)}.")
    return Ship(
        id=ship_id,
        name=name,
        side=side.id,
        design=design,
        crew=[_crew(side, entrant, sheet, member) for member in range(sheet.crew)],
        mounts=[MountState(mount.ammunition) for mount in sheet.mounts],
        torpedoes={name: rack.count for name, rack in sheet.racks.items()},
        damage=[Damage() for _ in sheet.tracks],
        gauges={each.id: each.new_gauge() for each in sheet.gear.units},
    )


def _skills(member: int) -> tuple[str, ...]:
    return ("piloting", "gunnery") if member == PILOT else ("gunnery",)


def _crew(side: Side, entrant: Entrant, sheet: Sheet, member: int) -> Crew:
    """A crew that is yet to be rolled is priced as average."""
    chosen = side.crews == "chosen"
    given = entrant.crew[member] if chosen and member < len(entrant.crew) else {}
    levels = dict.fromkeys(_skills(member), skills.AVERAGE)
    if chosen and entrant.skill is not None:
        levels = dict.fromkeys(levels, entrant.skill)
    elif chosen and sheet.skills:
        levels = {skill: sheet.skills[skill] for skill in levels}
    levels |= given
    for skill, level in levels.items():
        if skill not in _skills(member):
            raise StarhexError(f"Crew member {member}: {no_such('skill', skill, _skills(member))}")
        if not skills.LOWEST <= level <= skills.HIGHEST:
            limits = f"{skills.LOWEST} to {skills.HIGHEST}"
            raise StarhexError(f"{skill.capitalize()} runs from {limits}, not {level} (SD-1).")
    return Crew(levels.get("piloting", 0), levels["gunnery"])


def seats(ship: Ship) -> list[Seat]:
    seats = []
    for number, member in enumerate(ship.crew):
        levels = {skill: getattr(member, skill) for skill in _skills(number)}
        seats.append(Seat(crew_title(ship, number).capitalize(), levels))
    return seats
