"""Cannon fire: who shoots when, the choice of target, and the shot."""

from collections.abc import Iterator
from math import inf
from typing import ClassVar

from msgspec import Struct, structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.refereeing.edicts import after_rolling
from starhex._core.views import Barred, Cue, Overlay, Preview
from starhex._games.silent_death.board import Hit, Share, Torpedo
from starhex._games.silent_death.guns.attack import Attack, Result
from starhex._games.silent_death.guns.previews import field_of_fire, shot_preview, volley_preview
from starhex._games.silent_death.guns.targeting import (
    FIRED_ON,
    Target,
    attack_on,
    name_of,
    why_not_fire,
    why_not_ready,
)
from starhex._games.silent_death.harm.damage import LandHits
from starhex._games.silent_death.kit import Ref, Rule, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.equipment import count_bonuses
from starhex._games.silent_death.ships.state import Ship, crew_title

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


class Shot(Struct, frozen=True):
    mounts: tuple[int, ...]  # one for each roll
    target: Target


class Fire(ShipQuestion, frozen=True, tag="fire"):
    """SD-14: one crew member fires one mount at one target."""

    rule: ClassVar[str] = "SD-16"

    member: int

    def prompt(self, sight: Seen) -> str:
        ship = self.ship(sight)
        return f"{ship.name}'s {crew_title(ship, self.member)}: pick a target."

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        if not (ship.flying and (targets := self._targets(sight, within=ship.sheet.reach))):
            return []
        choices = [
            Choice(name, label, shot, "piece", ship.id, shot.target.id)
            for name, label, shot in (*self._volleys(sight, targets), *self._shots(sight, targets))
        ]
        return [*choices, Choice(PASS, "Hold fire")] if choices else []

    def _shots(self, sight: Seen, targets: list[Target]) -> Iterator[tuple[str, str, Shot]]:
        ship = self.ship(sight)
        for number, gun in ship.sheet.guns:
            if ship.sheet.mounts[number].crew != self.member or why_not_ready(ship, number):
                continue
            most = min(gun.burst, ship.mounts[number].ammunition or gun.burst)
            for target in [each for each in targets if not why_not_fire(sight, ship, number, each)]:
                label = f"{gun.name} at {name_of(sight.kit, target)}"
                for times in range(1, most + 1):
                    shots = label if times == 1 else f"{label}, {times} shots"
                    yield (
                        f"fire:{number}:{target.id}:{times}",
                        shots,
                        Shot((number,) * times, target),
                    )

    def _volleys(self, sight: Seen, targets: list[Target]) -> Iterator[tuple[str, str, Shot]]:
        ship = self.ship(sight)
        if not sight.kit.hooks.fold(Rule.fires_together, False, ship, self.member):
            return
        for target in targets:
            able = tuple(n for n in self._mounts(ship) if not why_not_fire(sight, ship, n, target))
            if len(able) > 1:
                label = f"All guns at {name_of(sight.kit, target)}"
                yield f"volley:{target.id}", label, Shot(able, target)

    def preview(self, sight: Seen, shot: Shot) -> Preview:
        if len(set(shot.mounts)) > 1:
            return volley_preview(sight.kit, self.ship(sight), shot.mounts, shot.target)
        preview = shot_preview(sight.kit, self.ship(sight), shot.mounts[0], shot.target)
        if len(shot.mounts) > 1:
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
        for number in shot.mounts:
            if target := board.ships.get(shot.target.id) or board.torpedoes.get(shot.target.id):
                shoot(ref, ship, number, target)

    def _mounts(self, ship: Ship) -> list[int]:
        mounts = enumerate(ship.sheet.mounts)
        return [number for number, mount in mounts if mount.gun and mount.crew == self.member]

    def _targets(self, sight: Seen, within: float = inf) -> list[Target]:
        # Of like torpedoes in one hex, it makes no difference which is shot.
        stacks = {
            (each.at, each.facing, each.warhead, each.target): each
            for each in sight.board.torpedoes.values()
            if each.side != self.side
        }
        targets: list[Target] = [*sight.board.targets(self.side), *stacks.values()]
        here = self.ship(sight).at
        return [target for target in targets if distance(here, target.at) <= within]


def roll_attack(
    ref: Ref, ship: Ship, number: int, attack: Attack
) -> tuple[tuple[int, ...], Result]:
    """The dice and their result. The mount uses a round, and may burn out."""
    state = ship.mounts[number]
    if state.ammunition is not None:
        state.ammunition -= 1
    ship.doings.fired = True
    ref.books.fired(ship.side, attack.gun.name)
    count_bonuses(ref, ship, "cannon")
    faces = ref.roll(attack.dice)
    result = attack.result(faces)
    state.lost |= result.burnt_out
    return faces, result


def shoot(ref: Ref, ship: Ship, number: int, target: Target) -> None:
    """Roll one shot. A hit on a ship waits on the board until `LandHits`."""
    attack = attack_on(ref.kit, ship, number, target)
    faces, result = roll_attack(ref, ship, number, attack)
    if result.burnt_out:
        report = BURNT_OUT
    elif not result.hit:
        report = MISS
    elif isinstance(target, Torpedo):
        del ref.board.torpedoes[target.id]
        report = SHOT_DOWN
    else:
        tracks, gun = target.tracks_facing(ship.at), attack.gun
        shares = (Share(ship.side, gun.name, result.damage),)
        hit = Hit(target.id, result.damage, tracks, ship.side, gun.disrupts, gun.effect, shares)
        ref.board.hits.append(hit)
        ref.books.hit(ship.side, gun.name, target.side)
        report = HIT
    if isinstance(target, Ship):
        target.doings.fired_on = True
        target.edicts = after_rolling(target.edicts, (FIRED_ON,))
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
