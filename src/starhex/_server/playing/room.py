"""An open battle. One thing happens at a time, and is on disk before any screen hears of it."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from typing import TypeVar

from starhex._core.errors import IllegalAnswer, StarhexError
from starhex._server.playing.company import company, voiced
from starhex._server.playing.drawing import Drawn, Easel
from starhex._server.playing.drawing_pool import DrawingPool
from starhex._server.playing.messages import Answer, Chat, Company, Move, Ping, Reply, Said, Say
from starhex._server.playing.screens import Screen
from starhex._server.playing.seats import Seat
from starhex._server.playing.table import Table
from starhex._server.storage import Store, now

T = TypeVar("T")
Post = list[tuple[Screen, Reply]]
MOST_SCREENS = 16  # that one person may have open on one battle
log = logging.getLogger(__name__)


class Fault(StarhexError):
    """A bug of ours, which the player can do nothing about but report."""

    def __init__(self) -> None:
        super().__init__(
            "Starhex ran into a fault of its own, so that was not done. The battle is as it was"
            " last saved, and the details are in the window where Starhex was started."
        )


class Room:
    def __init__(self, store: Store, drawing_pool: DrawingPool, battle_id: str) -> None:
        self.id = battle_id
        self.screens: set[Screen] = set()
        self._store = store
        self._drawing_pool = drawing_pool
        self._lock = asyncio.Lock()
        self._easel: Easel | None = None  # None until the battle is read from disk
        self._revision = 0

    async def look(self, read: Callable[[Table], T]) -> T:
        return await self.draw(lambda easel: read(easel.table))

    async def draw(self, read: Callable[[Easel], T]) -> T:
        async with self._lock:
            return await asyncio.to_thread(lambda: read(self._open()))

    def seat(self, table: Table, who: str) -> Seat:
        """For a request that comes by no one screen."""
        return table.seat(who, *(each.shown.view for each in list(self.screens) if each.who == who))

    async def join(self, screen: Screen) -> None:
        async with self._lock:
            if sum(each.who == screen.who for each in self.screens) >= MOST_SCREENS:
                raise StarhexError(f"This seat is open on {MOST_SCREENS} screens. Close one first.")
            await self._show(screen)
            self.screens.add(screen)
            await self._introduce()
            self._stir(self._open().table)

    async def leave(self, screen: Screen) -> None:
        self.screens.discard(screen)
        screen.drop_hint()
        async with self._lock:
            if self.screens:
                with suppress(StarhexError):
                    await self._introduce()

    async def turn_to(self, screen: Screen, view: str) -> None:
        async with self._lock:
            await self._show(screen, view)
            await self._introduce()

    async def obey(self, screen: Screen, move: Move) -> None:
        def act(table: Table) -> None:
            table.obey(move, screen.seat_at(table))

        await self.change(act, asker=screen, is_an_answer=isinstance(move, Answer))

    async def speak(self, screen: Screen, command: Say | Ping) -> None:
        def post(screens: list[Screen]) -> Post:
            table = self._open().table
            reply = voiced(table, screen.seat_at(table), command, now())
            if isinstance(reply, Said):
                self._store.chat.add(self.id, reply)
            heard = Chat([reply], is_whole=False) if isinstance(reply, Said) else reply
            return [(each, heard) for each in screens if reply.to in table.seat(each.who).channels]

        async with self._lock:
            _deliver(await asyncio.to_thread(post, list(self.screens)))

    async def change(
        self,
        act: Callable[[Table], None],
        *,
        asker: Screen | None = None,
        also: Callable[[], object] | None = None,
        is_an_answer: bool = False,
    ) -> None:
        """Act, commit and tell every screen; or else go back to what is on disk.

        What `also` writes to the database is committed with the battle, or not at all. An answer
        cannot change who has which seat, so the company is not drawn again after one.
        """
        async with self._lock:
            try:
                await self._change(act, asker, also, is_an_answer)
            finally:
                if self._easel:
                    self._stir(self._easel.table)

    def turn_away(self, who: str, message: str) -> None:
        for screen in [each for each in self.screens if each.who == who]:
            self.screens.discard(screen)
            screen.turn_away(message)

    async def delete(self, first: Callable[[str], None]) -> None:
        """`first` is given the battle's id, once nothing more can happen in it."""
        async with self._lock:
            await asyncio.to_thread(first, self.id)
            await asyncio.to_thread(self._store.battles.delete, self.id)
            self._easel = None
            while self.screens:
                self.screens.pop().turn_away("This battle has been deleted.")

    def _stir(self, table: Table) -> None:
        """Called, with the lock held, whenever a bot may have something new to answer."""

    async def _change(
        self,
        act: Callable[[Table], None],
        asker: Screen | None,
        also: Callable[[], object] | None,
        is_an_answer: bool,
    ) -> None:
        def commit(screens: list[Screen]) -> tuple[dict[Screen, Drawn], Post]:
            easel = self._open()
            act(table := easel.table)
            try:
                # Drawn first, so that a battle is never saved in a state that cannot be shown.
                screens = _seated(table, screens)
                updates = {screen: easel.update(screen.shown) for screen in screens}
                if not screens:
                    easel.rehearse()
                post = [] if is_an_answer else self._introductions(screens)
                self._write(table, also)
            except IllegalAnswer as error:  # too late to say that nothing has changed
                raise StarhexError(str(error)) from error
            return updates, post

        try:
            updates, post = await asyncio.to_thread(commit, list(self.screens))
        except IllegalAnswer:
            raise
        except StarhexError:
            await self._reload()
            raise
        except Exception as error:
            log.exception("Battle %s went back to its last save.", self.id)
            await self._reload()
            raise Fault from error
        for screen, (reply, shown) in updates.items():
            # An update with no news would still tell that a hidden ship had acted.
            if screen is asker or shown != screen.shown:
                screen.show(reply, shown)
        _deliver(post)

    def _write(self, table: Table, also: Callable[[], object] | None) -> None:
        # The save is packed before the database is taken, unless it must be held for both.
        with self._store.database.writing() if also else nullcontext():
            if also:
                also()
            revision = self._store.battles.update(self.id, self._revision, table)
        self._revision = revision

    async def _reload(self) -> None:
        self._easel = None
        with suppress(StarhexError):  # if the disk is still failing, the next use tries again
            revision = self._revision
            table = (await asyncio.to_thread(self._open)).table
            if self._revision != revision:
                for screen in _seated(table, self.screens):
                    await self._show(screen)

    async def _show(self, screen: Screen, view: str | None = None) -> None:
        def draw() -> Drawn:
            easel, shown = self._open(), screen.shown
            return easel.update(shown if view is None else easel.turned_to(view, shown))

        try:
            screen.show(*await asyncio.to_thread(draw))
        except StarhexError:
            raise
        except Exception as error:
            log.exception("Battle %s cannot be drawn.", self.id)
            raise Fault from error

    async def _introduce(self) -> None:
        _deliver(await asyncio.to_thread(self._introductions, list(self.screens)))

    def _introductions(self, screens: list[Screen]) -> Post:
        """The company for each screen that has yet to hear of it, and the chat that is hers."""
        table, post = self._open().table, Post()
        here = {screen.who for screen in screens}
        for screen in _seated(table, screens):
            if table.party.guests or screen.company:
                told, seat = screen.company, table.seat(screen.who, screen.shown.view)
                if (latest := company(table, seat, here)) != told:
                    post.append((screen, latest))
                if not told or told.channels != latest.channels:
                    lines = self._store.chat.latest(self.id, latest.channels)
                    post.append((screen, Chat(lines, is_whole=True)))
        return post

    def _open(self) -> Easel:
        if self._easel is None:
            table, self._revision = self._store.battles.read(self.id)
            self._easel = Easel(table, self._drawing_pool)
        return self._easel


def _seated(table: Table, screens: Iterable[Screen]) -> list[Screen]:
    return [screen for screen in screens if screen.who in table.party.everyone]


def _deliver(post: Post) -> None:
    for screen, reply in post:
        if isinstance(reply, Company):
            screen.company = reply
        screen.send(reply)
