"""Starts battles, and keeps a room in memory for each one that is in use."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from starhex._bots import BOTS
from starhex._content import Library
from starhex._core.dice import Dice
from starhex._core.game import BaseKit, Game
from starhex._core.match import Match
from starhex._core.scenario import Pick
from starhex._saves import as_damage, loads
from starhex._server.helms import players_for_import
from starhex._server.lab.jobs import Jobs
from starhex._server.messages import PERSON, Home, NewBattle, Offered
from starhex._server.minds import Minds
from starhex._server.room import Room
from starhex._server.store import Store
from starhex._server.table import Table
from starhex._shipyard import Workshop

IDLE_SECONDS = 120.0  # long enough that reloading the page finds the replay already drawn
BOT_NAMES = {"cadet": "Cadet (normal)", "ace": "Ace (hard)", "random": "Random (no contest)"}


class Lobby:
    def __init__(self, workshop: Workshop, store: Store) -> None:
        self.workshop = workshop
        self.library = workshop.library()
        self.store = store
        self.minds = Minds()
        self.jobs = Jobs(store.folder / "lab", self.reread)
        self.rooms: dict[str, Room] = {}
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
            battles=self.store.listing(),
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
        return self.store.add(table.match, table.players)

    def take_in(self, save: bytes) -> str:
        """Import a save as a battle of its own, leaving any that it was saved from as it is."""
        where = "The imported file"
        match, players = loads(save, where)
        with as_damage(where):
            table = Table(match, players_for_import(match, players))
            table.rehearse()
        return self._add(table)

    @contextmanager
    def visit(self, battle_id: str) -> Iterator[Room]:
        if timer := self._timers.pop(battle_id, None):
            timer.cancel()
        if battle_id not in self.rooms:
            self.rooms[battle_id] = Room(self.store, self.minds, battle_id)
        self._visitors[battle_id] += 1
        try:
            yield self.rooms[battle_id]
        finally:
            self._visitors[battle_id] -= 1
            if not self._visitors[battle_id]:
                self._drop_later(battle_id)

    async def close(self) -> None:
        await asyncio.gather(*(room.close() for room in self.rooms.values()))
        await asyncio.gather(self.minds.close(), self.jobs.close())

    def _drop_later(self, battle_id: str) -> None:
        loop = asyncio.get_running_loop()
        self._timers[battle_id] = loop.call_later(IDLE_SECONDS, self._drop, battle_id)

    def _drop(self, battle_id: str) -> None:
        if self.rooms[battle_id].bots_are_playing:
            self._drop_later(battle_id)
        else:
            del self.rooms[battle_id], self._visitors[battle_id], self._timers[battle_id]
