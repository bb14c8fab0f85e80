"""Cannon fire: who shoots when, the choice of target, and the shot."""

from typing import ClassVar, NamedTuple

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.views import Barred, Cue, Overlay, Preview
from starhex._games.silent_death.board import Hit, Ship, Torpedo, crew_title
from starhex._games.silent_death.guns.targeting import (
    Target,
    attack_on,
    field_of_fire,
    guns_of,
    name_of,
    shot_preview,
    why_not_fire,
)
from starhex._games.silent_death.harm.damage import LandHits
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.designs import PILOT

_SHOT = "{ship} fires {gun} at {target} (range {hexes}): {total} against DV {defence}"
HIT = Report("sd.hit", "SD-16", _SHOT + ", a hit for {damage} ({reading}).")
MISS = Report("sd.miss", "SD-16", _SHOT + ", a miss.", "quiet")
SHOT_DOWN = Report("sd.shot-down", "SD-38", _SHOT + ", and shoots it down.", "good")
BURNT_OUT = Report("sd.burnt-out", "SD-22", "{ship} rolls a triple: its {gun} burns out.", "bad")


class CannonPhase(Step, frozen=True, tag="cannon-phase"):
    """SD-15: gunners, then pilots, each from the best shot down. Equals fire together."""

    def run(self, ref: Ref) -> None:
        ref.position.phase = "Cannon fire"
        together: dict[tuple[bool, int], list[Step]] = {}
        for side in ref.board.move_order:
            for ship in ref.board.flying(side):
                for member in range(len(ship.crew)):
                    fire = Fire(side, ship.id, member)
                    together.setdefault(firing_rank(ship, member), []).append(fire)
        ref.then(*(step for rank in sorted(together) for step in (*together[rank], LandHits())))


def firing_rank(ship: Ship, member: int) -> tuple[bool, int]:
    return member == PILOT, -ship.crew[member].gunnery


class Shot(NamedTuple):
    mount: int
    target: Target
    times: int


class Fire(ShipQuestion, frozen=True, tag="fire"):
    """SD-14: one crew member fires one mount at one target."""

    rule: ClassVar[str] = "SD-16"

    member: int

    def prompt(self, sight: Seen) -> str:
        ship = self.ship(sight)
        return f"{ship.name}'s {crew_title(ship, self.member)}: pick a target."

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        if not ship.flying:
            return []
        choices = []
        targets = self._targets(sight)
        for number, gun in guns_of(ship):
            if number not in self._mounts(ship):
                continue
            most = min(gun.burst, ship.mounts[number].ammunition or gun.burst)
            for target in targets:
                if why_not_fire(sight, ship, number, target):
                    continue
                label = f"{gun.name} at {name_of(sight.kit, target)}"
                choices += [
                    Choice(
                        f"fire:{number}:{target.id}:{times}",
                        label if times == 1 else f"{label}, {times} shots",
                        Shot(number, target, times),
                        "piece",
                        ship.id,
                        target.id,
                    )
                    for times in range(1, most + 1)
                ]
        return [*choices, Choice(PASS, "Hold fire")] if choices else []

    def preview(self, sight: Seen, shot: Shot) -> Preview:
        preview = shot_preview(sight.kit, self.ship(sight), shot.mount, shot.target)
        if shot.times > 1:
            return structs.replace(preview, summary=f"{preview.summary}, for each shot")
        return preview

    def barred(self, sight: Seen) -> list[Barred]:
        ship, barred = self.ship(sight), []
        for target in self._targets(sight):
            whys = {n: why_not_fire(sight, ship, n, target) for n in self._mounts(ship)}
            if all(whys.values()):
                reasons = (f"{ship.sheet.mounts[n].name}: {why}" for n, why in whys.items())
                barred.append(Barred(target.id, " ".join(reasons)))
        return barred

    def overlays(self, sight: Seen) -> list[Overlay]:
        ship = self.ship(sight)
        number = next(number for number in self._mounts(ship) if ship.can_use(number))
        return field_of_fire(sight, ship.pose, ship.sheet.mounts[number])

    def answer(self, ref: Ref, shot: Shot | None) -> None:
        if shot is None:
            return
        ship, board = self.ship(ref), ref.board
        for _ in range(shot.times):
            if target := board.ships.get(shot.target.id) or board.torpedoes.get(shot.target.id):
                shoot(ref, ship, shot.mount, target)

    def _mounts(self, ship: Ship) -> list[int]:
        mounts = enumerate(ship.sheet.mounts)
        return [number for number, mount in mounts if mount.gun and mount.crew == self.member]

    def _targets(self, sight: Seen) -> list[Target]:
        # Of like torpedoes in one hex, it makes no difference which is shot.
        torpedoes = (each for each in sight.board.torpedoes.values() if each.side != self.side)
        stacks = {(each.at, each.facing, each.warhead, each.target): each for each in torpedoes}
        return [*sight.board.enemies(self.side), *stacks.values()]


def shoot(ref: Ref, ship: Ship, number: int, target: Target) -> None:
    """Roll one shot. A hit on a ship waits on the board until `LandHits`."""
    attack, state = attack_on(ref.kit, ship, number, target), ship.mounts[number]
    if state.ammunition is not None:
        state.ammunition -= 1
    ship.doings.fired = True
    faces = ref.roll(attack.dice)
    result = attack.result(faces)
    if result.burnt_out:
        state.lost = True
        report = BURNT_OUT
    elif not result.hit:
        report = MISS
    elif isinstance(target, Torpedo):
        del ref.board.torpedoes[target.id]
        report = SHOT_DOWN
    else:
        tracks = target.tracks_facing(ship.at)
        ref.board.hits.append(Hit(target.id, result.damage, tracks, ship.side, attack.gun.disrupts))
        report = HIT
    if isinstance(target, Ship):
        target.doings.fired_on = True
    ref.tell(
        report,
        Cue("shot", ship.id, target.id, text="Hit" if result.hit else "Miss", hit=result.hit),
        modifiers=attack.modifiers,
        ship=ship.name,
        gun=attack.gun.name,
        target=name_of(ref.kit, target),
        hexes=distance(ship.at, target.at),
        total=sum(faces) + attack.modifier,
        defence=attack.defence,
        damage=result.damage,
        reading=attack.gun.damage_text,
    )
