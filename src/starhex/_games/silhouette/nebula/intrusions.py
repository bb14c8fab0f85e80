"""NEB-49: the ladder of what the winner of a hack may do to the loser."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from starhex._games.silhouette.board import Condition, System, Unit
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.ships.gear import Gear

RULE = "NEB-49"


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


def ladder(winner: Unit, victim: Unit) -> Iterator[Intrusion]:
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
        victim.actions_lost = max(victim.actions_lost, 2)

    def veer(hexsides: int, _: Ref) -> None:
        victim.face((victim.facing + hexsides) % 6)

    gear = [each for each in victim.working(Gear) if each.aux]
    auxiliaries = [each.system(victim) for each in gear]
    sections = victim.sections
    comms = [section.comms for section in sections]

    yield Intrusion(4, "lockdown", "Lock the whole ship down", shut_down)
    fire_control = partial(lock, [section.fire_control for section in sections])
    yield Intrusion(3, "fire-control", "Lock up her fire control (attacks -5)", fire_control)
    if auxiliaries:
        yield Intrusion(3, "auxiliaries", "Lock up all her auxiliaries", partial(lock, auxiliaries))
    sensors = partial(lock, [section.sensors for section in sections])
    yield Intrusion(3, "sensors", "Lock up her sensors", sensors)
    yield Intrusion(3, "comms", "Lock up all her comms, inside and out", partial(lock, comms))
    yield Intrusion(3, "life-support", "Shut down life support (she loses two actions)", choke)
    for hexsides, way in ((-2, "left"), (2, "right")) if victim.top else ():
        yield Intrusion(2, f"veer:{way}", f"Throw her hard {way}", partial(veer, hexsides))
    if len(sections) > 1:
        yield Intrusion(2, "trunks", "Cut her sections off from her", partial(lock, comms[1:]))
    false_data = partial(hinder, -2, ("attack", "sweep"))
    yield Intrusion(2, "false-data", "Feed false sensor data (attacks and sweeps -2)", false_data)
    for number in _one_of_each_weapon(victim):
        label = f"Lock down {victim.sheet.mounts[number].name}"
        yield Intrusion(2, f"weapon:{number}", label, partial(lock, [victim.guns[number]]))
    yield Intrusion(1, "attack", "-1 to her attacks", partial(hinder, -1, ["attack"]))
    if victim.top:
        yield Intrusion(1, "defence", "-1 to her defence", partial(hinder, -1, ["defence"]))
        slow = partial(hinder, -2, ["movement"])  # off top speed, and so 1 off combat speed
        yield Intrusion(1, "movement", "-1 to her combat speed, for one move", slow)
    for each in gear:
        system = each.system(victim)
        yield Intrusion(1, f"off:{each.id}", f"Shut off her {each.name}", partial(lock, [system]))
        if each.switched and not system.on:
            start = partial(each.switch, victim, on=True)
            yield Intrusion(1, f"on:{each.id}", f"Switch on her {each.name}", start)
