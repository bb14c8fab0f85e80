"""Tells who is calling, by the key in her link.

A key travels in a header and never in an address, so no log and no `Referer` can hold it.
"""

import re
from asyncio import to_thread
from functools import lru_cache
from typing import Any

from litestar.connection import ASGIConnection

from starhex._core.errors import StarhexError
from starhex._server.access.rates import NoLimit, Rate
from starhex._server.storage.tickets import HOSTS_TICKET, Ticket, Tickets

Connection = ASGIConnection[Any, Any, Any, Any]
PROTOCOL = "starhex"  # a page's socket can set no header, so it offers this and "key.KEY"
MOST_CALLERS = 4096  # whose rates are remembered
_KEY = re.compile(r"[\w-]{1,100}", re.ASCII)
_FROM_A_PROXY = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class NoLink(StarhexError):
    """The caller has no link, or one that has been revoked."""


class NotYours(StarhexError):
    def __init__(self) -> None:
        super().__init__("Your link is not for that.")


class Door:
    """While it is not locked, only this computer can call, and whoever has no key is the host."""

    def __init__(self, tickets: Tickets) -> None:
        self.is_locked = False
        self.addresses: list[str] = []  # at which others can reach the server, the likeliest first
        self._tickets = tickets
        self._rate_of = lru_cache(MOST_CALLERS)(lambda caller: Rate())

    async def admit(self, connection: Connection) -> Ticket:
        key = _key(connection)
        if key is None and not self.is_locked:
            if any(header in connection.headers for header in _FROM_A_PROXY):
                raise NoLink("This Starhex is behind a proxy. Start it with --public-url.")
            return HOSTS_TICKET
        is_key = key is not None and _KEY.fullmatch(key)
        ticket = await to_thread(self._tickets.find, key) if key and is_key else None
        stranger = connection.client.host if connection.client else ""
        self._rate_of(ticket.id if ticket else stranger).spend()
        if ticket:
            return ticket
        if key is None:
            raise NoLink("You need a link for that. Ask the host for one.")
        raise NoLink("This link does not work, or no longer does. Ask the host for a new one.")

    def rate_for(self, ticket: Ticket) -> Rate:
        """For one socket."""
        return NoLimit() if ticket.is_host and not self.is_locked else Rate()


def _key(connection: Connection) -> str | None:
    if (header := connection.headers.get("authorization")) is not None:
        scheme, _, key = header.partition(" ")
        if scheme.casefold() == "bearer":  # any other is a proxy's own password
            return key.strip()
    offered: Any = connection.scope.get("subprotocols", ())
    return next((each.removeprefix("key.") for each in offered if each.startswith("key.")), None)
