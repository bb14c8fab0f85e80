"""A battle under scripted dice, in any game.

Every action takes `dice`, the faces in the order in which they are rolled, and fails unless it
uses exactly those. Hexes are given by column and row, or from the middle of the map by `out`.
"""

from msgspec import convert

from starhex._content import library
from starhex._core import showing
from starhex._core.catalogue import Catalogue
from starhex._core.dice import Dice
from starhex._core.hexes import COMPASS, Hex, column_row, hex_at
from starhex._core.history import History
from starhex._core.match import Match
from starhex._core.scenario import Scenario
from starhex._core.state import Position, State

MIDDLE = hex_at(20, 17)
FAR_AWAY = (44, 34)


def out(**legs):
    """A hex reached from the middle of the map: `out(E=3, NE=1)`."""
    at = MIDDLE
    for way, hexes in legs.items():
        at = at.step(COMPASS.index(way), hexes)
    return at


def spot(at):
    return column_row(at) if isinstance(at, Hex) else at


def as_hex(at):
    return at if isinstance(at, Hex) else hex_at(*at)


class ScriptedDice(Dice):
    """Shows the faces that it is given, and leaves a shuffled deck in its stacked order."""

    faces: list[int] = []
    rolled: list[int] = []

    def roll(self, sides):
        assert self.faces, f"The script ran out: a D{sides} is wanted after {self.rolled}."
        face = self.faces.pop(0)
        assert 1 <= face <= sides, f"A D{sides} cannot show {face} (after {self.rolled})."
        self.rolled.append(sides)
        return face

    def shuffled(self, things):
        return list(things)


def models(force):
    """A side is one ship, a list of ships, or a table with more to say."""
    if isinstance(force, dict):
        return force["ships"]
    return force if isinstance(force, list) else [force]


def scenario_of(game, sides, options=None, entries=(), **scenario):
    """A scenario and its catalogue. Each ship has an `entrant` and the `entries` that it needs."""
    entries, listed = list(entries), []
    for number, (side, force) in enumerate(sides.items()):
        entries += [entry for model in models(force) for entry in model.entries]
        ships = [model.entrant for model in models(force)]
        usual = {"id": side, "name": side.capitalize(), "edge": ("west", "east")[number % 2]}
        listed.append(usual | (force if isinstance(force, dict) else {}) | {"ships": ships})
    packs = library().catalogue(game.id)
    shipped = [entry for kind in game.shelves.values() for entry in packs.all(kind)]
    table = {"name": "Test", "game": game.id, "sides": listed, "options": options or {}} | scenario
    return convert(table, Scenario), Catalogue(shipped + entries)


class Scripted:
    """A board with nothing on the agenda. Ships go by name."""

    def __init__(self, game, kit, board):
        sides = [side.id for side in kit.scenario.sides]
        self.board, self.dice = board, ScriptedDice("test")
        asked, orders_off = dict.fromkeys(sides, 0), {side: [] for side in sides}
        state = State(Position(board), [], self.dice, asked, orders_off)
        self.match = Match(game, kit, state, History())
        self.ref = self.match.ref
        self._since = 0

    @property
    def ships(self):
        raise NotImplementedError

    def __getitem__(self, name):
        return next(ship for ship in self.ships.values() if ship.name == name)

    # Playing.

    def _rolling(self, dice, action):
        self.dice.faces, self.dice.rolled = list(dice), []
        self._since = len(self.match.history.events)
        action()
        assert not self.dice.faces, f"Dice were left over: {self.dice.faces}. Log: {self.log}"
        assert not self.ref.untold, "A die was rolled that the log does not show."
        return self

    def run(self, *steps, dice=()):
        """Take these steps of a turn alone."""
        assert not self.match.open, f"Still waiting on: {self.ask.prompt}"
        self.ref.then(*steps)
        return self._rolling(dice, self.match.advance)

    def answer(self, answer, dice=()):
        """Answer with an option's label, its id, or the steps of a move."""
        assert self.match.open, f"Nothing is being asked. Log: {self.log}"
        waiting = self.match.open[0]
        assert waiting.question.prompt(waiting.sight)
        answer = next((c.id for c in waiting.choices if c.label == answer), answer)
        return self._rolling(dice, lambda: self.match.answer(waiting.id, answer))

    def hold(self, dice=()):
        """Stand still and pass until nothing is asked. The dice are for all of it."""

        def action():
            while self.match.open:
                ids = [choice.id for choice in self.match.open[0].choices]
                idle = next((each for each in ("stop", "pass") if each in ids), ids[0])
                self.match.answer(self.match.open[0].id, idle)

        return self._rolling(dice, action)

    def by_hand(self, *sides):
        """Switch off every standing order."""
        for side in sides:
            for order in self.match.game.orders:
                self.match.set_order(side, order.id, False)
        return self

    # Reading the table.

    @property
    def ask(self):
        """The open question as its side is shown it, or None."""
        asks = [ask for side in self.match.sides for ask in showing.asks(self.match, side)]
        return asks[0] if asks else None

    @property
    def asked(self):
        """Who is asked, by which rule, and about which ship."""
        if not self.match.open:
            return None
        question = self.match.open[0].question
        ship = self.ships.get(question.unit())
        return question.side, question.rule, ship and ship.name

    @property
    def options(self):
        return [choice.label for waiting in self.match.open for choice in waiting.choices]

    @property
    def option_ids(self):
        return [choice.id for waiting in self.match.open for choice in waiting.choices]

    def preview(self, option):
        """Of an option, by its label or its id."""
        return {name: o.preview for o in self.ask.options for name in (o.label, o.id)}[option]

    @property
    def rolled(self):
        """The size of each die that the last action rolled."""
        return self.dice.rolled

    @property
    def events(self):
        return self.match.history.events[self._since :]

    @property
    def log(self):
        """What the last action wrote."""
        return [event.line().text for event in self.events]

    def told(self, *tags, fact="ship"):
        """One fact from each event of these kinds in the last action."""
        return [event.facts[fact] for event in self.events if event.tag in tags]

    def pose(self, name):
        return self[name].at, COMPASS[self[name].facing]

    @property
    def outcome(self):
        return self.match.outcome
