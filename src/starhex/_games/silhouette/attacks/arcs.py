"""SIL-24, SIL-26 and SIL-27: ranges and arcs, in integers."""

from starhex._core.dice import Modifier
from starhex._core.hexes import Hex, Pose, rotated
from starhex._games.silhouette.ships.weapons import Arc, Weapon

RANGES = ("short", "medium", "long", "extreme")
LONG = RANGES.index("long")


def reach(weapon: Weapon) -> int:
    return weapon.br << len(RANGES) - 1


def band_ends(weapon: Weapon) -> list[int]:
    """The last hex of each of its ranges."""
    return [weapon.br << band for band in range(len(RANGES))]


def range_band(weapon: Weapon, hexes: int) -> int:
    """An index into RANGES. Each band ends twice as far out as the last."""
    return min(len(RANGES) - 1, (max(0, hexes - 1) // weapon.br).bit_length())


def range_modifier(weapon: Weapon, hexes: int) -> Modifier:
    if hexes == 0:
        return Modifier("Point blank", 1, "SIL-24")
    band = range_band(weapon, hexes)
    return Modifier(f"{RANGES[band].capitalize()} range", -band, "SIL-24")


def _ahead_and_right(pose: Pose, at: Hex) -> tuple[int, int]:
    """In half-hexes ahead and rows to the right. A row is the root of 3 half-hexes wide."""
    q, r = rotated(at.since(pose.at), -pose.facing)
    return 2 * q + r, r


def in_arc(pose: Pose, arc: Arc, at: Hex) -> bool:
    if arc == "T" or at == pose.at:
        return True
    ahead, right = _ahead_and_right(pose, at)
    if arc == "FF":
        return abs(right) <= ahead - 2
    return {"F": ahead, "Rear": -ahead, "Left": -right, "Right": right}[arc] >= 0


def defence_arc(defender: Pose, attacker: Hex) -> Modifier:
    ahead, right = _ahead_and_right(defender, attacker)
    if ahead >= 0:
        return Modifier("Front", 0, "SIL-26")
    if 3 * abs(right) < -ahead:
        return Modifier("From the rear", -2, "SIL-26")
    return Modifier("From the rear flank", -1, "SIL-26")
