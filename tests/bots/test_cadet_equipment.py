"""The cadet with the equipment of Wing Commander and Galactica."""

import pytest

from starhex import _bots
from tests.bots.test_cadet import asked, end_of, fight, told
from tests.rules.scripted import out
from tests.rules.silent_death.table import Model, Table


def move_of(*blue, red, **table):
    table = Table(list(blue), red, **table).move(red.entrant["name"], "stop").move("Ace")
    (cadet,) = _bots.seat({"blue": "cadet"}, 1).values()
    return cadet.choose(asked(table)).split()


@pytest.mark.parametrize("device", ["afterburner", "turbos"])
def test_it_boosts_to_reach_a_shot_but_not_when_it_has_one(device):
    ace = Model("Ace", (2, 17), gun="plasma-gun-4", equipment=[device])
    assert move_of(ace, red=Model("Foe", (22, 17)))[0] == device
    assert device not in move_of(ace, red=Model("Foe", (9, 17)))
    assert device not in move_of(ace, red=Model("Foe", (42, 17)))  # nor just to close the range


@pytest.mark.parametrize("hexes", [3, 9, 20])
def test_it_keeps_to_the_least_move_of_turbos_while_it_fades(hexes):
    ace = Model("Ace", equipment=["turbos", "stealth"])
    table = Table(ace, Model("Foe", out(E=hexes), "W", gun="fission")).move("Ace", "turbos")
    (cadet,) = _bots.seat({"blue": "cadet"}, 1).values()
    while table.asked:
        table.answer(cadet.choose(asked(table)))
    assert table["Ace"].doings.spare_points < 18 - 12


def test_it_fires_a_dumbfire_only_with_an_enemy_first_in_line():
    ace, foe = Model("Ace", torpedoes={"dumbfire": 1}), Model("Foe", out(E=9))
    assert move_of(ace, red=foe) == ["fire-dumbfire"]
    assert "fire-dumbfire" not in move_of(ace, Model("Pal", out(E=4)), red=foe)


def test_it_drops_a_mine_near_an_enemy_but_not_beside_a_friend():
    ace, foe = Model("Ace", torpedoes={"mine": 1}), Model("Foe", out(W=4))
    assert move_of(ace, red=foe) == ["drop-mine"]
    assert "drop-mine" not in move_of(ace, Model("Pal", out(NE=1)), red=foe)


def test_it_gets_on_an_enemys_tail_for_a_heat_seeker():
    ace = Model("Ace", drive=20, torpedoes={"heat-seeker": 1})
    table = Table(ace, Model("Foe", out(E=6), "NW")).move("Foe", "stop")
    guidance = table.ref.kit.guidance["heat-seeker"]
    assert guidance.why_not_lock(table.ref, table["Ace"], table["Foe"])
    assert not guidance.why_not_lock(table.ref, end_of(table), table["Foe"])


@pytest.mark.parametrize(
    ("scenario", "tags"),
    [
        ("strakha-ambush", ["wc.appeared", "wc.vanished", "wc.burnt"]),
        ("torpedo-strike", ["wc.announced"]),
        ("convoy", ["bsg.turbos", "bsg.backed", "sd.fled"]),
    ],
)
def test_it_uses_what_a_scenario_gives_it(scenario, tags):
    matches = [fight(scenario, seed, "cadet", "cadet") for seed in range(3)]
    assert [tag for tag in tags if not any(told(match, tag) for match in matches)] == []
    assert not any(told(match, "wc.slunk-off") for match in matches)
