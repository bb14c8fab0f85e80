"""A scenario read against the packs: its priced forces, its problems and its kit."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import Problem, StarhexError, no_such
from starhex._core.hexes import hex_at
from starhex._core.hooks import Hooks
from starhex._core.options import Options, as_data
from starhex._core.scenario import (
    Enlisted,
    Entrant,
    Force,
    Hull,
    Muster,
    Pick,
    Scenario,
    Seat,
    Side,
)
from starhex._core.state import Link
from starhex._core.survey import Budget, Item, Survey
from starhex._games.silhouette.kit import Kit, Rule, Terrain, rule_types
from starhex._games.silhouette.setup.deployment import PLACEMENTS
from starhex._games.silhouette.setup.forces import (
    QUALITY,
    commission,
    crew_of,
    key_of,
    sheet_key,
)
from starhex._games.silhouette.ships.pilots import Crew, Pilot
from starhex._games.silhouette.ships.sheets import Blueprint, Sheet
from starhex._games.silhouette.ships.skills import QUALITIES
from starhex._games.silhouette.ships.threat import threat

MOST_SHIPS = 30  # a side


def own_threat(sheet: Sheet) -> Iterator[Item]:
    """A unit's Threat Value, less that of any squadrons."""
    return threat(sheet, commission("", "", "", Link("", sheet)).free_actions)


class Shipyard:
    """The blueprints in the packs, drawn up."""

    def __init__(self, catalogue: Catalogue, kinds: Iterable[type[Blueprint]]) -> None:
        self.catalogue = catalogue
        self.blueprints = [entry for kind in kinds for entry in catalogue.all(kind)]

    def sheet(self, name: str, crew: Crew = None) -> Entry[Sheet]:
        entry = find("ship", name, self.blueprints)
        if (sheet := entry.value.draw_up(self.catalogue, crew)) is None:
            raise StarhexError(f"{entry.name} has no ship yet.")
        return Entry(entry.id, entry.name, entry.pack, sheet)

    def sheets(self) -> list[Entry[Sheet]]:
        drawn = ((e, e.value.draw_up(self.catalogue)) for e in self.blueprints)
        return [Entry(e.id, e.name, e.pack, sheet) for e, sheet in drawn if sheet]

    def threat_value(self, sheet: Sheet) -> Budget:
        flights = (self.sheet(kind).value for kind in sheet.squadrons)
        carried = (Item(each.name, self.points(each), "SIL-45") for each in flights)
        return Budget("threat", "Threat Value", "SIL-45", (*own_threat(sheet), *carried))

    def points(self, sheet: Sheet) -> int:
        return self.threat_value(sheet).spent

    def survey(self, blueprint: Blueprint) -> Survey:
        survey, sheet = blueprint.survey(self.catalogue), blueprint.draw_up(self.catalogue)
        value = (self.threat_value(sheet),) if sheet else ()
        return Survey(survey.budgets + value, survey.breaches)

    def hull(self, entry: Entry[Sheet]) -> Hull:
        sheet = entry.value
        description, points = self.describe(sheet), self.points(sheet)
        return Hull(entry.id, entry.name, description, points, sheet.art, entry.pack)

    def describe(self, sheet: Sheet) -> str:
        arms = Counter(mount.weapon.name for mount in sheet.mounts)
        arms.update(self.sheet(kind).name for kind in sheet.squadrons)
        fit = [name if count == 1 else f"{name} (x{count})" for name, count in arms.items()]
        gear = [each.name for each in sheet.gear.values()][: sheet.perks]
        speed = f", top speed {sheet.modes[0].top}" if sheet.modes[0].top else ""
        ratings = f"Armour {sheet.sections[0].armour}{speed}"
        parts = (sheet.model.capitalize(), ratings, ", ".join(fit), ", ".join(gear))
        return " ".join(f"{part}." for part in parts if part)


class Roster:
    """Gathers every problem on the way, rather than stopping at the first."""

    def __init__(self, scenario: Scenario, yard: Shipyard) -> None:
        self.scenario = scenario
        self.yard = yard
        self.problems = scenario.problems()
        self.sheets: dict[str, Sheet] = {}
        self.options = Options(rule_types(), yard.catalogue)
        self.terrain = self._terrain()
        enlisted = [self._ships(side) for side in scenario.sides]
        needed = {sheet.requires: True for sheet in self.sheets.values() if sheet.requires}
        given = {name: numbers for name, numbers in scenario.options.items() if numbers}
        asked = structs.replace(scenario, options=scenario.options | needed | given)
        self.hooks = Hooks(self.options.in_force(asked, self.problems, self._checked))
        self.ships = enlisted
        self.placements = [p.pick for p in self.hooks.fold(Rule.placements, list(PLACEMENTS))]
        for side in scenario.sides:
            self.problems += [Problem(side.name, fault) for fault in self._faults(side)]
        self._check_the_ground()

    def muster(self) -> Muster:
        designs = [entry for entry in self.yard.sheets() if entry.value.kind != "squadron"]
        hulls = [self.yard.hull(entry) for entry in designs]
        free = [entry.id for entry in designs if entry.value.kind == "vehicle"]
        forces = [
            Force(
                ships, sum(s.points for s in ships), free, self.placements, MOST_SHIPS, False, False
            )
            for ships in self.ships
        ]
        hulls.sort(key=lambda hull: hull.points)
        switches, qualities = self.options.switches(self.scenario), (min(QUALITIES), max(QUALITIES))
        pilots = [Pick(e.id, e.name, e.value.description) for e in self.yard.catalogue.all(Pilot)]
        return Muster(forces, hulls, switches, qualities, self.problems, pilots)

    def kit(self) -> Kit:
        return Kit(self.scenario, [], self.sheets, self.terrain, as_data(self.hooks.units))

    def _checked(self, rule: Rule) -> Rule:
        rule.check(self.scenario)
        return rule

    def _terrain(self) -> dict[str, Terrain]:
        found, kinds = {}, self.yard.catalogue.all(Terrain)
        for number, feature in enumerate(self.scenario.terrain, 1):
            try:
                found[feature.kind] = find("terrain", feature.kind, kinds).value
            except StarhexError as error:
                self.problems.append(Problem(f"terrain {number}", str(error)))
        return found

    def _ships(self, side: Side) -> list[Enlisted]:
        ships = []
        for number, entrant in enumerate(side.ships, 1):
            try:
                ships.append(self._enlist(entrant))
            except StarhexError as error:
                self.problems.append(Problem(f"{side.name}, ship {number}", str(error)))
                ships.append(Enlisted(entrant.ship, entrant.name or entrant.ship, 0, []))
        return ships

    def _enlist(self, entrant: Entrant) -> Enlisted:
        design = self.yard.sheet(entrant.ship, crew_of(entrant))
        sheet = design.value
        if entrant.crewed_by and not sheet.pilot:
            raise StarhexError(f"{sheet.name} flies herself, and takes no pilot.")
        if sheet.kind == "squadron":
            raise StarhexError("A squadron comes with its carrier, and is not fielded alone.")
        if sheet.kind == "structure" and not entrant.at:
            raise StarhexError("A structure needs a hex: give it `at`.")
        self.sheets[key_of(entrant)] = sheet
        self.sheets |= {sheet_key(kind): self.yard.sheet(kind).value for kind in sheet.squadrons}
        seats = [Seat("Crew", {QUALITY: sheet.quality})] if sheet.quality and sheet.mounts else []
        return Enlisted(design.id, entrant.name or sheet.name, self.yard.points(sheet), seats)

    def _faults(self, side: Side) -> Iterable[str]:
        if side.placement not in (known := [pick.id for pick in self.placements]):
            yield no_such("placement", side.placement, known)
        if len(side.ships) > MOST_SHIPS:
            yield f"It fields at most {MOST_SHIPS}."
        if side.crews == "rolled":
            yield "Crews are chosen in this game, not rolled."

    def _check_the_ground(self) -> None:
        if self.problems:
            return
        solid = self.kit().solid
        if len(solid) == self.scenario.columns * self.scenario.rows:
            self.problems.append(Problem("terrain", "It leaves no hex to fly in."))
        for side in self.scenario.sides:
            for number, entrant in enumerate(side.ships, 1):
                grounded = self.sheets[key_of(entrant)].kind == "structure"
                if entrant.at and hex_at(*entrant.at) in solid and not grounded:
                    message = "Hex {},{} is solid ground.".format(*entrant.at)
                    self.problems.append(Problem(f"{side.name}, ship {number}", message))
