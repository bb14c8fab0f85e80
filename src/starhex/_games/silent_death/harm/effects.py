"""What a critical, a gun or a warhead may do besides crossing off boxes. Packs name these."""

from collections.abc import Callable, Iterable, Iterator

from starhex._core.errors import no_such
from starhex._core.events import Report
from starhex._games.silent_death.harm.losses import destroy, lose_mount
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.state import Ship, crew_title
from starhex._games.silent_death.ships.weapons import Effect

MOUNT_SHAKEN = Report("sd.mount-shaken", "SD-25", "{ship}: {mount} at -{by} to hit.", "bad")
GUNNER_KILLED = Report("sd.gunner-killed", "SD-25", "{ship}: the {gunner} is dead.", "bad")

Consequence = Callable[[Ref, Ship, int], None]
EFFECTS: dict[str, Consequence] = {}
LEAST: dict[str, int] = {}  # for each effect that takes a number


def effect(name: str, least: int | None = None) -> Callable[[Consequence], Consequence]:
    """Let charts name this effect. With a `least`, it gets the number that they give as `by`."""
    if least is not None:
        LEAST[name] = least
    return lambda consequence: EFFECTS.setdefault(name, consequence)


def suffer(ref: Ref, ship: Ship, effects: Iterable[Effect]) -> None:
    for each in effects:
        if ship.flying:
            EFFECTS[each.do](ref, ship, each.by)
    if ship.flying and all(member.dead for member in ship.crew):
        destroy(ref, ship)


def effect_problems(effects: Iterable[Effect]) -> Iterator[str]:
    for each in effects:
        if each.do not in EFFECTS:
            yield no_such("effect", each.do, EFFECTS)
        elif each.by < LEAST.get(each.do, 0):
            yield f"The effect {each.do!r} needs `by`, of {LEAST[each.do]} or more."
        elif each.by and each.do not in LEAST:
            yield f"The effect {each.do!r} takes no `by`."


@effect("destroy")
def _destroy(ref: Ref, ship: Ship, _: int) -> None:
    destroy(ref, ship)


@effect("kill-pilot")
def _kill_pilot(ref: Ref, ship: Ship, _: int) -> None:
    ship.pilot.dead = True


@effect("daze-pilot")
def _daze_pilot(ref: Ref, ship: Ship, _: int) -> None:
    ship.pilot.dazed = 2


@effect("kill-gunner")
def _kill_gunner(ref: Ref, ship: Ship, _: int) -> None:
    if living := [n for n, member in enumerate(ship.crew) if n != PILOT and not member.dead]:
        gunner = ref.pick(living)
        ship.crew[gunner].dead = True
        ref.tell(GUNNER_KILLED, ship=ship.name, gunner=crew_title(ship, gunner))


@effect("limit-move", least=0)
def _limit_move(ref: Ref, ship: Ship, points: int) -> None:
    ship.next_handicap.most_points = points


@effect("lock-controls")
def _lock_controls(ref: Ref, ship: Ship, _: int) -> None:
    ship.next_handicap.controls_locked = True


@effect("slow-turns", least=1)
def _slow_turns(ref: Ref, ship: Ship, by: int) -> None:
    ship.turn_penalty += by


@effect("lower-dv", least=1)
def _lower_dv(ref: Ref, ship: Ship, by: int) -> None:
    ship.dv_lost += by


@effect("stop-jamming")
def _stop_jamming(ref: Ref, ship: Ship, _: int) -> None:
    ship.can_jam = False


@effect("shake-mount", least=1)
def _shake_mount(ref: Ref, ship: Ship, by: int) -> None:
    mounts = ship.sheet.mounts
    if guns := [n for n, state in enumerate(ship.mounts) if mounts[n].gun and not state.lost]:
        number = ref.pick(guns)
        ship.mounts[number].penalty += by
        ref.tell(MOUNT_SHAKEN, ship=ship.name, mount=mounts[number].name, by=by)


@effect("lose-mount")
def _lose_mount(ref: Ref, ship: Ship, _: int) -> None:
    if working := [n for n, state in enumerate(ship.mounts) if not state.lost]:
        lose_mount(ref, ship, ref.pick(working))
