"""A scenario read against the packs: its priced forces, its problems and its kit."""

from collections.abc import Iterable

from msgspec import structs

from starhex._core.catalogue import Catalogue, find
from starhex._core.errors import Problem, StarhexError, no_such
from starhex._core.hexes import hex_at
from starhex._core.hooks import Hooks
from starhex._core.options import Options, as_data
from starhex._core.scenario import Enlisted, Entrant, Force, Muster, Pick, Scenario, Seat, Side
from starhex._games.silhouette.kit import Kit, Rule, Terrain, rule_types
from starhex._games.silhouette.setup.deployment import PLACEMENTS
from starhex._games.silhouette.setup.designs import designs_in
from starhex._games.silhouette.setup.forces import QUALITY, crew_of, key_of, sheet_key
from starhex._games.silhouette.ships.pilots import Pilot
from starhex._games.silhouette.ships.sheets import Sheet
from starhex._games.silhouette.ships.skills import QUALITIES

MOST_SHIPS = 30  # a side


class Roster:
    """Gathers every problem on the way, rather than stopping at the first."""

    def __init__(self, scenario: Scenario, catalogue: Catalogue) -> None:
        self.scenario = scenario
        self.designs = designs_in(catalogue)
        self.problems = scenario.problems()
        self.sheets: dict[str, Sheet] = {}
        self.options = Options(rule_types(), catalogue)
        self.terrain = self._terrain()
        self.ships = [self._ships(side) for side in scenario.sides]
        needed = {sheet.requires: True for sheet in self.sheets.values() if sheet.requires}
        given = {name: numbers for name, numbers in scenario.options.items() if numbers}
        asked = structs.replace(scenario, options=scenario.options | needed | given)
        self.hooks = Hooks(self.options.in_force(asked, self.problems, self._checked))
        self.placements = [p.pick for p in self.hooks.fold(Rule.placements, list(PLACEMENTS))]
        for side in scenario.sides:
            self.problems += [Problem(side.name, fault) for fault in self._faults(side)]
        self._check_the_ground()

    def muster(self) -> Muster:
        free = [entry.id for entry in self.designs.sheets if entry.value.kind == "vehicle"]
        forces = [
            Force(
                ships, sum(s.points for s in ships), free, self.placements, MOST_SHIPS, False, False
            )
            for ships in self.ships
        ]
        switches, qualities = self.options.switches(self.scenario), (min(QUALITIES), max(QUALITIES))
        pilots = [
            Pick(e.id, e.name, e.value.description) for e in self.designs.catalogue.all(Pilot)
        ]
        return Muster(forces, [*self.designs.hulls], switches, qualities, self.problems, pilots)

    def kit(self) -> Kit:
        return Kit(self.scenario, [], self.sheets, self.terrain, as_data(self.hooks.units))

    def _checked(self, rule: Rule) -> Rule:
        rule.check(self.scenario)
        return rule

    def _terrain(self) -> dict[str, Terrain]:
        found, kinds = {}, self.designs.catalogue.all(Terrain)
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
        design = self.designs.sheet(entrant.ship, crew_of(entrant))
        sheet = design.value
        if entrant.crewed_by and not sheet.pilot:
            raise StarhexError(f"{sheet.name} flies herself, and takes no pilot.")
        if sheet.kind == "squadron":
            raise StarhexError("A squadron comes with its carrier, and is not fielded alone.")
        if sheet.kind == "structure" and not entrant.at:
            raise StarhexError("A structure needs a hex: give it `at`.")
        self.sheets[key_of(entrant)] = sheet
        self.sheets |= {sheet_key(kind): self.designs.sheet(kind).value for kind in sheet.squadrons}
        seats = [Seat("Crew", {QUALITY: sheet.quality})] if sheet.quality and sheet.mounts else []
        return Enlisted(design.id, entrant.name or sheet.name, self.designs.points(sheet), seats)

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
