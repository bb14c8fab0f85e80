"""What is on the table: ships, ordnance, asteroids, and the hits that have yet to land."""

from typing import Literal

from msgspec import Struct

from starhex._core.hexes import Grid, Hex
from starhex._games.silent_death.ships.state import Ship


class Torpedo(Struct):
    id: str
    side: str
    warhead: str
    target: str  # empty while it is chasing nobody
    at: Hex
    facing: int
    fired_by: str = ""  # a ship
    armed: bool = True


class Salvo(Struct):
    id: str
    side: str
    target: str
    missiles: int
    launched_from: Hex


class Share(Struct, frozen=True):
    """One weapon's part in a hit. Torpedoes that explode together have one each."""

    side: str
    weapon: str
    points: int


class Hit(Struct, frozen=True):
    """Damage that has been rolled and has yet to land."""

    target: str
    points: int
    tracks: tuple[int, ...]
    attacker: str | None  # a side
    ignores_dr: bool = False
    effect: str = ""  # in place of crossing off boxes
    shares: tuple[Share, ...] = ()  # for the accounts


class Board(Struct):
    ships: dict[str, Ship]
    torpedoes: dict[str, Torpedo] = {}
    salvos: dict[str, Salvo] = {}
    asteroids: dict[str, Hex] = {}
    asteroid_heading: int = 0
    hits: list[Hit] = []
    move_order: list[str] = []  # sides
    ids_issued: int = 0
    last_seen: dict[str, Ship] = {}  # each hidden ship, as she was when she vanished

    def flying(self, side: str | None = None) -> list[Ship]:
        ships = self.ships.values()
        return [s for s in ships if s.status == "flying" and (side is None or s.side == side)]

    def enemies(self, side: str) -> list[Ship]:
        return [s for s in self.ships.values() if s.status == "flying" and s.side != side]

    def targets(self, side: str) -> list[Ship]:
        """The enemies that a side can aim at."""
        ships = self.ships.values()
        return [s for s in ships if s.status == "flying" and s.side != side and not s.hidden]

    def occupied(self, but: Ship | None = None) -> dict[Hex, Ship]:
        """A hidden ship takes up no room, or the hexes on offer would give her away."""
        own = but.id if but else None
        return {ship.at: ship for ship in self.flying() if ship.id != own and not ship.hidden}

    def is_unknown(self, ship: Ship) -> bool:
        """Whether her enemies have yet to learn that she exists (SD-53)."""
        return ship.hidden and self.last_seen[ship.id].status == "unknown"

    def tracking(self, ship: Ship) -> list[Torpedo]:
        return [torpedo for torpedo in self.torpedoes.values() if torpedo.target == ship.id]

    def arrived(self, ship: Ship) -> list[Torpedo]:
        return [torpedo for torpedo in self.tracking(ship) if torpedo.at == ship.at]

    def salvos_at(self, ship: Ship) -> list[Salvo]:
        return [salvo for salvo in self.salvos.values() if salvo.target == ship.id]

    def new_id(self, kind: str) -> str:
        self.ids_issued += 1
        return f"{kind}.{self.ids_issued}"

    def remove(self, ship: Ship, fate: Literal["destroyed", "fled"]) -> None:
        """Take a ship off the map, and with it whatever was chasing it (SD-30)."""
        ship.status, ship.hidden = fate, False
        self.last_seen.pop(ship.id, None)
        self.call_off(ship)

    def call_off(self, ship: Ship) -> int:
        """Remove the torpedoes and salvos that are chasing a ship, and count them."""
        torpedoes, salvos = self.tracking(ship), self.salvos_at(ship)
        for torpedo in torpedoes:
            del self.torpedoes[torpedo.id]
        for salvo in salvos:
            del self.salvos[salvo.id]
        return len(torpedoes) + len(salvos)


def room_on(grid: Grid) -> int:
    """The most ships that a map holds, and the most asteroids, so that each has a hex."""
    return grid.columns * grid.rows // 2
