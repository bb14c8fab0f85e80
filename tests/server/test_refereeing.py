"""Interventions over the wire, and what they mean for the seats."""

import pytest

from starhex import IllegalAnswer
from starhex._content import library
from starhex._server.playing.messages import Intervene, ProposeRewind, RunSide
from starhex._server.playing.party import HOST
from tests.server.evening import Evening


def intervene(evening, form, piece="", **values):
    table, seat = evening.table, evening.table.seat("Ref")
    made = table.refereeing.offered(seat, library(), piece).made
    table.intervene(Intervene(made, form, piece, values), seat, library())


def test_the_referee_alone_is_offered_forms_and_what_she_does_is_saved_and_sent(host):
    battle = host.start("guns-only", ["person", "person"])
    ann, ref = host.invite(battle, "Ann", "blue"), host.invite(battle, "Ref", role="referee")
    url = f"/api/battles/{battle}/interventions"
    for other in (ann, host):
        assert other.http.get(url).json()["message"] == "Only the referee may do that."
    assert ref.http.get(url, params={"piece": "nothing"}).json()["forms"] == []
    offered, anns, hers = ref.http.get(url).json(), ann.tab(battle), ref.tab(battle)
    values = {"design": "viper", "side": "red", "at": "20,5", "name": "<b>Late</b>"}
    command = {"type": "intervene", "made": offered["made"], "form": "add", "values": values}
    assert hers.caught_up().send(**command)["type"] == "update"
    assert "intervened since" in hers.send(**command)["message"]
    assert "red/viper" in anns.caught_up().update["chart"]["art"]
    assert host.save(battle).count(b'"referee.added"') == 1


def test_a_ship_added_to_a_side_of_owners_is_shared_by_them_and_not_left_to_the_host():
    evening = Evening("guns-only").invite("Ref", role="referee")
    evening.invite("Ann", "blue", "blue.1").invite("Bob", "blue", "blue.2")
    intervene(evening, "add", side="blue", at="9,9")
    helms = evening.restart().table.helms
    assert helms.owners("blue.3") == ["Ann", "Bob"]
    assert HOST not in helms.people("blue")


def test_xp_is_for_the_ships_that_players_fly():
    evening = Evening("carrier-action").invite("Ref", role="referee")
    evening.do("Ref", RunSide("red", "referee"))
    intervene(evening, "xp", xp=3)
    awarded = [e.facts["unit"] for e in evening.match.history.events if e.tag == "referee.xp"]
    assert awarded == list(evening.table.seating.ships("blue"))


def test_a_bot_that_was_thinking_is_overtaken_by_a_change_that_it_can_see():
    evening = Evening("guns-only", "cadet", "cadet").invite("Ref", role="referee")
    errand = evening.table.errand()
    intervene(evening, "dice")
    assert evening.table.awaits(errand)
    intervene(evening, "add", design="viper", side="red", at="9,9")
    assert not evening.table.awaits(errand)
    assert evening.table.errand().run().answer


def test_she_waits_like_everyone_else_while_a_rewind_is_being_voted_on():
    evening = Evening("guns-only").invite("Ref", role="referee").invite("Ann", "blue")
    question = evening.play_to("Move").ask("Ann").id
    evening.answer("Ann", "ahead").do("Ann", ProposeRewind(question))
    with pytest.raises(IllegalAnswer, match="Play waits"):
        intervene(evening, "dice")
