"""One battle's routes: what a seat may ask for, and the host's links to it."""

from asyncio import to_thread

from litestar import Response, Router, delete, get, post
from litestar.params import FromPath, FromQuery

from starhex._core import showing
from starhex._core.errors import IllegalAnswer
from starhex._core.refereeing.forms import Interventions
from starhex._core.views import Layer, Plan
from starhex._saves import Recording, dump_recording, dumps
from starhex._server.downloads import attachment, slug
from starhex._server.messages import PlanRequest
from starhex._server.playing.drawing import Easel
from starhex._server.playing.invitations import Invitation, Invitations, NewGuest, invitations
from starhex._server.playing.party import Guest, as_one_line
from starhex._server.playing.table import Table
from starhex._server.requests import Body, TheLobby, TheTicket
from starhex._server.storage import NotFound, new_id
from starhex._server.storage.tickets import Ticket


@get("/save", open_to="guests", downloads=["application/json"])
async def download(lobby: TheLobby, ticket: TheTicket, battle: FromPath[str]) -> Response[bytes]:
    """Download the whole battle, as a save.

    It holds every secret, so a guest may have it only at the end.
    """

    def save(table: Table) -> Response[bytes]:
        if not (ticket.is_host or table.match.outcome):
            raise IllegalAnswer("Until the battle is over, a seat can export only its own replay.")
        data = dumps(table.match, table.players)
        return attachment(data, f"{_file_stem(table)}.json", "application/json")

    async with lobby.enter(battle, ticket) as room:
        return await room.look(save)


@get("/replay", open_to="guests", downloads=["application/json"])
async def replay(
    lobby: TheLobby, ticket: TheTicket, battle: FromPath[str], side: FromQuery[str | None] = None
) -> Response[bytes]:
    """Download a replay.

    It is what one of the seat's views has shown so far: `side`, or by default its own.
    """

    def record(easel: Easel) -> Response[bytes]:
        table, match = easel.table, easel.table.match
        seat = room.seat(table, ticket.id)
        seat.must_show(view := side or seat.own_views[0])
        chart = showing.chart(match, view)
        recording = Recording(view, chart, easel.moments(view), match.outcome)
        name = f"{_file_stem(table)}-{slug(view)}-replay.json"
        return attachment(dump_recording(recording), name, "application/json")

    async with lobby.enter(battle, ticket) as room:
        return await room.draw(record)


@delete("/")
async def forget(lobby: TheLobby, battle: FromPath[str]) -> None:
    """Delete a battle, with its links and its chat."""
    with lobby.visit(battle) as room:
        await room.delete(first=lobby.campaigns.take_leave_of)


@post("/plan", status_code=200, open_to="guests")
async def plan(
    lobby: TheLobby, ticket: TheTicket, battle: FromPath[str], given: Body[PlanRequest]
) -> Plan:
    """See where some steps of a move would lead.

    Nothing happens.
    """
    async with lobby.enter(battle, ticket) as room:
        return await room.look(lambda table: table.plan(given, room.seat(table, ticket.id)))


@get("/layers/{piece:str}", open_to="guests")
async def layers(
    lobby: TheLobby,
    ticket: TheTicket,
    battle: FromPath[str],
    piece: FromPath[str],
    side: FromQuery[str],
) -> list[Layer]:
    """See a piece's reach and arcs, as one view knows them."""
    async with lobby.enter(battle, ticket) as room:
        return await room.look(lambda table: table.layers(side, piece, room.seat(table, ticket.id)))


@get("/interventions", open_to="guests")
async def interventions(
    lobby: TheLobby, ticket: TheTicket, battle: FromPath[str], piece: FromQuery[str] = ""
) -> Interventions:
    """List the referee's forms for one piece, or else for the whole battle.

    Only the referee may.
    """
    async with lobby.enter(battle, ticket) as room:
        return await room.look(
            lambda table: table.refereeing.offered(table.seat(ticket.id), lobby.library, piece)
        )


@get("/links")
async def links(lobby: TheLobby, battle: FromPath[str]) -> Invitations:
    """List the guests with their keys, and the seats that can be offered."""
    keys = await to_thread(lobby.store.tickets.keys, "battle", battle)
    with lobby.visit(battle) as room:
        return await room.look(lambda table: invitations(table, keys))


@post("/links")
async def invite(lobby: TheLobby, battle: FromPath[str], given: Body[NewGuest]) -> Invitation:
    """Seat a guest.

    A side that a bot was playing becomes hers.
    """
    keys = list[str]()
    guest = Guest(new_id(), as_one_line(given.name), given.role, given.side, given.ships)
    ticket = Ticket(guest.id, guest.name, "battle", battle, guest.role == "referee")
    with lobby.visit(battle) as room:
        await room.change(
            lambda table: table.invite(guest),
            also=lambda: keys.append(lobby.store.tickets.issue(ticket)),
        )
    return Invitation(guest, keys[0])


@delete("/links/{guest:str}")
async def revoke(lobby: TheLobby, battle: FromPath[str], guest: FromPath[str]) -> None:
    """Take a guest's seat away.

    Its ships go to those who share the side, or else to the host.
    """
    if guest not in await to_thread(lobby.store.tickets.keys, "battle", battle):
        raise NotFound("link")
    with lobby.visit(battle) as room:
        await room.change(
            lambda table: table.turn_out(guest), also=lambda: lobby.store.tickets.revoke(guest)
        )
    lobby.turn_away(guest)


def battle_routes() -> Router:
    handlers = [download, replay, forget, plan, layers, interventions, links, invite, revoke]
    return Router("/battles/{battle:str}", route_handlers=handlers, tags=["Battles"])


def _file_stem(table: Table) -> str:
    match = table.match
    battle = slug(match.kit.scenario.name) or "battle"
    return f"{battle}-{match.game.turn_name.casefold()}-{match.state.position.turn}"
