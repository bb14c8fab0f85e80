"""The shipyard's routes. A design travels whole in each request, so none of it is kept here."""

from asyncio import to_thread

from litestar import Router, delete, get, post
from litestar.params import FromPath, FromQuery

from starhex._server.messages import Created, Deleted, Text
from starhex._server.requests import AnyRequest, TheLobby, body
from starhex._shipyard import Assessment, Bench, Opened, Stock, Work, stock


@get("/", sync_to_thread=True)
def shelves(lobby: TheLobby) -> Stock:
    return stock(lobby.reread())


@get("/{game:str}/{shelf:str}", sync_to_thread=True)
def start(lobby: TheLobby, game: FromPath[str], shelf: FromPath[str]) -> Opened:
    return lobby.workshop.open(lobby.reread(), game, shelf)


@get("/{game:str}/{shelf:str}/{entry:str}", sync_to_thread=True)
def open_design(
    lobby: TheLobby,
    game: FromPath[str],
    shelf: FromPath[str],
    entry: FromPath[str],
    copy: FromQuery[bool] = False,
) -> Opened:
    opener = lobby.workshop.copy if copy else lobby.workshop.open
    return opener(lobby.reread(), game, shelf, entry)


@delete("/{game:str}/{shelf:str}/{entry:str}", status_code=200, sync_to_thread=True)
def discard(
    lobby: TheLobby, game: FromPath[str], shelf: FromPath[str], entry: FromPath[str]
) -> Deleted:
    kept = lobby.workshop.delete(game, shelf, entry)
    lobby.reread()
    return Deleted(str(kept))


@post("/assess", status_code=200)
async def assess(lobby: TheLobby, request: AnyRequest) -> Assessment:
    work = await body(request, Work)
    return await to_thread(lambda: Bench(lobby.library, work).assess())


@post("/save", status_code=200)
async def save(lobby: TheLobby, request: AnyRequest) -> Opened:
    work = await body(request, Work)
    (entry,) = await to_thread(lobby.workshop.save, work)
    return lobby.workshop.open(await to_thread(lobby.reread), work.game, work.shelf, entry)


@post("/upload")
async def upload(lobby: TheLobby, request: AnyRequest, name: FromQuery[str] = "") -> Opened:
    found = await to_thread(lobby.workshop.upload, name, await request.body())
    return lobby.workshop.open(await to_thread(lobby.reread), *found)


@post("/text", status_code=200)
async def text(lobby: TheLobby, request: AnyRequest) -> Text:
    return Text(await to_thread(lobby.workshop.text, lobby.library, await body(request, Work)))


@post("/fly")
async def fly(lobby: TheLobby, request: AnyRequest, seed: FromQuery[int | None] = None) -> Created:
    work = await body(request, Work)
    game, kit = await to_thread(lambda: Bench(lobby.library, work).trial())
    return Created(await to_thread(lobby.start_trial, game, kit, seed))


def shipyard() -> Router:
    handlers = [shelves, start, open_design, discard, assess, save, upload, text, fly]
    return Router("/shipyard", route_handlers=handlers)
