"""SIL-29: a saturated hex attacks whoever is in it, or enters it, until the round ends."""

from starhex._core.events import Report
from starhex._games.silhouette.attacks.blasts import defend
from starhex._games.silhouette.board import Unit, Zone
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.harm.damage import Strike
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear

UNDER_FIRE = Report("sil.under-fire", "SIL-29", "{ship} is in a barrage of {total}.")


def run_the_gauntlet(ref: Ref, unit: Unit) -> None:
    for zone in space.zones(ref, "barrage"):
        if unit.at in zone.hexes:
            come_under(ref, unit, zone)


def come_under(ref: Ref, unit: Unit, zone: Zone) -> None:
    if unit.fold(Gear.why_not_hit, None, zone.weapon):
        return
    tell(ref, UNDER_FIRE, ship=unit, total=zone.total)
    if (margin := defend(ref, unit, unit.at, zone.weapon, Result(zone.total))) > 0:
        ref.then(Strike(Hit(unit.id, by=zone.by), margin * zone.strength))
