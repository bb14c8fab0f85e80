"""What each screen is shown of a table."""

from msgspec import UNSET, Struct, structs

from starhex._core import showing
from starhex._core.match import Open
from starhex._core.showing import Moment, Reel, shared_start
from starhex._core.views import Ask
from starhex._server.coaching.coach import coaching
from starhex._server.playing.drawing_pool import DrawingPool
from starhex._server.playing.messages import Cover, Thinking, Update
from starhex._server.playing.party import HOST
from starhex._server.playing.shares import Share
from starhex._server.playing.table import Table


class Shown(Struct, frozen=True):
    """What a screen has been sent so far."""

    who: str = HOST
    view: str | None = None  # None before anyone has sat down
    moments: list[Moment] = []
    standing: Update | Cover | None = None  # the last reply, less its moments


Drawn = tuple[Update | Cover, Shown]


class Easel:
    """Draws each frame and each question once, however many screens show it."""

    def __init__(self, table: Table, drawing_pool: DrawingPool | None = None) -> None:
        self.table = table
        self._drawing_pool = drawing_pool or DrawingPool()
        self._reels: dict[str, Reel] = {}
        self._asks: list[tuple[Open, Ask]] = []

    def moments(self, view: str) -> list[Moment]:
        self.table.match.watch_as(view)  # for a host who looks in on a battle of her guests'
        return self._reels.setdefault(view, Reel(view)).moments(self.table.match)

    def turned_to(self, view: str, shown: Shown) -> Shown:
        """The same screen with another side sitting at it."""
        self.table.seat(shown.who, view).must_show(view)
        return structs.replace(shown, view=view)

    def update(self, shown: Shown) -> Drawn:
        """What brings a screen up to date, and what it will then have been sent."""
        table, match = self.table, self.table.match
        seat, asked = table.seat(shown.who, shown.view), table.shares.asked()
        hers = [share for share in asked if share.player == seat.who]
        due = seat.due(shown.view, [share.side for share in hers])
        view = shown.view if seat.covered else due
        chart = showing.chart(match, view or due)
        if view is None or view not in seat.viewable:
            cover = Cover(chart.name, chart.sides, due)
            return cover, Shown(seat.who, standing=cover)
        sides = seat.sides if seat.is_referee else [side for side in seat.sides if side == view]
        hers = [share for share in hers if share.side in sides and not table.party.proposal]
        bots, undoable = table.bots_share(), table.rewinds.undoable(seat) if sides else None
        # Which of the enemy's ships is being asked, and how often, may be a secret.
        ours = bots if bots and bots.side in seat.acting else None
        standing = Update(
            chart=chart,
            role=seat.role,
            players=table.helms.sides,
            plays=seat.sides,
            stand_ins={side: table.helms.stand_ins(side) for side in seat.acting},
            thinking=Thinking(ours.player, ours.waiting.question.unit()) if ours else None,
            paused=bool(bots and seat.role != "spectator" and table.is_paused(bots)),
            side=view,
            views=seat.viewable,
            pass_to=None if due == view else due,
            keep=0,
            moments=[],
            decisions=[self._ask(share) for share in hers],
            also_asked=_also_asked(hers[0], asked) if hers else [],
            waiting_for=[] if hers or not table.party.guests else seat.awaited(asked),
            orders=table.orders.shown(seat.who, sides[0]) if sides else [],
            can_undo=undoable is not None,
            undoes=undoable.question if undoable else None,
            landmarks=table.rewinds.landmarks(seat),
            rewind=table.rewinds.shown(seat, view),
            outcome=match.outcome,
            coaching=coaching(match, view) or UNSET,
        )
        moments = self.moments(view)
        keep = shared_start(shown.moments, moments)
        update = structs.replace(standing, keep=keep, moments=moments[keep:])
        return update, Shown(seat.who, view, moments, standing)

    def rehearse(self) -> None:
        """Draw all that any screen could be sent, to learn whether it can be drawn."""
        for who in self.table.party.everyone:
            for view in self.table.seat(who).viewable:
                if view in self.table.match.history.frames:
                    self.update(Shown(who, view))

    def _ask(self, share: Share) -> Ask:
        waiting = self.table.match.question(share.waiting.id)
        self._asks = [pair for pair in self._asks if pair[0] in self.table.match.open]
        ask = next((ask for drawn, ask in self._asks if drawn is waiting), None)
        if ask is None:
            self._asks.append((waiting, ask := self._drawing_pool.ask(self.table.match, waiting)))
        return structs.replace(ask, options=[o for o in ask.options if o.id not in share.withheld])


def _also_asked(hers: Share, asked: list[Share]) -> list[str]:
    alike = (share.player for share in asked if share.waiting.id == hers.waiting.id)
    return [player for player in alike if player != hers.player]
