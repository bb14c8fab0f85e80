"""The HTTP routes. Whatever may take a while runs on a thread, off the event loop."""

from asyncio import to_thread

from litestar import Response, Router, delete, get, post
from litestar.params import FromPath, FromQuery

from starhex._core.scenario import Muster, Scenario
from starhex._core.views import Layer, Plan
from starhex._saves import MOST_BYTES, dumps
from starhex._server.downloads import attachment, slug
from starhex._server.lab.routes import lab
from starhex._server.messages import Created, Home, NewBattle, PlanRequest, Rulebook
from starhex._server.printing import printing
from starhex._server.requests import AnyRequest, TheLobby, body
from starhex._server.rulebooks import rendered
from starhex._server.shipyard import shipyard
from starhex._server.sockets import battle_socket
from starhex._server.spreadsheets import spreadsheets
from starhex._server.table import Table
from starhex._server.tabletop import tabletop


@get("/home", sync_to_thread=True)
def home(lobby: TheLobby) -> Home:
    return lobby.home()


@get("/rules", sync_to_thread=True)
def rules(lobby: TheLobby) -> list[Rulebook]:
    return [rendered(book) for book in lobby.reread().rulebooks]


@post("/muster", status_code=200)
async def muster(lobby: TheLobby, request: AnyRequest) -> Muster:
    return await to_thread(lobby.library.muster, await body(request, Scenario))


@post("/battles")
async def start(lobby: TheLobby, request: AnyRequest) -> Created:
    return Created(await to_thread(lobby.start, await body(request, NewBattle)))


@post("/import", request_max_body_size=MOST_BYTES)
async def take_in(lobby: TheLobby, request: AnyRequest) -> Created:
    return Created(await to_thread(lobby.take_in, await request.body()))


@get("/battles/{battle:str}/save")
async def download(lobby: TheLobby, battle: FromPath[str]) -> Response[bytes]:
    with lobby.visit(battle) as room:
        return await room.look(_as_download)


@delete("/battles/{battle:str}")
async def forget(lobby: TheLobby, battle: FromPath[str]) -> None:
    with lobby.visit(battle) as room:
        await room.delete()


@post("/battles/{battle:str}/plan", status_code=200)
async def plan(lobby: TheLobby, battle: FromPath[str], request: AnyRequest) -> Plan:
    wanted = await body(request, PlanRequest)
    with lobby.visit(battle) as room:
        return await room.look(lambda table: table.plan(wanted, room.seats))


@get("/battles/{battle:str}/layers/{piece:str}")
async def layers(
    lobby: TheLobby, battle: FromPath[str], piece: FromPath[str], side: FromQuery[str]
) -> list[Layer]:
    with lobby.visit(battle) as room:
        return await room.look(lambda table: table.layers(side, piece, room.seats))


def api() -> Router:
    handlers = [home, rules, muster, start, take_in, download, forget, plan, layers]
    workshops = [shipyard(), printing(), spreadsheets(), tabletop(), lab()]
    return Router("/api", route_handlers=[*handlers, battle_socket, *workshops])


def _as_download(table: Table) -> Response[bytes]:
    match = table.match
    battle = slug(match.kit.scenario.name) or "battle"
    name = f"{battle}-{match.game.turn_name.casefold()}-{match.state.position.turn}.json"
    return attachment(dumps(match, table.players), name, "application/json")
