"""Jamming, and who reads whose signals."""

import pytest

from tests.rules.nebula.skirmish import Skirmish, duel, having
from tests.rules.scripted import out
from tests.rules.silhouette.table import Starship

rule = pytest.mark.rule


def squad(hexes=3, ada=None, amy=None, bea=None):
    blue = [Starship("Ada", **(ada or {})), Starship("Amy", out(W=6), **(amy or {}))]
    return Skirmish(blue, Starship("Bea", out(E=hexes), "W", **(bea or {})))


def jammed(hexes, **ships):
    return squad(hexes, bea=having("ecm"), **ships).activate("Bea").do("tune", [4])


@rule("NEB-27", "SIL-53")
@pytest.mark.parametrize(("hexes", "roll", "locks"), [(6, 4, False), (6, 5, True), (7, 4, True)])
def test_ecm_jams_sweeps_within_its_rating(hexes, roll, locks):
    table = jammed(hexes).wait(1).activate("Ada").do("sweep", [roll])
    assert bool(table.told("sil.locked-on")) == locks


@rule("NEB-27")
def test_ecm_jams_messages_but_not_the_orders_to_her_own_sections():
    table = jammed(3).wait(1).activate("Ada")
    assert not table.answer("message Help", [4]).told("sil.sent")
    assert table.offered("fire")
    assert table.offered("left")
    assert not table.offered("relay")


@rule("NEB-28")
@pytest.mark.parametrize(("at", "roll", "free"), [(6, 4, True), (6, 3, False), (7, 4, False)])
def test_eccm_frees_a_friend_within_its_rating(at, roll, free):
    table = jammed(3, amy=having("eccm"))
    table["Amy"].at = out(W=at)
    table.then("Amy").do("tune", [roll]).wait(1).activate("Ada").do("sweep", [2])
    assert bool(table.told("sil.locked-on")) == free


LISTENER = having("communications-interception")


@rule("NEB-29")
@pytest.mark.parametrize(("bea", "heard"), [({}, False), (LISTENER, True)])
def test_interception_reads_a_message(bea, heard):
    table = squad(bea=bea).activate("Ada").answer("message Flank left")
    assert ("Flank left" in " ".join(table.log_of("red"))) == heard
    assert "overhears" not in " ".join(table.log_of("blue"))


@rule("NEB-29")
def test_a_shared_sweep_is_overheard_and_gives_a_lock_on_the_sender():
    table = squad(ada=having("subspace-dive"), bea=LISTENER).activate("Ada").do("depth:1")
    assert not table.sees("red", "Ada")
    assert table.do("sweep", [4]).sees("red", "Ada")
    assert "Bea overhears Ada: lock on Bea." in table.log_of("red")
    assert not table.wait(1).sees("red", "Ada")


@rule("NEB-29")
def test_there_is_nothing_to_hear_from_a_ship_alone_or_with_no_comms_to_hear_it():
    assert not duel(bea=LISTENER).do("sweep", [4]).told("neb.overheard")
    table = squad(bea=LISTENER)
    table["Bea"].hull.comms.destroyed = True
    assert not table.activate("Ada").answer("message Hello").told("neb.overheard")


@rule("NEB-30", "NEB-29")
@pytest.mark.parametrize(("attempt", "heard"), [(4, False), (5, True)])
def test_encryption_makes_it_a_contest_to_which_each_adds_her_rating(attempt, heard):
    table = squad(ada=having("encrypted-communications"), bea=LISTENER).activate("Ada")
    table.answer("message Flank left", [4, attempt])
    assert (table.total("neb.scrambled"), table.total("neb.deciphering")) == (5, attempt + 1)
    assert ("Flank left" in str(table.view("red"))) == heard
