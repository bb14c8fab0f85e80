"""A table to test Silhouette on: put units down, say what the dice show, and play."""

from msgspec import convert

from starhex._content import library
from starhex._core import showing
from starhex._core.catalogue import Entry
from starhex._games import GAMES
from starhex._games.silhouette.acting.activation import Activate, Settle
from starhex._games.silhouette.acting.declarations import Declare
from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.hits import Hit
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.round import EndPhase, Round
from starhex._games.silhouette.setup.deployment import TakeCommand
from starhex._games.silhouette.ships.state import Doings
from starhex._games.silhouette.ships.vehicles import Vehicle
from starhex._games.silhouette.ships.weapons import Weapon
from tests.rules.scripted import FAR_AWAY, MIDDLE, Scripted, out, scenario_of, spot

GAME = GAMES["silhouette"]
PACKS = library().catalogue(GAME.id)
GUN = {"name": "Gun", "dm": 10, "br": 3, "arc": "T"}
MISS = [2, 2, 6, 6]  # two dice for the attack, then two for the defence


def by(margin):
    """The dice that give this margin, from -3 to 5, in a plain `duel`."""
    defence = min(6, max(2, 3 - margin))
    return [defence + margin - 1, 2, defence, 2]


class Model:
    """A unit from the packs."""

    def __init__(self, name, design, at=MIDDLE, facing="E", quality=None):
        self.entrant = {"name": name, "ship": design, "at": spot(at), "facing": facing}
        self.entrant["skill"], self.entries = quality, []

    def _add(self, kind, table):
        key = f"{self.entrant['ship']}-{len(self.entries)}"
        self.entries.append(Entry(key, table["name"], "test", convert(table, kind)))
        return key

    def _armed(self, weapons):
        """Each is a pack's id, or the ways in which it differs from `GUN`."""
        return [w if isinstance(w, str) else self._add(Weapon, GUN | w) for w in weapons]


class Craft(Model):
    """A plain vehicle, until `fit` says otherwise in the words of a ship file.

    It has armour 10, 6/12 MP, one action and one `GUN`. Its crew is Qualified: it attacks with
    two dice +1, defends with two dice, and has one die for its electronics.
    """

    def __init__(self, name, at=MIDDLE, facing="E", *, weapons=({},), quality=None, **fit):
        super().__init__(name, name.lower(), at, facing, quality)
        plain = {"name": name, "size": 6, "armour": 10, "top": 12, "weapons": self._armed(weapons)}
        self.entrant["ship"] = self._add(Vehicle, plain | fit)


class Starship(Model):
    """A Nebula cruiser with one medium turret, until `ship` says otherwise.

    Every skill is one die, and every attribute 0 but Luck, which leaves no point to spend.
    """

    SKILLS = (
        *("gunnery_turrets", "gunnery_torpedoes", "gunnery_point_defence", "pilot_space"),
        *("pilot_air", "electronic_warfare", "perception", "combat_sense", "leadership"),
        *("tactics", "astrogation", "stealth"),
    )

    def __init__(self, name, at=MIDDLE, facing="E", *, skills=None, attributes=None, **ship):
        super().__init__(name, name.lower(), at, facing)
        character = {
            "name": name,
            "attributes": {"luck": -1} | (attributes or {}),
            "skills": dict.fromkeys(self.SKILLS, 1) | (skills or {}),
            "specializations": ship.pop("specializations", ()),
        }
        weapons = self._armed(ship.pop("weapons", ["medium-turret"]))
        character["ship"] = {"hull": "cruiser", "weapons": weapons} | ship
        self.entrant["ship"] = self._add(Character, character)


def bystander():
    """An enemy who is there only so that the battle goes on."""
    return Craft("Bystander", FAR_AWAY, "W")


def muster(sides, *more, **rest):
    return scenario_of(GAME, sides, *more, **rest)


class Table(Scripted):
    """Round 1, with nothing declared, nobody activated and no command points."""

    def __init__(self, blue, red=None, *, sides=None, **rest):
        scenario, catalogue = muster(sides or {"blue": blue, "red": red or bystander()}, **rest)
        assert not (problems := GAME.muster(scenario, catalogue).problems), problems
        kit = GAME.kit(scenario, catalogue)
        board, set_up = GAME.opening(kit)
        super().__init__(GAME, kit, board)
        set_up.run(self.ref)
        assert self.match.state.agenda == [Round(), TakeCommand()]
        self.match.state.agenda.clear()
        self.ref.position.turn = 1

    @property
    def ships(self):
        return self.board.units

    def activate(self, name, dice=()):
        return self.run(Activate(self[name].id), dice=dice)

    def again(self, name, dice=()):
        """Cut short whatever is going on, and activate a unit as if in a fresh round."""
        self.match.state.agenda.clear()
        self.match.open = []
        self._freshen(self[name])
        return self.activate(name, dice)

    def settle(self):
        """Bring contacts and victory into line, after a test has changed the board by hand."""
        return self.run(Settle())

    def end_round(self, dice=()):
        """Cut short whatever is going on, and play the end phase up to the next declarations."""

        def action():
            self.match.state.agenda.clear()
            EndPhase().run(self.ref)
            assert self.match.state.agenda.pop(0) == Round()
            self.match.advance()

        self._rolling(dice, action)
        self.ref.position.turn += 1
        for unit in self.ships.values():
            self._freshen(unit)
        return self

    def round(self, dice=()):
        """Begin a whole round. Play stops before its end phase."""

        def action():
            Round().run(self.ref)
            assert self.match.state.agenda.pop(0) == EndPhase()
            self.match.advance()

        return self._rolling(dice, action)

    @staticmethod
    def _freshen(unit):
        unit.doings = Doings()
        for gun in unit.guns:
            gun.fired = gun.answered = False

    def view(self, side):
        return showing.view(self.match, side)

    def log_of(self, side):
        """What the last action told one side."""
        return [event.line().text for event in self.events if event.seen_by(side)]

    def declare(self, name, declaration):
        unit = self[name]
        return self.by_hand(unit.side).run(Declare(unit.side, unit.id)).answer(declaration)

    def fire(self, option=None, dice=()):
        """Activate Ace, unless a unit is active, and by default fire its first weapon at Foe."""
        return self.answer(self._choice(option).id, dice)

    def modifiers(self, option=None):
        """Those of a shot's attack, by rule."""
        return _by_rule(self.odds(option).modifiers)

    def defences(self, option=None):
        return _by_rule(self.odds(option).against)

    def odds(self, option=None):
        choice, waiting = self._choice(option), self.match.open[0]
        return waiting.question.preview(waiting.sight, choice.value)

    def _choice(self, option):
        if not self.match.open:
            self.activate("Ace")
        wanted = option or f"fire:0:{self['Foe'].id}"
        found = [each for each in self.match.open[0].choices if wanted in (each.id, each.label)]
        assert found, f"{wanted!r} is not among {self.options}."
        return found[0]

    def harm(self, name, severity, dice=(), **hit):
        return self.run(Harm(Hit(self[name].id, **hit), severity), dice=dice)

    @property
    def margins(self):
        """Of each hit in the last action."""
        return self.told("sil.hit", fact="margin")

    @property
    def damage(self):
        """Who was struck in the last action, and how hard."""
        struck = self.told("sil.struck"), self.told("sil.struck", fact="damage")
        return list(zip(*struck, strict=True))


def _by_rule(modifiers):
    return {m.rule: sum(o.value for o in modifiers if o.rule == m.rule) for m in modifiers}


def duel(gun=None, hexes=2, *, ace=None, table=None, **foe):
    """Ace and Foe face each other. At short range Ace has two dice +1, and Foe two dice."""
    blue = Craft("Ace", weapons=[gun or {}], **(ace or {}))
    return Table(blue, Craft("Foe", out(E=hexes), "W", **foe), **(table or {}))
