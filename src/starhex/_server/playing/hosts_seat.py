"""The host takes a seat of her own at a battle, with no link, and is still the host."""

from typing import Literal

from litestar import Router, delete, post
from litestar.params import FromPath
from msgspec import Struct

from starhex._server.playing.party import HOST, Guest
from starhex._server.playing.table import Table
from starhex._server.requests import Body, TheLobby


class HostsSeat(Struct, frozen=True, forbid_unknown_fields=True):
    role: Literal["player", "referee"]
    side: str = ""  # a player's


def seat_the_host(table: Table, seat: HostsSeat) -> None:
    table.invite(table.party.renamed(Guest(HOST, table.party.name(HOST), seat.role, seat.side)))


@post("/", status_code=204)
async def sit_down(lobby: TheLobby, battle: FromPath[str], given: Body[HostsSeat]) -> None:
    """Seat the host as referee, or on a side that she shares with guests.

    Her screen still plays whatever no link covers.
    """
    with lobby.visit(battle) as room:
        await room.change(lambda table: seat_the_host(table, given))


@delete("/")
async def stand_up(lobby: TheLobby, battle: FromPath[str]) -> None:
    """Leave the host with only what no link covers."""
    with lobby.visit(battle) as room:
        await room.change(lambda table: table.turn_out(HOST))


def hosts_seat() -> Router:
    handlers = [sit_down, stand_up]
    return Router("/battles/{battle:str}/hosts-seat", route_handlers=handlers, tags=["Battles"])
