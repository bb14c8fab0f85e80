"""A game that implements `Game` and nothing else is played everywhere, or is declined in words."""

from pathlib import Path

import pytest

from starhex import Battle
from starhex._content import library
from starhex._games import GAMES
from tests.third_game.joust import Joust

PACK = Path(__file__).with_name("pack")
UNTAUGHT = "have not been taught this game"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    library()  # the shipped packs are kept for other tests, which know nothing of this game
    monkeypatch.setitem(GAMES, Joust.id, Joust())


@pytest.fixture
def command(starhex):
    return lambda line: starhex(f"{line} --packs '{PACK}'")


@pytest.fixture
def client(serve):
    return serve(packs=[PACK])


def shoot_it_out(battle):
    while decision := battle.decision:
        battle.answer(decision.options[0])
    return battle.view("blue")


def test_it_is_played_undone_saved_and_loaded_through_the_library(tmp_path):
    battle = Battle.new("tilt", seed=1, packs=PACK)
    battle.answer(next(each for each in battle.decision.options if each.id == "SE"))
    battle.undo()
    battle.answer(battle.decision.options[0])
    battle.save(tmp_path / "tilt.json")
    view = shoot_it_out(battle)
    assert view == shoot_it_out(Battle.load(tmp_path / "tilt.json"))
    assert view.log[0].text.startswith("Blue lancer shoots at Red lancer")
    assert [piece.side for piece in view.scene.pieces] == [battle.outcome.winner]


def test_random_bots_play_it_at_the_command_line_and_in_the_lab(command):
    ran = command("run tilt --seed 1 --bots random --save tilt.json --json").json
    assert command("show tilt.json --json").json["reason"] == ran["reason"]
    sim = command("sim tilt --bots random --games 4 --seed 1 --jobs 1 --json").json
    assert sum(sim["wins"].values()) + sim["draws"] == 4
    sweep = command("sweep tilt lancer.hull=1,2 --bots random --games 2 --jobs 1 --json").json
    assert [each["values"] for each in sweep["variants"]] == [{"lancer.hull": n} for n in (1, 2)]
    assert [ship["id"] for ship in command("list ships --pack joust --json").json] == ["lancer"]
    assert command(f"check '{PACK}'").code == 0


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("run tilt", UNTAUGHT),
        ("sim tilt --bots ace --games 1", UNTAUGHT),
        ("audit joust", "The lab cannot price or audit Joust"),
        ("price lancer --pack joust", "The lab cannot price or audit Joust"),
        ("sheet lancer -o lancer.pdf", "Joust has no record sheet to print"),
        ("export ships --pack joust -o ships.csv", "Joust adds no ships"),
    ],
)
def test_a_command_that_needs_more_of_it_says_so(command, line, why):
    refused = command(line)
    assert (refused.code, why in refused.err) == (2, True), refused.err


def test_it_is_played_at_the_table(client):
    assert "Joust" in [game["name"] for game in client.home()["games"]]
    battle = client.start("tilt", ["person", "random"])
    tab = client.tab(battle)
    assert client.http.get(f"/api/battles/{battle}/layers/blue.1?side=blue").json() == []
    assert tab.play_until(lambda update: update["outcome"]).update["outcome"]["winner"] == "blue"
    assert client.tab(battle).log == tab.log


def test_the_table_says_what_it_cannot_do_with_it(client):
    battle = client.start("tilt", ["person", "cadet"])
    tab = client.tab(battle)
    tab.answer("E")
    assert UNTAUGHT in tab.receive()["message"]
    referee = client.invite(battle, "Ref", role="referee")
    forms = referee.http.get(f"/api/battles/{battle}/interventions")
    assert "no way to intervene" in forms.json()["message"]


def test_the_other_pages_offer_what_they_can_of_it(client):
    def get(path):
        return client.http.get(f"/api/{path}").raise_for_status().json()

    def refusal(path, **body):
        return client.http.post(f"/api/{path}", json=body).json()["message"]

    lab = get("lab/menu")["packs"][-1]
    assert ([each["id"] for each in lab["scenarios"]], lab["things"]) == (["tilt"], [])
    assert not get("lab/judges/joust/ships")
    assert "joust" not in [kind["game"] for kind in get("campaigns")["kinds"]]
    assert "No campaign" in refusal("campaigns", name="Lists", game="joust", shelf="ships")
    assert "no scenario 'tilt'" in refusal("tabletop/tables", scenario="tilt")
    assert "lancer.hull" in [knob["path"] for knob in get("lab/knobs?scenario=tilt")]
    assert "joust" in [shelf["game"] for shelf in get("shipyard")["shelves"]]
    work = get("shipyard/joust/ships/lancer?copy=true")["work"]
    assert client.http.post("/api/shipyard/assess", json=work).json()["form"]
    assert client.http.post("/api/shipyard/save", json=work).json()["work"]["id"] == "custom-lancer"
    assert "save it and start a battle" in refusal("shipyard/fly", **work)
