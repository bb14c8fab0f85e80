"""Forcing a link, the contest, and every rung of the ladder."""

import pytest

from starhex._games.silhouette.attacks.batteries import battery_of
from starhex._games.silhouette.attacks.volley import Shot, Volley
from tests.rules.nebula.skirmish import Skirmish, duel, having
from tests.rules.scripted import out
from tests.rules.silhouette.table import Model, Starship, bystander

pytestmark = pytest.mark.rule("NEB-49")
HACKER = having("hacking-module")
FITTED = having(
    "hacking-module", "subspace-dive", "smoke-generator", weapons=["medium-turret", "torpedoes"]
)
RUNGS = {
    1: {"attack", "defence", "movement", "on:subspace-dive"}
    | {f"off:{perk}" for perk in FITTED["perks"]},
    2: {"veer:left", "veer:right", "trunks", "false-data", "weapon:0", "weapon:1"},
    3: {"fire-control", "comms", "sensors", "auxiliaries", "life-support"},
    4: {"lockdown"},
}


def linked(**ships):
    return duel(**(HACKER | ships)).do("link", [5, 2])


def test_a_hack_needs_a_link_which_the_victim_does_not_notice():
    table = duel(**HACKER)
    assert not table.offered("hack")
    assert not table.do("link", [3, 2]).log_of("red")
    assert (table["Ada"].actions, len(table.offered("hack"))) == (2, 1)
    assert not table.then("Bea").offered("cut-links")


def test_a_failed_link_is_noticed_but_does_not_name_her():
    table = duel(**HACKER).do("link", [3, 3])
    assert table.log_of("red") == ["Bea notices an attempt on her systems."]
    assert not table.offered("hack")


@pytest.mark.parametrize(("hexes", "reaches"), [(12, True), (13, False)])
def test_it_reaches_12_hexes(hexes, reaches):
    assert bool(duel(hexes, **HACKER).offered("link")) == reaches


@pytest.mark.parametrize("deaf", ["Ada", "Bea"])
def test_both_need_comms(deaf):
    table = linked()
    table[deaf].hull.comms.destroyed = True
    assert not table.again("Ada").offered("hack")


def test_a_depot_cannot_be_hacked_since_it_could_lock_her_down_for_ever():
    table = Skirmish(Starship("Ada", **HACKER), [Model("Depot", "depot", out(E=3)), bystander()])
    assert not table.activate("Ada").offered("link")


def test_a_jammed_hacker_must_get_through_first():
    table = duel(bea=having("ecm"), **HACKER).then("Bea").do("tune", [4]).wait(1).activate("Ada")
    assert "33%" in table.outlook("link").summary
    assert not table.do("link", [4]).offered("hack")
    assert table.do("link", [5, 5, 2]).offered("hack")


def test_processing_takes_the_place_of_electronics():
    table = linked(attributes={"processing": 4, "electronics": 2}).do("hack", [2, 3])
    assert (table.total("neb.probed"), table.total("neb.resisted")) == (2 + 4, 3 + 3)


@pytest.mark.parametrize("tie", [[4, 4], [1, 1]])
def test_a_tie_only_alerts_the_victim_and_there_is_one_hack_a_round(tie):
    table = linked().do("hack", tie)
    assert table.log_of("red") == ["Bea notices an attempt on her systems."]
    assert (table.asked, table.offered("hack")) == (("blue", "SIL-7", "Ada"), [])
    assert table.wait(1).activate("Ada").offered("hack")


def test_an_alerted_victim_may_spend_an_action_to_cut_the_link():
    table = linked().do("hack", [4, 4]).then("Bea").do("cut-links")
    assert (table["Bea"].actions, table.offered("cut-links")) == (2, [])
    assert not table.wait(1).activate("Ada").offered("hack")
    assert table.offered("link")


def test_a_victim_who_wins_traces_a_hidden_hacker():
    table = linked(perks=["hacking-module", "cloaking-field"]).do("toggle")
    assert table.do("hack", [2, 3]).sees("red", "Ada")


def test_two_hacks_do_not_add_up():
    blue = [Starship("Ada", **HACKER), Starship("Amy", out(W=1), **HACKER)]
    table = Skirmish(blue, Starship("Bea", out(E=3), "W"))
    for hacker in ("Ada", "Amy"):
        table.then(hacker).do("link", [5, 2]).do("hack", [3, 2]).answer("attack")
    assert table.then("Bea").bonus("fire") == -1


def test_a_hack_ends_with_the_round_in_which_the_winner_is_lost():
    table = Skirmish([Starship("Ada", **HACKER), bystander()], Starship("Bea", out(E=3), "W"))
    table.activate("Ada").do("link", [5, 2]).do("hack", [6, 2]).answer("lockdown")
    assert table.harm("Ada", severity=3).wait(1).activate("Bea").offered("ahead")


class Hack:
    """A hack by Ada, which either ship has won by so much."""

    def __init__(self, winner, margin):
        self.winner, self.loser = winner, "Bea" if winner == "Ada" else "Ada"
        dice = [2 + margin, 2] if winner == "Ada" else [2, 2 + margin]
        self.table = linked(bea=FITTED, **FITTED).do("hack", dice)

    def choose(self, effect):
        """And go on to the loser's next activation."""
        return self.table.answer(effect).again(self.loser)

    def recover(self):
        return self.table.again(self.winner).again(self.loser)


@pytest.fixture(params=["Ada", "Bea"], ids=["hacker wins", "victim wins"])
def winner(request):
    return request.param


@pytest.mark.parametrize("margin", RUNGS)
def test_the_winner_picks_from_her_margins_rung_and_those_below(winner, margin):
    table = Hack(winner, margin).table
    assert table.asked[1:] == ("NEB-49", winner)
    assert set(table.option_ids) == set().union(*(RUNGS[n] for n in range(1, margin + 1)))


@pytest.mark.parametrize(
    ("effect", "fire", "sweep"),
    [("attack", -1, 0), ("false-data", -2, -2), ("fire-control", -5, 0), ("sensors", 0, -5)],
)
def test_a_penalty_lasts_until_the_winners_next_activation(winner, effect, fire, sweep):
    hack = Hack(winner, 3)
    assert (hack.choose(effect).bonus("fire:0"), hack.table.bonus("sweep")) == (fire, sweep)
    assert (hack.recover().bonus("fire:0"), hack.table.bonus("sweep")) == (0, 0)


@pytest.mark.parametrize(
    ("effect", "barred"),
    [
        ("off:smoke-generator", {"smoke"}),
        ("weapon:1", {"fire:1"}),
        ("trunks", {"fire:0", "left"}),
        ("comms", {"fire:0", "left", "hacking"}),
        ("auxiliaries", {"smoke", "depth", "hacking"}),
        ("lockdown", {"fire:0", "fire:1", "left", "ahead", "smoke", "depth", "hacking"}),
    ],
)
def test_what_is_locked_cannot_be_used_until_the_winners_next_activation(winner, effect, barred):
    def missing(table):
        options = ("fire:0", "fire:1", "left", "ahead", "smoke", "depth")
        hacking = set() if table.offered("hack") or table.offered("link") else {"hacking"}
        return {option for option in options if not table.offered(option)} | hacking

    hack = Hack(winner, 4)
    assert missing(hack.choose(effect)) == barred
    assert missing(hack.recover()) == set()


@pytest.mark.parametrize(
    ("effect", "dice", "total"), [("defence", [1, 6], 2), ("lockdown", [1], 0)]
)
def test_her_defence_suffers(winner, effect, dice, total):
    hack = Hack(winner, 4)
    table = hack.table.answer(effect).pause()
    firer, target = table[hack.winner], table[hack.loser]
    table.run(Volley(Shot(firer.id, battery_of(firer, 0), target.id)), dice=dice)
    assert table.total("sil.missed") == total


def test_her_next_move_is_one_hex_slower_even_if_the_winner_acts_first(winner):
    hack = Hack(winner, 1)
    hack.table.answer("movement")
    loser = hack.recover()[hack.loser]
    assert (loser.combat, loser.top) == (4, 8)
    assert hack.table.answer("ahead stop")[hack.loser].combat == 5


@pytest.mark.parametrize(("way", "hexsides"), [("left", -2), ("right", 2)])
def test_she_is_thrown_off_course_at_once(winner, way, hexsides):
    hack = Hack(winner, 2)
    before = hack.table[hack.loser].facing
    assert hack.table.answer(f"veer:{way}")[hack.loser].facing == (before + hexsides) % 6


def test_with_no_life_support_she_loses_two_actions_once(winner):
    hack = Hack(winner, 3)
    assert hack.choose("life-support")[hack.loser].actions == 1
    assert hack.recover()[hack.loser].actions == 3


def test_a_system_can_be_switched_on_against_her_will(winner):
    table = Hack(winner, 1).choose("on:subspace-dive")
    assert table.offered("depth:0")
    assert not table.offered("fire:0")


def test_a_system_that_was_shut_off_stays_off():
    table = linked(bea=having("cloaking-field"), skills={"perception": 4}).then("Bea").do("toggle")
    table.again("Ada").do("hack", [3, 2]).answer("off:cloaking-field")
    assert table.again("Ada").concealment("Ada", "Bea") == 0
