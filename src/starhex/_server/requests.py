"""What every route needs in order to read its request.

A route that takes a body has the parameter `given: Body[Kind]`, which both decodes it and describes
it in the OpenAPI document. A file that is sent as it is has the kind `bytes`.
"""

from typing import Any, TypeVar

import msgspec
from litestar import Request
from litestar.di import NamedDependency
from litestar.handlers import BaseRouteHandler
from litestar.params import SkipValidation

from starhex._core.errors import StarhexError
from starhex._server.access.door import Connection
from starhex._server.lobby import Lobby
from starhex._server.storage.tickets import Ticket

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]
TheLobby = NamedDependency[Lobby]
TheTicket = NamedDependency[Ticket]
Body = NamedDependency[SkipValidation[T]]


def lobby_of(request: Connection) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def ticket_of(request: AnyRequest) -> Ticket:
    """As the usher found it."""
    ticket: Ticket = request.state.ticket
    return ticket


def kind_of_body(route: BaseRouteHandler) -> Any:
    """None for a route that takes none."""
    given = route.parsed_fn_signature.parameters.get("given")
    return given and given.annotation


async def body_of(request: AnyRequest) -> Any:
    """Decoded here and not by Litestar, which would read "3" as 3 and hide the place of a fault."""
    data, kind = await request.body(), kind_of_body(request.route_handler)
    try:
        return data if kind is bytes else msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise StarhexError(f"The request was not understood: {error}.") from None
