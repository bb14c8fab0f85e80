"""Members take their seats at a campaign's battle, and give them up."""

from asyncio import to_thread
from collections.abc import Collection, Mapping
from contextlib import suppress

from starhex._bots import BOTS
from starhex._campaigns.campaign import Campaign
from starhex._core.match import Match
from starhex._server.campaigns.messages import NewSortie
from starhex._server.lobby import Lobby
from starhex._server.messages import PERSON
from starhex._server.playing.helms import side_of
from starhex._server.playing.hosts_seat import HostsSeat, seat_the_host
from starhex._server.playing.party import HOST, Guest, Party
from starhex._server.playing.table import Table
from starhex._server.storage import NotFound
from starhex._server.storage.database import unless_damaged


def seated(
    campaign_id: str, campaign: Campaign, match: Match, ships: Mapping[str, str], wanted: NewSortie
) -> Table:
    """`ships` gives each member's, by her id."""
    theirs = dict.fromkeys(map(side_of, ships.values()), PERSON)
    sides = {side: player for side, player in wanted.players.items() if side in match.sides}
    table = Table(match, sides | theirs, Party(campaign=campaign_id))
    for side in theirs:
        if (bot := sides.get(side)) in BOTS:
            allies = table.seating.ships(side).keys() - set(ships.values())
            table.helms.hand_over(HOST, side, allies, bot)
    for member in campaign.members.values():
        if ship := ships.get(member.id):
            table.invite(Guest(member.id, member.name, "player", side_of(ship), (ship,)))
        elif member.is_referee:
            table.invite(Guest(member.id, member.name, "referee"))
    if wanted.host_referees:
        seat_the_host(table, HostsSeat("referee"))
    return table


async def turn_out(
    lobby: Lobby, campaign_id: str, members: Collection[str], *, for_good: bool = False
) -> None:
    """Links first, so that nobody can sit down again. `for_good`, its battles become the host's."""

    def revoke() -> list[str]:
        for member in members:
            lobby.store.tickets.revoke(member)
        return [each.id for each in lobby.store.battles.listing() if each.campaign == campaign_id]

    def vacate(table: Table) -> None:
        for member in [each for each in members if each in table.party.guests]:
            table.turn_out(member)
        if for_good:
            table.party.campaign = ""

    battles = await to_thread(revoke)
    for member in members:
        lobby.turn_away(member)
    for battle in battles:
        with unless_damaged(), suppress(NotFound), lobby.visit(battle) as room:
            await room.change(vacate)
