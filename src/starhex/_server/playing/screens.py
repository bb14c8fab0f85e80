"""One connection to a battle."""

import asyncio

from starhex._core.errors import IllegalAnswer
from starhex._server.messages import Refusal
from starhex._server.playing.drawing import Shown
from starhex._server.playing.messages import Company, Reply
from starhex._server.playing.seats import Seat
from starhex._server.playing.table import Table

MOST_QUEUED = 1000  # replies; a screen that falls further behind must connect again
GONE = 4404  # closes a socket for good: connecting again will not help
TRY_AGAIN = 1013


class Screen:
    """Replies queue here, so that a slow screen holds nobody up."""

    def __init__(self, who: str) -> None:
        self.who = who
        self.shown = Shown(who)
        self.company: Company | None = None
        self.outbox: asyncio.Queue[Reply | int] = asyncio.Queue()  # a number closes it, as the code
        self.hinting: asyncio.Task[None] | None = None
        self.is_closed = False

    def seat_at(self, table: Table) -> Seat:
        if self.is_closed:
            raise IllegalAnswer("This screen has been closed.")
        return table.seat(self.who, self.shown.view)

    def send(self, reply: Reply) -> None:
        if not self.is_closed:
            self.outbox.put_nowait(reply)
        if self.outbox.qsize() >= MOST_QUEUED:
            self._close(TRY_AGAIN)

    def show(self, reply: Reply, shown: Shown) -> None:
        self.shown = shown
        self.send(reply)

    def refuse(self, message: str) -> None:
        self.send(Refusal(message))

    def turn_away(self, message: str) -> None:
        self.refuse(message)
        self._close(GONE)

    def drop_hint(self) -> None:
        if self.hinting:
            self.hinting.cancel()

    def _close(self, code: int) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.outbox.put_nowait(code)
