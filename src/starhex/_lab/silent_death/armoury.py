"""A Silent Death pack's guns and torpedoes, by their exact odds."""

from collections.abc import Collection, Iterator
from itertools import product
from operator import ge, le
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.events import counted
from starhex._games.silent_death.guns.attack import odds, plain_attack
from starhex._games.silent_death.odds import blast
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.guidance import guidance_of
from starhex._games.silent_death.ships.weapons import Gun, Warhead, Weapon, guns
from starhex._lab.arms import Arm, NoWorse, Rack, aside, betters, no_tighter, no_worse_in_any, noted

# The headline figure.
_HEXES, _DV, _DR = range(1, 13), 13, 2

# All that a weapon must do as well against, if it is to beat another.
_GUNNERS = {skills.attack_die(n): n for n in range(skills.LOWEST, skills.HIGHEST + 1)}.values()
_DVS, _DRS, _BOXES_ABSORB = range(8, 19), range(7), (1, 2)

_GUN_METHOD = (
    f"The mean over ranges {_HEXES[0]} to {_HEXES[-1]}, misses and ranges out of reach included, "
    f"for Gunnery {skills.AVERAGE} against DV {_DV} and DR {_DR}. A gun is beaten by one that is "
    "no worse in cost, slots or any special rule, and that hits as often and as hard at every "
    f"range, for any gunner, against DV {_DVS[0]} to {_DVS[-1]} and DR 0 to {_DRS[-1]}."
)
_TORPEDO_METHOD = (
    f"One that gets through, against DR {_DR}; the chance of that is left out. It is beaten only "
    "by one with the same guidance and effects, which is no worse in cost, slots, flight or "
    f"defence, and does as much against DR 0 to {_DRS[-1]}."
)


def racks(catalogue: Catalogue, pack_id: str, also: Collection[str] = ()) -> list[Rack]:
    """Of the pack's own weapons, and those whose ids are in `also`."""

    def is_wanted(entry: Entry[Any]) -> bool:
        return entry.pack == pack_id or entry.id in also

    mounts = [mount for e in catalogue.all(Weapon) if is_wanted(e) for mount in _mounts(e)]
    warheads = list(filter(is_wanted, catalogue.all(Warhead)))
    found = [
        Rack("Guns", "Boxes a shot", _GUN_METHOD, [_gun(each, mounts) for each in mounts]),
        Rack(
            "Torpedoes and missiles",
            "Boxes a hit",
            _TORPEDO_METHOD,
            [_torpedo(each, warheads) for each in warheads],
        ),
    ]
    return [rack for rack in found if rack.arms]


class _Mount(NamedTuple):
    id: str
    gun: Gun
    traits: dict[str, Any]


_GUN_RESPECTS: dict[str, NoWorse] = {
    **dict.fromkeys(("name", "linked", "linked_damage"), aside),
    **dict.fromkeys(("dice", "damage", "range", "to_hit", "bonus", "doubles"), aside),
    **dict.fromkeys(("cost", "slots", "least_range", "burns_out"), le),
    **dict.fromkeys(("burst", "disrupts"), ge),
    **dict.fromkeys(("target_speed", "shots", "most_shots"), no_tighter),
}


def _mounts(entry: Entry[Weapon]) -> Iterator[_Mount]:
    for mount in guns(Catalogue([entry])):
        gun = mount.value
        on_sale = entry.value.most_shots if mount.id == entry.id else None
        most = gun.shots and max(gun.shots, on_sale or 0)
        in_effect = {
            "most_shots": most,
            "burst": min(gun.burst, most or gun.burst),
            "least_range": max(1, gun.least_range),
        }
        yield _Mount(mount.id, gun, structs.asdict(entry.value) | structs.asdict(gun) | in_effect)


def _gun(mount: _Mount, rivals: list[_Mount]) -> Arm:
    gun, most = mount.gun, mount.traits["most_shots"]
    boxes = fmean(
        0 if band is None else odds(plain_attack(gun, skills.AVERAGE, band, _DV), _DR).average
        for band in map(gun.band, _HEXES)
    )
    notes = noted(
        gun.effect and f"{gun.effect} by {boxes:.2f} a shot, in place of boxes",
        gun.slots and counted(gun.slots, "slot"),
        gun.least_range > 1 and f"least range {gun.least_range}",
        gun.target_speed and f"targets up to Drive {gun.target_speed}",
        gun.shots and counted(gun.shots, "shot") + f", or up to {most}" * (most != gun.shots),
        gun.burst > 1 and f"{gun.burst} shots at once",
        gun.disrupts and "ignores DR",
        gun.burns_out and "may burn out",
    )
    beaten_by = tuple(each.gun.name for each in betters(mount, rivals, _gun_is_no_worse))
    damage = 0.0 if gun.effect else boxes
    return Arm(mount.id, gun.name, gun.cost, damage, gun.range[-1], beaten_by, notes)


def _gun_is_no_worse(ours: _Mount, theirs: _Mount) -> bool:
    if not no_worse_in_any(ours.traits, theirs.traits, _GUN_RESPECTS):
        return False
    ranges = range(1, theirs.gun.range[-1] + 1)
    bands = {(ours.gun.band(n), band) for n in ranges if (band := theirs.gun.band(n)) is not None}
    return all(own is not None for own, _ in bands) and all(
        all(map(ge, _record(ours.gun, own), _record(theirs.gun, band)))
        for own, band in bands
        if own is not None
    )


def _record(gun: Gun, band: int) -> Iterator[float]:
    """How it does against each target. To hit is enough, if that is a torpedo."""
    for gunnery, dv, lowered in product(_GUNNERS, _DVS, (False, True)):
        attack = plain_attack(gun, gunnery, band, dv, dv_lowered=lowered)
        yield float(odds(attack, 0, 1).hit)
        yield from (odds(attack, dr, each).average for dr in _DRS for each in _BOXES_ABSORB)


def _no_bulkier(ours: int | tuple[int, ...], theirs: int | tuple[int, ...]) -> bool:
    """However many are carried, and whatever sizes of rack a yard makes."""
    if not ours:
        return True
    if isinstance(theirs, int):
        return (ours if isinstance(ours, int) else ours[0]) <= theirs
    return isinstance(ours, tuple) and 0 < len(theirs) <= len(ours) and all(map(le, ours, theirs))


_TORPEDO_RESPECTS: dict[str, NoWorse] = {
    **dict.fromkeys(("name", "does", "art", "dice", "sides"), aside),
    **dict.fromkeys(("cost", "turn_cost"), le),
    **dict.fromkeys(("speed", "defence"), ge),
    "slots": _no_bulkier,
    "per_turn": no_tighter,
}


def _torpedo(entry: Entry[Warhead], rivals: list[Entry[Warhead]]) -> Arm:
    warhead = entry.value
    needs = guidance_of(entry.id, warhead).needs
    notes = noted(
        warhead.guidance.replace("-", " ") + f" ({needs[:1].lower()}{needs[1:]})" * bool(needs),
        f"{warhead.speed} MP",
        warhead.effects and warhead.does.lower(),
        warhead.per_turn and f"{warhead.per_turn} a turn",
    )
    better = betters(warhead, (rival.value for rival in rivals), _torpedo_is_no_worse)
    beaten_by, boxes = tuple(each.name for each in better), blast(warhead, _DR).average
    return Arm(entry.id, warhead.name, warhead.cost, boxes, None, beaten_by, notes)


def _torpedo_is_no_worse(ours: Warhead, theirs: Warhead) -> bool:
    return no_worse_in_any(structs.asdict(ours), structs.asdict(theirs), _TORPEDO_RESPECTS) and all(
        blast(ours, *target).average >= blast(theirs, *target).average
        for target in product(_DRS, _BOXES_ABSORB)
    )
