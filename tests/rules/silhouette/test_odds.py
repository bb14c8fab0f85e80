"""The odds that are shown before an attack are those of playing it with every run of dice."""

from collections import Counter
from fractions import Fraction

import pytest

from starhex._core.dice import Dice
from tests.rules.scripted import out, spot
from tests.rules.silhouette.table import Craft, Starship, Table

pytestmark = pytest.mark.rule("SIL-23", "SIL-33")


class OutOfDice(Exception):
    pass


class Run(Dice):
    faces: list[int] = []

    def roll(self, sides):
        if not self.faces:
            raise OutOfDice(sides)
        return self.faces.pop(0)


def verdict(events):
    """What has become of Foe, as far as its armour."""
    tags = ("sil.struck", "sil.shielded")
    struck = [e.facts["severity"] for e in events if e.tag in tags and e.facts["ship"] == "Foe"]
    if not struck:
        return None
    hit = any(e.tag == "sil.hit" and e.facts["ship"] == "Foe" for e in events)
    return struck[-1] if hit or struck[-1] != "no effect" else "miss"


def played(table, answer, faces=()):
    """The chance of each verdict, given the dice so far."""
    match, wanted = table.match.copy(), 0
    match.state.dice = Run("", faces=list(faces))
    try:
        match.answer(match.open[0].id, answer)
    except OutOfDice as short:
        (wanted,) = short.args
    if (result := verdict(match.history.events)) or not wanted:
        return Counter({result or "miss": Fraction(1)})
    found = Counter()
    for face in range(1, wanted + 1):
        for result, chance in played(table, answer, (*faces, face)).items():
            found[result] += chance / wanted
    return found


def agree(table, option=None):
    shown = {each.label: Fraction(each.chance) for each in table.odds(option).results}
    assert sum(shown.values()) == 1
    assert Fraction(table.odds(option).chance) == 1 - shown["miss"] - shown["no effect"]
    assert played(table, option or "fire:0:red.1") == {k: v for k, v in shown.items() if v}


def rookie(name, *place, **fit):
    return Craft(name, *place, quality=1, **fit)


@pytest.mark.parametrize(
    ("gun", "foe"),
    [
        ({}, {}),
        ({"dm": 4, "rof": 2, "accuracy": 1}, {"manoeuvre": -1, "stealth": 1}),
        ({"br": 1, "attenuating": 3, "piercing": True}, {"armour": 15}),
        ({"heat": True}, {"heat_resistance": 4, "top": 0}),
        ({"area": 0}, {"armour": 11}),
        ({"area": 0, "dm": 20}, {}),
        ({"missile": True}, {"weapons": [{"anti_missile": True}]}),
        ({"missile": True, "area": 1, "dm": 20}, {"weapons": [{"anti_missile": True}]}),
    ],
)
def test_a_shot(gun, foe):
    agree(Table(rookie("Ace", weapons=[gun]), rookie("Foe", out(E=2), "W", **foe)))


def test_a_shot_that_may_drift():
    blue = [rookie("Ace", weapons=[{"indirect": True, "area": 1, "dm": 20}])]
    blue.append(rookie("Scout", out(E=9, SE=9)))
    planet = [{"kind": "planet", "at": spot(out(E=1))}]
    table = Table(blue, rookie("Foe", out(E=8), "W"), terrain=planet)
    agree(table.activate("Scout").answer("Spot Foe for allies").hold())


def starships(actions):
    ace = rookie("Ace", weapons=[{"dm": 30}])
    table = Table(ace, Starship("Foe", out(E=2), "W", weapons=["medium-turret"] * 2))
    table["Foe"].actions = actions
    return table


@pytest.mark.rule("SIL-42")
@pytest.mark.parametrize("actions", [0, 1])
def test_a_shot_at_a_ship_with_sections_and_a_shield(actions):
    agree(starships(actions))


@pytest.mark.rule("SIL-28")
def test_a_called_shot():
    agree(starships(1).fire("Called shot: Gun at Foe"), "section:1")


@pytest.mark.rule("SIL-31")
def test_a_ram():
    table = Table(rookie("Ace"), rookie("Foe", out(E=2), "W"))
    agree(table.activate("Ace").answer("ahead ahead pause"), "ram:red.1")
