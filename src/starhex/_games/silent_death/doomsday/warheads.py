"""How a card launches a ship's torpedoes and missiles, and meets those that chase it."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from starhex._games.silent_death.doomsday.instruction import Instruction, nearest_first
from starhex._games.silent_death.guns.targeting import why_not_fire
from starhex._games.silent_death.kit import Kit, Ref
from starhex._games.silent_death.ships.guidance import Guidance
from starhex._games.silent_death.ships.state import Launch, Ship
from starhex._games.silent_death.warheads.countermeasures import (
    DECOY,
    Countermeasures,
    calls_for_decoy,
)
from starhex._games.silent_death.warheads.launching import begin, loaded
from starhex._games.silent_death.warheads.locking import Lock, locks_on, try_to_lock
from starhex._games.silent_death.warheads.missiles import launchers, salvo_sizes
from starhex._games.silent_death.warheads.torpedo_results import after_countermeasures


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


class MeetTorpedoes(Instruction, frozen=True, tag="meet-torpedoes"):
    """DM-10: unlike a player's standing order, it never jams a torpedo that is still on its way."""

    def obey(self, ref: Ref, ship: Ship) -> None:
        ref.then(*after_countermeasures(ship))
        question = Countermeasures(ship.side, ship.id)
        if ship.decoys and calls_for_decoy(ref, ship):
            question.answer(ref, DECOY)
        elif ship.can_jam and ref.board.arrived(ship):
            question.answer(ref, question.choices(ref)[0].value)
