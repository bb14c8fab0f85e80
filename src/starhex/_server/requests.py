"""What every route needs in order to read its request."""

from typing import Any, TypeVar

import msgspec
from litestar import Request
from litestar.di import NamedDependency

from starhex._core.errors import StarhexError
from starhex._server.lobby import Lobby
from starhex._server.storage.tickets import Ticket

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]
TheLobby = NamedDependency[Lobby]
TheTicket = NamedDependency[Ticket]


async def body(request: AnyRequest, kind: type[T]) -> T:
    """Decoded here and not by Litestar, which would read "3" as 3 and hide the place of a fault."""
    try:
        return msgspec.json.decode(await request.body(), type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise StarhexError(f"The request was not understood: {error}.") from None
