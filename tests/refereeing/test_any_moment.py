"""A referee may step in at any question, and the battle still saves, replays and ends."""

from collections import Counter

import pytest

from starhex._content import library
from tests.refereeing.meddling import check_meddling

BY_PACK = {
    "silent-death": ["dogfight", "gunboats"],
    "doomsday": ["doomsday", "swarm-rocks", "strange-allies"],
    "wing-commander": ["strakha-ambush", "torpedo-strike"],
    "galactica": ["convoy", "vipers-and-raiders"],
    "silhouette": ["border-patrol"],
    "nebula": ["subspace-ambush", "carrier-action", "planetary-raid"],
    "mospeada": ["intercept"],
}


def test_every_pack_is_sampled():
    assert {entry.pack for entry in library().scenarios} == set(BY_PACK)


@pytest.mark.parametrize("pack", BY_PACK)
def test_random_interventions_in_random_play(pack):
    done = Counter()
    for seed, scenario in enumerate(BY_PACK[pack], 1):
        done += check_meddling(scenario, seed, turns=2, share=0.4, most=20, ace=0.02)
    assert done.total() > 10
    assert {"move", "damage"} <= set(done)
