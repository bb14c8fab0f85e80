"""The shipyard's routes. A design travels whole in each request, so none of it is kept here."""

from litestar import Router, delete, get, post
from litestar.params import FromPath, FromQuery

from starhex._server.messages import Created, Deleted, Text
from starhex._server.requests import Body, TheLobby
from starhex._shipyard import Assessment, Bench, Opened, Stock, Work, stock


@get("/", sync_to_thread=True)
def shelves(lobby: TheLobby) -> Stock:
    """List every design, by game and shelf."""
    return stock(lobby.reread())


@get("/{game:str}/{shelf:str}", sync_to_thread=True)
def start(lobby: TheLobby, game: FromPath[str], shelf: FromPath[str]) -> Opened:
    """Begin a new design.

    Nothing is kept until it is saved.
    """
    return lobby.workshop.open(lobby.reread(), game, shelf)


@get("/{game:str}/{shelf:str}/{entry:str}", sync_to_thread=True)
def open_design(
    lobby: TheLobby,
    game: FromPath[str],
    shelf: FromPath[str],
    entry: FromPath[str],
    copy: FromQuery[bool] = False,
) -> Opened:
    """Open a design.

    With `copy`, it opens as a new design of your own.
    """
    opener = lobby.workshop.copy if copy else lobby.workshop.open
    return opener(lobby.reread(), game, shelf, entry)


@delete("/{game:str}/{shelf:str}/{entry:str}", status_code=200, sync_to_thread=True)
def discard(
    lobby: TheLobby, game: FromPath[str], shelf: FromPath[str], entry: FromPath[str]
) -> Deleted:
    """Delete a design of your own.

    A copy of its file is kept.
    """
    kept = lobby.workshop.delete(game, shelf, entry)
    lobby.reread()
    return Deleted(str(kept))


@post("/assess", status_code=200, sync_to_thread=True)
def assess(lobby: TheLobby, given: Body[Work]) -> Assessment:
    """Assess a design.

    Gives its form, its budgets and the rules that it breaks. Nothing is saved.
    """
    return Bench(lobby.library, given).assess()


@post("/save", status_code=200, sync_to_thread=True, stale="The design's file has since changed.")
def save(lobby: TheLobby, given: Body[Work]) -> Opened:
    """Save a design in your own packs."""
    opened = lobby.workshop.keep(given)
    lobby.reread()
    return opened


@post("/upload", sync_to_thread=True)
def upload(lobby: TheLobby, given: Body[bytes], name: FromQuery[str] = "") -> Opened:
    """Add a design from its TOML file.

    `name` is the file's.
    """
    found = lobby.workshop.upload(name, given)
    return lobby.workshop.open(lobby.reread(), *found)


@post("/text", status_code=200, sync_to_thread=True)
def text(lobby: TheLobby, given: Body[Work]) -> Text:
    """Write a design as TOML."""
    return Text(lobby.workshop.text(lobby.library, given))


@post("/fly", sync_to_thread=True)
def fly(lobby: TheLobby, given: Body[Work], seed: FromQuery[int | None] = None) -> Created:
    """Start a trial flight of a design, against the cadet."""
    game, kit = Bench(lobby.library, given).trial()
    return Created(lobby.start_trial(game, kit, seed))


def shipyard() -> Router:
    handlers = [shelves, start, open_design, discard, assess, save, upload, text, fly]
    return Router("/shipyard", route_handlers=handlers, tags=["Shipyard"])
