"""SIL-14, SIL-15 and SIL-25: speed bands, and what speed does to attack and defence."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import ClassVar, get_args

from msgspec import structs

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import MODES, SPEED, Action
from starhex._games.silhouette.kit import Ref, Rule, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.ships.state import Band, Unit

BANDS: tuple[Band, ...] = get_args(Band)
AIM: dict[Band, int] = {"stationary": 2, "half": 1, "combat": 0, "top": -3}
NAMES: dict[Band, str] = {
    "stationary": "Stationary",
    "half": "Half speed",
    "combat": "Combat speed",
    "top": "Top speed",
}
_SPEED_STEPS = (1, 3, 5, 7, 10, 20, 100)

ANNOUNCED = Report("sil.announced", "SIL-14", "{ship} announces: {band}.", "quiet")
SHIFTED = Report("sil.shifted", "SIL-15", "{ship} shifts to {band} speed.")
CHANGED = Report("sil.changed-mode", "SIL-15", "{ship} changes to {mode} mode.")


def speed_modifier(hexes: int) -> int:
    return bisect_right(_SPEED_STEPS, hexes) - 3


def allowance(unit: Unit, band: Band) -> int:
    """The most MP that a band allows."""
    if band == "top":
        return max(unit.top, unit.combat)
    if band == "stationary":
        return 0
    return unit.combat // 2 if band == "half" else unit.combat


def band_for(unit: Unit, spent: int, bands: tuple[Band, ...] = BANDS) -> Band:
    return next((band for band in bands if spent <= allowance(unit, band)), bands[-1])


def attack_band(unit: Unit) -> Band:
    """The band for an attack made now. To attack before the move is done is to announce it."""
    doings = unit.doings
    spent, way = (doings.leg.spent, doings.leg.way) if doings.leg else (0, 0)
    if not (unit.top or doings.moved or spent):
        return "stationary"
    if doings.band:
        return doings.band
    if unit.velocity is not None and spent > unit.combat:
        return "top"
    return "half" if way < 0 else "combat"


def at_rest(unit: Unit) -> bool:
    """Whether it is yet to begin its move, or to say how fast that will be."""
    return _uncommitted(unit) and bool(unit.top)


def _uncommitted(unit: Unit) -> bool:
    doings = unit.doings
    return not (doings.moved or doings.leg or doings.band)


class Announce(Action, frozen=True, tag="announce"):
    free: ClassVar[bool] = True

    band: Band

    def preview(self, sight: Seen) -> Preview:
        most = allowance(self.ship(sight), self.band)
        defence = f"Defence is {speed_modifier(most):+} after {most} hexes."
        return Preview(f"Attacks {AIM[self.band]:+}, before the move or after. {defence}")

    def run(self, ref: Ref) -> None:
        self.ship(ref).doings.band = self.band
        tell(ref, ANNOUNCED, ship=self.ship(ref), band=NAMES[self.band].lower())


class Shift(Action, frozen=True, tag="shift"):
    free: ClassVar[bool] = True

    def preview(self, sight: Seen) -> Preview:
        unit = self.ship(sight)
        if unit.at_top:
            return Preview(f"From next round: up to {unit.combat} MP, with no penalty to attack.")
        points = f"{unit.combat + 1} to {unit.top} MP"
        return Preview(f"Attacks are {AIM['top']} at once. From next round it must spend {points}.")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        unit.at_top = not unit.at_top
        unit.doings.band = "top"
        tell(ref, SHIFTED, ship=unit, band="top" if unit.at_top else "combat")


class ChangeMode(Action, frozen=True, tag="change-mode"):
    free: ClassVar[bool] = True

    mode: int

    def preview(self, sight: Seen) -> Preview:
        unit, hooks = self.ship(sight), sight.kit.hooks
        changed, now = structs.replace(unit, mode=self.mode), hooks.fold(Rule.facts, [], unit)
        facts = (each for each in hooks.fold(Rule.facts, [], changed) if each not in now)
        speeds = f"MP: {changed.combat} combat, {changed.top} top."
        return Preview(" ".join((speeds, *(f"{each.label}: {each.value}." for each in facts))))

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        unit.mode = self.mode
        tell(ref, CHANGED, caption(unit, f"{unit.form.name} mode"), ship=unit, mode=unit.form.name)


def offers(unit: Unit, bands: tuple[Band, ...]) -> list[Choice]:
    """`bands` are those that it could announce."""
    found = []
    for band in bands:
        if (most := allowance(unit, band)) or band == "stationary":
            label = f"{NAMES[band]}: up to {most} MP, attacks {AIM[band]:+}"
            found.append(Announce(unit.id, band).offer(f"band:{band}", label, SPEED))
    if _uncommitted(unit) and not ChangeMode.taken_by(unit):
        found += _other_modes(unit)
    if _may_shift(unit):
        label = "Shift down to combat speed" if unit.at_top else "Shift up to top speed"
        found.append(Shift(unit.id).offer("shift", label, SPEED))
    return found


def _other_modes(unit: Unit) -> Iterator[Choice]:
    for number, mode in enumerate(unit.sheet.modes):
        if number != unit.mode and (changed := structs.replace(unit, mode=number)).top:
            label = f"{mode.name} mode: top speed {changed.top}, Manoeuvre {changed.manoeuvre:+}"
            yield ChangeMode(unit.id, number).offer(f"mode:{number}", label, MODES)


def _may_shift(unit: Unit) -> bool:
    leg = unit.doings.leg
    if not (unit.doings.moved and leg) or unit.velocity is not None or Shift.taken_by(unit):
        return False
    return unit.at_top or (unit.top > unit.combat and leg.spent >= unit.combat and leg.way >= 0)
