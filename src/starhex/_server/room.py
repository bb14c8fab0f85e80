"""An open battle. One thing happens at a time, and is on disk before any screen hears of it.

A bot thinks on a copy, without the lock. Its answer is dropped if the battle has moved on.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from starhex._bots.ace import Advice
from starhex._core.errors import IllegalAnswer, StarhexError
from starhex._saves import loads
from starhex._server.errands import ACE, Errand
from starhex._server.messages import AskHint, Command, Refusal, Reply, TakeSeat
from starhex._server.minds import Minds
from starhex._server.seats import Seat
from starhex._server.store import Store
from starhex._server.table import Drawn, Shown, Table

T = TypeVar("T")
log = logging.getLogger(__name__)


class Fault(StarhexError):
    """A bug of ours, which the player can do nothing about but report."""

    def __init__(self) -> None:
        super().__init__(
            "Starhex ran into a fault of its own, so that was not done. The battle is as it was"
            " last saved, and the details are in the window where Starhex was started."
        )


class Screen:
    """One connection. Replies queue here, so that a slow one holds nobody up."""

    def __init__(self) -> None:
        self.shown = Shown()
        self.outbox: asyncio.Queue[Reply | None] = asyncio.Queue()  # None closes it
        self.hinting: asyncio.Task[None] | None = None

    def show(self, reply: Reply, shown: Shown) -> None:
        self.shown = shown
        self.outbox.put_nowait(reply)

    def refuse(self, message: str) -> None:
        self.outbox.put_nowait(Refusal(message))

    def drop_hint(self) -> None:
        if self.hinting:
            self.hinting.cancel()


class Room:
    def __init__(self, store: Store, minds: Minds, battle_id: str) -> None:
        self._store = store
        self._minds = minds
        self._id = battle_id
        self._lock = asyncio.Lock()
        self._screens: set[Screen] = set()
        self._table: Table | None = None  # None until it is read from disk
        self._revision = 0
        self._bots: asyncio.Task[None] | None = None
        self._closing = False

    @property
    def bots_are_playing(self) -> bool:
        return self._bots is not None and not self._bots.done()

    @property
    def seats(self) -> list[Seat]:
        return [screen.shown.seat for screen in list(self._screens)]

    async def look(self, read: Callable[[Table], T]) -> T:
        async with self._lock:
            return await asyncio.to_thread(lambda: read(self._open()))

    async def join(self, screen: Screen) -> None:
        async with self._lock:
            await self._show(screen)
            self._screens.add(screen)
            self._wake_bots()

    def leave(self, screen: Screen) -> None:
        self._screens.discard(screen)
        screen.drop_hint()

    async def obey(self, screen: Screen, command: Command) -> None:
        if isinstance(command, AskHint):
            errand = await self.look(
                lambda table: table.errand_for_a_hint(command.question, screen.shown.seat)
            )
            screen.drop_hint()
            screen.hinting = asyncio.create_task(self._hint(screen, errand))
            return
        async with self._lock:
            try:
                if isinstance(command, TakeSeat):
                    await self._show(screen, seat=command.side)
                else:
                    await self._change(lambda table: table.obey(command, screen.shown.seat), screen)
            finally:
                self._wake_bots()

    async def delete(self) -> None:
        async with self._lock:
            await asyncio.to_thread(self._store.delete, self._id)
            self._table = None
            while self._screens:
                screen = self._screens.pop()
                screen.refuse("This battle has been deleted.")
                screen.outbox.put_nowait(None)

    async def close(self) -> None:
        """Let a bot finish the answer that it is giving, and give no more."""
        self._closing = True
        if self._bots:
            await self._bots

    def _wake_bots(self) -> None:
        if self._closing or self._table is None:
            return
        if ACE in self._table.players.values():
            self._minds.warm_up()
        if not self.bots_are_playing:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while not self._closing and (errand := await self.look(Table.errand)):
                await self._deliver(errand, await self._minds.think(errand))
        except Exception as error:
            message = f"A bot could not answer; reload to try again. {self._told(error)}"
            for screen in self._screens:
                screen.refuse(message)

    async def _deliver(self, errand: Errand, advice: Advice) -> None:
        async with self._lock:
            if await asyncio.to_thread(lambda: self._open().awaits(errand)):
                await self._change(partial(Table.deliver, errand=errand, answer=advice.answer))

    async def _hint(self, screen: Screen, errand: Errand) -> None:
        try:
            advice = await self._minds.think(errand)
            looking = self.look(lambda table: table.hint(errand, advice, screen.shown.seat))
            # Shielded, or a cancelled hint would let go of the lock while its thread still reads.
            if hint := await asyncio.shield(looking):
                screen.outbox.put_nowait(hint)
        except Exception as error:
            screen.refuse(f"There is no hint. {self._told(error)}")

    def _told(self, error: Exception) -> StarhexError:
        """The error in words for a player. Any that we did not foresee is logged."""
        if isinstance(error, StarhexError) and not isinstance(error, IllegalAnswer):
            return error
        log.error("A bot failed in battle %s.", self._id, exc_info=error)
        return Fault()

    async def _change(self, act: Callable[[Table], None], asker: Screen | None = None) -> None:
        """Act, commit and tell every screen; or else go back to what is on disk."""
        screens = list(self._screens)

        def commit() -> list[Drawn]:
            table = self._open()
            act(table)
            # Drawn first, so that a battle is never saved in a state that cannot be shown.
            updates = [table.update(each.shown) for each in screens]
            if not screens:
                table.rehearse()
            self._revision = self._store.update(
                self._id, self._revision, table.match, table.players
            )
            return updates

        try:
            updates = await asyncio.to_thread(commit)
        except IllegalAnswer:
            raise  # refused before anything changed
        except StarhexError:
            await self._reload()
            raise
        except Exception as error:
            log.exception("Battle %s went back to its last save.", self._id)
            await self._reload()
            raise Fault from error
        for screen, (reply, shown) in zip(screens, updates, strict=True):
            # An update with no news would still tell that a hidden ship had acted.
            if screen is asker or shown != screen.shown:
                screen.show(reply, shown)

    async def _reload(self) -> None:
        self._table = None
        with suppress(StarhexError):  # if the disk is still failing, the next use tries again
            revision = self._revision
            await asyncio.to_thread(self._open)
            if self._revision != revision:
                for screen in list(self._screens):
                    await self._show(screen)

    async def _show(self, screen: Screen, seat: Seat = None) -> None:
        def draw() -> Drawn:
            table = self._open()
            return table.update(screen.shown if seat is None else table.sit(seat, screen.shown))

        try:
            screen.show(*await asyncio.to_thread(draw))
        except StarhexError:
            raise
        except Exception as error:
            log.exception("Battle %s cannot be drawn.", self._id)
            raise Fault from error

    def _open(self) -> Table:
        if self._table is None:
            stored = self._store.read(self._id)
            self._table = Table(*loads(stored.save, f"Battle {self._id}"))
            self._revision = stored.revision
        return self._table
