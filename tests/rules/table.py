"""A table to test rules on: put ships down, say what the dice show, and play.

Every action takes `dice`, the faces in the order in which they are rolled, and fails unless it
uses exactly those. Hexes are given by column and row, or from the middle of the map by `out`.
"""

from msgspec import convert, structs

from starhex._content import library
from starhex._core import showing
from starhex._core.catalogue import Catalogue, Entry
from starhex._core.dice import Dice
from starhex._core.hexes import COMPASS, Hex, column_row, hex_at
from starhex._core.match import History, Match
from starhex._core.scenario import Scenario
from starhex._core.state import Position, State
from starhex._games import GAMES
from starhex._games.silent_death.board import Hit, Salvo, Torpedo
from starhex._games.silent_death.doomsday.deck import Deck, FaceDown
from starhex._games.silent_death.doomsday.turn import PlayCard
from starhex._games.silent_death.guns.cannon import Fire
from starhex._games.silent_death.harm.criticals import RollCritical
from starhex._games.silent_death.harm.damage import LandHits, strike
from starhex._games.silent_death.kit import Rule
from starhex._games.silent_death.moving.movement import TakeMove
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.tracks import Track
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._games.silent_death.turn import Turn

GAME = GAMES["silent-death"]
PACKS = library().catalogue(GAME.id)
MIDDLE = hex_at(20, 17)
FAR_AWAY = (44, 34)


def out(**legs):
    """A hex reached from the middle of the map: `out(E=3, NE=1)`."""
    at = MIDDLE
    for way, hexes in legs.items():
        at = at.step(COMPASS.index(way), hexes)
    return at


def _spot(at):
    return column_row(at) if isinstance(at, Hex) else at


def _hex(at):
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


class Model:
    """A ship for the table: one from the packs if `design` names it, or else a plain fighter.

    The plain fighter has Drive 12, DV 10, DR 0 and no weapons, until `fit` says otherwise in the
    words of a ship file. Its 100 boxes are blank but for the last few, unless `track` spells
    them out ("." is a blank) or is "printed", for the track that the rules lay out.
    """

    def __init__(self, name, at=MIDDLE, facing="E", design=None, *, track=None, **fit):
        skill, crew = fit.pop("skill", 7), fit.pop("skills", [])
        self.entrant = {"name": name, "ship": design or name.lower(), "skill": skill, "crew": crew}
        self.entrant |= {"at": _spot(at), "facing": facing}
        self.design = self.track = None
        if design:
            return
        if gun := fit.pop("gun", None):
            fit["mounts"] = [{"gun": gun}]
        plain = {"name": name, "tons": 1000, "crew": 1, "drive": 12, "dv": 10, "dr": 0, "bpv": 50}
        self.design = convert(plain | fit, Design)
        if self.design.kind == "fighter" and track != "printed":
            track = track or ". " * 97 + f"R{self.design.dr} D{self.design.drive} X"
            self.track = Track("Hull", tuple(box.strip(".") for box in track.split()))


def gunboat(name, at=MIDDLE, facing="E", **fit):
    return Model(name, at, facing, **{"kind": "gunboat", "tons": 2000, "crew": 4, "drive": 8} | fit)


def bystander():
    """An enemy who is there only so that the battle goes on."""
    return Model("Bystander", FAR_AWAY, "W")


def muster(sides, options=None, entries=(), **scenario):
    """A scenario and its catalogue. A side is a list of ships, or a table with more to say."""
    entries, listed = list(entries), []
    for number, (side, force) in enumerate(sides.items()):
        force = force if isinstance(force, dict) else {"ships": force}
        designs = [(model.entrant["ship"], model.design) for model in force["ships"]]
        entries += [Entry(key, design.name, "test", design) for key, design in designs if design]
        ships = [model.entrant for model in force["ships"]]
        usual = {"id": side, "name": side.capitalize(), "edge": ("west", "east")[number % 2]}
        listed.append(usual | force | {"ships": ships})
    shipped = [entry for kind in GAME.shelves.values() for entry in PACKS.all(kind)]
    table = {"name": "Test", "sides": listed, "options": options or {}} | scenario
    return convert(table, Scenario), Catalogue(shipped + entries)


class Table:
    """A battle that has been set up, and stands before its first turn. Ships go by name."""

    def __init__(self, blue, red=None, *, dice=(), sides=None, **rest):
        sides = sides or {"blue": blue, "red": red or [bystander()]}
        sides = {side: [f] if isinstance(f, Model) else f for side, f in sides.items()}
        scenario, catalogue = muster(sides, **rest)
        assert not GAME.muster(scenario, catalogue).problems
        kit = GAME.kit(scenario, catalogue)
        kit.warheads.update(_warheads(kit))
        for side, force in sides.items():
            for model in force["ships"] if isinstance(force, dict) else force:
                if model.track:
                    key = f"{side}/{model.entrant['ship']}"
                    kit.sheets[key] = structs.replace(kit.sheets[key], tracks=(model.track,))
        self.board, set_up = GAME.opening(kit)
        self.board.move_order = list(sides)
        self.dice = ScriptedDice("test")
        asked, orders_off = dict.fromkeys(sides, 0), {side: [] for side in sides}
        state = State(Position(self.board), [], self.dice, asked, orders_off)
        self.match = Match(GAME, kit, state, History())
        self.ref = self.match.ref
        self._up_to_the_next_turn(set_up, dice)

    def __getitem__(self, name):
        return next(ship for ship in self.board.ships.values() if ship.name == name)

    # Playing.

    def _rolling(self, dice, action):
        self.dice.faces, self.dice.rolled = list(dice), []
        self._since = len(self.match.history.events)
        action()
        assert not self.dice.faces, f"Dice were left over: {self.dice.faces}. Log: {self.log}"
        return self

    def _up_to_the_next_turn(self, step, dice):
        def action():
            assert not self.match.state.agenda, f"Still waiting on: {self.ask.prompt}"
            step.run(self.ref)
            assert self.match.state.agenda.pop(0) == Turn()
            self.match.advance()

        return self._rolling(dice, action)

    def turn(self, dice=()):
        """Begin a whole turn. Play stops at its end."""
        return self._up_to_the_next_turn(Turn(), dice)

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
                ids = self.option_ids
                idle = next((each for each in ("stop", "pass") if each in ids), ids[0])
                self.match.answer(self.match.open[0].id, idle)

        return self._rolling(dice, action)

    def move(self, name, steps=None, dice=()):
        """Give a ship its move, and fly these steps if it is asked for any."""
        if steps is None:
            return self.run(TakeMove(self[name].id), dice=dice)
        return self.run(TakeMove(self[name].id)).answer(steps, dice)

    def aim(self, name, member=0):
        """Give a crew member the chance to fire."""
        return self.run(Fire(self[name].side, self[name].id, member), LandHits())

    def fire(self, name, dice, member=0):
        """Fire at the first target on offer."""
        self.aim(name, member)
        assert self.ask, f"{name} has no shot."
        return self.answer(self.option_ids[0], dice)

    def hit(self, name, points, dice=(), *, track=0, by="red"):
        return self.run(strike(self.ref, Hit(self[name].id, points, (track,), by)), dice=dice)

    def critical(self, name, *dice):
        return self.run(RollCritical(self[name].id), dice=dice)

    def by_hand(self, *sides):
        """Switch off every standing order."""
        for side in sides:
            for order in GAME.orders:
                self.match.set_order(side, order.id, False)
        return self

    # Putting things on the map.

    def _enemy_of(self, ship):
        return next(side for side in self.match.sides if side != ship.side)

    def torpedo(self, target, at=None, facing="W", mark="mk10"):
        """An enemy torpedo that is chasing a ship, by default already in its hex."""
        ship, name = self[target], self.board.new_id("torpedo")
        at, facing = _hex(at or ship.at), COMPASS.index(facing)
        self.board.torpedoes[name] = Torpedo(name, self._enemy_of(ship), mark, ship.id, at, facing)
        return self.board.torpedoes[name]

    def salvo(self, target, missiles, origin=FAR_AWAY):
        ship, name = self[target], self.board.new_id("salvo")
        self.board.salvos[name] = Salvo(name, self._enemy_of(ship), ship.id, missiles, _hex(origin))
        return self.board.salvos[name]

    def asteroid(self, *hexes):
        self.board.asteroids |= {self.board.new_id("asteroid"): _hex(at) for at in hexes}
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
        ship = self.board.ships.get(question.unit())
        return question.side, question.rule, ship and ship.name

    @property
    def options(self):
        return [choice.label for waiting in self.match.open for choice in waiting.choices]

    @property
    def option_ids(self):
        return [choice.id for waiting in self.match.open for choice in waiting.choices]

    def preview(self, label):
        return next(offer.preview for offer in self.ask.options if offer.label == label)

    @property
    def rolled(self):
        """The size of each die that the last action rolled."""
        return self.dice.rolled

    @property
    def log(self):
        """What the last action wrote."""
        return [event.line().text for event in self.match.history.events[self._since :]]

    def told(self, *tags, fact="ship"):
        """One fact from each event of these kinds in the last action."""
        events = self.match.history.events[self._since :]
        return [event.facts[fact] for event in events if event.tag in tags]

    def pose(self, name):
        return self[name].at, COMPASS[self[name].facing]

    def crossed(self, name):
        """Boxes crossed off: a number for a fighter, and front, right, rear, left for a gunboat."""
        crossed = [damage.crossed for damage in self[name].damage]
        return crossed if len(crossed) > 1 else crossed[0]

    @property
    def torpedoes(self):
        return list(self.board.torpedoes.values())

    @property
    def outcome(self):
        return self.match.outcome


def _warheads(kit):
    """Every torpedo, under the options in force, though no ship on the table carries it."""
    return {entry.id: kit.hooks.fold(Rule.warhead, entry.value) for entry in PACKS.all(Warhead)}


class Solo(Table):
    """The Machine, heading east, against some players. `cards` is its deck from the top down."""

    def __init__(self, players=None, cards=(), *, machine=None, options=None, **rest):
        stack = [{"title": f"Card {number}"} | card for number, card in enumerate(cards, 1)]
        stack += [{"title": "Idle"}] * 3
        deck = convert({"name": "Stacked", "cards": stack}, Deck)
        machine = machine or Model("Machine", design="betafortress-beta")
        super().__init__(
            None,
            sides={"machine": machine, "players": players or bystander()},
            options={"doomsday": {"deck": "stacked"}} | (options or {}),
            entries=[Entry("stacked", deck.name, "test", deck)],
            **rest,
        )
        self.machine = self["Machine"]
        self.ref.memo(FaceDown).undealt = list(range(len(stack)))

    def card(self, dice=()):
        """Play the top card, outside any turn."""
        face_down = self.ref.memo(FaceDown)
        face_down.hand = [face_down.undealt.pop(0)]
        return self.run(PlayCard(), dice=dice)
