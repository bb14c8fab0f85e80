"""Every route is the host's alone, unless it says `open_to="guests"` or `open_to="anyone"`.

A guest gets no further than the `{campaign}` or `{table}` that her ticket is for. A `{battle}` may
also be her campaign's, so `Lobby.enter` checks that.
"""

from litestar.handlers import BaseRouteHandler

from starhex._server.access.door import Connection, NotYours
from starhex._server.requests import lobby_of
from starhex._server.storage.tickets import Place, Ticket


async def usher(connection: Connection, route: BaseRouteHandler) -> None:
    if (open_to := route.opt.get("open_to")) == "anyone":
        return
    connection.state.ticket = ticket = await lobby_of(connection).door.admit(connection)
    if not (ticket.is_host or open_to == "guests"):
        raise NotYours
    for place in ("campaign", "table"):
        if place in connection.path_params:
            must_admit(ticket, place, connection.path_params[place])


def must_admit(ticket: Ticket, place: Place, at: str) -> None:
    if not ticket.admits_to(place, at):
        raise NotYours
