"""NEB-49: the ladder of what the winner of a hack may do to the loser."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from starhex._core.events import counted
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.ships.state import Condition, System, Unit
from starhex._games.silhouette.ships.weapons import Count

RULE = "NEB-49"


class Ladder(Struct, frozen=True, forbid_unknown_fields=True):
    """The least margin for each rung, and the size of its effects."""

    hinder: Count = 1
    disrupt: Count = 2
    lock_up: Count = 3
    lock_down: Count = 4
    penalty: Count = 1  # to attack, defence or combat speed
    false_data: Count = 2
    actions_lost: Count = 2


class Intrusion(NamedTuple):
    margin: int  # the least that allows it
    id: str
    label: str
    carry_out: Callable[[Ref], None]


def _one_of_each_weapon(unit: Unit) -> Iterable[int]:
    """The first mount of each kind that could still fire."""
    firsts: dict[str, int] = {}
    for number, mount in enumerate(unit.sheet.mounts):
        if unit.can_use(number) and unit.guns[number].working:
            firsts.setdefault(mount.id, number)
    return firsts.values()


def ladder(winner: Unit, victim: Unit, rungs: Ladder) -> Iterator[Intrusion]:
    """The gravest first. What lasts, lasts until the winner's next activation."""

    def lock(systems: Iterable[System], _: Ref) -> None:
        for system in systems:
            system.locked_by = winner.id

    def hinder(value: int, rolls: Iterable[str], _: Ref) -> None:
        for roll in rolls:
            until = None if roll == "movement" else winner.id  # that waits for her next move
            worse = [c for c in victim.conditions if (c.rule, c.on) == (RULE, roll)]
            penalty = min([value, *(each.value for each in worse)])  # hacks do not add up
            victim.conditions = [each for each in victim.conditions if each not in worse]
            victim.conditions.append(Condition(f"Hacked {roll}", RULE, roll, penalty, 0, until))

    def shut_down(ref: Ref) -> None:
        lock([*victim.guns, *auxiliaries, *comms], ref)
        victim.locked_by, victim.actions = winner.id, 0

    def choke(_: Ref) -> None:
        victim.actions_lost = max(victim.actions_lost, rungs.actions_lost)

    def veer(hexsides: int, _: Ref) -> None:
        victim.face((victim.facing + hexsides) % 6)

    gear = [each for each in victim.sheet.gear.values() if each.aux and victim.works(each)]
    auxiliaries = [each.system(victim) for each in gear]
    sections = victim.sections
    comms = [section.comms for section in sections]

    yield Intrusion(rungs.lock_down, "lockdown", "Lock the whole ship down", shut_down)

    rung = partial(Intrusion, rungs.lock_up)
    fire_control = partial(lock, [section.fire_control for section in sections])
    yield rung("fire-control", "Lock up her fire control (attacks -5)", fire_control)
    if auxiliaries:
        yield rung("auxiliaries", "Lock up all her auxiliaries", partial(lock, auxiliaries))
    sensors = partial(lock, [section.sensors for section in sections])
    yield rung("sensors", "Lock up her sensors", sensors)
    yield rung("comms", "Lock up all her comms, inside and out", partial(lock, comms))
    lost = counted(rungs.actions_lost, "action")
    yield rung("life-support", f"Shut down life support (she loses {lost})", choke)

    rung = partial(Intrusion, rungs.disrupt)
    for hexsides, way in ((-2, "left"), (2, "right")) if victim.top else ():
        yield rung(f"veer:{way}", f"Throw her hard {way}", partial(veer, hexsides))
    if len(sections) > 1:
        yield rung("trunks", "Cut her sections off from her", partial(lock, comms[1:]))
    label = f"Feed false sensor data (attacks and sweeps -{rungs.false_data})"
    yield rung("false-data", label, partial(hinder, -rungs.false_data, ("attack", "sweep")))
    for number in _one_of_each_weapon(victim):
        label = f"Lock down {victim.sheet.mounts[number].name}"
        yield rung(f"weapon:{number}", label, partial(lock, [victim.guns[number]]))

    rung, penalty = partial(Intrusion, rungs.hinder), -rungs.penalty
    yield rung("attack", f"{penalty} to her attacks", partial(hinder, penalty, ["attack"]))
    if victim.top:
        yield rung("defence", f"{penalty} to her defence", partial(hinder, penalty, ["defence"]))
        slow = partial(hinder, 2 * penalty, ["movement"])  # off top speed, which is twice as great
        yield rung("movement", f"{penalty} to her combat speed, for one move", slow)
    for each in gear:
        system = each.system(victim)
        yield rung(f"off:{each.id}", f"Shut off her {each.name}", partial(lock, [system]))
        if each.switched and not system.on:
            start = partial(each.switch, victim, on=True)
            yield rung(f"on:{each.id}", f"Switch on her {each.name}", start)
