import pytest

from starhex import UnknownName, _bots
from starhex._bots.geometry import FAR, geometry
from starhex._bots.silent_death.firepower import firepower
from starhex._bots.silent_death.profiles import profile
from starhex._core.codec import encode
from starhex._core.hexes import within
from starhex._games.silent_death.guns.targeting import attack_on, guns_of, odds_on, why_not_fire
from tests.contract.checks import SCENARIOS, SHORT, begin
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
            for number, _ in guns_of(gunboat)
            if not why_not_fire(sight, gunboat, number, fighter)
        )
        cell = tables.cell[tables.centre + tables.key(fighter.at) - tables.key(gunboat.at)]
        assert table[cell] == pytest.approx(expected)
    assert table[FAR] == 0


def test_a_misspelt_bot_gets_a_suggestion():
    with pytest.raises(UnknownName, match="Did you mean 'cadet'"):
        _bots.seat({"blue": "kadet"}, 1)


def test_a_torpedo_far_off_the_map_does_not_trouble_it():
    table = Table(Model("Ace", (1, 1), drive=30))
    table.torpedo("Ace", (-20, -20))
    (cadet,) = _bots.seat({"blue": "cadet"}, 1).values()
    table.move("Ace")
    assert cadet.choose(_bots.Situation(table.match, table.match.open[0])).startswith(
        ("ahead", "right")
    )
