"""The Silhouette table, with short ways to say what a Nebula test keeps saying.

A plain `Starship` rolls one die for everything. She attacks at +0 and defends at -3. Her armour is
65 on the hull, 58 on the drive and 48 on the turret; her shield adds 6, or 24 for an action.
"""

from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.hits import LIGHT, Hit
from starhex._games.silhouette.sensing.detection import concealment
from tests.rules.scripted import out
from tests.rules.silhouette.table import Starship, Table

HULL, DRIVE, TURRET = range(3)
FIRE_CONTROL, STRUCTURE, CREW, MOVEMENT, AUXILIARY = range(1, 6)  # on the Systems Damage table
MISS = [1, 6]  # a fumbled attack, and its defence
GRAZE = [2, 4, 1]  # an attack, a defence and a section: at +0, a hit on the hull by 1


class Skirmish(Table):
    """An option goes by the start of its id, and the first that matches is meant."""

    def offered(self, start):
        return [each for each in self.option_ids if f"{each}:".startswith(f"{start}:")]

    def _option(self, start):
        assert self.offered(start), f"No {start} among {self.option_ids}. Log: {self.log}"
        return self.offered(start)[0]

    def do(self, start, dice=()):
        return self.answer(self._option(start), dice)

    def outlook(self, start):
        return self.preview(self._option(start))

    def bonus(self, start):
        """All that would be added to an option's roll."""
        return sum(each.value for each in self.outlook(start).modifiers)

    def total(self, tag):
        """Of the first such roll in the last action."""
        return int(str(self.told(tag, fact="total")[0]).split()[0])

    @property
    def damage(self):
        return self.told("sil.struck", fact="damage")

    def pause(self):
        """Cut short whatever is going on."""
        self.match.state.agenda.clear()
        self.match.open = []
        return self

    def then(self, name):
        """Another unit's activation, in the same round."""
        return self.pause().activate(name)

    def wait(self, rounds):
        for _ in range(rounds):
            self.end_round()
        return self

    def harm(self, name, dice=(), *, section=HULL, severity=LIGHT):
        return self.pause().run(Harm(Hit(self[name].id, section), severity), dice=dice)

    def bare(self, name):
        """With her back-ups used up, and no action kept for her shield."""
        self[name].gear["back-ups"].level = self[name].actions = 0
        return self

    def sees(self, side, name):
        pieces = self.view(side).scene.pieces
        return any(piece.id == self[name].id for piece in pieces)

    def concealment(self, observer, target):
        return concealment(self.ref, self[observer], self[target]).total

    def fact(self, label):
        """What the open question shows beside its options."""
        return next((fact.value for fact in self.ask.facts if fact.label == label), None)


def duel(hexes=3, bea=None, table=None, **ada):
    """Ada is in the middle, and has just activated. Bea faces her from the east."""
    ships = Starship("Ada", **ada), Starship("Bea", out(E=hexes), "W", **(bea or {}))
    return Skirmish(*ships, **(table or {})).activate("Ada")


def having(*perks, **more):
    return {"perks": list(perks)} | more
