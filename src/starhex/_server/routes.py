"""The HTTP routes. Whatever may take a while runs on a thread, off the event loop."""

from asyncio import to_thread

from litestar import Router, get, post

from starhex._core.scenario import Muster, Scenario
from starhex._saves import MOST_BYTES, Recording, load_recording
from starhex._server.access.routes import access
from starhex._server.lab.routes import lab
from starhex._server.messages import Created, Home, NewBattle, Rulebook
from starhex._server.playing.routes import battle_routes
from starhex._server.playing.sockets import battle_socket
from starhex._server.printing import printing
from starhex._server.requests import AnyRequest, TheLobby, TheTicket, body
from starhex._server.rulebooks import rendered
from starhex._server.shipyard import shipyard
from starhex._server.spreadsheets import spreadsheets
from starhex._server.tabletop import tabletop


@get("/home", sync_to_thread=True)
def home(lobby: TheLobby) -> Home:
    return lobby.home()


@get("/rules", sync_to_thread=True, open_to="guests")
def rules(lobby: TheLobby, ticket: TheTicket) -> list[Rulebook]:
    library = lobby.reread() if ticket.is_host else lobby.library
    return [rendered(book) for book in library.rulebooks]


@post("/muster", status_code=200)
async def muster(lobby: TheLobby, request: AnyRequest) -> Muster:
    return await to_thread(lobby.library.muster, await body(request, Scenario))


@post("/battles")
async def start(lobby: TheLobby, request: AnyRequest) -> Created:
    return Created(await to_thread(lobby.start, await body(request, NewBattle)))


@post("/import", request_max_body_size=MOST_BYTES)
async def take_in(lobby: TheLobby, request: AnyRequest) -> Created:
    return Created(await to_thread(lobby.take_in, await request.body()))


@post("/replays", status_code=200, request_max_body_size=MOST_BYTES)
async def read_replay(request: AnyRequest) -> Recording:
    """Checks a replay file, and gives it back to be watched. Nothing is kept."""
    return await to_thread(load_recording, await request.body(), "The imported file")


def api() -> Router:
    handlers = [home, rules, muster, start, take_in, read_replay]
    tables = [access(), battle_routes(), tabletop()]
    workshops = [shipyard(), printing(), spreadsheets(), lab()]
    return Router("/api", route_handlers=[*handlers, battle_socket, *tables, *workshops])
