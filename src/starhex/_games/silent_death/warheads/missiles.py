"""Missiles: the lock-on roll, and what becomes of a salvo."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import ClassVar, NamedTuple

from starhex._core.agenda import PASS, Choice, Question, Step
from starhex._core.dice import handful_ways, total
from starhex._core.events import Report
from starhex._core.views import Barred, Cue, Order, Overlay, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Hit, Salvo, Share, Ship
from starhex._games.silent_death.guns.attack import Odds, Result, odds_of
from starhex._games.silent_death.guns.targeting import field_of_fire, why_not_fire
from starhex._games.silent_death.harm.damage import strike, sturdiest
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.equipment import count_bonuses
from starhex._games.silent_death.warheads.point_defence import PointDefence, thin_out
from starhex._games.silent_death.warheads.threats import salvo_choices

MISSILES = "Missiles"  # in the accounts, which count them by the salvo
SALVO_SIZES = (10, 5)
MISSILE_DIE = 6
JAMMING_DIE = 4

LOCKED_ON = Report(
    "sd.locked-on", "SD-26", "{ship} locks on to {target} (1-{needs}) and fires {count} missiles."
)
NO_LOCK = Report("sd.no-lock", "SD-26", "{ship} fails to lock on to {target} (1-{needs}).", "quiet")
SALVO_JAMMED = Report("sd.salvo-jammed", "SD-27", "{ship} jams {count:missile|missiles}.")
_SALVO = "A salvo of {count} reaches {ship}: {total} against DV {dv}"
SALVO_HIT = Report("sd.salvo-hit", "SD-27", _SALVO + ", a hit for {damage}.", "bad")
SALVO_MISSED = Report("sd.salvo-missed", "SD-27", _SALVO + ", a miss.")


def salvo_damage(faces: Sequence[int], dv: int) -> int:
    """SD-27: the highest dice added, and 1 for each missile. A miss is 0."""
    return max(faces) * faces.count(max(faces)) + len(faces) if sum(faces) >= dv else 0


@lru_cache(maxsize=1024)
def salvo_odds(missiles: int, dv: int, dr: int, box_absorbs: int) -> Odds:
    return odds_of(_salvo_results(missiles, dv), dr, box_absorbs)


@lru_cache(maxsize=256)
def _salvo_results(missiles: int, dv: int) -> Counter[Result]:
    ways = handful_ways((MISSILE_DIE,) * missiles, partial(salvo_damage, dv=dv))
    return Counter({Result(damage > 0, damage): count for damage, count in ways.items()})


def launchers(ship: Ship) -> list[int]:
    return [number for number, mount in enumerate(ship.sheet.mounts) if not mount.gun]


def salvo_sizes(ship: Ship, launcher: int) -> list[int]:
    return [size for size in SALVO_SIZES if size <= (ship.mounts[launcher].ammunition or 0)]


def locks_on(ship: Ship, launcher: int) -> int:
    """The highest D10 that locks on."""
    gunnery = ship.crew[ship.sheet.mounts[launcher].crew].gunnery
    return min(10, max(0, gunnery + total(ship.modifiers("lock-on"))))


class Lock(NamedTuple):
    ship: Ship
    launcher: int
    target: Ship
    missiles: int


def try_to_lock(ref: Ref, lock: Lock, needs: int) -> None:
    ship, target = ref.board.ships[lock.ship.id], lock.target
    tell = partial(ref.tell, modifiers=ship.modifiers("lock-on"), ship=ship.name, needs=needs)
    count_bonuses(ref, ship, "lock-on")
    if ref.die(10) > needs:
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
        target = lock.target
        dr = target.dr(sturdiest(target, target.tracks_facing(lock.ship.at)))
        odds = salvo_odds(lock.missiles, target.dv, dr, target.sheet.box_absorbs)
        return Preview(
            summary="Damage once locked on, before jamming and point defence",
            chance=str(Fraction(locks_on(lock.ship, lock.launcher), 10)),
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


class MissileResults(Step, frozen=True, tag="missile-results"):
    """For every ship with a salvo on its way: jamming, point defence, and then each salvo."""

    not_yet: tuple[str, ...] = ()  # ships whose salvos are still on their way

    def run(self, ref: Ref) -> None:
        steps: list[Step] = []
        for ship in ref.board.flying() if ref.board.salvos else ():
            salvos = tuple(salvo.id for salvo in ref.board.salvos_at(ship))
            if salvos and ship.id not in self.not_yet:
                ship.doings.fired_on = True
                steps += [JamMissiles(ship.side, ship.id), PointDefence(ship.side, ship.id, salvos)]
                steps += [SalvoArrives(salvo) for salvo in salvos]
        ref.then(*steps)


class JamMissiles(ShipQuestion, frozen=True, tag="jam-missiles"):
    rule: ClassVar[str] = "SD-27"
    order: ClassVar[Order] = orders.COUNTERMEASURES

    def prompt(self, sight: Seen) -> str:
        return f"Which salvo does {self.ship(sight).name} jam?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        able = ship.can_jam and not (ship.used.missile_jam or ship.why_only_moves)
        return salvo_choices(ship, "Jam", sight.board.salvos_at(ship)) if able else []

    def answer(self, ref: Ref, salvo: str) -> None:
        ship = self.ship(ref)
        ship.used.missile_jam = True
        ref.tell(SALVO_JAMMED, ship=ship.name, count=thin_out(ref, salvo, JAMMING_DIE))


class SalvoArrives(Step, frozen=True, tag="salvo-arrives"):
    salvo_id: str

    def run(self, ref: Ref) -> None:
        if (salvo := ref.board.salvos.pop(self.salvo_id, None)) is None:
            return
        ship = ref.board.ships[salvo.target]
        faces = ref.roll([MISSILE_DIE] * salvo.missiles)
        damage = salvo_damage(faces, ship.dv)
        ref.tell(
            SALVO_HIT if damage else SALVO_MISSED,
            Cue("salvo", salvo.id, ship.id, text="Hit" if damage else "Miss", hit=damage > 0),
            ship=ship.name,
            count=salvo.missiles,
            total=sum(faces),
            dv=ship.dv,
            damage=damage,
        )
        if damage:
            tracks = ship.tracks_facing(salvo.launched_from)
            shares = (Share(salvo.side, MISSILES, damage),)
            ref.books.hit(salvo.side, MISSILES, ship.side)
            ref.then(strike(ref, Hit(ship.id, damage, tracks, salvo.side, shares=shares)))
