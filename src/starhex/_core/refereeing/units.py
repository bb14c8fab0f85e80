"""Adding, moving and removing a unit: the parts that every game words alike."""

from collections.abc import Iterable, Mapping
from typing import Any

from starhex._core.catalogue import Entry
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Pose, hex_name
from starhex._core.refereeing.desk import Desk, Subject
from starhex._core.refereeing.forms import (
    AnyBlank,
    Filled,
    Intervention,
    Possibility,
    TextBlank,
    choice,
    facing_blank,
    hex_blank,
)
from starhex._core.views import Cue

_WHERE = "{where}, facing {facing}."
ADDED = Report("referee.added", "{rule}", "The referee brings on {ship} for {side} in " + _WHERE)
MOVED = Report("referee.moved", "{rule}", "The referee puts {ship} in " + _WHERE)
REMOVED = Report("referee.removed", "{rule}", "The referee takes {ship} out of the battle.")
DOOMED = Report("referee.doomed", "{rule}", "The referee rules that {ship} is lost.")
DESTROYED = "destroyed"
_INWARD = "inward"


def design_on_offer(entry: Entry[Any], points: int) -> Possibility:
    pack = entry.pack.replace("-", " ").title()
    return Possibility(entry.id, f"{entry.name}, {points} points", pack)


def adding_form(
    sides: Mapping[str, str], designs: Iterable[Possibility], *more: AnyBlank
) -> Intervention:
    ways = {_INWARD: "Away from its side's edge"} | {way: way for way in COMPASS}
    blanks: list[AnyBlank] = [
        choice("design", "Design", designs),
        choice("side", "Side", sides),
        hex_blank(),
        choice("facing", "Facing", ways),
        TextBlank(name="name", label="Name", hint="Optional"),
        *more,
    ]
    return Intervention("add", "Add a unit", "Add", blanks)


def arrival(desk: Desk[Any, Any, Any], filled: Filled) -> Pose:
    inward = desk.kit.scenario.side(filled.choice("side")).inward
    return Pose(filled.hex, inward if filled.choice("facing") == _INWARD else filled.facing)


def moving_form(status: str, pose: Pose, *more: AnyBlank) -> Intervention:
    where = hex_name(pose.at) if status == "flying" else ""
    blanks: list[AnyBlank] = [hex_blank(where), facing_blank(pose.facing), *more]
    if status in ("flying", "waiting"):
        verb = "Move" if status == "flying" else "Place"
        return Intervention("move", verb, verb, blanks, "It costs no MP, and sets nothing off.")
    state = "as new" if status == DESTROYED else "as it left"
    return Intervention("return", "Bring back", "Bring back", blanks, f"It returns {state}.")


def removing_form(leaving: str) -> Intervention:
    fates = choice("fate", "Its fate", {"removed": leaving, DESTROYED: "Destroyed"})
    warning = "If that settles the battle, the battle ends at once."
    return Intervention("remove", "Remove", "Remove", [fates], warning)


def log_pose(desk: Desk[Any, Any, Any], report: Report, unit: Subject, pose: Pose) -> None:
    where, facing, side = hex_name(pose.at), COMPASS[pose.facing], desk.sides[unit.side]
    desk.log_of(unit, report, Cue("pulse", unit.id), where=where, facing=facing, side=side)
