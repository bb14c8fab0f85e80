"""NEB-15, NEB-39 and NEB-43: leaving by FTL, tactical jumps, and the inhibitor that stops both."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil
from typing import Annotated, ClassVar

from msgspec import Meta

from starhex._core.agenda import PASS, Choice
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, distance, hex_name, within
from starhex._core.views import Cue, Overlay, Preview
from starhex._games.silhouette.acting.actions import SPEED, SYSTEMS, Action, GearAction, fitted
from starhex._games.silhouette.attacks.barrage import run_the_gauntlet
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.fates import retire
from starhex._games.silhouette.harm.hits import LIGHT, Hit
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, retell, tell, whisper
from starhex._games.silhouette.moving.flight import end_move
from starhex._games.silhouette.nebula.switches import Switched
from starhex._games.silhouette.nebula.trunks import is_cut_off
from starhex._games.silhouette.questions import UnitQuestion
from starhex._games.silhouette.sensing import secrets, space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.perks import Divisor
from starhex._games.silhouette.ships.state import Leg, Unit
from starhex._games.silhouette.ships.weapons import Count
from starhex._games.silhouette.uses import count_use

RULE = "NEB-39"

PLOTTED = Report("neb.plotted", RULE, "{ship} plots a jump: {total} against {threshold}.")
SCATTERED = Report("neb.scattered", RULE, "{ship} is {n:hex|hexes} off, to the {way}.", "bad")
JUMPED = Report("neb.jumped", RULE, "{ship} jumps into hyperspace.")
EMERGED = Report("neb.emerged", RULE, "{ship} comes out of hyperspace in {where}.")
INHIBITED = Report("neb.inhibited", "NEB-43", "An inhibitor keeps {ship} out of hyperspace.", "bad")
DRAGGED = Report("neb.dragged", "NEB-43", "An inhibitor drags {ship} out of her jump.", "bad")
WITHDREW = Report("neb.withdrew", "NEB-15", "{ship} withdraws into hyperspace.", "bad")


class Inhibitor(Switched, frozen=True, tag="inhibitor"):
    reach: Count = 5

    def effect(self, unit: Unit) -> str:
        return f"no ship, friend or foe, enters or crosses hyperspace within {self.reach} hexes."

    def fields(self, overlays: list[Overlay], unit: Unit) -> list[Overlay]:
        if not self.system(unit).on:
            return overlays
        return [*overlays, Overlay(self.name, "field", (unit.at,), self.reach, unit.side)]


def inhibited(sight: Seen, at: Hex) -> bool:
    return any(distance(centre, at) <= reach for centre, reach in _inhibitors(sight))


def _inhibitors(sight: Seen) -> list[tuple[Hex, int]]:
    fitted = ((unit, gear) for unit in sight.board.flying() for gear in unit.working(Inhibitor))
    return [(unit.at, gear.reach) for unit, gear in fitted if gear.system(unit).on]


def _held_back(ref: Ref, unit: Unit) -> bool:
    """An inhibitor that she did not know of."""
    if held := inhibited(ref, unit.at):
        ref.reveal()
        tell(ref, INHIBITED, caption(unit, "Inhibited"), ship=unit)
    return held


def _may_jump(sight: Seen, unit: Unit) -> bool:
    if unit.doings.moved or unit.doings.leg:
        return False
    charging = any(drive.system(unit).wait for drive in _drives(unit))
    able = bool(unit.top) and not (charging or is_cut_off(unit, unit.sheet.drive))
    return able and not inhibited(sight, unit.at)


def _drives(unit: Unit) -> list[Gear]:
    """A jump of either kind drains both."""
    return [*unit.sheet.hooks.of_kind(FtlDrive), *unit.sheet.hooks.of_kind(TacticalJump)]


class FtlDrive(Gear, frozen=True, tag="ftl-drive"):
    priority: ClassVar[int] = 2  # offered last
    listed: ClassVar[bool] = False

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        if unit.doings.done or not unit.actions or not _may_jump(sight, unit):
            return offers
        label = "Withdraw from the battle by FTL"
        return [*offers, Withdraw(unit.id).offer("withdraw", label, SYSTEMS)]


class Withdraw(Action, frozen=True, tag="withdraw"):
    def preview(self, sight: Seen) -> Preview:
        return Preview("Takes her whole activation. She survives, but does not come back.")

    def run(self, ref: Ref) -> None:
        ref.then(ReallyWithdraw(self.ship(ref).side, self.unit_id))


class ReallyWithdraw(UnitQuestion, frozen=True, tag="really-withdraw"):
    rule: ClassVar[str] = "NEB-15"

    def prompt(self, sight: Seen) -> str:
        return f"Does {self.ship(sight).name} leave the battle for good?"

    def choices(self, sight: Seen) -> list[Choice]:
        return [Choice("withdraw", "Withdraw", True), Choice(PASS, "Stay")]

    def answer(self, ref: Ref, leaves: bool | None) -> None:
        unit = self.ship(ref)
        if not leaves:
            unit.actions += 1  # she is not asked again this round
        elif _held_back(ref, unit):
            unit.actions = 0
        else:
            count_use(ref, unit, *unit.working(FtlDrive))
            retire(ref, unit, "left", WITHDREW, Cue("jump", unit.id))


class TacticalJump(Gear, frozen=True, tag="tactical-jump"):
    farthest: Annotated[int, Meta(ge=1, le=100)] = 16
    hexes_a_point: Divisor = 2  # of the threshold

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        # A band that gave a bonus cannot be followed by a jump at combat speed.
        slowed = unit.doings.band in ("stationary", "half")
        if slowed or Jump.taken_by(unit) or not _may_jump(sight, unit):
            return offers
        return [*offers, Jump(unit.id, self.id).offer("jump", "Jump, instead of moving", SPEED)]


def arrive(unit: Unit) -> None:
    """She has come by ordinary FTL, in the round before the first."""
    for gear in _drives(unit):
        gear.system(unit).wait = gear.recharge


class Jump(GearAction, frozen=True, tag="jump"):
    free: ClassVar[bool] = True

    def preview(self, sight: Seen) -> Preview:
        gear = self.gear(sight, TacticalJump)
        return Preview(f"Up to {gear.farthest} hexes; then {gear.recharge} rounds to recharge.")

    def run(self, ref: Ref) -> None:
        if not _held_back(ref, self.ship(ref)):
            ref.then(JumpWhere(self.ship(ref).side, self.unit_id, self.gear_id))


class JumpWhere(UnitQuestion, frozen=True, tag="jump-where"):
    rule: ClassVar[str] = RULE

    gear_id: str

    def prompt(self, sight: Seen) -> str:
        return f"Where does {self.ship(sight).name} jump to?"

    def _farthest(self, sight: Seen) -> int:
        return fitted(self.ship(sight), self.gear_id, TacticalJump).farthest

    def open_among(self, sight: Seen, hexes: Iterable[Hex]) -> list[Hex]:
        start, farthest = self.ship(sight).at, self._farthest(sight)
        grid, impassable = sight.kit.grid, space.impassable(sight)
        clear = (at for at in hexes if at in grid and at not in impassable)
        return [at for at in clear if 0 < distance(start, at) <= farthest]

    def choices(self, sight: Seen) -> list[Choice]:
        places = self.open_among(sight, within(self.ship(sight).at, self._farthest(sight)))
        return [Choice(name := hex_name(at), f"Hex {name}", at, "hex", hex=at) for at in places]

    def trial(self, sight: Seen, to: Hex) -> Trial:
        unit = self.ship(sight)
        plotting = check(sight, unit, "astrogation", tags=["action"])
        gear = fitted(unit, self.gear_id, TacticalJump)
        return Trial(plotting, ceil(distance(unit.at, to) / gear.hexes_a_point))

    def on_target(self, sight: Seen, to: Hex) -> Fraction:
        return _on_target(self.trial(sight, to))

    def preview(self, sight: Seen, to: Hex) -> Preview:
        test, threshold = trial = self.trial(sight, to)
        chance = str(_on_target(trial))
        stop = _first_inhibited(sight, self.ship(sight).at, to)
        warning = f" An inhibitor ends it in {hex_name(stop)}." if stop else ""
        return Preview(f"Rolls {test} to reach {threshold}.{warning}", chance, "on target")

    def answer(self, ref: Ref, to: Hex) -> None:
        unit, (test, threshold) = self.ship(ref), self.trial(ref, to)
        gear = fitted(unit, self.gear_id, TacticalJump)
        gear.system(unit).rest(gear.recharge)
        result = test.roll(ref)
        whisper(ref, unit.side, PLOTTED, test, ship=unit, total=result, threshold=threshold)
        if astray := ref.die(6) if result.fumbled else max(0, -result.margin(threshold)):
            way = ref.die(6) - 1
            whisper(ref, unit.side, SCATTERED, ship=unit, n=astray, way=COMPASS[way])
            to = to.step(way, astray)
        if result.fumbled:
            ref.then(Harm(Hit(unit.id, unit.sheet.drive), LIGHT))
        _travel(ref, unit, to)


def _on_target(trial: Trial) -> Fraction:
    return Trial(trial.check, trial.threshold - 1).chance  # a tie scatters her by nothing


def _first_inhibited(sight: Seen, start: Hex, end: Hex) -> Hex | None:
    line = space.straight(start, end) if _inhibitors(sight) else []
    return next((at for at in line if inhibited(sight, at)), None)


def _travel(ref: Ref, unit: Unit, to: Hex) -> None:
    """A jump that would end off the map, or in something solid, comes out just short of it."""
    stop, impassable = _first_inhibited(ref, unit.at, to), space.impassable(ref)
    line = space.straight(unit.at, stop or to)
    tell(ref, JUMPED, ship=unit)
    unit.at = next(
        (at for at in reversed(line) if at in ref.kit.grid and at not in impassable), unit.at
    )
    # Any shot that she fired at top speed has had its penalty; from here she is at combat speed.
    unit.at_top = False
    end_move(unit, Leg(unit.at, unit.facing), "combat", unit.combat)
    secrets.look(ref)
    for side in ref.board.intel:
        if ref.board.knows(side, unit):
            pose = secrets.apparent(ref.board, side, unit)
            cue = Cue("jump", unit.id, path=(pose,))
            inform = whisper if side == unit.side else retell
            inform(ref, side, EMERGED, cue, ship=unit, where=hex_name(pose.at))
    if stop:
        tell(ref, DRAGGED, caption(unit, "Inhibited"), ship=unit)
    run_the_gauntlet(ref, unit)
