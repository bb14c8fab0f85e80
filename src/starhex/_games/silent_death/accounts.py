"""What each side brought to a battle and lost in it, with the referee's counts of what it did."""

from collections.abc import Iterator

from starhex._core.accounts import Account, Stake
from starhex._games.silent_death.kit import Kit, Ref, Rule
from starhex._games.silent_death.options.damage_control import DAMAGE_CONTROL, DamageControl
from starhex._games.silent_death.setup.forces import opening_board
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.countermeasures import DECOYS
from starhex._games.silent_death.warheads.missiles import MISSILES
from starhex._games.silent_death.warheads.point_defence import POINT_DEFENCE


def draw_up(ref: Ref) -> dict[str, Account]:
    kit, accounts = ref.kit, {}
    mustered = opening_board(kit).ships.values()  # before any crew is rolled or any decoy dropped
    for side in kit.scenario.sides:
        fleet = [ship for ship in mustered if ship.side == side.id]
        accounts[side.id] = ref.books.account(
            side.id,
            [Stake(ship.tpv, _is_lost(ref, ref.board.ships[ship.id])) for ship in fleet],
            (name for ship in fleet for name in _weapons(kit, ship)),
            (name for ship in fleet for name in _equipment(kit, ship)),
        )
    return accounts


def _is_lost(ref: Ref, ship: Ship) -> bool:
    if ship.status == "fled":
        return not ref.kit.hooks.fold(Rule.got_through, False, ref, ship)
    return ship.status == "destroyed"


def _weapons(kit: Kit, ship: Ship) -> Iterator[str]:
    yield from (mount.gun.name if mount.gun else MISSILES for mount in ship.sheet.mounts)
    yield from (kit.warheads[warhead].name for warhead in ship.torpedoes)


def _equipment(kit: Kit, ship: Ship) -> Iterator[str]:
    """A defence whose optional rule is off takes no part, and is left out."""
    yield from (piece.name for piece in ship.sheet.gear.units)
    if ship.decoys:
        yield DECOYS
    if ship.point_defence:
        yield POINT_DEFENCE
    if ship.sheet.damage_control and kit.hooks.of_kind(DamageControl):
        yield DAMAGE_CONTROL
