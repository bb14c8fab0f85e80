"""A campaign, its members and its battles. Only looking at one is open to them."""

from asyncio import to_thread

from litestar import Response, Router, delete, get, post
from litestar.params import FromPath
from msgspec import json, structs

from starhex._campaigns import records
from starhex._campaigns.campaign import Campaign, Member, Sortie
from starhex._campaigns.fleets import Fleet
from starhex._campaigns.messages import CampaignView
from starhex._campaigns.showing import kinds, show
from starhex._core.dice import Dice
from starhex._core.errors import StarhexError
from starhex._core.scenario import Muster, Scenario
from starhex._server.campaigns.designs import designs, is_referee
from starhex._server.campaigns.messages import Campaigns, NewCampaign, NewMember, NewSortie
from starhex._server.campaigns.seating import seated, turn_out
from starhex._server.campaigns.turns import with_turn
from starhex._server.downloads import attachment, slug
from starhex._server.messages import Created
from starhex._server.playing.party import as_one_line
from starhex._server.requests import Body, TheLobby, TheTicket
from starhex._server.storage import NotFound, new_id, now
from starhex._server.storage.tickets import Ticket
from starhex._shipyard import guilds

MOST_BATTLES = 500  # in one campaign's record


@get("/", sync_to_thread=True)
def every_campaign(lobby: TheLobby) -> Campaigns:
    """List the campaigns, and the kinds that can be begun."""
    return Campaigns(kinds(lobby.library), lobby.campaigns.listing())


@post("/", sync_to_thread=True)
def begin(lobby: TheLobby, given: Body[NewCampaign]) -> Created:
    """Begin a campaign."""
    if (given.game, given.shelf) not in guilds.tenures():
        raise StarhexError("No campaign can be played with that kind of design.")
    if not (name := as_one_line(given.name)):
        raise StarhexError("A campaign needs a name.")
    return Created(lobby.campaigns.add(Campaign(name, given.game, given.shelf, now())))


@get("/{campaign:str}", open_to="guests")
async def look(lobby: TheLobby, ticket: TheTicket, campaign: FromPath[str]) -> CampaignView:
    """Show a campaign.

    A player is told only the names of the others and of their ships. Only the host is given keys.
    """

    def read() -> CampaignView:
        keys = lobby.store.tickets.keys("campaign", campaign) if ticket.is_host else {}
        player = None if is_referee(ticket) else ticket.id
        return show(lobby.library, lobby.campaigns.read(campaign), player, keys)

    view = await to_thread(read)
    battles = [await with_turn(lobby, battle, ticket.id) for battle in view.battles]
    return structs.replace(view, battles=battles)


@delete("/{campaign:str}")
async def disband(lobby: TheLobby, campaign: FromPath[str]) -> None:
    """Delete a campaign, with its links.

    Its battles are kept, as the host's own.
    """
    members = await to_thread(lobby.store.tickets.keys, "campaign", campaign)
    await to_thread(lobby.store.campaigns.columns, campaign, "id")
    await turn_out(lobby, campaign, members, for_good=True)
    await to_thread(lobby.store.campaigns.delete, campaign)


@get("/{campaign:str}/record", sync_to_thread=True, downloads=["application/json"])
def export(lobby: TheLobby, campaign: FromPath[str]) -> Response[bytes]:
    """Download a campaign's record.

    It has every design, award and result, and no link.
    """
    found = lobby.campaigns.read(campaign)
    name = f"{slug(found.name) or 'campaign'}.json"
    return attachment(json.format(records.dumps(found)) + b"\n", name, "application/json")


@post("/{campaign:str}/members", sync_to_thread=True)
def enrol(lobby: TheLobby, campaign: FromPath[str], given: Body[NewMember]) -> Created:
    """Invite a player or a referee.

    Her key is then shown with the campaign.
    """
    member = Member(new_id(), as_one_line(given.name), given.is_referee)
    with lobby.campaigns.changing(campaign) as opened:
        opened.campaign.enrol(member)
        opened.begin_writing()
        ticket = Ticket(member.id, member.name, "campaign", campaign, member.is_referee)
        lobby.store.tickets.issue(ticket)
    return Created(member.id)


@delete("/{campaign:str}/members/{member:str}")
async def expel(lobby: TheLobby, campaign: FromPath[str], member: FromPath[str]) -> None:
    """Remove a member, with her design.

    Her link stops working, and her seats are freed.
    """

    def forget() -> None:
        with lobby.campaigns.changing(campaign) as opened:
            opened.campaign.remove(member)

    if member not in (await to_thread(lobby.campaigns.read, campaign)).members:
        raise NotFound("member")
    await turn_out(lobby, campaign, [member])
    await to_thread(forget)


@post("/{campaign:str}/muster", status_code=200, sync_to_thread=True)
def muster(lobby: TheLobby, campaign: FromPath[str], given: Body[Scenario]) -> Muster:
    """Price a scenario that fields members' ships, and list its problems."""
    return Fleet(lobby.library, lobby.campaigns.read(campaign)).muster(given)


@post("/{campaign:str}/battles", sync_to_thread=True)
def fight(lobby: TheLobby, campaign: FromPath[str], given: Body[NewSortie]) -> Created:
    """Start one of a campaign's battles.

    Each member's ship enters it as her last one left her, and is flown by its owner.
    """
    with lobby.campaigns.changing(campaign) as opened:
        record = opened.campaign
        if len(record.sorties) >= MOST_BATTLES:
            raise StarhexError(f"A campaign has at most {MOST_BATTLES} battles.")
        match, ships = Fleet(lobby.library, record).begin(given.scenario, Dice.seeded(given.seed))
        table = seated(campaign, record, match, ships, given)
        opened.begin_writing()
        battle = lobby.store.battles.add(table)
        record.sorties.append(Sortie(battle, given.scenario.name, now(), ships))
    return Created(battle)


def campaigns() -> Router:
    handlers = [every_campaign, begin, look, disband, export, enrol, expel, muster, fight]
    return Router("/campaigns", route_handlers=[*handlers, designs()], tags=["Campaigns"])
