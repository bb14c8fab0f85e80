"""Each person's own standing orders.

The engine keeps one set for a side, in which an order is on only if all its people have it on.
A question that is put for the sake of one is then answered here for the others.
"""

from msgspec import structs

from starhex._core import showing
from starhex._core.agenda import PASS
from starhex._core.match import Match
from starhex._core.views import Order
from starhex._server.playing.helms import Helms
from starhex._server.playing.party import Party
from starhex._server.playing.shares import Share


class Orders:
    def __init__(self, match: Match, helms: Helms, party: Party) -> None:
        self._match = match
        self._helms = helms
        self._party = party

    def shown(self, person: str, side: str) -> list[Order]:
        off = self._off(person, side)
        return [structs.replace(o, on=o.id not in off) for o in showing.orders(self._match, side)]

    def set(self, person: str, side: str, order: str, on: bool) -> None:
        off = {each: set(self._off(each, side)) for each in self._helms.people(side)}
        off[person] = off[person] - {order} if on else off[person] | {order}
        self._match.set_order(side, order, all(order not in each for each in off.values()))
        self._party.orders_off.pop(side, None)
        if len(off) > 1:
            self._party.orders_off[side] = {each: sorted(orders) for each, orders in off.items()}

    def routine(self, shares: list[Share]) -> tuple[Share, str] | None:
        """An answer that a standing order gives, and that takes no choice from anyone else."""
        if not shares or shares[0].side not in self._party.orders_off or shares[0].is_a_bots:
            return None
        picks = {share.player: self._pick(share) for share in shares}
        for share in shares:
            pick = picks[share.player]
            rivals = [each for each in shares if pick != PASS or each.withheld == share.withheld]
            if pick and all(picks[rival.player] for rival in rivals):
                return share, pick
        return None

    def _pick(self, share: Share) -> str | None:
        waiting, off = share.waiting, self._off(share.player, share.side)
        choice = waiting.question.by_order(waiting.sight, waiting.choices, off)
        return choice.id if choice else None

    def _off(self, person: str, side: str) -> list[str]:
        return self._party.orders_off.get(side, {}).get(person, self._match.state.orders_off[side])
