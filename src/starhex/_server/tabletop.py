"""The routes of real tables. Each tap reads its table from the database and writes it back."""

from litestar import Router, delete, get, post
from litestar.params import FromPath, FromQuery
from msgspec import json

from starhex._core.dice import Dice
from starhex._server.access.routes import Key
from starhex._server.access.usher import must_admit
from starhex._server.messages import Created
from starhex._server.requests import Body, TheLobby, TheTicket
from starhex._server.storage import LONG_AGO, new_id, now
from starhex._server.storage.tickets import Ticket
from starhex._shipyard import Stale
from starhex._tabletop import Mat, dumps, lay, loads, show, supplies, tap
from starhex._tabletop.messages import MatListed, MatSupplies, MatTap, MatView, NewMat

ON_THE_WIRE = (MatSupplies, MatListed, NewMat, MatTap, MatView)
_STALE = "The table had changed, so that tap was not taken. This is how it stands now."


@get("/supplies", sync_to_thread=True, open_to="guests")
def stock(lobby: TheLobby, ticket: TheTicket) -> MatSupplies:
    """List the ships and decks that can be put on a table.

    A guest needs a table's link.
    """
    must_admit(ticket, "table", ticket.at)
    return supplies(lobby.reread() if ticket.is_host else lobby.library)


@get("/tables", sync_to_thread=True)
def tables(lobby: TheLobby) -> list[MatListed]:
    """List the tables."""
    return lobby.store.tabletops.listing(MatListed("", "A damaged table", 0, 0, LONG_AGO))


@post("/tables", sync_to_thread=True)
def set_up(lobby: TheLobby, given: Body[NewMat]) -> Created:
    """Set up a table."""
    mat, table = lay(lobby.library, given, Dice.seeded(None)), new_id()
    lobby.store.tabletops.add(table, _listing(table, mat), dumps(mat))
    return Created(table)


@post("/tables/{table:str}/link", status_code=200, sync_to_thread=True)
def share(lobby: TheLobby, table: FromPath[str]) -> Key:
    """Get the link for the phones at a table.

    There is only one, and its id is the table's.
    """
    tickets = lobby.store.tickets
    with lobby.store.database.writing():
        lobby.store.tabletops.columns(table, "id")
        key = tickets.keys("table", table).get(table)
        return Key(key or tickets.issue(Ticket(table, "A phone", "table", table)))


@get("/tables/{table:str}", sync_to_thread=True, open_to="guests")
def look(lobby: TheLobby, table: FromPath[str], seen: FromQuery[int] = -1) -> MatView | None:
    """Look at a table.

    Gives null if `seen` is its present revision.
    """
    stored = lobby.store.tabletops.read(table)
    if stored.revision == seen:
        return None
    return show(loads(stored.save, f"Table {table}"), stored.revision)


@post(
    "/tables/{table:str}",
    status_code=200,
    sync_to_thread=True,
    open_to="guests",
    stale="Someone else's tap came first.",
)
def take_tap(lobby: TheLobby, table: FromPath[str], given: Body[MatTap]) -> MatView:
    """Record a tap on a phone."""
    rows = lobby.store.tabletops
    stored = rows.read(table)
    if stored.revision != given.revision:
        raise Stale(_STALE)
    mat = loads(stored.save, f"Table {table}")
    tap(mat, given.tap, lobby.library)
    view = show(mat, stored.revision + 1)  # first, so that what cannot be drawn is never stored
    if not rows.update(table, stored.revision, _listing(table, mat), dumps(mat)):
        raise Stale(_STALE)
    return view


@delete("/tables/{table:str}", sync_to_thread=True)
def clear_away(lobby: TheLobby, table: FromPath[str]) -> None:
    """Delete a table."""
    lobby.store.tabletops.delete(table)


def tabletop() -> Router:
    handlers = [stock, tables, set_up, share, look, take_tap, clear_away]
    return Router("/tabletop", route_handlers=handlers, tags=["Real tables"])


def _listing(table: str, mat: Mat) -> bytes:
    position = mat.state.position
    ships = len(position.board.ships)
    return json.encode(MatListed(table, mat.kit.scenario.name, position.turn, ships, now()))
