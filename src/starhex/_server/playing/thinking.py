"""A room's bots and hints. Each thinks on a copy, and is dropped if the battle has moved on."""

import asyncio
import logging
from contextlib import suppress

from starhex._bots import BOTS
from starhex._core.errors import IllegalAnswer, StarhexError
from starhex._server.playing.bot_pool import BotPool
from starhex._server.playing.drawing_pool import DrawingPool
from starhex._server.playing.errands import ACE, Errand
from starhex._server.playing.room import Fault, Room
from starhex._server.playing.screens import Screen
from starhex._server.playing.table import Table
from starhex._server.storage import Store

log = logging.getLogger(__name__)


class _Overtaken(IllegalAnswer):
    pass


class ThinkingRoom(Room):
    def __init__(
        self, store: Store, drawing_pool: DrawingPool, bot_pool: BotPool, battle_id: str
    ) -> None:
        super().__init__(store, drawing_pool, battle_id)
        self._bot_pool = bot_pool
        self._bots: asyncio.Task[None] | None = None
        self._closing = False

    @property
    def bots_are_playing(self) -> bool:
        return self._bots is not None and not self._bots.done()

    async def hint(self, screen: Screen, question: str) -> None:
        errand = await self.look(
            lambda table: table.errand_for_a_hint(question, screen.seat_at(table))
        )
        screen.drop_hint()
        screen.hinting = asyncio.create_task(self._hint(screen, errand))

    async def close(self) -> None:
        """Let a bot finish the answer that it is giving, and give no more."""
        self._closing = True
        if self._bots:
            await self._bots

    def _stir(self, table: Table) -> None:
        bots = {*table.players.values(), *table.party.away.values()}
        if self._closing or bots.isdisjoint(BOTS):
            return
        if ACE in bots:
            self._bot_pool.warm_up()
        if not self.bots_are_playing:
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        try:
            while not self._closing and (errand := await self.look(Table.errand)):
                await self._deliver(errand, (await self._bot_pool.think(errand)).answer)
        except Exception as error:
            message = f"A bot could not answer; reload to try again. {self._told(error)}"
            for screen in self.screens:
                screen.refuse(message)

    async def _deliver(self, errand: Errand, answer: str) -> None:
        def deliver(table: Table) -> None:
            if not table.awaits(errand):
                raise _Overtaken
            table.deliver(errand, answer)

        with suppress(_Overtaken):
            await self.change(deliver, is_an_answer=True)

    async def _hint(self, screen: Screen, errand: Errand) -> None:
        try:
            advice = await self._bot_pool.think(errand)
            looking = self.look(lambda table: table.hint(errand, advice, screen.seat_at(table)))
            # Shielded, or a cancelled hint would let go of the lock while its thread still reads.
            if hint := await asyncio.shield(looking):
                screen.send(hint)
        except Exception as error:
            screen.refuse(f"There is no hint. {self._told(error)}")

    def _told(self, error: Exception) -> StarhexError:
        """The error in words for a player. Any that we did not foresee is logged."""
        if isinstance(error, StarhexError) and not isinstance(error, IllegalAnswer):
            return error
        log.error("A bot failed in battle %s.", self.id, exc_info=error)
        return Fault()
