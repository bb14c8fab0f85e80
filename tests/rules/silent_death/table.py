"""A table to test Silent Death on: put ships down, say what the dice show, and play."""

from msgspec import convert, structs

from starhex._content import library
from starhex._core.catalogue import Entry
from starhex._core.hexes import COMPASS
from starhex._games import GAMES
from starhex._games.silent_death.board import Hit, Salvo, Torpedo
from starhex._games.silent_death.doomsday.deck import Deck, FaceDown
from starhex._games.silent_death.doomsday.play import PlayCard
from starhex._games.silent_death.guns.cannon import Fire
from starhex._games.silent_death.harm.criticals import RollCritical
from starhex._games.silent_death.harm.damage import LandHits, strike
from starhex._games.silent_death.moving.movement import TakeMove
from starhex._games.silent_death.setup.roster import varied
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.tracks import Track
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._games.silent_death.turn import Turn
from tests.rules.scripted import FAR_AWAY, MIDDLE, Scripted, as_hex, models, scenario_of, spot

GAME = GAMES["silent-death"]
PACKS = library().catalogue(GAME.id)


class Model:
    """A ship for the table: one from the packs if `design` names it, or else a plain fighter.

    The plain fighter has Drive 12, DV 10, DR 0 and no weapons, until `fit` says otherwise in the
    words of a ship file. Its 100 boxes are blank but for the last few, unless `track` spells
    them out ("." is a blank) or is "printed", for the track that the rules lay out.
    """

    def __init__(self, name, at=MIDDLE, facing="E", design=None, *, track=None, **fit):
        skill, crew = fit.pop("skill", 7), fit.pop("skills", [])
        self.entrant = {"name": name, "ship": design or name.lower(), "skill": skill, "crew": crew}
        self.entrant |= {"at": spot(at), "facing": facing}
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

    @property
    def entries(self):
        design = self.design
        return [Entry(self.entrant["ship"], design.name, "test", design)] if design else []


def gunboat(name, at=MIDDLE, facing="E", **fit):
    return Model(name, at, facing, **{"kind": "gunboat", "tons": 2000, "crew": 4, "drive": 8} | fit)


def survey(design, **changes):
    """A shipped design with these keys changed, as the yard sees it."""
    table = library().stock(GAME.id)["ships", design].table | changes
    return GAME.survey(Entry(design, "", "", convert(table, Design)), PACKS)


def breaches(design, **changes):
    return [breach.message for breach in survey(design, **changes).breaches]


def points(design, **changes):
    return survey(design, **changes).spent["points"]


def bystander():
    """An enemy who is there only so that the battle goes on."""
    return Model("Bystander", FAR_AWAY, "W")


def muster(sides, *more, **rest):
    return scenario_of(GAME, sides, *more, **rest)


class Table(Scripted):
    """A battle that has been set up, and stands before its first turn. Ships go by name."""

    def __init__(self, blue, red=None, *, dice=(), sides=None, **rest):
        sides = sides or {"blue": blue, "red": red or [bystander()]}
        scenario, catalogue = muster(sides, **rest)
        assert not GAME.muster(scenario, catalogue).problems
        kit = GAME.kit(scenario, catalogue)
        kit.warheads.update(_warheads(kit))
        for side, force in sides.items():
            for model in models(force):
                if model.track:
                    key = f"{side}/{model.entrant['ship']}"
                    kit.sheets[key] = structs.replace(kit.sheets[key], tracks=(model.track,))
        board, set_up = GAME.opening(kit)
        board.move_order = list(sides)
        super().__init__(GAME, kit, board)
        self._up_to_the_next_turn(set_up, dice)

    @property
    def ships(self):
        return self.board.ships

    # Playing.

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

    # Putting things on the map.

    def _enemy_of(self, ship):
        return next(side for side in self.match.sides if side != ship.side)

    def torpedo(self, target, at=None, facing="W", mark="mk10"):
        """An enemy torpedo that is chasing a ship, by default already in its hex."""
        ship, name = self[target], self.board.new_id("torpedo")
        at, facing = as_hex(at or ship.at), COMPASS.index(facing)
        self.board.torpedoes[name] = Torpedo(name, self._enemy_of(ship), mark, ship.id, at, facing)
        return self.board.torpedoes[name]

    def salvo(self, target, missiles, origin=FAR_AWAY):
        ship, name = self[target], self.board.new_id("salvo")
        self.board.salvos[name] = Salvo(
            name, self._enemy_of(ship), ship.id, missiles, as_hex(origin)
        )
        return self.board.salvos[name]

    def asteroid(self, *hexes):
        self.board.asteroids |= {self.board.new_id("asteroid"): as_hex(at) for at in hexes}
        return self

    # Reading the table.

    def crossed(self, name):
        """Boxes crossed off: a number for a fighter, and front, right, rear, left for a gunboat."""
        crossed = [damage.crossed for damage in self[name].damage]
        return crossed if len(crossed) > 1 else crossed[0]

    @property
    def torpedoes(self):
        return list(self.board.torpedoes.values())


def _warheads(kit):
    """Every torpedo, under the options in force, though no ship on the table carries it."""
    return {entry.id: varied(kit.hooks, entry.value) for entry in PACKS.all(Warhead)}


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
        return self.run(PlayCard(self.machine.id), dice=dice)
