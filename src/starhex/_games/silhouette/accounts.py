"""What each side brought to a battle and lost in it, with the referee's counts of what it did."""

from starhex._core.accounts import Account, Stake
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.setup.designs import own_threat
from starhex._games.silhouette.ships.state import Unit


def draw_up(ref: Ref) -> dict[str, Account]:
    return {side.id: _account(ref, side.id) for side in ref.kit.scenario.sides}


def _account(ref: Ref, side: str) -> Account:
    units = [unit for unit in ref.board.units.values() if unit.side == side]
    gear = [each for unit in units for each in unit.sheet.gear.values()]
    return ref.books.account(
        side,
        [_stake(unit) for unit in units],
        (mount.weapon.name for unit in units for mount in unit.sheet.mounts),
        (each.name for each in gear),
        {each.name for each in gear if each.always_at_work},
    )


def _stake(unit: Unit) -> Stake:
    """A squadron is a part of its carrier's price, but either can be lost without the other."""
    points = sum(item.amount for item in own_threat(unit.sheet))
    return Stake(points, unit.status in ("destroyed", "left", "out"), is_ship=not unit.carrier)
