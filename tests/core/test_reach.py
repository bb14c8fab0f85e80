from heapq import heappop, heappush

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhex._core.hexes import Grid, Pose, hex_at
from starhex._core.reach import Costs, Reach


def steps_from(at, facing, last, costs):
    """SD-7 and SD-10, as the rules state them."""
    yield "ahead", 1, (at.step(facing), facing, "ahead")
    for hand, side in (("left", -1), ("right", 1)):
        if last != "turn":
            yield hand, costs.turn, (at, (facing + side) % 6, "turn")
        if costs.slip and last != "slip":
            yield f"slip-{hand}", costs.slip, (at.step(facing + side), facing, "slip")


def dijkstra(grid, start, arrival, points, costs, blocked, occupied):
    cheapest, queue = {}, [(0, (*start, arrival))]
    while queue:
        cost, state = heappop(queue)
        if state in cheapest:
            continue
        cheapest[state] = cost
        for _, price, after in steps_from(*state, costs):
            if cost + price <= points and after[0] in grid and after[0] not in blocked:
                heappush(queue, (cost + price, after))
    ends = {}
    for (at, facing, _), cost in cheapest.items():
        if at not in occupied:
            ends.setdefault(Pose(at, facing), cost)
    return ends


def followed(path, move):
    """Where a path ends, and what it costs."""
    grid, start, arrival, _, costs, blocked, _ = move
    state, spent = (*start, arrival), 0
    for step in path:
        price, state = next((p, s) for name, p, s in steps_from(*state, costs) if name == step)
        spent += price
        assert state[0] in grid
        assert state[0] not in blocked
    return state[:2], spent


@st.composite
def moves(draw):
    grid = Grid(draw(st.integers(8, 15)), draw(st.integers(8, 15)))
    spots = st.sampled_from(grid.hexes())
    start = Pose(draw(spots), draw(st.integers(0, 5)))
    costs = Costs(draw(st.integers(1, 5)), draw(st.sampled_from([None, 2, 3])))
    arrival = draw(st.sampled_from(["ahead", "turn", "slip"]))
    blocked = draw(st.sets(spots, max_size=25)) - {start.at}
    blocked |= {hex_at(3, -2), hex_at(0, 4), hex_at(grid.columns + 4, 2)}  # off the map
    occupied = draw(st.sets(spots, max_size=10))
    return grid, start, arrival, draw(st.integers(0, 19)), costs, blocked, occupied


@settings(max_examples=150)
@given(moves())
def test_reach_and_its_paths_agree_with_dijkstra(move):
    grid, start, arrival, points, costs, blocked, occupied = move
    reach = Reach(grid, start, points, costs, arrival=arrival, blocked=blocked, occupied=occupied)
    expected = dijkstra(*move)
    assert sorted(reach.poses()) == sorted(expected)
    for pose, cheapest in expected.items():
        assert followed(reach.path(pose), move) == (pose, cheapest)


@pytest.mark.parametrize(("points", "poses"), [(0, 1), (2, 3), (3, 6), (4, 11), (5, 18)])
def test_known_counts_in_open_space(points, poses):
    # Straight on gives points + 1. With n points left after one turn, each side gives
    # (n + 1)(n + 2) / 2 ways to share them before and after it.
    reach = Reach(Grid(44, 34), Pose(hex_at(20, 17), 0), points, Costs(turn=3))
    assert len(reach.poses()) == poses


@settings(max_examples=60)
@given(moves(), st.integers(1, 8))
def test_with_a_least_move_every_path_spends_at_least_that(move, least):
    grid, start, arrival, points, costs, blocked, occupied = move
    by_cost = [{(*start, arrival)}, *(set() for _ in range(points))]
    for cost, states in enumerate(by_cost):
        for _, price, after in (step for state in states for step in steps_from(*state, costs)):
            if cost + price <= points and after[0] in grid and after[0] not in blocked:
                by_cost[cost + price].add(after)
    ends = {Pose(*s[:2]) for states in by_cost[least:] for s in states if s[0] not in occupied}

    limits = {"arrival": arrival, "least": least, "blocked": blocked, "occupied": occupied}
    reach = Reach(grid, start, points, costs, **limits)
    assert set(reach.poses()) == ends
    for pose in ends:
        end, spent = followed(reach.path(pose), move)
        assert end == pose
        assert least <= spent <= points
