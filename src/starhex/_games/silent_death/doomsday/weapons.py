"""How a card launches a ship's warheads, mends its weapons and defends it."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.views import Cue
from starhex._games.silent_death.board import Launch, Ship
from starhex._games.silent_death.guns.targeting import why_not_fire
from starhex._games.silent_death.kit import Kit, Ref, Seen
from starhex._games.silent_death.ships.guidance import Guidance
from starhex._games.silent_death.warheads.countermeasures import (
    DECOY,
    Countermeasures,
    calls_for_decoy,
)
from starhex._games.silent_death.warheads.launching import begin, loaded
from starhex._games.silent_death.warheads.missiles import (
    Lock,
    launchers,
    locks_on,
    salvo_sizes,
    try_to_lock,
)
from starhex._games.silent_death.warheads.torpedo_results import after_countermeasures

REPAIRED = Report("dm.repaired", "DM-17", "{ship} repairs its {mount} ({arcs}).", "bad")
RELOADED = Report("dm.reloaded", "DM-17", "{ship} reloads a launcher.", "bad")


def nearest_first(sight: Seen, ship: Ship) -> list[Ship]:
    return sorted(sight.board.targets(ship.side), key=lambda other: distance(other.at, ship.at))


class Instruction(Step, frozen=True):
    """One part of a card. It is dropped if the ship has gone by then."""

    ship_id: str

    def run(self, ref: Ref) -> None:
        if (ship := ref.board.ships[self.ship_id]).flying:
            self.obey(ref, ship)

    def obey(self, ref: Ref, ship: Ship) -> None:
        raise NotImplementedError


def half_its_torpedoes(kit: Kit, ship: Ship) -> list[tuple[Guidance, int]]:
    """DM-14: how many of each type a card launches, the biggest first."""
    racks = sorted(loaded(kit, ship, "launch-phase"), key=lambda rack: -rack[0].warhead.average)
    return [(each, min(most, ceil(ship.torpedoes[each.id] / 2))) for each, most in racks]


def card_locks_on(ship: Ship, launcher: int) -> int:
    """DM-3: it must roll under its Gunnery, and not just up to it."""
    return locks_on(ship, launcher) - 1


class CardTorpedoes(Instruction, frozen=True, tag="card-torpedoes"):
    """DM-14: half of each type, dealt round the ships, nearest first and biggest first."""

    def obey(self, ref: Ref, ship: Ship) -> None:
        targets = nearest_first(ref, ship)
        dealt: Counter[str] = Counter()
        volley: Counter[tuple[str, str]] = Counter()
        for guidance, count in half_its_torpedoes(ref.kit, ship):
            open_to_it = [s for s in targets if not guidance.why_not_lock(ref, ship, s)]
            for _ in range(count if open_to_it else 0):
                volley[guidance.id, _next_in_turn(open_to_it, dealt).id] += 1
        launches = (Launch(ship.id, *aim, count) for aim, count in volley.items())
        ref.then(*(step for launch in launches for step in begin(ref, launch)))


class LateLaunches(Instruction, frozen=True, tag="card-late-launches"):
    """Torpedoes that wait for the end of movement follow the card's own move."""

    def obey(self, ref: Ref, ship: Ship) -> None:
        carried = (ref.kit.guidance[warhead] for warhead in ship.torpedoes)
        ref.then(*(step for guidance in carried for step in guidance.after_movement(ship)))


class CardMissiles(Instruction, frozen=True, tag="card-missiles"):
    """DM-3: every loaded launcher tries a full salvo, dealt round the ships, nearest first."""

    def obey(self, ref: Ref, ship: Ship) -> None:
        targets = nearest_first(ref, ship)
        dealt: Counter[str] = Counter()
        for launcher in launchers(ship):
            if open_to_it := [s for s in targets if not why_not_fire(ref, ship, launcher, s)]:
                target = _next_in_turn(open_to_it, dealt)
                lock = Lock(ship, launcher, target, max(salvo_sizes(ship, launcher)))
                try_to_lock(ref, lock, card_locks_on(ship, launcher))


def _next_in_turn(targets: Sequence[Ship], dealt: Counter[str]) -> Ship:
    target = min(targets, key=lambda each: dealt[each.id])
    dealt[target.id] += 1
    return target


class CardRepair(Instruction, frozen=True, tag="card-repair"):
    def obey(self, ref: Ref, ship: Ship) -> None:
        if broken := [n for n, state in enumerate(ship.mounts) if state.lost or state.penalty]:
            number = _clockwise_at_random(ref, ship, broken)
            state, mount = ship.mounts[number], ship.sheet.mounts[number]
            state.lost, state.penalty = False, 0
            cue = Cue("caption", ship.id, text=f"{mount.name} repaired")
            ref.tell(REPAIRED, cue, ship=ship.name, mount=mount.name, arcs=mount.arcs_text)


class CardReload(Instruction, frozen=True, tag="card-reload"):
    def obey(self, ref: Ref, ship: Ship) -> None:
        states, mounts = ship.mounts, ship.sheet.mounts
        working = (number for number in launchers(ship) if not states[number].lost)
        if spent := [n for n in working if states[n].ammunition != mounts[n].ammunition]:
            number = _clockwise_at_random(ref, ship, spent)
            states[number].ammunition = mounts[number].ammunition
            ref.tell(RELOADED, Cue("caption", ship.id, text="Reloaded"), ship=ship.name)


def _clockwise_at_random(ref: Ref, ship: Ship, numbers: Sequence[int]) -> int:
    """DM-17. A mount stands at the first of its arcs, clockwise from the nose."""
    return ref.pick(sorted(numbers, key=lambda number: ship.sheet.mounts[number].arcs[0]))


class MeetTorpedoes(Instruction, frozen=True, tag="meet-torpedoes"):
    """DM-10: unlike a player's standing order, it never jams a torpedo that is still on its way."""

    def obey(self, ref: Ref, ship: Ship) -> None:
        ref.then(*after_countermeasures(ship))
        question = Countermeasures(ship.side, ship.id)
        if ship.decoys and calls_for_decoy(ref, ship):
            question.answer(ref, DECOY)
        elif ship.can_jam and ref.board.arrived(ship):
            question.answer(ref, question.choices(ref)[0].value)
