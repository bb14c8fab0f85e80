import pytest
from msgspec import json

from starhex._tabletop.messages import MatJoin
from tests.tabletop.thumb import Thumb

MACHINE = "The Machine"


def playing(*titles, undealt=()):
    table = Thumb("doomsday")
    table.stack(titles, undealt)
    return table


@pytest.mark.rule("DM-6")
def test_three_cards_are_flipped_and_then_the_deck_is_shuffled_again():
    table = playing("Onslaught", "Press on", "Annihilate")
    for number in (1, 2, 3):
        assert (table.view.cards.face_down, table.view.end_turn) == (4 - number, None)
        table.press(f"Flip card {number} of 3")
    titles = [card.title for card in table.view.cards.played]
    assert (titles, table.view.flip) == (["Onslaught", "Press on", "Annihilate"], None)
    table.end_turn()
    assert (table.view.cards.played, table.view.cards.face_down) == ([], 3)


@pytest.mark.parametrize("scenario", ["doomsday", "swarm"])
def test_tables_that_differ_only_in_their_face_down_cards_look_the_same(scenario):
    one, other = Thumb(scenario, seed=1), Thumb(scenario, seed=2)
    assert one.load().state.position.memos != other.load().state.position.memos
    assert json.encode(one.view) == json.encode(other.view)


@pytest.mark.rule("DM-15")
def test_a_move_is_worked_out_from_the_damage_when_its_card_is_flipped():
    table = playing("Onslaught", "Onslaught", "Onslaught")
    table.press("Flip")
    table.hit(MACHINE, 10, "rear")
    assert "Move 5 hexes" in table.card
    table.press("Flip")
    assert "Move 4 hexes" in table.card
    table.mark(MACHINE, 28, track=2)
    table.press("3")
    table.press("Flip")
    assert "Move 2 hexes" in table.card  # four are lost, but the card says at least 2


@pytest.mark.rule("DM-2", "DM-12")
def test_working_guns_are_listed_in_the_order_that_the_card_calls_on_them():
    table = playing("Onslaught", "Press on")
    table.press("Flip")
    ram, blatguns, *_ = table.card["Fire 2 biggest guns"].rows
    assert (ram.label, blatguns.label) == ("Biggest: Ion ram", "Then 4 Blatguns")
    assert blatguns.note.startswith("2D6+D10+3 · High+6 · 4/10/13")
    table.press("Lose", table.row(MACHINE, "Ion ram", "corrections"))
    table.press("Flip")
    assert [row.label for row in table.card["Fire 2 smallest guns"].rows] == [
        "Smallest: 2 Meld lasers",
        "Then 2 Meld lasers",
        "Then Impulsegun",
        "Then 4 Pulse lasers",
        "Then 4 Blatguns",
    ]


@pytest.mark.rule("DM-14")
def test_a_card_launches_half_of_each_rack():
    table = playing("Wolf pack", "Wolf pack")
    for left in ([2, 5], [1, 2]):
        table.press("Flip")
        assert [table.row(MACHINE, name).value for name in ("Mk50", "Mk10")] == left


@pytest.mark.rule("DM-3", "DM-17")
def test_cards_reload_and_repair_on_the_sheet():
    table = playing("Annihilate", "Rearm", "Self-repair")
    table.press("Flip")
    launcher = table.card["Lock on missiles"].rows[0]
    assert launcher.label == "Locks on 1-9"
    table.press("Fire 10", launcher)
    table.press("Lose", table.row(MACHINE, "Ion ram", "corrections"))
    assert table.row(MACHINE, "Missile launcher").value == 0
    table.press("Flip")
    assert table.row(MACHINE, "Missile launcher").value == 10
    table.press("Flip")
    assert "repairs its Ion ram" in table.card["Repair a random weapon"].notes[0]
    assert table.card["Fire 2 biggest guns"].rows[0].label == "Biggest: Ion ram"


@pytest.mark.rule("DM-16", "DM-21")
def test_an_extra_card_comes_from_the_undealt_ones_unless_the_machine_is_stuck():
    table = playing("Recalculate", undealt=["Recalculate"])
    table.press("Flip")
    table.press("Play another card")
    assert (len(table.view.cards.played), table.view.cards.face_down) == (2, 2)
    assert table.view.flip.label == "Play another card"
    table.press("Stuck at a side edge")
    assert table.view.flip.label == "Flip card 2 of 3"


@pytest.mark.rule("DM-1")
def test_the_machine_makes_its_own_choices():
    table = Thumb("doomsday")
    table.hit(MACHINE, 21, "rear")  # a w and a t
    assert table.view.question is None
    assert table.row(MACHINE, "Mk10").value == 9
    table.hit(MACHINE, 5, "right or rear")
    assert table.crossed(MACHINE) == [0, 2, 18, 0]


@pytest.mark.rule("DM-7", "DM-8")
def test_the_initiative_sets_the_order_of_the_turn():
    rows = {}
    for seed in range(12):
        table = Thumb("doomsday", seed=seed)
        table.press("Roll", table.view.initiative)
        rows[table.view.initiative.label] = table.view.initiative.note
    assert rows == {
        "Initiative: The Machine": "Order: card 1, a ship, card 2, a ship, card 3, the rest.",
        "Initiative: Defenders": "Order: a ship, card 1, a ship, card 2, the rest, card 3.",
    }


@pytest.mark.rule("DM-20", "DM-22")
@pytest.mark.parametrize(
    ("fate", "winner"),
    [("Got through", MACHINE), ("Left by its own", "Defenders"), ("Destroyed", "Defenders")],
)
def test_the_machine_s_fate_settles_the_game_until_it_is_taken_back(fate, winner):
    table = Thumb("doomsday")
    table.press(fate, table.ship(MACHINE))
    assert table.view.verdict.endswith(f"Victory to {winner}.")
    assert table.view.flip is None
    table.press("Back on the map")
    assert (table.view.verdict, table.view.flip.label) == ("", "Flip card 1 of 3")


@pytest.mark.rule("DM-24")
def test_each_living_raider_flips_one_card_in_even_waves():
    table = Thumb("swarm")
    table.hit("Gadfly 1", 99)
    table.tap(MatJoin("swarm", "gadfly"))
    waves = []
    while not table.view.end_turn:
        table.press("Flip")
        waves.append(table.view.cards.played[-1].heading)
    numbers = zip(range(2, 10), "11122233", strict=True)
    assert waves == [f"Gadfly {raider}, wave {wave} of 3" for raider, wave in numbers]
    table.end_turn()
    assert table.news[-1] == "The deck is shuffled, and 9 cards are dealt."
    assert table.ship("Gadfly 10").flip


@pytest.mark.rule("DM-24")
def test_the_raid_is_tallied():
    table = Thumb("swarm")
    for _ in range(3):
        assert not table.view.verdict
        table.press("Flip")
        table.press("It got through")
    assert table.view.cards.tally[0] == "Through: 3. You lose at 3."
    assert table.view.verdict == "3 raiders got through. Victory to The Swarm."


def test_a_deck_can_be_used_by_players_who_keep_their_own_sheets():
    table = Thumb(deck="doomsday", cards=["corvid"])
    table.press("Flip")
    assert (table.view.verdict, len(table.view.cards.played)) == ("", 1)
