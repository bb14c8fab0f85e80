"""How a card fires, repairs and reloads the Machine's weapons."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import cycle, product
from math import ceil

from msgspec import structs

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.views import Cue
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.deck import Guns
from starhex._games.silent_death.doomsday.machine import the_machine
from starhex._games.silent_death.guns.attack import Attack
from starhex._games.silent_death.guns.cannon import shoot
from starhex._games.silent_death.guns.targeting import attack_on, guns_of, odds_on, why_not_fire
from starhex._games.silent_death.harm.damage import LandHits
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.warheads.countermeasures import (
    DECOY,
    Countermeasures,
    calls_for_decoy,
)
from starhex._games.silent_death.warheads.missiles import (
    Lock,
    launchers,
    locks_on,
    salvo_sizes,
    try_to_lock,
)
from starhex._games.silent_death.warheads.torpedoes import AimTorpedoes

TAKES_AIM = Report(
    "dm.takes-aim", "DM-11", "{ship} turns {count:gun|guns} on {target}, the nearest."
)
NO_TARGET = Report("dm.no-target", "DM-11", "{ship} has no ship in its sights.", "quiet")
REPAIRED = Report("dm.repaired", "DM-17", "{ship} repairs its {mount} ({arcs}).", "bad")
RELOADED = Report("dm.reloaded", "DM-17", "{ship} reloads a launcher.", "bad")


def _nearest_first(ref: Ref, machine: Ship) -> list[Ship]:
    return sorted(ref.board.enemies(machine.side), key=lambda ship: distance(ship.at, machine.at))


class CardTorpedoes(Step, frozen=True, tag="card-torpedoes"):
    """DM-14: half of each type, dealt round the ships, nearest first and biggest first."""

    def run(self, ref: Ref) -> None:
        machine = the_machine(ref)
        if not machine.can_launch:
            return
        types = sorted(machine.torpedoes, key=lambda name: -ref.kit.warheads[name].average)
        volley = [name for name in types for _ in range(ceil(machine.torpedoes[name] / 2))]
        targets = cycle(ship.id for ship in _nearest_first(ref, machine))
        dealt = Counter(zip(volley, targets, strict=False))
        ref.then(
            *(AimTorpedoes(machine.side, machine.id, *aim, count) for aim, count in dealt.items())
        )


class CardMissiles(Step, frozen=True, tag="card-missiles"):
    """DM-3: every loaded launcher tries a full salvo, dealt round the ships, nearest first."""

    def run(self, ref: Ref) -> None:
        machine = the_machine(ref)
        ships = _nearest_first(ref, machine)
        dealt: Counter[str] = Counter()
        for launcher in launchers(machine):
            if open_to_it := [s for s in ships if not why_not_fire(ref, machine, launcher, s)]:
                target = min(open_to_it, key=lambda ship: dealt[ship.id])
                dealt[target.id] += 1
                lock = Lock(machine, launcher, target, max(salvo_sizes(machine, launcher)))
                try_to_lock(ref, lock, locks_on(machine, launcher) - 1)  # "under", not "up to"


class CardGuns(Step, frozen=True, tag="card-guns"):
    """DM-11 to DM-13."""

    guns: Guns

    def run(self, ref: Ref) -> None:
        machine = the_machine(ref)
        if not machine.flying:
            return
        bearing = {
            ship.id: [n for n, _ in guns_of(machine) if not why_not_fire(ref, machine, n, ship)]
            for ship in ref.board.enemies(machine.side)
        }
        if not (in_sights := [ref.board.ships[name] for name, guns in bearing.items() if guns]):
            ref.tell(NO_TARGET, ship=machine.name)
            return
        priority = {s.id: (distance(s.at, machine.at), -_share_crossed(s)) for s in in_sights}
        target = ref.pick([s for s in in_sights if priority[s.id] == min(priority.values())])
        ranked = sorted(
            bearing[target.id],
            key=lambda number: _size(ref, machine, number, target),
            reverse=self.guns.pick != "smallest",
        )
        firing = ranked if self.guns.pick == "all" else ranked[: self.guns.count]
        ref.tell(TAKES_AIM, ship=machine.name, count=len(firing), target=target.name)
        ref.then(*(CardShot(number, target.id) for number in firing))


class CardShot(Step, frozen=True, tag="card-shot"):
    mount: int
    target: str

    def run(self, ref: Ref) -> None:
        machine, target = the_machine(ref), ref.board.ships[self.target]
        if target.flying and not why_not_fire(ref, machine, self.mount, target):
            shoot(ref, machine, self.mount, target)
            ref.then(LandHits())


def _share_crossed(ship: Ship) -> Fraction:
    boxes = sum(len(track.boxes) for track in ship.sheet.tracks)
    return Fraction(sum(damage.crossed for damage in ship.damage), boxes)


def _size(ref: Ref, machine: Ship, number: int, target: Ship) -> tuple[int, int, Fraction]:
    """DM-12: the most damage, then the longest range, then the best chance to hit."""
    attack = attack_on(ref.kit, machine, number, target)
    most = _most_damage(structs.replace(attack, modifiers=(), defence=0))
    return most, attack.gun.range[-1], odds_on(attack, machine, target).hit


@lru_cache(maxsize=256)
def _most_damage(attack: Attack) -> int:
    rolls = product(*(range(1, sides + 1) for sides in attack.dice))
    return max(attack.result(faces).damage for faces in rolls if len(set(faces)) == len(faces))


class CardRepair(Step, frozen=True, tag="card-repair"):
    def run(self, ref: Ref) -> None:
        machine = the_machine(ref)
        if broken := [n for n, state in enumerate(machine.mounts) if state.lost or state.penalty]:
            number = _clockwise_at_random(ref, machine, broken)
            state, mount = machine.mounts[number], machine.sheet.mounts[number]
            state.lost, state.penalty = False, 0
            cue = Cue("caption", machine.id, text=f"{mount.name} repaired")
            ref.tell(REPAIRED, cue, ship=machine.name, mount=mount.name, arcs=mount.arcs_text)


class CardReload(Step, frozen=True, tag="card-reload"):
    def run(self, ref: Ref) -> None:
        machine = the_machine(ref)
        states, mounts = machine.mounts, machine.sheet.mounts
        working = (number for number in launchers(machine) if not states[number].lost)
        if spent := [n for n in working if states[n].ammunition != mounts[n].ammunition]:
            number = _clockwise_at_random(ref, machine, spent)
            states[number].ammunition = mounts[number].ammunition
            ref.tell(RELOADED, Cue("caption", machine.id, text="Reloaded"), ship=machine.name)


def _clockwise_at_random(ref: Ref, machine: Ship, numbers: Sequence[int]) -> int:
    """DM-17. A mount stands at the first of its arcs, clockwise from the nose."""
    return ref.pick(sorted(numbers, key=lambda number: machine.sheet.mounts[number].arcs[0]))


class MachineCountermeasures(Step, frozen=True, tag="machine-countermeasures"):
    """DM-10: unlike a player's standing order, it never jams a torpedo that is still on its way."""

    def run(self, ref: Ref) -> None:
        machine = the_machine(ref)
        question = Countermeasures(machine.side, machine.id)
        if machine.decoys and calls_for_decoy(ref, machine):
            question.answer(ref, DECOY)
        elif machine.can_jam and ref.board.arrived(machine):
            question.answer(ref, question.choices(ref)[0].value)
