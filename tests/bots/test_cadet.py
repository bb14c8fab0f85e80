import pytest

from starhex import UnknownName, _bots
from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.geometry import FAR, SHADE, geometry
from starhex._bots.silent_death.profiles import profile
from starhex._core.codec import encode
from starhex._core.hexes import distance, within
from starhex._games.silent_death.guns.targeting import (
    attack_on,
    has_a_shot,
    in_sight,
    odds_on,
    why_not_fire,
)
from starhex._games.silent_death.moving.movement import TakeMove
from tests.contract.checks import SCENARIOS, SHORT, begin
from tests.rules.scripted import as_hex, out
from tests.rules.silent_death.table import Model, Table


def fight(scenario, seed, *names, **battle):
    match = begin(scenario, seed, **battle)
    bots = _bots.seat(dict(zip(match.playable_sides, names, strict=False)), seed)
    while _bots.answer_one(match, bots):
        pass
    return match


def told(match, tag):
    return [event.facts for event in match.history.events if event.tag == tag]


@pytest.mark.parametrize("scenario", ["dogfight", "guns-only"])
def test_the_cadet_beats_random_from_either_side(scenario):
    for seed in range(3):
        assert fight(scenario, seed, "cadet", "random").outcome.winner == "blue"
        assert fight(scenario, seed, "random", "cadet").outcome.winner == "red"


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_cadet_answers_every_question_of_a_varied_battle(scenario):
    for seed in range(3):
        match = fight(scenario, seed, "cadet", "cadet", varied=True, turns=SHORT)
        assert match.outcome
        if len(match.history.events) > 150:
            break  # one long battle is sample enough


def test_the_cadet_uses_its_weapons_and_tight_turns_and_keeps_off_the_rocks():
    matches = [fight("dogfight", seed, "cadet", "cadet") for seed in range(4)]
    for tag in ("sd.hit", "sd.launched", "sd.locked-on", "sd.tight-turn"):
        assert any(told(match, tag) for match in matches), tag
    assert not any(told(match, "sd.blundered") for match in matches)
    assert sum(len(told(match, "sd.collided")) for match in matches) <= 1


def test_thinking_leaves_the_battle_and_its_dice_alone():
    match = begin("dogfight", 1)
    bots = _bots.seat({"blue": "cadet", "red": "cadet"}, 1)
    while match.open:
        waiting, before = match.open[0], encode(match.state)
        answer = bots[waiting.question.side].choose(_bots.Situation(match, waiting))
        assert encode(match.state) == before
        match.answer(waiting.id, answer)


@pytest.mark.parametrize("facing", range(6))
def test_its_tables_give_the_engines_own_odds(facing):
    match = begin("gunboats", 1)
    sight, tables = match.sight("red"), geometry(match.kit.grid)
    gunboat, fighter = sight.board.ships["red.1"], sight.board.ships["blue.1"]
    gunboat.facing = facing
    table = firepower(
        profile(match.kit, gunboat), profile(match.kit, fighter), missiles=False
    ).outward[facing]
    for fighter.at in set(within(gunboat.at, 16)) - {gunboat.at}:
        expected = sum(
            odds_on(attack_on(match.kit, gunboat, number, fighter), gunboat, fighter).average
            for number, _ in gunboat.sheet.guns
            if not why_not_fire(sight, gunboat, number, fighter)
        )
        cell = tables.cell[tables.centre + tables.key(fighter.at) - tables.key(gunboat.at)]
        assert table[cell] == pytest.approx(expected)
    assert table[FAR] == 0


def test_its_shadows_are_the_engines_blocked_lines():
    table = Table(Model("Ace")).asteroid(out(E=2), out(NE=3, E=1), out(SW=1))
    here, tables = table["Ace"].at, geometry(table.ref.kit.grid)
    hexes, rocks = list(within(here, SHADE)), table.board.asteroids.values()
    offsets = (tables.offsets(here, tables.keys_of(each)) for each in (hexes, rocks))
    assert tables.shaded(*offsets).tolist() == [not in_sight(table.board, here, at) for at in hexes]


def end_of(table, name="Ace"):
    """The ship, once the cadet has flown her move."""
    (cadet,) = _bots.seat({"blue": "cadet"}, 1).values()
    table.dice.faces = [1] * 100
    table.ref.then(TakeMove(table[name].id))
    table.match.advance()
    while table.match.open:
        table.match.answer(table.match.open[0].id, cadet.choose(asked(table)))
    return table[name]


def asked(table):
    return _bots.Situation(table.match, table.match.open[0])


@pytest.mark.parametrize("hunted", ["North", "South"])
def test_of_two_like_enemies_it_goes_for_the_one_in_a_friends_sights(hunted):
    foes = {"North": out(NE=7), "South": out(SE=7)}
    behind = {"North": out(NE=7, E=9), "South": out(SE=7, E=9)}[hunted]
    blue = [Model("Ace", gun="impulsegun"), Model("Pal", behind, "W", gun="impulsegun")]
    table = Table(blue, [Model(name, at, tons=300, track="printed") for name, at in foes.items()])
    for name in (*foes, "Pal"):
        table.move(name, "stop")
    ship = end_of(table)
    assert distance(ship.at, table[hunted].at) <= 4
    assert has_a_shot(table.ref, ship, table[hunted])


def test_it_outruns_a_torpedo_if_it_can():
    table = Table(Model("Ace"), Model("Foe", out(W=12)))
    torpedo = table.torpedo("Ace", out(W=5), "E", "mk50")
    assert end_of(table).at != torpedo.at


@pytest.mark.parametrize(("tons", "rams"), [(1000, True), (100, False)])
def test_it_rams_only_when_the_enemy_would_come_off_worse(tons, rams):
    foe = Model("Foe", out(E=4), tons=1100 - tons)
    table = Table(Model("Ace", tons=tons), foe, options={"ramming": True}).move("Foe", "stop")
    assert end_of(table).doings.rammed == rams


def test_it_does_not_point_at_a_rock_that_it_would_drift_into():
    def drifts_into_one(options):
        table = Table(Model("Ace"), Model("Foe", out(E=22), "W"), options=options)
        table.move("Foe", "stop").asteroid(out(E=13))
        ship, rock = end_of(table), as_hex(out(E=14))
        return rock in [ship.at.step(ship.facing, hexes) for hexes in range(1, 7)]

    assert drifts_into_one({})
    assert not drifts_into_one({"drift": True})


def test_it_does_not_always_hide_in_the_same_place():
    match = begin("strakha-ambush", 1)
    situation = _bots.Situation(match, match.open[0])
    seated = (_bots.seat({"kilrathi": "cadet"}, seed)["kilrathi"] for seed in range(5))
    assert len({cadet.choose(situation) for cadet in seated}) > 3


def test_a_misspelt_bot_gets_a_suggestion():
    with pytest.raises(UnknownName, match="Did you mean 'cadet'"):
        _bots.seat({"blue": "kadet"}, 1)


def test_a_torpedo_far_off_the_map_does_not_trouble_it():
    table = Table(Model("Ace", (1, 1), drive=30))
    table.torpedo("Ace", (-20, -20))
    (cadet,) = _bots.seat({"blue": "cadet"}, 1).values()
    table.move("Ace")
    assert cadet.choose(asked(table)).startswith(("ahead", "right"))
