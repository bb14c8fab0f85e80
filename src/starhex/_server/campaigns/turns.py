"""Whom a campaign's unfinished battles are waiting for."""

from msgspec import structs

from starhex._campaigns.messages import Engagement
from starhex._core.errors import BadFile
from starhex._server.lobby import Lobby
from starhex._server.playing.messages import Awaited
from starhex._server.playing.table import Table
from starhex._server.storage import NotFound


async def with_turn(lobby: Lobby, battle: Engagement, who: str) -> Engagement:
    if battle.outcome or battle.is_deleted:
        return battle
    try:
        with lobby.visit(battle.id) as room:
            is_hers, names = await room.look(lambda table: _turn(table, who))
    except (NotFound, BadFile):  # the campaign can be shown all the same
        return battle
    return structs.replace(battle, is_my_turn=is_hers, waiting_for=names)


def _turn(table: Table, who: str) -> tuple[bool, list[str]]:
    """Whether it is hers, and the names of the people or the sides that are to answer."""
    party, scenario = table.party, table.match.kit.scenario
    seat = table.seat(who) if who in party.everyone else None
    if seat and (rewind := table.rewinds.shown(seat, seat.own_views[0])):
        return who in rewind.waiting_for, [party.name(each) for each in rewind.waiting_for]
    asked = table.shares.asked()
    if any(share.player == who for share in asked):
        return True, []
    awaited = seat.awaited(asked) if seat else [Awaited(share.side, "") for share in asked]
    names = (
        party.name(each.player) if each.player in party.everyone else scenario.side(each.side).name
        for each in awaited
    )
    return False, list(dict.fromkeys(names))
