"""Whole battles, whose accounts must agree with the muster, the board and the log."""

from collections import Counter
from functools import cache

import pytest

from starhex import _bots
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match


def scenarios(game=None):
    every = [entry.id for entry in library().scenarios]
    return [name for name in every if game in (None, library().scenario(name).game)]


@cache
def played(name):
    match = Match.begin(*library().kit(library().scenario(name)), Dice.seeded(1), replay=False)
    bots = _bots.seat(dict.fromkeys(match.playable_sides, "cadet"), 1)
    while _bots.answer_one(match, bots):
        pass
    return match, match.game.accounts(match.ref)


def told(match, *tags):
    return [event.facts for event in match.history.events if event.tag in tags and not event.echo]


def fire(accounts):
    return [each for account in accounts.values() for each in account.weapons.items()]


@pytest.mark.parametrize("name", scenarios())
def test_a_side_brings_what_the_muster_priced(name):
    match, accounts = played(name)
    muster = match.game.muster(match.kit.scenario, library().catalogue(match.game.id))
    brought = [(account.ships, account.points) for account in accounts.values()]
    assert brought == [(len(force.ships), force.points) for force in muster.forces]


@pytest.mark.parametrize("name", scenarios("silent-death"))
def test_every_shot_and_launch_in_the_log_is_counted_once(name):
    match, accounts = played(name)
    shots = "sd.hit", "sd.miss", "sd.shot-down", "sd.burnt-out", "dm.salvo-shot", "dm.salvo-missed"
    logged = Counter(facts["gun"] for facts in told(match, *shots))
    for facts in told(match, "sd.launched", "wc.dumbfired", "wc.mine-dropped"):
        logged[facts["torpedo"]] += facts.get("count", 1)
    logged["Missiles"] = len(told(match, "sd.locked-on"))
    logged["Ramming"] = len(told(match, "sd.rammed", "sd.ram-avoided"))
    assert logged == sum((Counter({name: each.shots}) for name, each in fire(accounts)), Counter())


@pytest.mark.parametrize("name", scenarios("silent-death"))
def test_the_boxes_credited_are_those_that_the_enemy_lost(name):
    match, accounts = played(name)
    ships = match.ref.board.ships.values()
    crossed = sum(damage.crossed for ship in ships for damage in ship.damage)
    lost = crossed + sum(facts["boxes"] for facts in told(match, "sd.repaired"))
    credited = sum(each.damage for _, each in fire(accounts))
    accidents = told(match, "sd.collided", "sd.rammed", "sd.set-off", "wc.dumbfire-reached")
    # A gunboat's track runs on past the X that destroys her.
    overkill = any(ship.status == "destroyed" and not ship.sheet.is_fighter for ship in ships)
    assert credited <= lost if accidents or overkill else credited == lost


@pytest.mark.parametrize("name", scenarios("silhouette"))
def test_no_more_damage_is_credited_than_the_log_shows(name):
    match, accounts = played(name)
    levels = ("no effect", "light", "heavy", "overkill")
    struck = sum(levels.index(facts["severity"]) for facts in told(match, "sil.struck"))
    assert 0 < sum(each.damage for _, each in fire(accounts)) <= struck
