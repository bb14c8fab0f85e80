"""Several people on a side, and at a battle: who is asked what."""

from random import Random

import pytest

from starhex import IllegalAnswer
from starhex._games.silent_death.orders import HOLDING
from starhex._server.playing.messages import (
    Answer,
    CarryOn,
    HandOver,
    ProposeRewind,
    RunSide,
    SetOrder,
    StandIn,
    Undo,
    Vote,
)
from tests.server.evening import Evening


def ships_in(ask):
    return {option.unit or option.piece for option in ask.options} - {None}


@pytest.fixture
def wing():
    """Ann and Bob have a ship each, and the host's screen has the third."""
    return Evening().invite("Ann", "blue", "blue.1").invite("Bob", "blue", "blue.2")


@pytest.fixture
def sharing():
    return Evening().invite("Ann", "blue").invite("Bob", "blue")


def test_any_seat_may_claim_the_next_activation_but_only_for_its_own_ship(wing):
    wing.play_to("Which ship")
    offered = {who: ships_in(wing.ask(who)) for who in wing.asked}
    assert offered == {"Ann": {"blue.1"}, "Bob": {"blue.2"}, "host": {"blue.3"}}
    with pytest.raises(IllegalAnswer, match="a ship that you do not fly"):
        wing.answer("Ann", "blue.2")

    late = Answer(wing.ask("Ann").id, "blue.1")
    wing.answer("Bob", "blue.2")
    with pytest.raises(IllegalAnswer, match="no longer open"):
        wing.do("Ann", late)
    with pytest.raises(IllegalAnswer, match="Bob is answering"):
        wing.do("Ann", Answer(wing.ask("Bob").id, "stop"))
    assert [(each.side, each.player) for each in wing.update("Ann").waiting_for] == [
        ("blue", "Bob")
    ]


def test_whoever_picks_a_shared_ship_flies_it_for_the_turn(sharing):
    sharing.play_to("Which ship").answer("Bob", "blue.1")
    assert sharing.restart().asked == ["Bob"]
    sharing.answer("Bob", "stop").let_bots_play().answer("Ann", "blue.2")
    assert sharing.asked == ["Ann"]
    sharing.answer("Ann", "stop").let_bots_play()
    assert (sharing.asked, sharing.ask("Ann").unit) == (["Ann", "Bob"], "blue.3")
    assert sharing.play_to("Which ship").table.party.claims == {}


def test_a_side_declines_only_when_each_of_its_seats_has(wing):
    for who in ("Ann", "Bob", "host"):
        wing.do(who, SetOrder("blue", HOLDING.id, False))
    wing.play_to("Launch torpedoes?").answer("Ann", "pass")
    assert wing.restart().asked == ["Bob", "host"]

    wing.answer("Bob", wing.ask("Bob").options[0].id).play_to("more torpedoes")
    assert wing.asked == ["Bob", "host"]
    wing.answer("Bob", "pass").answer("host", "pass")
    assert "torpedoes" not in wing.match.open[0].question.prompt(wing.match.open[0].sight) or (
        wing.match.open[0].question.side == "red"
    )
    assert wing.table.party.passed == []


def test_standing_orders_are_each_seats_own():
    def orders(who):
        return {order.id: order.on for order in evening.update(who).orders}

    evening = Evening(columns=80).invite("Ann", "blue", "blue.1").invite("Bob", "blue")
    evening.do("Bob", SetOrder("blue", HOLDING.id, False)).restart()
    assert (orders("Ann")[HOLDING.id], orders("Bob")[HOLDING.id]) == (True, False)
    evening.play_to("Launch torpedoes?")
    assert (evening.asked, evening.table.party.passed) == (["Bob"], ["blue.1"])

    evening.do("Bob", SetOrder("blue", HOLDING.id, True))
    assert "Launch" not in evening.let_bots_play().ask("Bob").prompt


def test_a_seat_undoes_only_its_own_answer_and_a_doubled_click_undoes_one(wing):
    wing.play_to("Which ship").answer("Ann", "blue.1").answer("Ann", "ahead")
    assert [wing.update(who).can_undo for who in ("Ann", "Bob", "host")] == [True, False, False]
    with pytest.raises(IllegalAnswer, match="Nothing can be undone"):
        wing.do("Bob", Undo())
    click = Undo(wing.update("Ann").undoes)
    wing.do("Ann", click)
    with pytest.raises(IllegalAnswer, match="no longer your last"):
        wing.do("Ann", click)
    assert wing.ask("Ann").unit == "blue.1"


def test_a_bot_stands_in_for_someone_absent_until_she_is_back(wing):
    with pytest.raises(IllegalAnswer, match="Only the host or the referee"):
        wing.do("Bob", StandIn("Ann", "cadet"))
    wing.play_to("Which ship").answer("Ann", "blue.1").do("host", StandIn("Ann", "cadet"))
    assert wing.restart().asked == ["cadet"]
    assert wing.do("Ann", StandIn("Ann", "person")).asked == ["Ann"]
    assert wing.log("Bob")[-2:] == [
        "The cadet stands in for Ann.",
        "Ann is back, and takes over from the bot.",
    ]


def test_a_shared_ship_passes_to_a_team_mate_rather_than_to_a_bot(sharing):
    sharing.play_to("Which ship").answer("Bob", "blue.1").do("Bob", StandIn("Bob", "ace"))
    assert sharing.asked == ["Ann"]


def test_a_seat_hands_only_its_own_ships_to_a_bot(wing):
    with pytest.raises(IllegalAnswer, match="another player's ship"):
        wing.do("Ann", HandOver("blue", ["blue.2"], "cadet"))
    wing.do("Ann", HandOver("blue", ["blue.1"], "cadet")).play_to("Which ship")
    assert ships_in(wing.ask("Bob")) == {"blue.1", "blue.2"}


def test_a_squadron_is_flown_by_whoever_has_its_carrier():
    helms = Evening("carrier-action").invite("Ann", "blue", "blue.1").table.helms
    hers = [ship for ship in helms.sheets("blue") if helms.flyers(ship) == ["Ann"]]
    assert hers == ["blue.1", "blue.1.1", "blue.1.2", "blue.1.3"]


def test_the_hosts_screen_plays_what_no_link_covers():
    def host():
        update = evening.update("host")
        return update.role, update.side, update.plays

    evening = Evening("subspace-ambush").invite("Ann", "raiders")
    assert evening.table.players == {"patrol": "person", "raiders": "person"}
    assert host() == ("player", "patrol", ["patrol"])
    evening.invite("Bob", "patrol")
    assert host() == ("spectator", "(spectator)", [])
    evening.table.turn_out("Bob")
    assert host() == ("player", "patrol", ["patrol"])
    with pytest.raises(IllegalAnswer, match="no longer have a seat"):
        evening.update("Bob")


def test_the_host_may_be_the_referee():
    evening = Evening("subspace-ambush").invite("Ann", "patrol").invite("host", role="referee")
    update = evening.do("host", RunSide("raiders", "referee")).restart().update("host")
    assert (update.role, update.side, update.plays) == ("referee", "(referee)", ["raiders"])
    assert "The referee's seat goes to host." in evening.log("Ann")


def test_the_others_are_told_if_the_host_joins_a_side_and_so_sees_its_secrets():
    evening = Evening("subspace-ambush").invite("Ann", "patrol").invite("Bob", "raiders")
    assert evening.invite("host", "raiders").log("Ann")[-1].startswith("The host joins")


def test_a_spectator_is_told_who_is_thinking_only_where_that_is_no_secret():
    def awaited(evening, side):
        evening.invite("Ann", side).invite("Sam", role="spectator")
        return {each.player for each in evening.update("Sam").waiting_for if each.side == side}

    assert awaited(Evening("doomsday"), "players") == {"Ann"}
    assert awaited(Evening("strakha-ambush"), "kilrathi") == {""}


def test_the_referee_runs_the_opposition_or_leaves_it_to_a_bot():
    evening = Evening().invite("Ann", "blue").invite("Ref", role="referee")
    for who, side in (("Ann", "red"), ("Ref", "blue")):
        with pytest.raises(IllegalAnswer, match="referee"):
            evening.do(who, RunSide(side, "referee"))
    evening.do("Ref", RunSide("red", "referee")).restart()
    while evening.asked != ["Ref"]:
        evening.answer("Ann", evening.ask("Ann").options[-1].id)
    assert (evening.update("Ref").side, evening.ask("Ref").side) == ("(referee)", "red")
    assert evening.do("Ref", RunSide("red", "random")).asked == ["random"]
    assert "The random now plays Red." in " ".join(evening.log("Ann")).replace(" squadron", "")


@pytest.mark.parametrize(
    ("guest", "role", "message"),
    [
        (("ann ", "red"), "player", "ann already has a seat"),
        (("\u202e\n", "red"), "player", "needs a name"),
        (("Cy", "green"), "player", "no playable side 'green'"),
        (("Cy", "blue", "red.1"), "player", "no ship 'red.1'"),
        (("Cy", "blue", "blue.1"), "player", "is already Ann's"),
        (("Cy", "blue"), "spectator", "has no side"),
    ],
)
def test_a_bad_invitation_changes_nothing(wing, guest, role, message):
    before = wing.stored()
    with pytest.raises(IllegalAnswer, match=message):
        wing.invite(*guest, role=role)
    assert wing.stored() == before


def meddling(lot, evening, who):
    """Any command but an answer, rightful or not."""
    table, match = evening.table, evening.match
    side, bot = lot.choice(match.playable_sides), lot.choice(["person", "person", "random"])
    points, proposal = match.history.rewind_points, table.party.proposal
    return lot.choice(
        [
            Undo(),
            SetOrder(side, lot.choice(match.game.orders).id, lot.random() < 0.5),
            HandOver(side, [lot.choice(list(table.helms.sheets(side)))], bot),
            StandIn(lot.choice([who, *table.party.guests]), bot),
            RunSide(side, lot.choice(["referee", "random"])),
            ProposeRewind(lot.choice(points).question if points else ""),
            Vote(proposal.id if proposal else "", lot.random() < 0.9),
        ]
    )


@pytest.mark.parametrize("scenario", ["gunboats", "doomsday", "carrier-action", "intercept"])
def test_whatever_a_party_does_someone_is_always_asked_and_a_refusal_changes_nothing(scenario):
    lot, evening = Random(scenario), Evening(scenario, "person", "random", turns=3)
    ours = evening.match.playable_sides[0]
    evening.invite("Ann", ours, f"{ours}.1").invite("Bob", ours).invite("Cy", ours)
    evening.invite("Ref", role="referee").invite("Sam", role="spectator")
    people, refused = ["host", *evening.table.party.guests], 0
    while not evening.match.outcome:
        table, who = evening.table, lot.choice(people)
        if proposal := table.party.proposal:
            evening.do(lot.choice(people[1:5]), Vote(proposal.id, lot.random() < 0.95))
        elif lot.random() < 0.3:
            before = evening.stored()
            try:
                evening.do(who, meddling(lot, evening, who))
            except IllegalAnswer:
                refused += 1
                assert evening.stored() == before
        elif errand := evening.do("Ref", CarryOn()).table.errand():
            table.deliver(errand, errand.run().answer)
        else:
            share = lot.choice(table.shares.asked())
            evening.do(share.player, Answer(share.waiting.id, lot.choice(share.waiting.choices).id))
    assert refused
    evening.restart().easel.rehearse()
