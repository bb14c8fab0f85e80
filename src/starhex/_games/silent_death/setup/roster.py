"""A scenario read against the packs: its priced forces, its problems and its kit."""

from collections import Counter
from functools import lru_cache

import msgspec

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import Problem, StarhexError, no_such
from starhex._core.hooks import Hooks
from starhex._core.options import Options, as_data
from starhex._core.scenario import Enlisted, Entrant, Force, Hull, Muster, Pick, Scenario, Side
from starhex._core.state import Link
from starhex._games.silent_death.board import room_on
from starhex._games.silent_death.kit import Kit, Rule, rule_types
from starhex._games.silent_death.setup.deployment import HIDDEN, PLACEMENTS
from starhex._games.silent_death.setup.forces import commission, seats, sheet_key
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.crews import NamedCrew, skills_of
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.sheets import Sheet, crew_skills, draw_up
from starhex._games.silent_death.ships.weapons import Warhead


class Roster:
    """Gathers every problem on the way, rather than stopping at the first."""

    def __init__(self, scenario: Scenario, catalogue: Catalogue) -> None:
        self.scenario = scenario
        self.catalogue = catalogue
        self.problems = scenario.problems()
        self.designs = catalogue.all(Design)
        self.blank = blank_sheets(catalogue)
        self.options = Options(rule_types(), catalogue)
        self.hooks = Hooks(
            self.options.in_force(scenario, self.problems, lambda r: r.stocked(scenario, catalogue))
        )
        if scenario.terrain:
            self.problems.append(Problem("terrain", "This game has none but its asteroids option."))
        self.sheets: dict[str, Sheet] = {}
        self.forces = [self._force(side) for side in scenario.sides]
        if all(force.automatic for force in self.forces):
            self.problems.append(Problem("sides", "At least one side needs a player."))
        room = room_on(scenario.grid)
        if sum(len(side.ships) for side in scenario.sides) > room:
            self.problems.append(Problem("sides", f"The map is too small: it holds {room} ships."))

    def muster(self) -> Muster:
        switches = self.options.switches(self.scenario)
        homes = {entry.id: entry.pack for entry in self.designs}
        hulls = [
            Hull(name, sheet.name, describe(sheet), sheet.bpv, sheet.art, homes[name])
            for name, sheet in sorted(self.blank.items(), key=lambda item: item[1].bpv)
        ]
        crews = [
            Pick(entry.id, entry.name, _describe_crew(skills_of(entry.value, self.catalogue)))
            for entry in self.catalogue.all(NamedCrew)
        ]
        levels = skills.LOWEST, skills.HIGHEST
        return Muster(self.forces, hulls, switches, levels, self.problems, crews)

    def kit(self) -> Kit:
        racks = {name: rack for sheet in self.sheets.values() for name, rack in sheet.racks.items()}
        sides = zip(self.scenario.sides, self.forces, strict=True)
        return Kit(
            scenario=self.scenario,
            automatic=[side.id for side, force in sides if force.automatic],
            sheets=self.sheets,
            warheads={name: varied(self.hooks, rack.warhead) for name, rack in racks.items()},
            rules=as_data(self.hooks.units),
        )

    def _force(self, side: Side) -> Force:
        hiding = [HIDDEN] if side.placement == HIDDEN.id or self._can_hide(side) else []
        open_force = Force([], 0, list(self.blank), [*PLACEMENTS, *hiding])
        force = self.hooks.fold(Rule.force, open_force, side, self.blank)
        if side.placement not in (placements := [pick.id for pick in force.placements]):
            self.problems.append(
                Problem(side.name, no_such("placement", side.placement, placements))
            )
        if len(side.ships) > force.most_ships:
            self.problems.append(Problem(side.name, f"It fields at most {force.most_ships}."))
        if force.automatic and side.crews == "rolled":
            self.problems.append(Problem(side.name, "Its crew is set by the rules, not rolled."))
        ships = []
        for number, entrant in enumerate(side.ships, 1):
            try:
                ships.append(self._enlist(side, entrant, force))
            except StarhexError as error:
                self.problems.append(Problem(f"{side.name}, ship {number}", str(error)))
                ships.append(Enlisted(entrant.ship, entrant.name or entrant.ship, 0, []))
        return msgspec.structs.replace(force, ships=ships, points=sum(s.points for s in ships))

    def _can_hide(self, side: Side) -> bool:
        fielded = {entrant.ship.casefold() for entrant in side.ships}
        hiders = (entry for entry in self.designs if self.blank[entry.id].can_hide)
        return any(fielded & {entry.id, entry.name.casefold()} for entry in hiders)

    def _enlist(self, side: Side, entrant: Entrant, force: Force) -> Enlisted:
        design = find("ship", entrant.ship, self.designs)
        if design.id not in force.hulls:
            allowed = ", ".join(force.hulls)
            raise StarhexError(f"This side cannot field a {design.name}. Choose from: {allowed}.")
        key, sheet = sheet_key(side, entrant), self.blank[design.id]
        if entrant.crewed_by:
            crew = crew_skills(entrant.crewed_by, self.catalogue)
            sheet = msgspec.structs.replace(sheet, skills=crew)
        self.sheets[key] = sheet = self.hooks.fold(Rule.sheet, sheet, side)
        ship = self.hooks.fold(Rule.equip, commission("", "", side, entrant, Link(key, sheet)))
        return Enlisted(design.id, entrant.name or sheet.name, ship.tpv, seats(ship))


@lru_cache(maxsize=4)  # every scenario asks
def blank_sheets(catalogue: Catalogue) -> dict[str, Sheet]:
    return {entry.id: draw_up(entry.value, catalogue) for entry in catalogue.all(Design)}


def varied(hooks: Hooks[Rule], warhead: Warhead) -> Warhead:
    return hooks.fold(Rule.warhead, warhead) if warhead.variants else warhead


def _describe_crew(levels: dict[str, int]) -> str:
    return ", ".join(f"{skill} {level}" for skill, level in levels.items())


def describe(sheet: Sheet) -> str:
    arms = Counter(mount.name for mount in sheet.mounts)
    fit = [name if count == 1 else f"{name} (x{count})" for name, count in arms.items()]
    fit += [f"{rack.count} {rack.warhead.name}" for rack in sheet.racks.values()]
    fit += [each.name for each in sheet.gear.units]
    ratings = f"Drive {sheet.drive}, DV {sheet.dv}, DR {sheet.tracks[0].dr[0]}"
    return f"{sheet.tons}-ton {sheet.kind}, crew {sheet.crew}. {ratings}. {', '.join(fit)}."
