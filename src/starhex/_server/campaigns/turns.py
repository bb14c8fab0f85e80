"""Whom a campaign's unfinished battles are waiting for."""

from msgspec import structs

from starhex._campaigns.messages import Engagement
from starhex._core.errors import BadFile
from starhex._server.lobby import Lobby
from starhex._server.playing.table import Table
from starhex._server.storage import NotFound


async def with_turn(lobby: Lobby, battle: Engagement, who: str) -> Engagement:
    if battle.outcome or battle.is_deleted:
        return battle
    try:
        with lobby.visit(battle.id) as room:
            is_hers, names = await room.look(lambda table: _awaited(table, who))
    except (NotFound, BadFile):  # the campaign can be shown all the same
        return battle
    return structs.replace(battle, is_my_turn=is_hers, waiting_for=names)


def _awaited(table: Table, who: str) -> tuple[bool, list[str]]:
    """As at the table, of another side she learns no more than that it is thinking."""
    party, scenario = table.party, table.match.kit.scenario
    seat = table.seat(who) if who in party.everyone else None
    if seat and (rewind := table.rewinds.shown(seat, seat.own_views[0])):
        return who in rewind.waiting_for, [party.name(each) for each in rewind.waiting_for]
    asked = table.shares.asked()
    if any(share.player == who for share in asked):
        return True, []
    names = (
        party.name(share.player)
        if seat and seat.knows(share.side) and not share.is_a_bots
        else scenario.side(share.side).name
        for share in asked
    )
    return False, list(dict.fromkeys(names))
