"""The paths that the map offers, against a plain search written from the rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhex._core.hexes import COMPASS, Pose, within
from starhex._games.silhouette.moving.helm import helm_of
from starhex._games.silhouette.moving.reach import Reach
from starhex._games.silhouette.moving.routes import routes
from tests.rules.scripted import MIDDLE, spot
from tests.rules.silhouette.table import Craft, Table

pytestmark = pytest.mark.rule("SIL-14", "SIL-16", "SIL-17")
COSTS = {"dust": 1, "asteroids": 2, "planet": 99}
NEARBY = sorted(set(within(MIDDLE, 3)) - {MIDDLE})


def every_move(start, ground, points, way=1, turns=(0, 1, -1, 2, -2, 3)):
    """Each (pose, MP, hexes) at which a move in one direction can end."""
    ends, waiting, met = set(), [(start, 0, 0)], set()
    while waiting:
        (at, facing), spent, hexes = waiting.pop()
        for turn in turns:
            pose, paid = Pose(at, (facing + turn) % 6), spent + (abs(turn) > 1)
            if paid > points:
                continue
            ends.add((pose, paid, hexes))
            there = at.step(pose.facing, way)
            onward = Pose(there, pose.facing), paid + COSTS.get(ground.get(there), 1), hexes + 1
            if onward[1] <= points and onward not in met:
                met.add(onward)
                waiting.append(onward)
    return ends


def worth(spent, hexes, combat):
    """Attack first, then defence."""
    attack = 2 if spent == 0 else 1 if spent <= combat // 2 else 0
    return attack, sum(hexes >= step for step in (1, 3, 5, 7, 10))


def helm(top, ground=(), facing="E", at_top=False, **rest):
    terrain = [{"kind": kind, "at": spot(at)} for at, kind in dict(ground).items()]
    table = Table(Craft("Ace", MIDDLE, facing, top=top), terrain=terrain, **rest)
    table["Ace"].at_top = at_top
    return helm_of(table.activate("Ace").ref, table["Ace"])


maps = st.dictionaries(st.sampled_from(NEARBY), st.sampled_from(list(COSTS)), max_size=12)


@settings(max_examples=25)
@given(st.integers(1, 14), maps, st.sampled_from(COMPASS))
def test_every_pose_is_offered_by_its_best_path(top, ground, facing):
    ours, combat = helm(top, ground, facing), (top + 1) // 2
    start, best = ours.start.pose, {}
    moves = every_move(start, ground, combat) | every_move(start, ground, combat // 2, way=-1)
    for pose, spent, hexes in moves:
        best[pose] = max(best.get(pose, ()), worth(spent, hexes, combat))
    found = routes(ours, ours.start)
    assert {pose: worth(r.leg.spent, r.leg.hexes, combat) for pose, r in found.items()} == best
    assert all(ours.plot(route.steps).end == route.leg for route in found.values())


@settings(max_examples=15)
@given(st.integers(1, 12), maps, st.sampled_from(COMPASS))
def test_the_bitboards_hold_every_move_and_a_path_for_it(top, ground, facing):
    ours, combat = helm(top, ground, facing), (top + 1) // 2
    start, reach = ours.start.pose, Reach(ours, ours.start)
    found = {
        (Pose(at, way), stage)
        for stage in reach.poses
        for at in within(MIDDLE, stage.hexes)
        for way in range(6)
        if reach.holds(stage, Pose(at, way))
    }
    moves = every_move(start, ground, combat) | every_move(start, ground, combat // 2, way=-1)
    assert {(pose, stage.spent, stage.hexes) for pose, stage in found} == moves
    for pose, stage in sorted(found)[::7]:
        end = ours.plot(reach.steps(stage, pose)).end
        assert (end.pose, end.spent, end.hexes) == (pose, stage.spent, stage.hexes)


@settings(max_examples=15)
@given(st.integers(2, 10), maps.filter(lambda ground: "planet" not in ground.values()))
def test_at_top_speed_the_sure_poses_are_those_past_combat_with_no_about_turn(top, ground):
    ours = helm(top, ground, at_top=True)
    moves = every_move(ours.start.pose, ground, top, turns=(0, 1, -1, 2, -2))
    sure = {pose for pose, route in routes(ours, ours.start).items() if not route.risk}
    assert sure >= (legal := {pose for pose, spent, _ in moves if spent > (top + 1) // 2})
    assert sure == legal or "asteroids" in ground.values()  # which can leave it with no step


def test_one_mp_reaches_fifteen_poses():
    # Six facings where it stands, and three in each of the three hexes ahead.
    ours = helm(2)
    assert len(routes(ours, ours.start)) == 6 + 3 * 3


@pytest.mark.rule("SIL-18")
def test_thrust_reaches_every_pose_round_the_end_of_the_coast():
    ours = helm(4, options={"vector": True})
    hexes = within(MIDDLE.step(0, 2), 4)
    assert set(routes(ours, ours.start)) == {Pose(at, n) for at in hexes for n in range(6)}


def test_the_map_is_told_what_each_ending_means_for_attack_and_defence():
    plan = Table(Craft("Ace")).activate("Ace").ask.plan
    notes = {(w.at, w.facing): w.note for w in plan.waypoints if w.ending == "sure"}
    assert notes[MIDDLE, 0] == "Stationary: attacks +2, defence -3"
    assert notes[MIDDLE.step(0, 6), 0] == "Combat speed: attacks +0, defence +0"
