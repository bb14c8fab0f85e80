"""A Silhouette pack's weapons, by their exact odds."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import inf
from operator import ge, le
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.dice import mean
from starhex._core.events import counted
from starhex._core.hexes import Hex, Pose, within
from starhex._games.silhouette.attacks.arcs import in_arc, range_modifier, reach
from starhex._games.silhouette.dice import Pool
from starhex._games.silhouette.odds import shot
from starhex._games.silhouette.ships import threat
from starhex._games.silhouette.ships.sheets import Compartment, Mode, Mount, Sheet
from starhex._games.silhouette.ships.weapons import Arc, Weapon
from starhex._lab.arms import Arm, NoWorse, Rack, aside, betters, no_tighter, no_worse_in_any, noted

# The headline figure. With no modifier to the defence, it is the same however fumbles are read.
_HEXES, _GUNNER, _DEFENCE = range(1, 17), Pool(2), Pool(2)

# All that a weapon must do as well against, if it is to beat another.
_GUNNERS = [Pool(dice, bonus) for dice in (1, 2, 4) for bonus in (-3, 0, 3)]
_DEFENCES = [Pool(0, helpless=True), Pool(1, -2), Pool(2), Pool(4, 3), Pool(2, 2, mild_fumble=True)]
_SQUADRONS = (1, 3, 12)

_METHOD = (
    f"The mean over ranges {_HEXES[0]} to {_HEXES[-1]}, misses and ranges out of reach included, "
    f"for {_GUNNER.dice} dice against {_DEFENCE.dice} with only the weapon's own modifiers, before "
    "armour and point defence. A weapon is beaten by one that is no worse in cost or any trait, "
    "and is as likely to get through any armour at every range, for poor crews and good."
)
_BY_THREAT = " The cost is what it adds to the Threat Value of a ship with fire control 0."


def racks(catalogue: Catalogue, pack_id: str, also: Collection[str] = ()) -> list[Rack]:
    """Of the pack's own weapons, and those whose ids are in `also`, but for any with no DM."""
    entries = [e for e in catalogue.all(Weapon) if e.pack == pack_id or e.id in also]
    weapons = [_rated(entry) for entry in entries if entry.value.dm]
    return [rack for rack in _racks(weapons) if rack.arms]


class _Rated(NamedTuple):
    id: str
    weapon: Weapon
    cost: int
    traits: dict[str, Any]


def _racks(weapons: list[_Rated]) -> Iterator[Rack]:
    for by_threat, missile in product((False, True), repeat=2):
        kind = by_threat, missile
        alike = [each for each in weapons if (not each.weapon.cost, each.weapon.missile) == kind]
        name = ("Torpedoes and missiles" if missile else "Guns") + ", by Threat Value" * by_threat
        arms = [_arm(each, alike) for each in alike]
        yield Rack(name, "Damage a shot", _METHOD + _BY_THREAT * by_threat, arms)


def _rated(entry: Entry[Weapon]) -> _Rated:
    weapon = entry.value
    armed, bare = _hulk(Mount(entry.id, weapon.name, weapon)), _hulk()
    traits = structs.asdict(weapon) | {
        "cost": weapon.cost or threat.offence(armed),  # unrounded, so that no tie is a false one
        "interception": weapon.accuracy if weapon.anti_missile else -inf,
        # It answers a missile whether or not it can spare the shot, and cannot fire in subspace.
        "pays_to_intercept": weapon.anti_missile
        and bool(weapon.ammunition or weapon.recharge or weapon.missile),
    }
    return _Rated(entry.id, weapon, weapon.cost or _threat(armed) - _threat(bare), traits)


def _hulk(*mounts: Mount) -> Sheet:
    """A ship that has nothing to fear but these."""
    sections, modes = (Compartment("Hull", "core", 0),), (Mode("Adrift", 0, 0, 0),)
    return Sheet(
        name="", model="", size=1, crew=1, skills={}, sections=sections, modes=modes, mounts=mounts
    )


def _threat(sheet: Sheet) -> int:
    return sum(item.amount for item in threat.threat(sheet, actions=0))


def _arm(rated: _Rated, rivals: list[_Rated]) -> Arm:
    weapon = rated.weapon
    damage = fmean(mean(shot(weapon, hexes, _GUNNER, _DEFENCE)) for hexes in _HEXES)
    notes = noted(
        f"arc {weapon.arc}",
        weapon.rof and f"ROF {weapon.rof}",
        weapon.ammunition is not None and counted(weapon.ammunition, "shot"),
        *weapon.traits,
        weapon.per_craft and f"for one craft: its {weapon.per_craft.upper()} grows with each",
        weapon.hulls and f"only on: {', '.join(weapon.hulls)}",
    )
    beaten_by = tuple(each.weapon.name for each in betters(rated, rivals, _is_no_worse))
    return Arm(rated.id, weapon.name, rated.cost, damage, reach(weapon), beaten_by, notes)


@cache
def _field_of_fire(arc: Arc) -> set[Hex]:
    centre = Hex(0, 0)
    return {at for at in within(centre, 6) if in_arc(Pose(centre, 0), arc, at)}


# The rest cut both ways. Area and Path fall on friends, say, and Smart gives up the crew's skill.
_RESPECTS: dict[str, NoWorse] = {
    **dict.fromkeys(("name", "dm", "br", "accuracy", "attenuating"), aside),
    **dict.fromkeys(("cost", "recharge", "heat", "pays_to_intercept"), le),
    **dict.fromkeys(("rof", "indirect", "haywire", "piercing", "scatter", "anti_fighter"), ge),
    **dict.fromkeys(("anti_missile", "interception"), ge),
    "designating": lambda ours, theirs: not (ours or theirs),  # its range is the ship's sensors'
    "ammunition": no_tighter,
    "arc": lambda ours, theirs: _field_of_fire(ours) >= _field_of_fire(theirs),
    "hulls": lambda ours, theirs: not ours or set(ours) >= set(theirs) > set(),
    "dual_purpose": lambda ours, theirs: set(ours) >= set(theirs),
}


def _is_no_worse(ours: _Rated, theirs: _Rated) -> bool:
    strengths = _SQUADRONS if theirs.weapon.per_craft else (1,)
    return no_worse_in_any(ours.traits, theirs.traits, _RESPECTS) and all(
        _hits_as_hard(ours.weapon.fired_by(craft), theirs.weapon.fired_by(craft))
        for craft in strengths
    )


def _hits_as_hard(ours: Weapon, theirs: Weapon) -> bool:
    if reach(ours) < reach(theirs):
        return False
    ranges = range(reach(theirs) + 1)
    unlike = {(range_modifier(ours, n), range_modifier(theirs, n)): n for n in ranges}.values()
    return all(
        _as_likely_to_reach_any(shot(ours, *case), shot(theirs, *case))
        for case in product(unlike, _GUNNERS, _DEFENCES)
    )


def _as_likely_to_reach_any(ours: dict[int, Fraction], theirs: dict[int, Fraction]) -> bool:
    """A better mean would not do: armour stops many small hits, and not one large one."""
    amounts = sorted(ours.keys() | theirs.keys(), reverse=True)
    return min(accumulate(ours.get(n, 0) - theirs.get(n, 0) for n in amounts)) >= 0
