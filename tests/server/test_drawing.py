"""The short cuts in drawing change nothing that is drawn."""

from random import Random

import pytest
from msgspec import json

from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.referee import Sight
from starhex._server import lobby
from starhex._server.playing import drawing_pool
from tests.server.evening import Evening


@pytest.mark.parametrize("scenario", ["strakha-ambush", "planetary-raid"])
def test_a_ship_that_was_drawn_before_looks_as_if_drawn_afresh(scenario):
    match, lot = Evening(scenario).match, Random(1)
    for _ in range(40):
        for view in (*match.sides, "(referee)"):
            sight, kit = match.sight(view), json.decode(encode(match.kit), type=type(match.kit))
            assert match.game.scene(sight) == match.game.scene(Sight(kit, sight.position, view))
        if match.open:
            match.answer(match.open[0].id, lot.choice(match.open[0].choices).id)


def test_a_crowded_server_has_help_with_its_questions_and_does_without_if_it_dies(
    client, monkeypatch
):
    drawn_here, draw = [], showing.ask
    monkeypatch.setattr(showing, "ask", lambda waiting: drawn_here.append(1) or draw(waiting))
    monkeypatch.setattr(drawing_pool.os, "cpu_count", lambda: 2)
    monkeypatch.setattr(lobby, "CROWD", 2)
    hired = client.lobby.drawing_pool

    def first_move():
        tab = client.tab(client.start("dogfight", ["person", "person"]))
        drawn_here.clear()
        return tab.play_to_a_move().ask

    alone = first_move()
    assert drawn_here
    assert not hired.processes
    first_move()
    hired._starting.join()
    assert (first_move(), drawn_here) == (alone, [])

    (process,) = hired.processes
    process.kill()
    assert first_move() == alone
    assert drawn_here
