"""SD-25: critical hits. A chart is pack data that names the effects below."""

from collections.abc import Callable, Iterable, Iterator

from starhex._core.agenda import Step
from starhex._core.errors import no_such
from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._games.silent_death.board import Ship, crew_title
from starhex._games.silent_death.harm.losses import destroy, lose_mount
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.designs import PILOT, CriticalChart
from starhex._games.silent_death.ships.weapons import Effect

CRITICAL = Report("sd.critical", "{rule}", "Critical hit on {ship}: {result}.", "grave")
DEFENCES_HIT = Report(
    "sd.defences-hit",
    "SD-25",
    "{ship} is left with {decoys:decoy} and {attacks:point defence attack}.",
    "quiet",
)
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


class RollCritical(Step, frozen=True, tag="critical"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if ship.flying:
            take_critical(ref, ship, sum(ref.roll(ship.sheet.criticals.dice)))


def take_critical(ref: Ref, ship: Ship, roll: int) -> None:
    chart = ship.sheet.criticals
    result = next(result for result in chart.results if roll in result.rolls)
    caption = Cue("caption", ship.id, text=result.text.capitalize())
    ref.tell(CRITICAL, caption, ship=ship.name, result=result.text, rule=chart.rule)
    suffer(ref, ship, result.effects)
    if ship.flying and (ship.decoys or ship.point_defence):
        ship.decoys = max(0, ship.decoys - 1)
        ship.point_defence = max(0, ship.point_defence - 1)
        ref.tell(DEFENCES_HIT, ship=ship.name, decoys=ship.decoys, attacks=ship.point_defence)


def chart_problems(chart: CriticalChart) -> list[str]:
    rolls = [roll for result in chart.results for roll in result.rolls]
    totals = range(len(chart.dice), sum(chart.dice) + 1)
    return [
        *(f"A roll of {n} needs exactly one result." for n in totals if rolls.count(n) != 1),
        *(f"These dice cannot roll {n}." for n in rolls if n not in totals),
        *effect_problems(each for result in chart.results for each in result.effects),
    ]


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
    ship.next_handicap.straight = True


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
