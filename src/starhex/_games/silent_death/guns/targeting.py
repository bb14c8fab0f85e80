"""Who may shoot what, and with what chance. One check feeds the menu, the refusal and the tip."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import structs

from starhex._core.hexes import Hex, Pose, bearings, distance, hexes_entered
from starhex._core.refereeing.edicts import modifiers_on
from starhex._games.silent_death.board import Board, Torpedo
from starhex._games.silent_death.guns.attack import Attack, Odds, odds, plain_attack
from starhex._games.silent_death.kit import Kit, Rule, Seen
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.sheets import Mount
from starhex._games.silent_death.ships.state import Ship, crew_title
from starhex._games.silent_death.ships.weapons import Gun

Target: TypeAlias = Ship | Torpedo
LOCK_RANGE = 10  # SD-26
FIRED_ON = "fired-on"  # the roll, for a referee's modifier to the shots at a ship
NO_TARGETING = "Its targeting system is destroyed."


def name_of(kit: Kit, target: Target) -> str:
    return target.name if isinstance(target, Ship) else kit.warheads[target.warhead].name


def reach_of(mount: Mount) -> int:
    return mount.gun.range[-1] if mount.gun else LOCK_RANGE


def in_arc(pose: Pose, mount: Mount, there: Hex) -> bool:
    for bearing in bearings(pose.at, there):  # noqa: SIM110 (a generator takes twice as long)
        if (bearing - pose.facing) % 6 in mount.arcs:
            return True
    return False


def in_sight(board: Board, here: Hex, there: Hex) -> bool:
    return not board.asteroids or _line(here, there).isdisjoint(board.asteroids.values())


@lru_cache(maxsize=256)  # each gun of each ship asks, several times a turn
def _line(here: Hex, there: Hex) -> set[tuple[int, int]]:
    q, r = here
    return {(q + dq, r + dr) for dq, dr in hexes_entered(there.q - q, there.r - r)}


def speed_of(kit: Kit, target: Target) -> int:
    if isinstance(target, Torpedo):
        return kit.warheads[target.warhead].speed
    return target.drive and target.drive + target.boost


def can_track(kit: Kit, gun: Gun, target: Target) -> bool:
    return gun.target_speed is None or speed_of(kit, target) <= gun.target_speed


def why_not_ready(ship: Ship, number: int) -> str | None:
    mount, state = ship.sheet.mounts[number], ship.mounts[number]
    member = ship.crew[mount.crew]
    if state.lost:
        return "The mount has been lost."
    if state.ammunition == 0:
        return "It is out of ammunition."
    if not member.active:
        return f"The {crew_title(ship, mount.crew)} is {'dead' if member.dead else 'dazed'}."
    if why := ship.why_holds_fire:
        return why
    if not (mount.gun or ship.can_lock):
        return NO_TARGETING
    if mount.gun and ship.doings.rammed:
        return "A ship that rams gives up its cannon fire."
    if mount.gun and ship.doings.dodged and mount.crew == PILOT:
        return "The pilot gave up cannon fire to dodge."
    return None


def why_not_fire(sight: Seen, ship: Ship, number: int, target: Target) -> str | None:
    """Why a gun cannot shoot, or a launcher cannot try to lock on."""
    if unready := why_not_ready(ship, number):
        return unready
    if isinstance(target, Ship) and target.hidden:
        return "It cannot be seen."
    mount, hexes = ship.sheet.mounts[number], distance(ship.at, target.at)
    gun = mount.gun
    if hexes > (reach := reach_of(mount)):
        return f"It is {hexes} hexes away, and the range is {reach}."
    if gun and hexes < gun.least_range:
        return f"It is inside the minimum range of {gun.least_range}."
    if gun and not can_track(sight.kit, gun, target):
        return (
            f"Too fast: Drive {speed_of(sight.kit, target)}, and the limit is {gun.target_speed}."
        )
    if not in_arc(ship.pose, mount, target.at):
        return f"It is outside the arc ({mount.arcs_text})."
    if not in_sight(sight.board, ship.at, target.at):
        return "An asteroid is in the way."
    return None


def has_a_shot(sight: Seen, ship: Ship, target: Ship) -> bool:
    if distance(ship.at, target.at) > ship.sheet.reach:
        return False
    return not all(why_not_fire(sight, ship, number, target) for number, _ in ship.sheet.guns)


def aim(kit: Kit, ship: Ship, number: int, gun: Gun, target: Target, band: int) -> Attack:
    gunnery = ship.crew[ship.sheet.mounts[number].crew].gunnery
    if isinstance(target, Ship):
        dv, lowered = target.dv, target.dv_lost > 0
    else:
        dv, lowered = kit.warheads[target.warhead].defence, False
    penalty = ship.mounts[number].penalty
    attack = plain_attack(gun, gunnery, band, dv, dv_lowered=lowered, penalty=penalty)
    own = ship.modifiers("cannon")
    if isinstance(target, Ship) and target.edicts and target is not ship:
        own += modifiers_on(target.edicts, (FIRED_ON,))
    if own:
        attack = structs.replace(attack, modifiers=attack.modifiers + own)
    return kit.hooks.fold(Rule.attack, attack, ship)


def attack_on(kit: Kit, ship: Ship, number: int, target: Target) -> Attack:
    """The attack for a shot that `why_not_fire` allows."""
    gun = ship.sheet.mounts[number].gun
    band = gun.band(distance(ship.at, target.at)) if gun else None
    assert gun is not None
    assert band is not None
    return aim(kit, ship, number, gun, target, band)


def odds_on(attack: Attack, ship: Ship, target: Target) -> Odds:
    if isinstance(target, Torpedo):
        return odds(attack, 0)
    track = target.track_struck_from(ship.at)
    return odds(attack, target.dr(track), target.sheet.box_absorbs)
