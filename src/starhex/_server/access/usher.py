"""Every route is the host's alone, unless it says `open_to="guests"` or `open_to="anyone"`.

One that is open to guests must then check that the ticket is for the place that it names.
"""

from collections.abc import Awaitable, Callable

from litestar.handlers import BaseRouteHandler

from starhex._server.access.door import Connection, Door, NotYours
from starhex._server.requests import AnyRequest
from starhex._server.storage.tickets import Place, Ticket

Usher = Callable[[Connection, BaseRouteHandler], Awaitable[None]]


def usher(door: Door) -> Usher:
    async def check(connection: Connection, route: BaseRouteHandler) -> None:
        if (open_to := route.opt.get("open_to")) != "anyone":
            connection.state.ticket = ticket = await door.admit(connection)
            if not (ticket.is_host or open_to == "guests"):
                raise NotYours

    return check


def must_admit(ticket: Ticket, place: Place, at: str) -> None:
    if not ticket.admits_to(place, at):
        raise NotYours


def ticket_of(request: AnyRequest) -> Ticket:
    ticket: Ticket = request.state.ticket
    return ticket
