"""A referee may step in at any question, and the battle still saves, replays and ends."""

from collections import Counter

import pytest

from starhex._content import library
from tests.refereeing.meddling import check_meddling

BY_PACK = {
    "silent-death": ["dogfight", "gunboats"],
    "doomsday": ["doomsday", "swarm-rocks"],
    "wing-commander": ["strakha-ambush", "torpedo-strike"],
    "galactica": ["convoy"],
    "silhouette": ["border-patrol"],
    "nebula": ["subspace-ambush", "carrier-action", "planetary-raid"],
    "mospeada": ["intercept"],
}


def test_every_pack_is_sampled():
    assert {entry.pack for entry in library().scenarios} == set(BY_PACK)


@pytest.mark.parametrize("pack", BY_PACK)
def test_random_interventions_in_random_play(pack):
    done = Counter()
    for scenario in BY_PACK[pack]:
        for seed in (1, 2):
            done += check_meddling(scenario, seed, turns=2, share=0.4, most=16, ace=0.02)
    assert done.total() > 10
    assert {"move", "damage"} <= set(done)
