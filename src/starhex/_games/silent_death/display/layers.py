"""What can be shown about any piece: where it can go, and what its weapons cover."""

from starhex._core.dice import percent
from starhex._core.hexes import Hex, rotated
from starhex._core.views import Layer, Overlay
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.guns.previews import field_of_fire
from starhex._games.silent_death.guns.targeting import attack_on, odds_on, why_not_fire
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.pursuit import open_space_routes


def draw(sight: Seen, piece: str) -> list[Layer]:
    if torpedo := sight.board.torpedoes.get(piece):
        return [_torpedo_reach(sight, torpedo)] if torpedo.target else []
    ship = sight.board.ships.get(piece)
    if ship is None or not ship.flying or ship.is_hidden_from(sight.side):
        return []
    weapons = [_weapon(sight, ship, number) for number in range(len(ship.mounts))]
    # The Drive of a ship that the rules fly says nothing of where it will go.
    return weapons if ship.side in sight.kit.automatic else [_reach(sight, ship), *weapons]


def _reach(sight: Seen, ship: Ship) -> Layer:
    helm = Helm(sight, ship)
    hexes = tuple(dict.fromkeys(pose.at for pose in helm.reach(helm.start()).poses()))
    note = f"With {helm.points} MP and no tight turn."
    return Layer("Reach", [Overlay("reach", "reach", hexes)], [note])


def _torpedo_reach(sight: Seen, torpedo: Torpedo) -> Layer:
    warhead, (q, r) = sight.kit.warheads[torpedo.warhead], torpedo.at
    routes = open_space_routes(warhead.speed, warhead.turn_cost)
    offsets = dict.fromkeys(rotated(route.at, torpedo.facing) for route in routes)
    hexes = tuple(at for dq, dr in offsets if (at := Hex(q + dq, r + dr)) in sight.kit.grid)
    return Layer("Reach", [Overlay("reach", "reach", hexes)], ["With no asteroid in its way."])


def _weapon(sight: Seen, ship: Ship, number: int) -> Layer:
    mount, notes = ship.sheet.mounts[number], []
    for enemy in sight.board.targets(ship.side):
        verdict = why_not_fire(sight, ship, number, enemy)
        if not verdict and mount.gun:
            odds = odds_on(attack_on(sight.kit, ship, number, enemy), ship, enemy)
            verdict = f"{percent(odds.hit)} to hit, {odds.average:.1f} boxes on average."
        notes.append(f"{enemy.name}: {verdict or 'It can try to lock on.'}")
    return Layer(f"{mount.name} ({mount.arcs_text})", field_of_fire(sight, ship.pose, mount), notes)
