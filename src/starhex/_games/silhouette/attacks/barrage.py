"""SIL-29: a saturated hex attacks whoever is in it, or enters it, until the round ends."""

from collections.abc import Collection

from starhex._core.events import Report
from starhex._core.hexes import Hex
from starhex._games.silhouette.attacks.blasts import defend
from starhex._games.silhouette.board import Zone
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

UNDER_FIRE = Report(
    "sil.under-fire", "SIL-29", "{ship} is caught in a barrage that rolled {total}."
)


def run_the_gauntlet(ref: Ref, unit: Unit, crossed: Collection[Hex] = ()) -> None:
    """It has come to its hex, by way of those that it `crossed`."""
    for zone in space.zones(ref, "barrage"):
        entered = any(at == unit.at or at in crossed for at in zone.hexes)
        if entered and zone.altitude == unit.altitude:
            come_under(ref, unit, zone)


def come_under(ref: Ref, unit: Unit, zone: Zone) -> None:
    if zone.weapon is None or unit.fold(Gear.why_not_hit, None, zone.weapon):
        return
    tell(ref, UNDER_FIRE, ship=unit, total=zone.total)
    if (margin := defend(ref, unit, unit.at, zone.weapon, Result(zone.total))) > 0:
        hit = Hit.by_weapon(unit, ref.board.units[zone.by], zone.weapon)
        ref.then(Strike(hit, margin * zone.strength))
