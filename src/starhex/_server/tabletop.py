"""The routes of real tables. Each tap reads its table from the database and writes it back."""

from asyncio import to_thread

from litestar import Router, delete, get, post
from litestar.params import FromPath, FromQuery
from msgspec import DecodeError, json

from starhex._core.dice import Dice
from starhex._server.access.routes import Key
from starhex._server.access.usher import must_admit
from starhex._server.lobby import Lobby
from starhex._server.messages import Created
from starhex._server.requests import AnyRequest, TheLobby, TheTicket, body
from starhex._server.storage import new_id, now
from starhex._server.storage.tickets import Ticket
from starhex._shipyard import Stale
from starhex._tabletop import Mat, dumps, lay, loads, show, supplies, tap
from starhex._tabletop.messages import MatListed, MatSupplies, MatTap, MatView, NewMat

ON_THE_WIRE = (MatSupplies, MatListed, NewMat, MatTap, MatView)
_STALE = "The table had changed, so that tap was not taken. This is how it stands now."


@get("/supplies", sync_to_thread=True, open_to="guests")
def stock(lobby: TheLobby, ticket: TheTicket) -> MatSupplies:
    """The ships and decks that can be put on a table."""
    must_admit(ticket, "table", ticket.at)
    return supplies(lobby.reread() if ticket.is_host else lobby.library)


@get("/tables", sync_to_thread=True)
def tables(lobby: TheLobby) -> list[MatListed]:
    rows = (_listed(*row) for row in lobby.store.tabletops.listings())
    return sorted(rows, key=lambda row: row.updated, reverse=True)


@post("/tables")
async def set_up(lobby: TheLobby, request: AnyRequest) -> Created:
    return Created(await to_thread(_set_up, lobby, await body(request, NewMat)))


@post("/tables/{table:str}/link", status_code=200, sync_to_thread=True)
def share(lobby: TheLobby, table: FromPath[str]) -> Key:
    """The one link for the phones at this table. Its id is the table's."""
    tickets = lobby.store.tickets
    with lobby.store.database.writing():
        lobby.store.tabletops.columns(table, "id")
        key = tickets.keys("table", table).get(table)
        return Key(key or tickets.issue(Ticket(table, "A phone", "table", table)))


@get("/tables/{table:str}", sync_to_thread=True, open_to="guests")
def look(
    lobby: TheLobby, ticket: TheTicket, table: FromPath[str], seen: FromQuery[int] = -1
) -> MatView | None:
    """Nothing, if the page has already seen the table as it is."""
    must_admit(ticket, "table", table)
    stored = lobby.store.tabletops.read(table)
    if stored.revision == seen:
        return None
    return show(loads(stored.save, f"Table {table}"), stored.revision)


@post("/tables/{table:str}", status_code=200, open_to="guests")
async def take_tap(
    lobby: TheLobby, ticket: TheTicket, table: FromPath[str], request: AnyRequest
) -> MatView:
    must_admit(ticket, "table", table)
    return await to_thread(_take_tap, lobby, table, await body(request, MatTap))


@delete("/tables/{table:str}", sync_to_thread=True)
def clear_away(lobby: TheLobby, table: FromPath[str]) -> None:
    lobby.store.tabletops.delete(table)


def tabletop() -> Router:
    return Router(
        "/tabletop", route_handlers=[stock, tables, set_up, share, look, take_tap, clear_away]
    )


def _set_up(lobby: Lobby, wanted: NewMat) -> str:
    mat, table = lay(lobby.library, wanted, Dice.seeded(None)), new_id()
    lobby.store.tabletops.add(table, _listing(table, mat), dumps(mat))
    return table


def _take_tap(lobby: Lobby, table: str, tapped: MatTap) -> MatView:
    rows = lobby.store.tabletops
    stored = rows.read(table)
    if stored.revision != tapped.revision:
        raise Stale(_STALE)
    mat = loads(stored.save, f"Table {table}")
    tap(mat, tapped.tap, lobby.library)
    view = show(mat, stored.revision + 1)  # first, so that what cannot be drawn is never stored
    if not rows.update(table, stored.revision, _listing(table, mat), dumps(mat)):
        raise Stale(_STALE)
    return view


def _listing(table: str, mat: Mat) -> bytes:
    position = mat.state.position
    ships = len(position.board.ships)
    return json.encode(MatListed(table, mat.kit.scenario.name, position.turn, ships, now()))


def _listed(table: str, listing: bytes) -> MatListed:
    try:
        return json.decode(listing, type=MatListed)
    except (DecodeError, TypeError, UnicodeError):
        return MatListed(table, "A damaged table", 0, 0, "1970-01-01T00:00:00+00:00")
