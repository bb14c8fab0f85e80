"""Adding a unit of any design in the packs."""

from functools import lru_cache, partial

from msgspec import structs

from starhex._core.catalogue import Catalogue
from starhex._core.events import Report
from starhex._core.options import Options, as_data
from starhex._core.refereeing import units
from starhex._core.refereeing.desk import Power
from starhex._core.refereeing.forms import Filled, Possibility, SwitchBlank, choice
from starhex._core.state import Link
from starhex._games.silhouette.kit import rule_types
from starhex._games.silhouette.refereeing import aftermath
from starhex._games.silhouette.refereeing.aftermath import Table
from starhex._games.silhouette.refereeing.units import announce, bring_on
from starhex._games.silhouette.setup.designs import designs_in
from starhex._games.silhouette.setup.forces import commission, sheet_key, squadrons_of
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.pilots import Crew, Pilot
from starhex._games.silhouette.ships.sheets import Sheet
from starhex._games.silhouette.ships.skills import QUALITIES

CONVERTED = Report("referee.converted", "SIL-55", "From here on, the {name} rules are in force.")


def adding(desk: Table) -> Power:
    crews = {"": "Its usual crew"} | {str(n): quality.name for n, quality in QUALITIES.items()}
    crews |= {f"pilot:{entry.id}": entry.name for entry in desk.catalogue.all(Pilot)}
    hidden = SwitchBlank(name="hidden", label="Arrives at rest, with any cloak on")
    more = choice("crew", "Crew", crews), hidden
    return Power(
        units.adding_form(desk.sides, _on_offer(desk.catalogue), *more), partial(_add, desk)
    )


@lru_cache(maxsize=4)  # the form is drawn again after every move
def _on_offer(catalogue: Catalogue) -> list[Possibility]:
    designs = designs_in(catalogue)
    return [units.design_on_offer(each, designs.points(each.value)) for each in designs.fieldable]


def _add(desk: Table, filled: Filled) -> None:
    side, pose, crew = filled.choice("side"), units.arrival(desk, filled), filled.choice("crew")
    rated = int(crew) if crew.isdecimal() else crew.removeprefix("pilot:") or None
    design = _stock(desk, filled.choice("design"), rated)
    desk.must_have_room_for(1 + len(design.to.squadrons))
    name = desk.new_name(filled.text("name") or design.to.name)
    unit = commission(desk.new_id(side), name, side, design)
    desk.board.units |= {each.id: each for each in (unit, *squadrons_of(desk.kit, unit))}
    if filled.is_on("hidden"):
        unit.speed = 0
        unit.notify(Gear.lurk)
    bring_on(desk, unit, pose)
    announce(desk, units.ADDED, unit)
    aftermath.settle(desk)


def _stock(desk: Table, design: str, crew: Crew) -> Link[Sheet]:
    """Copy its pack data into the kit. What the battle already has, it keeps as it is."""
    kit, key = desk.kit, sheet_key(design, crew)
    if key not in kit.sheets:
        designs = designs_in(desk.catalogue)
        sheet = designs.sheet(design, crew).value
        wanted = {key: sheet} | {sheet_key(k): designs.sheet(k).value for k in sheet.squadrons}
        new = {name: each for name, each in wanted.items() if name not in kit.sheets}
        desk.kit = structs.replace(kit, sheets=kit.sheets | new, added=[*kit.added, *new])
        if sheet.requires and sheet.requires not in kit.rules:
            _convert(desk, sheet.requires)
    return desk.kit.link(key)


def _convert(desk: Table, conversion: str) -> None:
    """As at set-up, a ship brings her conversion's rules to the whole battle."""
    rules = as_data(Options(rule_types(), desk.catalogue).conversions([conversion]))
    desk.kit = structs.replace(desk.kit, rules=desk.kit.rules | rules)
    desk.log(CONVERTED, name=conversion.title())
