"""The blueprints in the packs: drawn up, priced and described."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.scenario import Hull
from starhex._core.state import Link
from starhex._core.survey import Budget, Item, Survey
from starhex._games.silhouette.kit import rule_types
from starhex._games.silhouette.setup.forces import commission
from starhex._games.silhouette.ships.pilots import Crew
from starhex._games.silhouette.ships.sheets import Blueprint, Sheet
from starhex._games.silhouette.ships.threat import threat
from starhex._games.silhouette.ships.vehicles import Vehicle


def own_threat(sheet: Sheet) -> Iterator[Item]:
    """A unit's Threat Value, less that of any squadrons."""
    return threat(sheet, commission("", "", "", Link("", sheet)).free_actions)


class Designs:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        added = (kind for rule in rule_types().values() for kind in rule.shelves.values())
        kinds: list[type[Blueprint]] = [Vehicle, *(k for k in added if issubclass(k, Blueprint))]
        self.blueprints = [entry for kind in kinds for entry in catalogue.all(kind)]

    def sheet(self, name: str, crew: Crew = None) -> Entry[Sheet]:
        entry = find("ship", name, self.blueprints)
        if (sheet := entry.value.draw_up(self.catalogue, crew)) is None:
            raise StarhexError(f"{entry.name} has no ship yet.")
        return Entry(entry.id, entry.name, entry.pack, sheet)

    @cached_property
    def sheets(self) -> list[Entry[Sheet]]:
        drawn = ((e, e.value.draw_up(self.catalogue)) for e in self.blueprints)
        return [Entry(e.id, e.name, e.pack, sheet) for e, sheet in drawn if sheet]

    @cached_property
    def fieldable(self) -> list[Entry[Sheet]]:
        """A squadron comes only with its carrier."""
        return [entry for entry in self.sheets if entry.value.kind != "squadron"]

    @cached_property
    def hulls(self) -> list[Hull]:
        """Those that can be fielded, cheapest first."""
        return sorted(map(self.hull, self.fieldable), key=lambda hull: hull.points)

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
        gear = [each.name for each in sheet.gear.values()][: sheet.perk_count]
        speed = f", top speed {sheet.modes[0].top}" if sheet.modes[0].top else ""
        ratings = f"Armour {sheet.sections[0].armour}{speed}"
        parts = (sheet.model.capitalize(), ratings, ", ".join(fit), ", ".join(gear))
        return " ".join(f"{part}." for part in parts if part)


@lru_cache(maxsize=4)
def designs_in(catalogue: Catalogue) -> Designs:
    return Designs(catalogue)
