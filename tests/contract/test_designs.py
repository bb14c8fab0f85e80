"""Any legal design can fight. benchmarks/random_games.py tries many more."""

import pytest

from tests.contract.checks import SHORT, begin, check_ending, play
from tests.contract.designs import design_at_random


@pytest.mark.parametrize(
    ("game", "scenario"), [("silent-death", "guns-only"), ("silhouette", "nebula-duel")]
)
def test_random_legal_designs_fight_to_an_end(game, scenario, tmp_path):
    packs = design_at_random(tmp_path, game, 1, each=1, clicks=5)
    match = begin(scenario, 1, varied=True, turns=SHORT, packs=packs)
    fielded = {ship.ship for side in match.kit.scenario.sides for ship in side.ships}
    assert all(ship.startswith("random-") for ship in fielded)
    play(match, 1, cadet_share=0.8)
    check_ending(match)
