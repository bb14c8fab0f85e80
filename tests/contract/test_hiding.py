"""Twin battles, in which a hidden ship does different things, look the same to her hunters."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhex._core.dice import Dice
from starhex._core.hexes import COMPASS, column_row
from starhex._core.history import History
from starhex._core.match import Match
from starhex._core.state import Position, State
from starhex._games.silhouette.board import Zone
from tests.contract.twins import Twins
from tests.rules.silhouette.table import GAME, Starship, muster

STEPS = ("ahead", "left", "right", "back")


def chase(dice, prey, *, smoke=False):
    """The hunters are short-sighted, so that a secret lasts for some rounds."""
    dull = {"attributes": {"electronics": -4}}
    hunters = [Starship("Hound", (3, 6), **dull), Starship("Terrier", (3, 10), **dull)]
    sides = {"hunters": hunters, "prey": {"ships": [prey], "placement": "hidden"}}
    kit = GAME.kit(*muster(sides, columns=30, rows=16))
    board, set_up = GAME.opening(kit)
    if smoke:
        bank = [at for at in kit.grid.hexes() if 17 <= column_row(at)[0] <= 20]
        board.zones.append(Zone("smoke", "Smoke", "prey", "prey.1", bank, None, 2))
    asked, orders_off = dict.fromkeys(sides, 0), {"hunters": ["declaring"], "prey": ["declaring"]}
    state = State(Position(board), [set_up], dice, asked, orders_off)
    match = Match(GAME, kit, state, History(frames={side: [] for side in sides}))
    match.advance()
    return match


def events_of_the_hunters(match):
    return {event.tag for event in match.history.events if event.seen_by("hunters")}


HIDING = {
    "cloaked": {"perks": ["cloaking-field"]},
    "submerged": {"perks": ["subspace-dive"]},
    "behind smoke": {},
}
POSES = st.tuples(st.tuples(st.integers(22, 27), st.integers(4, 13)), st.sampled_from(COMPASS))


@pytest.mark.rule("SIL-39", "NEB-40", "NEB-41", "NEB-44")
@pytest.mark.parametrize("hiding", HIDING)
def test_where_a_hidden_ship_is_and_what_she_does_never_reaches_the_enemy(hiding):
    compared = []

    def battle(seed, pose):
        prey = Starship("Fox", *pose, **HIDING[hiding])
        return chase(Dice.seeded(seed), prey, smoke=hiding == "behind smoke")

    @settings(max_examples=5)
    @given(st.integers(0, 1000), POSES, POSES)
    def check(seed, here, there):
        def sneak(_, waiting):
            # Nothing that rolls: a die drawn in one twin alone would change all that follow.
            quiet = (*STEPS, "stop", "pass", "band:half", "depth:2", "steady", "extra:1", "evade")
            return twins.lot.choice([c.id for c in waiting.choices if c.id in quiet])

        twins = Twins(battle(seed, here), battle(seed, there), seed)
        twins.hunt(sneak, lambda match: match.ref.board.intel["hunters"].contacts)
        compared.append(twins.compared)

    check()
    assert sum(compared) > 50


@pytest.mark.rule("NEB-45")
@pytest.mark.parametrize("seed", range(4))
def test_which_of_the_decoys_is_the_ship_never_reaches_the_enemy(seed):
    class Loaded(Dice):
        """Gives one face to the five-sided die that places her, and draws on as usual."""

        place: int = 1

        def roll(self, sides):
            face = super().roll(sides)
            return self.place if sides == 5 else face

    def battle(place):
        dice = Loaded(Dice.seeded(seed).key, place=place)
        return chase(dice, Starship("Fox", (27, 8), "W", perks=["decoys"]))

    def dodge(match, waiting):
        ids = [choice.id for choice in waiting.choices]
        if "decoys" in ids:
            return "decoys"
        return (
            "ahead right ahead left stop" if "ahead" in ids else ids[0 if "steady" in ids else -1]
        )

    twins = Twins(battle(1), battle(2 + seed), seed)
    twins.hunt(dodge, lambda match: {"neb.picked", "neb.fooled"} & events_of_the_hunters(match), 30)
    first, second = (match.ref.board.units["prey.1"] for match in twins.matches)
    assert first.at != second.at
    assert twins.compared > 4
