"""The ace's search, and what it makes of Silent Death."""

from random import Random

import numpy as np
import pytest

from starhex._bots import Situation, ace
from starhex._bots.ace import Ace
from starhex._bots.doctrine import Doctrine
from starhex._bots.silent_death.standing import standing
from starhex._bots.silent_death.volley import Volley
from starhex._games.silent_death.doomsday.deck import FaceDown
from starhex._games.silent_death.guns.targeting import attack_on, odds_on
from tests.contract.checks import begin, check_advice
from tests.rules.scripted import out
from tests.rules.silent_death.table import Model, Table


class Lottery(Doctrine):
    """Each idea is worth its own number, plus luck that is as wide as it is told."""

    effort = 40

    def __init__(self, worths, luck=0):
        self.worths, self.luck, self.tried = worths, luck, []

    def preference(self, waiting):
        return "at a glance"

    def ideas(self, waiting):
        return list(self.worths)

    def outlook(self, match, waiting, idea):
        self.tried.append((idea, match.state.dice.key))
        return self.worths[idea] + Random(idea + match.state.dice.key).gauss(0, self.luck)

    def reason(self, waiting, answer):
        return ""


def asked(match):
    return Situation(match, match.open[0])


@pytest.fixture
def search(monkeypatch):
    match = begin("guns-only", 1)

    def search(doctrine, seed=0, **limits):
        monkeypatch.setattr(ace, "doctrine_for", lambda _: doctrine)
        return Ace(Random(seed), **limits).choose(asked(match))

    return search


@pytest.mark.parametrize("effort", [1, 2, 5, 17, 60])
def test_it_never_spends_more_simulations_than_its_effort(search, effort):
    doctrine = Lottery(dict.fromkeys("abcdefghi", 0), luck=1)
    assert search(doctrine, effort=effort) in doctrine.worths
    assert len(doctrine.tried) <= effort


def test_it_finds_the_best_idea_through_the_luck(search):
    worths = {"a": 0, "b": 0, "c": 1, "d": 0}
    found = [search(Lottery(worths, luck=1), seed, effort=100) for seed in range(20)]
    assert found.count("c") >= 18


def test_every_idea_meets_the_same_dice_and_a_clear_lead_ends_the_search(search):
    doctrine = Lottery({"a": 0, "b": 1})
    assert search(doctrine) == "b"
    a, b = ([key for idea, key in doctrine.tried if idea == name] for name in "ab")
    assert a == b
    assert len(set(a)) == ace.FEWEST_TRIALS


@pytest.mark.parametrize(("simulations", "answer"), [(0, "a"), (2, "a"), (4, "c")])
def test_when_the_clock_runs_out_it_goes_by_the_trials_that_it_finished(
    search, monkeypatch, simulations, answer
):
    doctrine = Lottery({"a": 0, "b": 1, "c": 2})
    readings = iter([0] * (1 + simulations))
    monkeypatch.setattr(ace, "monotonic", lambda: next(readings, 2))
    assert search(doctrine, seconds=1) == answer
    assert len(doctrine.tried) == simulations


@pytest.mark.parametrize(
    "scenario", ["dogfight", "doomsday", "swarm-rocks", "strakha-ambush", "convoy"]
)
def test_its_advice_is_legal_repeats_and_changes_nothing(scenario):
    assert check_advice(scenario, 1, turns=2) > 3


def test_it_imagines_a_fresh_deal_of_the_cards_that_it_has_not_seen():
    match = begin("doomsday", 3)
    true = match.ref.memo(FaceDown)
    guesses = [asked(match).imagine(Random(seed))[0].ref.memo(FaceDown) for seed in range(5)]
    for guess in guesses:
        assert len(guess.hand) == len(true.hand)
        assert sorted(guess.hand + guess.undealt) == sorted(true.hand + true.undealt)
    assert len({tuple(guess.hand) for guess in guesses}) > 1


def duel(hexes):
    ace = Model("Ace", gun="impulsegun")
    return Table(ace, Model("Foe", out(E=hexes), track=". . . . . R0 D12 X"))


def test_a_volley_has_the_engines_own_odds():
    table = duel(3)
    volley = Volley(table.ref)
    volley.resolve()
    ship, foe = table["Ace"], table["Foe"]
    odds = odds_on(attack_on(table.ref.kit, ship, 0, foe), ship, foe)
    survived = [float(odds.boxes.get(boxes, 0)) for boxes in range(8)]
    assert volley.losses[foe.id] == pytest.approx(np.array(survived))
    assert volley.losses[ship.id].tolist() == [1]


def test_a_shot_in_hand_counts_for_one_side_and_against_the_other():
    def stands(hexes, side):
        table = duel(hexes)
        volley = Volley(table.ref)
        volley.resolve()
        return standing(table.ref, side, volley)

    assert 1 > stands(2, "blue") > stands(10, "blue") > stands(15, "blue")
    assert -1 < stands(2, "red") < stands(10, "red") < stands(15, "red")


def test_a_hint_for_a_move_names_the_shot_and_the_danger():
    table = Table(Model("Ace", gun="impulsegun"), Model("Foe", out(E=8), "W", gun="impulsegun"))
    table.move("Foe", "stop").move("Ace")
    reason = ace.doctrine_for(table.match.open[0]).reason
    head_on = reason(table.match.open[0], "ahead ahead stop")
    assert head_on == "A shot at Foe for about 7 of its 100 boxes, worth the fire of Foe."
    away = reason(table.match.open[0], "left ahead ahead ahead ahead ahead left ahead stop")
    assert away == "She bides her time, 9 hexes from Foe, under no guns."
