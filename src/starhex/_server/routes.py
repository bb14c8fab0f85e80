"""The HTTP routes. Whatever may take a while runs on a thread, off the event loop."""

from litestar import Router, get, post
from litestar.params import FromQuery

from starhex._core.scenario import Muster, Scenario
from starhex._saves import MOST_BYTES, Recording, load_recording
from starhex._server.access.routes import access
from starhex._server.campaigns.routes import campaigns
from starhex._server.lab.routes import lab
from starhex._server.messages import Created, Found, Home, NewBattle, Rulebook
from starhex._server.openapi.document import openapi
from starhex._server.playing.hosts_seat import hosts_seat
from starhex._server.playing.routes import battle_routes
from starhex._server.playing.sockets import battle_socket
from starhex._server.printing import printing
from starhex._server.requests import Body, TheLobby, TheTicket
from starhex._server.rule_search import search
from starhex._server.rulebooks import rendered
from starhex._server.shipyard import shipyard
from starhex._server.spreadsheets import spreadsheets
from starhex._server.tabletop import tabletop


@get("/home", sync_to_thread=True)
def home(lobby: TheLobby) -> Home:
    """List the scenarios, the bots and the battles."""
    return lobby.home()


@get("/rules", sync_to_thread=True, open_to="guests")
def rules(lobby: TheLobby, ticket: TheTicket) -> list[Rulebook]:
    """Read the rulebooks."""
    library = lobby.reread() if ticket.is_host else lobby.library
    return [rendered(book) for book in library.rulebooks]


@get("/rules/search", sync_to_thread=True, open_to="guests")
def search_rules(lobby: TheLobby, words: FromQuery[str], first: FromQuery[str] = "") -> list[Found]:
    """Search the rulebooks.

    `words` may be a rule's id. `first` is rule ids with commas between: their books come first.
    """
    return search(lobby.library.rulebooks, words, first.split(","))


@post("/muster", status_code=200, sync_to_thread=True)
def muster(lobby: TheLobby, given: Body[Scenario]) -> Muster:
    """Try a scenario.

    Gives what it can be set up with, and what is wrong with it. Nothing is started.
    """
    return lobby.library.muster(given)


@post("/battles", sync_to_thread=True)
def start(lobby: TheLobby, given: Body[NewBattle]) -> Created:
    """Start a battle."""
    return Created(lobby.start(given))


@post("/import", sync_to_thread=True, request_max_body_size=MOST_BYTES)
def take_in(lobby: TheLobby, given: Body[bytes]) -> Created:
    """Import a save, as a new battle."""
    return Created(lobby.take_in(given))


@post("/replays", status_code=200, sync_to_thread=True, request_max_body_size=MOST_BYTES)
def read_replay(given: Body[bytes]) -> Recording:
    """Open a replay file.

    It is checked, and given back to be watched. Nothing is kept.
    """
    return load_recording(given, "The imported file")


def api() -> Router:
    handlers = [home, rules, search_rules, muster, start, take_in, read_replay]
    starting = Router("/", route_handlers=handlers, tags=["Setting up"])
    tables = [access(), battle_routes(), hosts_seat(), campaigns(), tabletop()]
    workshops = [shipyard(), printing(), spreadsheets(), lab()]
    return Router("/api", route_handlers=[starting, battle_socket, *tables, *workshops, openapi()])
