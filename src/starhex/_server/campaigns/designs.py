"""One player's design and XP. Her own link, a referee's and the host's may reach them."""

from collections.abc import Iterator
from contextlib import contextmanager

from litestar import Response, Router, get, post
from litestar.params import FromPath, FromQuery

from starhex._campaigns.berths import Berth
from starhex._campaigns.messages import Review
from starhex._campaigns.rulings import rule
from starhex._content.writing import written
from starhex._server.access.door import NotYours
from starhex._server.campaigns.messages import Ruled, Submission
from starhex._server.lobby import Lobby
from starhex._server.messages import Text
from starhex._server.printing import PDF, Paper, on_paper
from starhex._server.requests import Body, TheLobby, TheTicket
from starhex._server.storage.tickets import Ticket
from starhex._shipyard import Assessment, Opened, Work

Id = FromPath[str]
_CHANGED = "The design has since changed."


def is_referee(ticket: Ticket) -> bool:
    return ticket.is_host or ticket.is_referee


@get("/design", sync_to_thread=True, open_to="guests")
def open_draft(lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id) -> Opened:
    """Open a player's draft.

    For her, a referee or the host.
    """
    return _berth(lobby, ticket, campaign, member).open()


@post("/design/assess", status_code=200, sync_to_thread=True, open_to="guests")
def assess_draft(
    lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id, given: Body[Work]
) -> Assessment:
    """Assess a player's design.

    For her, a referee or the host. Its form offers only what is hers to change. Nothing is saved.
    """
    return _berth(lobby, ticket, campaign, member).assess(given.table)


@post("/design/text", status_code=200, sync_to_thread=True, open_to="guests")
def draft_as_text(
    lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id, given: Body[Work]
) -> Text:
    """Write a player's design as TOML.

    For her, a referee or the host.
    """
    return Text(written(_berth(lobby, ticket, campaign, member).for_export(given.table).table))


@post("/design/print", status_code=200, sync_to_thread=True, open_to="guests", downloads=[PDF])
def print_draft(
    lobby: TheLobby,
    ticket: TheTicket,
    campaign: Id,
    member: Id,
    given: Body[Work],
    paper: FromQuery[Paper] = "a4",
) -> Response[bytes]:
    """Print the record sheet of a player's design.

    For her, a referee or the host.
    """
    work = _berth(lobby, ticket, campaign, member).for_export(given.table)
    return on_paper(lobby.library, work, paper)


@post("/design/read", status_code=200, sync_to_thread=True, open_to="guests")
def read_draft(
    lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id, given: Body[bytes]
) -> Work:
    """Read a TOML file as a player's design.

    For her, a referee or the host. It is refused if she could not save it. Nothing is saved.
    """
    return _berth(lobby, ticket, campaign, member).read(given)


@post("/design", status_code=200, sync_to_thread=True, open_to="guests", stale=_CHANGED)
def save_draft(
    lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id, given: Body[Work]
) -> Opened:
    """Save a player's draft.

    For her, a referee or the host. The approved design still flies.
    """
    with _changing(lobby, ticket, campaign, member) as berth:
        berth.save(given)
    return berth.open()


@post("/design/submit", status_code=204, sync_to_thread=True, open_to="guests", stale=_CHANGED)
def submit(
    lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id, given: Body[Submission]
) -> None:
    """Put a player's saved draft to the referee.

    For her, a referee or the host.
    """
    with _changing(lobby, ticket, campaign, member) as berth:
        berth.submit(given.revision)


@get("/review", sync_to_thread=True, open_to="guests")
def review(lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id) -> Review:
    """Compare a player's draft with the design that she flies.

    For her, a referee or the host.
    """
    return _berth(lobby, ticket, campaign, member).review()


@post("/rulings", status_code=204, sync_to_thread=True, open_to="guests", stale=_CHANGED)
def give_ruling(
    lobby: TheLobby, ticket: TheTicket, campaign: Id, member: Id, given: Body[Ruled]
) -> None:
    """Approve, send back, reopen, award XP or refit.

    Only a referee or the host may.
    """
    if not is_referee(ticket):
        raise NotYours
    with lobby.campaigns.changing(campaign) as opened:
        rule(lobby.library, opened.campaign, opened.campaign.player(member), given.ruling)


def designs() -> Router:
    files = [draft_as_text, print_draft, read_draft]
    handlers = [open_draft, assess_draft, *files, save_draft, submit, review, give_ruling]
    return Router("/{campaign:str}/members/{member:str}", route_handlers=handlers)


def _must_reach(ticket: Ticket, member: str) -> None:
    if ticket.id != member and not is_referee(ticket):
        raise NotYours


def _berth(lobby: Lobby, ticket: Ticket, campaign: str, member: str) -> Berth:
    _must_reach(ticket, member)
    found = lobby.campaigns.read(campaign)
    return Berth(lobby.library, found, found.player(member))


@contextmanager
def _changing(lobby: Lobby, ticket: Ticket, campaign: str, member: str) -> Iterator[Berth]:
    _must_reach(ticket, member)
    with lobby.campaigns.changing(campaign) as opened:
        yield Berth(lobby.library, opened.campaign, opened.campaign.player(member))
