"""Friends at one table, with no server. Each is known by her name."""

from msgspec import json, structs

from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._saves import dumps, loads
from starhex._server.playing.drawing import Easel, Shown
from starhex._server.playing.messages import Answer
from starhex._server.playing.party import Guest, Party
from starhex._server.playing.table import Table


class Evening:
    def __init__(self, scenario="dogfight", *players, seed=1, **changes):
        """Sides with no player named are the cadet's."""
        scenario = structs.replace(library().scenario(scenario), **changes)
        match = Match.begin(*library().kit(scenario), Dice.seeded(seed))
        named = dict(zip(match.playable_sides, players or ["person"], strict=False))
        self._lay(Table(match, dict.fromkeys(match.playable_sides, "cadet") | named))

    def _lay(self, table):
        self.table, self.match, self.easel = table, table.match, Easel(table)

    def invite(self, name, side="", *ships, role="player"):
        self.table.invite(Guest(name, name, role, side, ships))
        return self

    def stored(self):
        return dumps(self.match, self.table.players), json.encode(self.table.party)

    def restart(self):
        save, party = self.stored()
        self._lay(Table(*loads(save), json.decode(party, type=Party)))
        return self

    def update(self, who):
        return self.easel.update(Shown(who))[0]

    def ask(self, who):
        return next(iter(self.update(who).decisions), None)

    def log(self, who):
        return [line.text for moment in self.update(who).moments for line in moment.lines]

    @property
    def asked(self):
        return [share.player for share in self.table.shares.asked()]

    def do(self, who, command):
        self.table.obey(command, self.table.seat(who))
        return self

    def answer(self, who, answer):
        return self.do(who, Answer(self.ask(who).id, answer))

    def let_bots_play(self):
        while errand := self.table.errand():
            self.table.deliver(errand, errand.run().answer)
        return self

    def play_to(self, prompt):
        """Everyone does as little as she can, until someone is asked this."""
        while True:
            share = self.let_bots_play().table.shares.asked()[0]
            waiting = share.waiting
            if prompt in waiting.question.prompt(waiting.sight):
                return self
            ids = [choice.id for choice in waiting.choices]
            least = next((each for each in ("stop", "pass") if each in ids), ids[0])
            self.do(share.player, Answer(waiting.id, least))
