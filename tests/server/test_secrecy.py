"""What spectators, the referee and the other side are shown."""

from random import Random

import pytest
from msgspec import json

from starhex._server.playing.company import company
from starhex._server.playing.drawing import Shown
from starhex._server.playing.messages import Answer
from tests.server.evening import Evening


def duel(scenario, seed=1, **changes):
    evening = Evening(scenario, seed=seed, **changes)
    for name, side in zip(("Ann", "Bob"), evening.match.playable_sides, strict=False):
        evening.invite(name, side)
    return evening.invite("Ref", role="referee").invite("Sam", role="spectator")


def ships(evening, view):
    pieces = evening.match.game.scene(evening.match.sight(view)).pieces
    return {(piece.double_of or piece.id, piece.at) for piece in pieces if piece.kind == "ship"}


def answer_by_lot(evening, lot):
    share = evening.table.shares.asked()[0]
    evening.do(share.player, Answer(share.waiting.id, lot.choice(share.waiting.choices).id))


@pytest.mark.parametrize("scenario", ["strakha-ambush", "subspace-ambush", "planetary-raid"])
def test_a_spectator_sees_only_what_every_side_sees_and_the_referee_all_that_any_does(scenario):
    evening, lot, secrets = duel(scenario, turns=2), Random(1), 0
    match = evening.match
    while not match.outcome:
        seen = [ships(evening, side) for side in match.sides]
        assert ships(evening, "(spectator)") == set.intersection(*seen)
        assert ships(evening, "(referee)") == set.union(*seen)
        secrets += seen[0] != seen[1]
        answer_by_lot(evening, lot)
    assert secrets
    for event in match.history.events:
        if event.seen_by("(spectator)"):
            assert any(event.seen_by(side) for side in match.sides)
    told = {who: evening.log(who) for who in ("Ann", "Bob", "Ref", "Sam")}
    assert len(told["Sam"]) < min(len(told["Ann"]), len(told["Bob"])) < len(told["Ref"])
    for view in ("(spectator)", "(referee)"):
        for piece, _ in ships(evening, view):
            assert match.game.layers(match.sight(view), piece)


def test_nothing_is_secret_once_the_battle_is_over():
    evening, lot = duel("subspace-ambush", turns=1), Random(1)
    assert evening.update("Sam").views == ["(spectator)"]
    while not evening.match.outcome:
        answer_by_lot(evening, lot)
    assert set(evening.update("Sam").views) == {"patrol", "raiders", "(referee)", "(spectator)"}
    assert not any(evening.update(who).can_undo for who in ("Ann", "Bob"))


class Wire:
    """All that some screens are sent, by the room's rule that an update with no news is not."""

    def __init__(self, evening, *people):
        self._evening, self._shown = evening, {who: Shown(who) for who in people}
        self.sent = {who: [] for who in people}
        self.listen()

    def listen(self):
        table = self._evening.table
        for who, before in self._shown.items():
            update, self._shown[who] = self._evening.easel.update(before)
            if self._shown[who] != before:
                self.sent[who].append(json.encode([update, company(table, table.seat(who), ())]))


@pytest.mark.parametrize("scenario", ["strakha-ambush", "subspace-ambush"])
def test_how_hidden_ships_move_and_in_how_many_clicks_reaches_nobody_else(scenario):
    """Bob's hidden ships go straight on in one battle, and turn, step by step, in its twin."""

    def traffic(steps):
        evening = duel(scenario)
        wire, moves = Wire(evening, "Ann", "Sam", "host", "Bob"), {}
        while evening.match.state.position.turn < 2:
            share = evening.table.shares.asked()[0]
            ids, unit = [c.id for c in share.waiting.choices], share.waiting.question.unit()
            is_hidden = all(unit != piece for piece, _ in ships(evening, evening.match.sides[0]))
            left = moves.setdefault(unit, list(steps))
            answer = next((each for each in ("stop", "pass") if each in ids), ids[0])
            if "19,10" in ids:  # well clear of the edge
                answer = f"19,{10 + len(moves)}"
            if share.player == "Bob" and is_hidden and left and left[0] in ids:
                answer = left.pop(0)
            evening.do(share.player, Answer(share.waiting.id, answer))
            wire.listen()
        return wire.sent

    one, other = traffic(["ahead"]), traffic(["left", "ahead", "ahead"])
    assert one.pop("Bob") != other.pop("Bob")
    assert one == other
