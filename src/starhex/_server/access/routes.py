"""What a link is for, and a new key for one that has got out."""

from asyncio import to_thread

from litestar import Router, get, post
from litestar.params import FromPath
from msgspec import Struct

from starhex._server.requests import TheLobby, TheTicket
from starhex._server.storage.tickets import Ticket


class Caller(Struct, frozen=True):
    ticket: Ticket
    addresses: list[str]  # for the host's links; none if only this computer can reach the server


class Key(Struct, frozen=True):
    key: str  # a link is an address, then `#/join/`, then this


@get("/me", open_to="guests")
async def me(lobby: TheLobby, ticket: TheTicket) -> Caller:
    """Say whose key this is, and where it leads."""
    return Caller(ticket, lobby.door.addresses if ticket.is_host else [])


@post("/links/{link:str}/renew", status_code=200)
async def renew(lobby: TheLobby, link: FromPath[str]) -> Key:
    """Give a link a new key.

    The old key stops working, and its screens are closed. The seat is kept.
    """
    key = await to_thread(lobby.store.tickets.renew, link)
    lobby.turn_away(link)
    return Key(key)


def access() -> Router:
    return Router("/", route_handlers=[me, renew], tags=["Links"])


ON_THE_WIRE = (Caller, Key)
