"""Puts the routes, the page and the guard together, and makes every error a Refusal."""

import logging
import mimetypes
from pathlib import Path

from litestar import Litestar, MediaType, Response, get
from litestar.di import Provide
from litestar.exceptions import HTTPException
from litestar.response import Redirect
from litestar.static_files import create_static_files_router

from starhex._campaigns.campaign import NoSuchMember
from starhex._content.files import MEGABYTE
from starhex._core.errors import StarhexError
from starhex._server.access.addresses import is_loopback
from starhex._server.access.door import NoLink, NotYours
from starhex._server.access.guard import Guard
from starhex._server.access.rates import TooFast
from starhex._server.access.usher import usher
from starhex._server.lobby import Lobby
from starhex._server.messages import Refusal
from starhex._server.playing.room import Fault
from starhex._server.requests import AnyRequest, body_of, lobby_of, ticket_of
from starhex._server.routes import api
from starhex._server.storage import NotFound, StorageError
from starhex._shipyard import Stale

STATIC = Path(__file__).parent / "static"
# The Windows registry can call these plain text, and a browser would then refuse them.
_ASSETS = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ADVICE = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}
log = logging.getLogger(__name__)


def application(lobby: Lobby, host: str = "127.0.0.1", public_url: str = "") -> Guard:
    lobby.door.is_locked = bool(public_url) or not is_loopback(host)
    app = with_routes()
    app.state.lobby = lobby
    return Guard(app, host, public_url)


def with_routes() -> Litestar:
    """It serves whichever lobby is put in its `state`."""
    for suffix, media_type in _ASSETS.items():
        mimetypes.add_type(media_type, suffix)
    assets = create_static_files_router("/assets", [STATIC / "assets"], opt={"open_to": "anyone"})
    return Litestar(
        route_handlers=[page, reference, api(), assets],
        guards=[usher],
        dependencies={
            "given": Provide(body_of),
            "lobby": Provide(lobby_of, sync_to_thread=False),
            "ticket": Provide(ticket_of, sync_to_thread=False),
        },
        exception_handlers={Exception: _refuse},
        on_shutdown=[_close],
        request_max_body_size=2 * MEGABYTE,
        openapi_config=None,
        logging_config=None,
    )


async def _close(app: Litestar) -> None:
    await app.state.lobby.close()


@get("/", media_type=MediaType.HTML, sync_to_thread=True, open_to="anyone")
def page() -> bytes:
    return (STATIC / "index.html").read_bytes()


@get("/api", open_to="anyone")
async def reference() -> Redirect:
    return Redirect("/#/api")


def _refuse(request: AnyRequest, error: Exception) -> Response[Refusal]:
    match error:
        case NoLink():
            status, message = 401, str(error)
        case NotYours():
            status, message = 403, str(error)
        case TooFast():
            status, message = 429, str(error)
        case NotFound() | NoSuchMember():
            status, message = 404, str(error)
        case Stale():
            status, message = 409, str(error)
        case StorageError():
            status, message = 503, str(error)
        case Fault():
            status, message = 500, str(error)
        case StarhexError():
            status, message = 400, str(error)
        case HTTPException(status_code=404):
            status, message = 404, "There is nothing at this address."
        case HTTPException(status_code=413):
            most = (request.route_handler.resolve_request_max_body_size() or 0) // MEGABYTE
            status, message = 413, f"That is larger than the limit of {most} MB."
        case HTTPException(detail="client disconnected prematurely"):
            status, message = 400, "The request was cut short."
        case HTTPException(status_code=status, detail=detail) if status < 500:
            message = f"The request was not understood: {detail}."
        case _:
            log.error("A request failed.", exc_info=error)
            status, message = 500, str(Fault())
    headers = _ADVICE.get(status) or getattr(error, "headers", None)
    return Response(
        Refusal(message), status_code=status, headers=headers, media_type=MediaType.JSON
    )
