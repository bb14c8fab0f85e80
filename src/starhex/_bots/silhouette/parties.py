"""The two parties to an attack, each with the engine's own rolls for it, wherever it may stand."""

from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
from msgspec import structs

from starhex._bots.silhouette import tables
from starhex._bots.silhouette.worth import Plate, plates, prize
from starhex._core.codec import encode
from starhex._core.dice import Modifier
from starhex._games.silhouette.attacks import rolls
from starhex._games.silhouette.attacks.arcs import band_ends
from starhex._games.silhouette.attacks.batteries import Battery, batteries
from starhex._games.silhouette.checks import in_air
from starhex._games.silhouette.dice import Pool
from starhex._games.silhouette.harm.hits import ANYWHERE, Aim, Hit
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import AIM, BANDS, speed_modifier
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import NOWHERE, Band, Doings, Gun, System, Unit
from starhex._games.silhouette.ships.weapons import Weapon

_BONUS, _BAND = range(-6, 12), range(-3, 4)  # with these, a roll stays inside the tables
WORST_AIM = tables.ATTACK.start - _BONUS.start - _BAND.start
_DEFENCE = range(-8, 9)
_SOUND = System()


class Barrel(NamedTuple):
    """A battery's attack at each range that it reaches, before concealment."""

    pool: Pool  # with no bonus
    bonuses: list[int]  # by hexes, at combat speed
    bands: dict[Band, int]  # what each adds
    multipliers: tuple[int, ...]  # one to a page of its table
    pages: list[int]  # by hexes
    # The same as offsets into its table. Past its reach is the table's end, which holds 0.
    by_hexes: tables.Ints
    by_band: tables.Ints


class Guard(NamedTuple):
    """A unit's answer to a weapon, before its speed and facing."""

    pool: Pool  # with no bonus
    bonus: int
    spoilers: tuple[Pool, ...]
    plates: tuple[Plate, ...]


def next_round(unit: Unit) -> Unit:
    """The unit with its weapons ready again and nothing declared."""
    return structs.replace(unit, guns=_unfired(unit), doings=Doings(), actions=unit.free_actions)


def _unfired(unit: Unit) -> list[Gun]:
    return [structs.replace(gun, fired=False) if gun.fired else gun for gun in unit.guns]


class Gunner:
    def __init__(self, sight: Seen, unit: Unit) -> None:
        self.sight, self.unit = sight, unit
        self._bare = _bare(unit)
        self._barrels: dict[object, Barrel] = _recalled(
            unit.sheet.hooks, sight.kit.conventions, encode(self._bare)
        )

    @cached_property
    def batteries(self) -> list[Battery]:
        return [battery for battery in batteries(self.unit) if battery.weapon.dm]

    def barrel(self, battery: Battery, target: Unit, aim: Aim = ANYWHERE) -> Barrel:
        key = battery, *rolls.particulars(self.sight, self.unit, battery.weapon, target, aim)
        if (barrel := self._barrels.get(key)) is None:
            barrel = self._barrels[key] = self._measure(*key)
        return barrel

    def _measure(
        self, battery: Battery, more: tuple[Modifier, ...], tags: tuple[str, ...]
    ) -> Barrel:
        def roll(hexes: int, band: Band = "combat") -> Pool:
            return rolls.attack_over(
                self.sight, self._bare, battery, hexes, band, *more, tags=tags
            ).pool

        weapon, near = battery.weapon, roll(0)
        bonuses, multipliers = [near.bonus], [rolls.multiplier(weapon, 0)]
        for hexes in band_ends(weapon):
            bonuses += [roll(hexes).bonus] * (hexes + 1 - len(bonuses))
            multipliers += [rolls.multiplier(weapon, hexes)] * (hexes + 1 - len(multipliers))
        bands: dict[Band, int] = {**AIM, "top": roll(0, "top").bonus - near.bonus}
        distinct = tuple(dict.fromkeys(multipliers))
        pages = [distinct.index(each) * tables.PAGE for each in multipliers]
        rows = [(tables.within(b, _BONUS) - tables.ATTACK.start) * tables.ROW for b in bonuses]
        by_hexes = np.append(np.add(pages, rows), (len(distinct) + 1) * tables.PAGE)
        by_band = np.array([tables.within(bands[band], _BAND) * tables.ROW for band in BANDS])
        return Barrel(near._replace(bonus=0), bonuses, bands, distinct, pages, by_hexes, by_band)


def _bare(unit: Unit) -> Unit:
    """As much of a unit as bears on its attack rolls, so that like units compare equal."""
    return Unit(
        id="",
        name="",
        side="",
        design=unit.design,
        crew=0,
        sections=[structs.replace(section, armour=0) for section in unit.sections],
        guns=[],
        gear={
            name: system if system.penalty or not system.working else _SOUND
            for name, system in unit.gear.items()
        },
        mp_lost=[],
        mode=unit.mode,
        conditions=unit.conditions,
        edicts=unit.edicts,
        doings=Doings(extras=unit.doings.extras),
    )


@lru_cache(maxsize=1 << 10)
def _recalled(*_: object) -> dict[object, Any]:
    """What has been measured for like units, in this battle or another with the same sheets."""
    return {}


class Mark:
    def __init__(self, sight: Seen, unit: Unit) -> None:
        self.sight, self.unit = sight, unit
        self.prize = prize(sight, unit)
        self._still = still = structs.replace(
            unit,
            facing=0,
            speed=0,
            shots=0,
            actions=min(1, unit.actions),
            guns=_unfired(unit),
            doings=Doings(evading=unit.doings.evading, unconscious=unit.doings.unconscious),
        )
        anywhere = encode(structs.replace(still, at=NOWHERE)), in_air(sight, unit)
        self._known = _recalled(unit.sheet.hooks, sight.kit.conventions, anywhere)

    def is_open_to(self, weapon: Weapon) -> bool:
        return not self.unit.fold(Gear.why_not_hit, None, weapon)

    def guard(self, weapon: Weapon, aim: Aim = ANYWHERE) -> Guard:
        key = weapon.missile, weapon.guided, weapon.piercing, weapon.heat, aim.section
        guard: Guard | None = self._known.get(key)
        if guard is None:
            guard = self._known[key] = self._measure(weapon, aim)
        return guard

    def _measure(self, weapon: Weapon, aim: Aim) -> Guard:
        sight, unit = self.sight, self._still
        pool = rolls.likely_defence(sight, unit, unit.at, weapon).pool
        bonus = tables.within(pool.bonus - speed_modifier(unit.speed), _DEFENCE)
        spoilers = tuple(each.pool for each in rolls.interceptors(sight, unit, weapon).values())
        struck = plates(unit, Hit.by_weapon(unit, unit, weapon, aim))
        return Guard(pool._replace(bonus=0), bonus, spoilers, struck)
