"""NEB-19: the damage that a ship can repair, with the cost and threshold of each repair."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from starhex._games.silhouette.harm.hits import part_name
from starhex._games.silhouette.harm.losses import auxiliaries_in, weapons_in
from starhex._games.silhouette.nebula.mind import Mind
from starhex._games.silhouette.nebula.overboost import Overboost
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import Gun, System, Unit
from starhex._games.silhouette.ships.weapons import Count


class Job(Struct, frozen=True, forbid_unknown_fields=True):
    """A repair that is made by degrees adds so much for each point that it restores."""

    cost: Count = 0
    threshold: Count = 0
    cost_a_point: Count = 0
    threshold_a_point: Count = 0

    def of(self, points: int = 0) -> tuple[int, int]:
        """Its cost and its threshold."""
        return (
            self.cost + points * self.cost_a_point,
            self.threshold + points * self.threshold_a_point,
        )


class Jobs(Struct, frozen=True, forbid_unknown_fields=True):
    most_at_once: Count
    armour: Job
    speed: Job
    manoeuvre: Job
    accuracy: Job
    weapon: Job
    fire_control: Job
    auxiliary: Job
    power: Job
    processing: Job
    section: Job  # its points are the ship's Size

    def degrees(self, lost: int) -> range:
        return range(1, min(lost, self.most_at_once) + 1)


class Fault(NamedTuple):
    id: str
    label: str
    cost: int  # beyond the root of the ship's Size
    threshold: int
    urgency: float  # how much the standing order wants it mended
    mend: Callable[[], None]


def faults(unit: Unit, jobs: Jobs) -> Iterator[Fault]:
    yield from _drive(unit, jobs)
    for mind in unit.working(Mind):
        if lost := mind.system(unit).level:
            restore = partial(setattr, mind.system(unit), "level", 0)
            yield Fault("processing", "Processing", *jobs.processing.of(), 12 * lost, restore)
    for number, section in enumerate(unit.sections):
        name = part_name(unit, number)
        if section.lost == "collapsed":
            rebuild = partial(setattr, section, "lost", None)
            urgency = 40 if number == unit.sheet.drive else 10
            yield Fault(
                f"section:{number}", name, *jobs.section.of(unit.sheet.size), urgency, rebuild
            )
        elif not section.lost:
            yield from _section(unit, jobs, number, name)
    yield from _several_weapons(unit, jobs)


def _drive(unit: Unit, jobs: Jobs) -> Iterator[Fault]:
    def speed_up(points: int) -> None:
        unit.mp_lost[unit.mode] -= points

    if unit.sections[unit.sheet.drive].lost:
        return
    if unit.power_failed:
        restart = partial(setattr, unit, "power_failed", False)
        yield Fault("power", "power transfer", *jobs.power.of(), 60, restart)
    # NEB-24: the MP that an overboost has cost come back only with it.
    boosts = unit.sheet.hooks.of_kind(Overboost)
    burnt = sum(each.mp_lost for each in boosts if each.is_burnt_out(unit))
    for n in jobs.degrees(unit.mp_lost[unit.mode] - burnt):
        yield Fault(f"mp:{n}", f"speed by {n} MP", *jobs.speed.of(n), 2 * n, partial(speed_up, n))
    for n in jobs.degrees(unit.manoeuvre_lost):
        steady = partial(setattr, unit, "manoeuvre_lost", unit.manoeuvre_lost - n)
        yield Fault(f"manoeuvre:{n}", f"Manoeuvre by {n}", *jobs.manoeuvre.of(n), 10 * n, steady)


def _section(unit: Unit, jobs: Jobs, number: int, name: str) -> Iterator[Fault]:
    section, vital = unit.sections[number], number == HULL
    for n in jobs.degrees(unit.sheet.sections[number].armour - section.armour):
        patch = partial(setattr, section, "armour", section.armour + n)
        urgency = n * (0.6 if vital else 0.3)
        label = f"{name} armour by {n}"
        yield Fault(f"armour:{number}:{n}", label, *jobs.armour.of(n), urgency, patch)
    if section.fire_control.wrecked:
        renew, urgency = partial(_renew, unit, section.fire_control), 15 if vital else 1
        label = f"{name} fire control"
        yield Fault(f"fire-control:{number}", label, *jobs.fire_control.of(), urgency, renew)
    for key, (weapon, gun, _) in weapons_in(unit, number).items():
        if gun.wrecked:
            yield Fault(key, weapon, *jobs.weapon.of(), 12, partial(_renew, unit, gun))
        for n in jobs.degrees(0 if gun.wrecked else -gun.penalty):
            align = partial(setattr, gun, "penalty", gun.penalty + n)
            yield Fault(
                f"{key}:{n}", f"{weapon} accuracy by {n}", *jobs.accuracy.of(n), 4 * n, align
            )
    for key, (auxiliary, system, _) in auxiliaries_in(unit, number).items():
        if system.wrecked or system.penalty:
            urgency = 1 if not system.wrecked else 25 if system is section.comms else 6
            yield Fault(
                key, auxiliary, *jobs.auxiliary.of(), urgency, partial(_renew, unit, system)
            )


def _several_weapons(unit: Unit, jobs: Jobs) -> Iterator[Fault]:
    """The least damaged two, then three and so on, each put wholly right."""

    def align(guns: list[Gun]) -> None:
        for gun in guns:
            gun.penalty = 0

    mounts = zip(unit.sheet.mounts, unit.guns, strict=True)
    standing = ((m.name, gun) for m, gun in mounts if not unit.sections[m.section].lost)
    askew = [(name, gun) for name, gun in standing if gun.penalty and not gun.wrecked]
    askew.sort(key=lambda each: -each[1].penalty)
    for count in range(2, len(askew) + 1):
        guns = [gun for _, gun in askew[:count]]
        if (n := -sum(gun.penalty for gun in guns)) <= jobs.most_at_once:
            label = f"the accuracy of {', '.join(name for name, _ in askew[:count])}"
            yield Fault(
                f"weapons:{count}", label, *jobs.accuracy.of(n), 4 * n, partial(align, guns)
            )


def _renew(unit: Unit, system: System) -> None:
    for gear in unit.sheet.gear.values():
        if gear.system(unit) is system:
            gear.repaired(unit)
    system.destroyed, system.penalty = False, 0
