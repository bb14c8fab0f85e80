"""A battle that is won by getting ships across the map."""

import pytest

from starhex._games.silent_death.victory import Judge
from tests.rules.silent_death.table import Model, Table

pytestmark = pytest.mark.rule("SD-6")


def convoy(needed=2, **scenario):
    """Three freighters stand on the far edge; the last is in a corner, and facing the side."""
    places = {"Granary": ((44, 5), "E"), "Cistern": ((44, 9), "E"), "Silo": ((30, 1), "NE")}
    blue = [Model(name, *place, "freighter") for name, place in places.items()]
    escort = {"side": "blue", "charges": ["freighter"], "needed": needed}
    return Table([*blue, Model("Ace", (44, 20))], options={"escort": escort}, **scenario)


def leave(table, *names):
    for name in names:
        table.move(name, "ahead").run(Judge())
    return table.outcome


def test_the_escort_wins_when_enough_have_left_by_the_far_edge():
    table = convoy()
    assert leave(table, "Ace", "Granary") is None
    assert leave(table, "Cistern").reason == "The escort has got Granary and Cistern through."
    assert table.outcome.winner == "blue"


def test_the_attacker_wins_when_too_few_are_left_and_a_side_edge_is_no_safety():
    outcome = leave(convoy(needed=3), "Granary", "Silo")
    assert (outcome.winner, outcome.reason) == ("red", "The escort has lost Silo.")


def test_the_attacker_wins_when_time_is_up():
    assert convoy(turns=1).turn([1, 9]).hold().outcome.winner == "red"


def test_the_way_to_safety_is_not_shown_as_a_danger():
    assert convoy().move("Granary").preview("ahead").summary.endswith("Gets through to safety")
