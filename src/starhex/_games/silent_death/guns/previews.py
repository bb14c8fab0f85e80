"""What a player is shown before a shot: its odds, and the hexes that a mount covers."""

from collections.abc import Sequence
from math import prod

from starhex._core.dice import percent
from starhex._core.hexes import Hex, Pose, distance, fan
from starhex._core.views import Overlay, OverlayKind, Preview
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.guns.targeting import (
    Target,
    attack_on,
    in_sight,
    odds_on,
    reach_of,
    why_not_fire,
)
from starhex._games.silent_death.kit import Kit, Seen
from starhex._games.silent_death.ships.sheets import Mount
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import BANDS

_BAND_KINDS: tuple[OverlayKind, ...] = ("near", "middle", "far")


def shot_preview(kit: Kit, ship: Ship, number: int, target: Target) -> Preview:
    attack = attack_on(kit, ship, number, target)
    chances = odds_on(attack, ship, target)
    dice = "+".join(f"D{sides}" for sides in attack.dice)
    summary = f"Range {distance(ship.at, target.at)}: {dice} against DV {attack.defence}"
    if isinstance(target, Torpedo):
        return Preview(f"{summary}; any hit kills", str(chances.hit), "to hit", attack.modifiers)
    if not target.sheet.is_fighter:
        track = target.sheet.tracks[target.track_struck_from(ship.at)]
        summary += f", on the {track.name.lower()} track"
    if effect := attack.gun.effect:
        summary += f"; its damage does not cross off boxes, but goes to {effect.replace('-', ' ')}"
    spread = {boxes: str(chance) for boxes, chance in chances.boxes.items()}
    return Preview(summary, str(chances.hit), "to hit", attack.modifiers, spread, chances.average)


def volley_preview(kit: Kit, ship: Ship, mounts: Sequence[int], target: Target) -> Preview:
    """Several mounts at one target, each against the DR that it has now."""
    each = [odds_on(attack_on(kit, ship, number, target), ship, target) for number in mounts]
    shots = (
        f"{ship.sheet.mounts[n].name} {percent(o.hit)}" for n, o in zip(mounts, each, strict=True)
    )
    summary = f"Range {distance(ship.at, target.at)}: {', '.join(shots)}"
    any_hit = str(1 - prod(1 - odds.hit for odds in each))
    return Preview(summary, any_hit, "to hit with any", average=sum(o.average for o in each))


def field_of_fire(sight: Seen, pose: Pose, mount: Mount) -> list[Overlay]:
    """The hexes that a mount covers from a pose, by range band."""
    gun = mount.gun
    bands: list[list[Hex]] = [[], [], []]
    by_range = [gun.band(hexes) if gun else 1 for hexes in range(reach_of(mount) + 1)]
    for offset, hexes in fan(reach_of(mount), frozenset((pose.facing + a) % 6 for a in mount.arcs)):
        there, band = pose.at.plus(offset), by_range[hexes]
        if band is not None and there in sight.kit.grid and in_sight(sight.board, pose.at, there):
            bands[band].append(there)
    return [
        Overlay(f"{BANDS[band]} range" if gun else "lock-on range", kind, tuple(bands[band]))
        for band, kind in enumerate(_BAND_KINDS)
        if bands[band]
    ]


def outlook(sight: Seen, ship: Ship) -> list[str]:
    """Each gun's best shot, were the enemy to stay where it is."""
    lines = []
    for number, gun in ship.sheet.guns:
        shots = [
            (odds_on(attack_on(sight.kit, ship, number, enemy), ship, enemy), enemy.name)
            for enemy in sight.board.targets(ship.side)
            if not why_not_fire(sight, ship, number, enemy)
        ]
        if shots:
            odds, name = max(shots, key=lambda shot: shot[0].average)
            lines.append(f"{gun.name} at {name}: {percent(odds.hit)}, {odds.average:.1f} boxes")
    return lines
