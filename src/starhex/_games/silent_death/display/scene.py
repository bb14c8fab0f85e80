"""The pieces on the map."""

from collections.abc import Iterator

from starhex._core.hexes import COMPASS, Hex, bearings
from starhex._core.views import Art, Overlay, Piece, RecordSheet, Scene
from starhex._games.silent_death.board import Salvo, Torpedo
from starhex._games.silent_death.display.record_sheet import record_sheet, statuses
from starhex._games.silent_death.kit import Kit, Rule, Seen
from starhex._games.silent_death.ships.state import Ship

_ROCKS = (
    Art(
        "M40-8L30 24L6 42L-26 34L-43 6L-32-26L-4-41L24-32Z",
        "M-20-12l10-8l9 7l-6 10zM8 14l12-2l2 11l-11 3z",
    ),
    Art(
        "M43 6L22 30L-2 38L-34 26L-39-6L-20-22L-10-40L26-30Z",
        "M6-20l13 3l-2 13l-12-3zM-24 10l11-3l4 12l-10 3z",
    ),
    Art(
        "M36-20L41 14L16 26L0 42L-30 28L-41-12L-18-37L12-33Z",
        "M-10-4l14-6l8 13l-14 8zM-24-20l8-4M18-18l8 5",
    ),
)
_ART = {
    "salvo": Art("M46 0L10 8V-8ZM10-26L-26-18V-34ZM10 26L-26 34V18ZM-12 0L-46 8V-8Z", "", 60),
    **{f"asteroid-{number}": rock for number, rock in enumerate(_ROCKS)},
}


def art(kit: Kit) -> dict[str, Art]:
    warheads = {f"warhead.{name}": warhead.art for name, warhead in kit.warheads.items()}
    return _ART | warheads | {key: sheet.art for key, sheet in kit.sheets.items()}


def draw(sight: Seen) -> Scene:
    board = sight.board
    drifts = "asteroids" in sight.kit.rules  # or else a referee has put them there
    drifting = f"Drifting {COMPASS[board.asteroid_heading]}" if drifts else "Lying still"
    rocks = board.asteroids, board.asteroid_heading, drifting
    pieces = list(sight.kit.sketchbook.drawn("asteroids", _asteroids, *rocks))
    drawn = [_drawn(sight, ship) for ship in board.ships.values()]
    pieces += [piece for piece, _ in drawn if piece]
    pieces += [_torpedo(sight, torpedo) for torpedo in board.torpedoes.values()]
    pieces += [_salvo(sight, salvo) for salvo in board.salvos.values()]
    scene = Scene(
        turn=sight.position.turn,
        phase=sight.position.phase,
        pieces=pieces,
        sheets=[sheet for _, sheet in drawn],
        overlays=list(_dangers(sight)),
    )
    return sight.kit.hooks.fold(Rule.scene, scene, sight)


def _drawn(sight: Seen, ship: Ship) -> tuple[Piece | None, RecordSheet]:
    is_hidden = ship.is_hidden_from(sight.side)
    return sight.kit.sketchbook.drawn((ship.id, is_hidden), _draw_ship, ship, is_hidden)


def _draw_ship(ship: Ship, is_hidden: bool) -> tuple[Piece | None, RecordSheet]:
    sheet = record_sheet(ship, is_hidden)
    if not ship.flying:
        return None, sheet
    return _last_seen(ship) if is_hidden else _ship(ship, sheet.health), sheet


def _dangers(sight: Seen) -> Iterator[Overlay]:
    for torpedo in sight.board.torpedoes.values():
        guidance = sight.kit.guidance[torpedo.warhead]
        if hexes := tuple(at for at in guidance.danger(torpedo) if at in sight.kit.grid):
            yield Overlay(guidance.warhead.name, "barrage", hexes, side=torpedo.side)


def _asteroids(places: dict[str, Hex], heading: int, note: str) -> list[Piece]:
    return [
        Piece(name, "terrain", "Asteroid", at, heading, _rock(name), note=note)
        for name, at in places.items()
    ]


def _rock(name: str) -> str:
    return f"asteroid-{sum(name.encode()) % len(_ROCKS)}"


def _ship(ship: Ship, health: int | None) -> Piece:
    return Piece(
        id=ship.id,
        kind="ship",
        name=ship.name,
        at=ship.at,
        facing=ship.facing,
        art=ship.design.key,
        side=ship.side,
        note=f"{ship.sheet.name}: Drive {ship.drive}, DV {ship.dv}",
        health=health,
        spent=ship.doings.moved,
        badges=tuple(statuses(ship)),
        faint=ship.hidden,
    )


def _last_seen(ship: Ship) -> Piece:
    art, note = ship.design.key, "Last seen here"
    return Piece(f"{ship.id}.last-seen", "marker", ship.name, *ship.pose, art, ship.side, note)


def _torpedo(sight: Seen, torpedo: Torpedo) -> Piece:
    warhead, target = sight.kit.warheads[torpedo.warhead], sight.board.ships.get(torpedo.target)
    doing = (
        f"chasing {target.name}" if target else sight.kit.guidance[torpedo.warhead].doing(torpedo)
    )
    return Piece(
        id=torpedo.id,
        kind="ordnance",
        name=warhead.name,
        at=torpedo.at,
        facing=torpedo.facing,
        art=f"warhead.{torpedo.warhead}",
        side=torpedo.side,
        note=f"{warhead.damage_text}, {warhead.speed} MP, {doing}",
        target=torpedo.target or None,
    )


def _salvo(sight: Seen, salvo: Salvo) -> Piece:
    target = sight.board.ships[salvo.target]
    return Piece(
        id=salvo.id,
        kind="ordnance",
        name=f"Salvo of {salvo.missiles}",
        at=salvo.launched_from,
        facing=bearings(salvo.launched_from, target.at)[0],
        art="salvo",
        side=salvo.side,
        note=f"Locked on to {target.name}",
        target=target.id,
    )
