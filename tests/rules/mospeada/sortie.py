"""The Silhouette table, under a sky.

A plain `Craft` has no control surfaces and no stall speed. A `Plane` has both. Either flies at
6/12 MP, and rolls two dice with no modifier for Piloting and for Fitness.
"""

from tests.rules.scripted import MIDDLE
from tests.rules.silhouette.table import Craft, Table

PASSED = [6, 5]  # two dice that make 6
FUMBLED = [1, 1]


class Plane(Craft):
    def __init__(self, name, at=MIDDLE, facing="E", **fit):
        super().__init__(name, at, facing, **{"stall": 4, "control_surfaces": True} | fit)


class Sortie(Table):
    """`levels` puts units at other heights than the one at which they start."""

    def __init__(self, blue, red=None, *, levels=None, sky=True, options=None, **rest):
        super().__init__(blue, red, options={"sky": sky} | (options or {}), **rest)
        for name, level in (levels or {}).items():
            self[name].altitude = level

    def put(self, places):
        """Units may share a hex, but cannot be set up so."""
        for name, at in places.items():
            self[name].at = at
        return self

    def plan(self, path="", onward=False):
        waiting = self.match.open[0]
        return waiting.question.plan(waiting.sight, path.split(), onward)

    def steps(self, path=""):
        """Those that could follow a path."""
        return [step.id for step in self.plan(path).steps]

    def cost(self, path):
        return self.plan(path).cost

    def fact(self, label):
        return next((fact.value for fact in self.ask.facts if fact.label == label), None)

    def piece(self, name):
        return next(each for each in self.view("blue").scene.pieces if each.name == name)


def aloft(craft=None, level=6, dice=(), *, at_top=False, **table):
    """Ace has just activated, with no enemy near."""
    sortie = Sortie(craft or Plane("Ace"), levels={"Ace": level}, **table)
    sortie["Ace"].at_top = at_top
    return sortie.activate("Ace", dice)
