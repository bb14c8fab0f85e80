"""Every route is the host's alone, unless it says `open_to="guests"` or `open_to="anyone"`.

A guest gets no further than the `{campaign}` or `{table}` that her ticket is for. A `{battle}` may
also be her campaign's, so `Lobby.enter` checks that.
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
            for place in ("campaign", "table"):
                if place in connection.path_params:
                    must_admit(ticket, place, connection.path_params[place])

    return check


def must_admit(ticket: Ticket, place: Place, at: str) -> None:
    if not ticket.admits_to(place, at):
        raise NotYours


def ticket_of(request: AnyRequest) -> Ticket:
    ticket: Ticket = request.state.ticket
    return ticket
