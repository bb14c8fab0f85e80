"""A unit leaves the battle, or loses a section."""

from typing import Literal

from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._games.silhouette.harm.hits import part_name
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.sensing.secrets import show_to_all
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Status, Unit

DESTROYED = Report("sil.destroyed", "SIL-33", "{ship} is destroyed.", "grave")
SECTION_LOST = Report("sil.section-lost", "SIL-46", "{ship}'s {part} is destroyed.", "grave")
LOST_ABOARD = Report("sil.lost-aboard", "SIL-52", "{ship} is lost with its hangar.", "bad")


def retire(ref: Ref, unit: Unit, status: Status, report: Report, *cues: Cue) -> None:
    unit.status = status
    for squadron in ref.board.squadrons(unit, "docked"):
        squadron.status = status
    tell(ref, report, *cues, ship=unit)


def destroy(ref: Ref, unit: Unit) -> None:
    show_to_all(ref, unit)  # nothing hides an explosion
    retire(ref, unit, "destroyed", DESTROYED, Cue("blast", unit.id, hit=True))
    unit.notify(Gear.destroyed, ref)


def wreck(ref: Ref, unit: Unit, section: int, how: Literal["wrecked", "collapsed"]) -> None:
    if section == HULL:
        destroy(ref, unit)
        return
    unit.sections[section].lost = how
    part = unit.sheet.sections[section]
    cue = caption(unit, f"{part.name} destroyed")
    tell(ref, SECTION_LOST, cue, ship=unit, part=part_name(unit, section))
    for squadron in ref.board.squadrons(unit, "docked") if part.place == "bay" else ():
        retire(ref, squadron, "destroyed", LOST_ABOARD)
