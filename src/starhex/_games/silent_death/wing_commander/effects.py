"""What the critical chart (WC-15) and the leech weapons (WC-3, WC-8) do to a ship."""

from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._games.silent_death.harm.effects import EFFECTS, effect
from starhex._games.silent_death.harm.losses import LoseTorpedo
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.wing_commander.afterburner import Afterburner

DRAINED = Report("wc.drained", "WC-3", "{ship} is drained of {points} Drive, to {drive}.", "bad")
ENGINES_OUT = Report("wc.engines-out", "WC-15", "{ship} has no Drive until after next turn.", "bad")
WEAPONS_OUT = Report("wc.weapons-out", "WC-15", "{ship} cannot fire until after next turn.", "bad")
MISSILES_HIT = Report("wc.missiles-hit", "WC-15", "{ship} loses {count:missile}.", "bad")


@effect("drain-drive", least=1)
def _drain_drive(ref: Ref, ship: Ship, by: int) -> None:
    points = min(by, max(0, ship.sheet.drive - ship.drive_lost))
    ship.drive_drained += points
    cue = Cue("caption", ship.id, text=f"Drive -{points}")
    ref.tell(DRAINED, cue, ship=ship.name, points=points, drive=ship.engines)


@effect("stop-engines")
def _stop_engines(ref: Ref, ship: Ship, _: int) -> None:
    ship.handicap.no_engines = ship.next_handicap.no_engines = True
    ref.tell(ENGINES_OUT, ship=ship.name)


@effect("stop-weapons")
def _stop_weapons(ref: Ref, ship: Ship, _: int) -> None:
    ship.handicap.no_weapons = ship.next_handicap.no_weapons = True
    ref.tell(WEAPONS_OUT, ship=ship.name)


@effect("lose-missiles", least=1)
def _lose_missiles(ref: Ref, ship: Ship, die: int) -> None:
    if die and (carried := sum(ship.torpedoes.values())):
        count = min(carried, ref.die(die))
        ref.tell(MISSILES_HIT, ship=ship.name, count=count)
        ref.then(*[LoseTorpedo(ship.side, ship.id)] * count)


@effect("spoil-aim", least=1)
def _spoil_aim(ref: Ref, ship: Ship, by: int) -> None:
    for mount, state in zip(ship.sheet.mounts, ship.mounts, strict=True):
        state.penalty += by if mount.gun else 0


@effect("stop-targeting")
def _stop_targeting(ref: Ref, ship: Ship, _: int) -> None:
    ship.can_lock = False


@effect("lose-fuel", least=1)
def _lose_fuel(ref: Ref, ship: Ship, by: int) -> None:
    for burner in ship.sheet.gear.of_kind(Afterburner):
        burner.gauge(ship).left = max(0, burner.gauge(ship).left - by)


@effect("stop-tight-turns")
def _stop_tight_turns(ref: Ref, ship: Ship, _: int) -> None:
    ship.turns_tight = False


@effect("kill-gunner-or-stop-engines")
def _kill_gunner_or_stop_engines(ref: Ref, ship: Ship, by: int) -> None:
    has_gunner = any(not member.dead for member in ship.crew[1:])
    EFFECTS["kill-gunner" if has_gunner else "stop-engines"](ref, ship, by)
