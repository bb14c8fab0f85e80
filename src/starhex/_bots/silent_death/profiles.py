"""A ship's fighting condition. Ships in the same condition share a profile, and so its tables."""

from msgspec import structs

from starhex._bots.silent_death.worth import box_worth
from starhex._core.codec import encode
from starhex._core.hexes import Hex
from starhex._games.silent_death.kit import Kit
from starhex._games.silent_death.ships.state import Defences, Doings, Ship

_KEPT = 1024
_NOWHERE, _IDLE, _FRESH = Hex(0, 0), Doings(), Defences()


class Profile:
    def __init__(self, kit: Kit, ship: Ship) -> None:
        self.kit = kit
        self.ship = ship
        self.tpv = ship.tpv
        self.points = ship.movement_points
        self.left = [ship.boxes_to_destroy(track) for track in range(len(ship.damage))]
        self.hull = min(self.left)  # the fewest boxes that would destroy it
        self.box_worth = box_worth(self.tpv, self.hull)


_profiles: dict[tuple[int, bytes], Profile] = {}


def profile(kit: Kit, ship: Ship) -> Profile:
    bare = structs.replace(ship, id="", name="", at=_NOWHERE, facing=0, doings=_IDLE, used=_FRESH)
    # A profile keeps its kit alive, so no other can come to have that id.
    if not (found := _profiles.get(key := (id(kit), encode(bare)))):
        if len(_profiles) >= _KEPT:
            _profiles.clear()
        found = _profiles[key] = Profile(kit, bare.copy())
    return found
