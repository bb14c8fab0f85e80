"""Starts battles, and keeps a room in memory for each one that is in use."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any

from starhex._bots import BOTS
from starhex._content import Library
from starhex._core.dice import Dice
from starhex._core.game import BaseKit, Game
from starhex._core.match import Match
from starhex._core.scenario import Pick
from starhex._saves import as_damage, loads
from starhex._server.access.door import Door, NotYours
from starhex._server.campaigns.registrar import Registrar
from starhex._server.lab.jobs import Jobs
from starhex._server.messages import PERSON, Home, NewBattle, Offered
from starhex._server.playing.bot_pool import BotPool
from starhex._server.playing.drawing import Easel
from starhex._server.playing.drawing_pool import DrawingPool
from starhex._server.playing.helms import players_for_import
from starhex._server.playing.party import Guest, Role
from starhex._server.playing.table import Table
from starhex._server.playing.thinking import ThinkingRoom
from starhex._server.storage import NotFound, Store
from starhex._server.storage.tickets import Ticket
from starhex._shipyard import Workshop

IDLE_SECONDS = 120.0  # long enough that reloading the page finds the replay already drawn
CROWD = 20  # open battles, from which other processes help to draw them
BOT_NAMES = {"cadet": "Cadet (normal)", "ace": "Ace (hard)", "random": "Random (no contest)"}


class Lobby:
    def __init__(self, workshop: Workshop, store: Store) -> None:
        self.workshop = workshop
        self.library = workshop.library()
        self.store = store
        self.door = Door(store.tickets)
        self.campaigns = Registrar(store)
        self.bot_pool = BotPool()
        self.drawing_pool = DrawingPool()
        self.jobs = Jobs(store.folder / "lab", self.reread)
        self.rooms: dict[str, ThinkingRoom] = {}
        self._visitors: Counter[str] = Counter()
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def reread(self) -> Library:
        """The packs as they are now, for an author who has edited one. Battles keep their own."""
        self.library = library = self.workshop.library()
        return library

    def home(self) -> Home:
        library = self.reread()
        manifests = {pack.manifest.id: pack.manifest for pack in library.packs}
        return Home(
            games=[Pick(m.id, m.name, m.description) for m in manifests.values() if m.id == m.game],
            scenarios=[
                Offered(
                    entry.id, manifests[entry.pack].name, entry.value, library.muster(entry.value)
                )
                for entry in library.scenarios
            ],
            battles=self.store.battles.listing(),
            bots=[Pick(name, BOT_NAMES[name], bot.description) for name, bot in BOTS.items()],
            warnings=library.warnings,
        )

    def start(self, request: NewBattle) -> str:
        game, kit = self.library.kit(request.scenario)
        return self._add(Table(Match.begin(game, kit, Dice.seeded(request.seed)), request.players))

    def start_trial(self, game: Game[Any, Any], kit: BaseKit, seed: int | None) -> str:
        match = Match.begin(game, kit, Dice.seeded(seed))
        ours, *theirs = match.playable_sides
        return self._add(Table(match, {ours: PERSON} | dict.fromkeys(theirs, "cadet")))

    def _add(self, table: Table) -> str:
        return self.store.battles.add(table)

    def take_in(self, save: bytes) -> str:
        """Import a save as a battle of its own, leaving any that it was saved from as it is."""
        where = "The imported file"
        match, players = loads(save, where)
        with as_damage(where):
            table = Table(match, players_for_import(match, players))
            Easel(table).rehearse()
        return self._add(table)

    @asynccontextmanager
    async def enter(self, battle_id: str, ticket: Ticket) -> AsyncIterator[ThinkingRoom]:
        """A campaign's member who has no seat at one of its battles is given one, to watch from."""
        is_hers = ticket.admits_to("battle", battle_id)
        newcomer = None if is_hers else await asyncio.to_thread(self._newcomer, battle_id, ticket)
        with self.visit(battle_id) as room:
            if newcomer:
                await room.change(lambda table: table.invite(table.party.renamed(newcomer)))
            yield room

    def turn_away(self, ticket_id: str) -> None:
        """Close every screen that was opened with a link that no longer works."""
        for room in self.rooms.values():
            room.turn_away(ticket_id, "This link no longer works. Ask the host for a new one.")

    @contextmanager
    def visit(self, battle_id: str) -> Iterator[ThinkingRoom]:
        """With no check on who is asking."""
        if timer := self._timers.pop(battle_id, None):
            timer.cancel()
        if battle_id not in self.rooms:
            self.rooms[battle_id] = ThinkingRoom(
                self.store, self.drawing_pool, self.bot_pool, battle_id
            )
        if len(self.rooms) >= CROWD:
            self.drawing_pool.start()
        self._visitors[battle_id] += 1
        try:
            yield self.rooms[battle_id]
        finally:
            self._visitors[battle_id] -= 1
            if not self._visitors[battle_id]:
                self._drop_later(battle_id)

    async def close(self) -> None:
        await asyncio.gather(*(room.close() for room in self.rooms.values()))
        await asyncio.gather(self.bot_pool.close(), self.jobs.close())
        await asyncio.to_thread(self.drawing_pool.stop)

    def _newcomer(self, battle_id: str, ticket: Ticket) -> Guest | None:
        """A battle that is not hers is refused in the same words as one that does not exist."""
        with suppress(NotFound):
            party = self.store.battles.party(battle_id)
            if ticket.admits_to("campaign", party.campaign):
                role: Role = "referee" if ticket.is_referee else "spectator"
                return None if ticket.id in party.guests else Guest(ticket.id, ticket.name, role)
        raise NotYours

    def _drop_later(self, battle_id: str) -> None:
        loop = asyncio.get_running_loop()
        self._timers[battle_id] = loop.call_later(IDLE_SECONDS, self._drop, battle_id)

    def _drop(self, battle_id: str) -> None:
        if self.rooms[battle_id].bots_are_playing:
            self._drop_later(battle_id)
        else:
            del self.rooms[battle_id], self._visitors[battle_id], self._timers[battle_id]
