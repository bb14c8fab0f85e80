"""SD-26: locking missiles on."""

from fractions import Fraction
from functools import partial
from typing import ClassVar, NamedTuple

from starhex._core.agenda import PASS, Choice, Question
from starhex._core.dice import total
from starhex._core.events import Report
from starhex._core.views import Barred, Cue, Overlay, Preview
from starhex._games.silent_death.board import Salvo
from starhex._games.silent_death.guns.attack import Odds
from starhex._games.silent_death.guns.previews import field_of_fire
from starhex._games.silent_death.guns.targeting import why_not_fire
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.equipment import count_bonuses
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import (
    MISSILES,
    launchers,
    salvo_odds,
    salvo_sizes,
)

LOCK_DIE = 10

LOCKED_ON = Report(
    "sd.locked-on", "SD-26", "{ship} locks on to {target} (1-{needs}) and fires {count} missiles."
)
NO_LOCK = Report("sd.no-lock", "SD-26", "{ship} fails to lock on to {target} (1-{needs}).", "quiet")


def locks_on(ship: Ship, launcher: int) -> int:
    """The highest D10 that locks on."""
    gunnery = ship.crew[ship.sheet.mounts[launcher].crew].gunnery
    return min(LOCK_DIE, max(0, gunnery + total(ship.modifiers("lock-on"))))


class Lock(NamedTuple):
    ship: Ship
    launcher: int
    target: Ship
    missiles: int

    @property
    def odds(self) -> Odds:
        """Of the whole salvo, once it is locked on."""
        target = self.target
        dr = target.dr(target.track_struck_from(self.ship.at))
        return salvo_odds(self.missiles, target.dv, dr, target.sheet.box_absorbs)


def try_to_lock(ref: Ref, lock: Lock, needs: int) -> None:
    ship, target = ref.board.ships[lock.ship.id], lock.target
    tell = partial(ref.tell, modifiers=ship.modifiers("lock-on"), ship=ship.name, needs=needs)
    count_bonuses(ref, ship, "lock-on")
    if ref.die(LOCK_DIE) > needs:
        tell(NO_LOCK, Cue("caption", ship.id, text="No lock"), target=target.name)
        return
    state = ship.mounts[lock.launcher]
    state.ammunition = (state.ammunition or 0) - lock.missiles
    ship.doings.fired = True
    ref.books.fired(ship.side, MISSILES)
    name = ref.board.new_id("salvo")
    ref.board.salvos[name] = Salvo(name, ship.side, target.id, lock.missiles, ship.at)
    cue = Cue("caption", target.id, text="Missile lock")
    tell(LOCKED_ON, cue, target=target.name, count=lock.missiles)


class LockMissiles(Question, frozen=True, tag="lock-missiles"):
    """SD-26. It is asked again after each attempt, until the side passes."""

    rule: ClassVar[str] = "SD-26"

    ships: tuple[str, ...]

    def unit(self) -> str | None:
        return self.ships[0] if len(self.ships) == 1 else None

    def prompt(self, sight: Seen) -> str:
        who = f"{sight.board.ships[self.ships[0]].name}: try" if self.unit() else "Try"
        return f"{who} for a missile lock?"

    def choices(self, sight: Seen) -> list[Choice]:
        choices = [
            Choice(
                f"lock:{ship.id}:{launcher}:{target.id}:{size}",
                f"{size} missiles at {target.name}",
                Lock(ship, launcher, target, size),
                "piece",
                ship.id,
                target.id,
            )
            for ship, launcher in self._ready(sight)
            for target in sight.board.targets(self.side)
            if not why_not_fire(sight, ship, launcher, target)
            for size in salvo_sizes(ship, launcher)
        ]
        return [*choices, Choice(PASS, "Hold missiles")] if choices else []

    def preview(self, sight: Seen, lock: Lock) -> Preview:
        odds = lock.odds
        return Preview(
            summary="Damage once locked on, before jamming and point defence",
            chance=str(Fraction(locks_on(lock.ship, lock.launcher), LOCK_DIE)),
            chance_of="to lock on",
            modifiers=lock.ship.modifiers("lock-on"),
            spread={boxes: str(chance) for boxes, chance in odds.boxes.items()},
            average=odds.average,
        )

    def barred(self, sight: Seen) -> list[Barred]:
        barred = []
        for target in sight.board.targets(self.side):
            whys = [(s.name, why_not_fire(sight, s, n, target)) for s, n in self._ready(sight)]
            if all(why for _, why in whys):
                barred.append(Barred(target.id, " ".join(f"{name}: {why}" for name, why in whys)))
        return barred

    def overlays(self, sight: Seen) -> list[Overlay]:
        fields = (field_of_fire(sight, s.pose, s.sheet.mounts[n]) for s, n in self._ready(sight))
        return [overlay for field in fields for overlay in field]

    def answer(self, ref: Ref, lock: Lock | None) -> None:
        if lock:
            ship = ref.board.ships[lock.ship.id]
            ship.doings.tried_to_lock.append(ship.sheet.mounts[lock.launcher].crew)
            try_to_lock(ref, lock, locks_on(ship, lock.launcher))
            ref.then(self)

    def _ready(self, sight: Seen) -> list[tuple[Ship, int]]:
        """The launchers that may still try, leaving out one that is just like another."""
        ready = {}
        for ship in (sight.board.ships[ship_id] for ship_id in self.ships):
            for number in launchers(ship) if ship.flying else ():
                mount = ship.sheet.mounts[number]
                if ship.can_use(number) and mount.crew not in ship.doings.tried_to_lock:
                    alike = ship.id, mount.crew, mount.arcs, ship.mounts[number].ammunition
                    ready[alike] = ship, number
        return list(ready.values())
