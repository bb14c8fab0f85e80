import json

import pytest

from starhex import Battle
from starhex._server import app


def refusal(reply, status):
    assert (reply.status_code, reply.json()["type"]) == (status, "refusal")
    return reply.json()["message"]


def test_home_offers_sound_scenarios_and_the_bots(client):
    home = client.home()
    assert {"doomsday", "dogfight"} <= {offered["id"] for offered in home["scenarios"]}
    packs = {offered["id"]: offered["pack"] for offered in home["scenarios"]}
    assert packs["kilrathi-patrol"] == "Wing Commander"
    assert not any(offered["muster"]["problems"] for offered in home["scenarios"])
    assert {"random", "cadet"} <= {bot["id"] for bot in home["bots"]}
    assert home["battles"] == home["warnings"] == []


def test_home_lists_the_latest_battle_first(client):
    first, second = client.start(), client.start()
    client.tab(first).answer()
    assert [listed["id"] for listed in client.home()["battles"]] == [first, second]


def test_home_warns_of_a_skipped_pack(serve, tmp_path):
    (tmp_path / "pack.toml").write_text("id =")
    (warning,) = serve(packs=[tmp_path]).home()["warnings"]
    assert "pack.toml, " in warning


def test_the_page_is_served_fresh_with_its_assets_and_nothing_else(serve, tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/page.js").write_text("start()")
    (tmp_path / "index.html").write_text("<title>Starhex</title>")
    monkeypatch.setattr(app, "STATIC", tmp_path)
    http = serve(app_afresh=True).http
    page = http.get("/")
    assert (page.text, page.headers["cache-control"]) == ("<title>Starhex</title>", "no-cache")
    assert http.get("/assets/page.js").headers["content-type"].startswith("text/javascript")
    assert refusal(http.get("/assets/..%2Findex.html"), 404)


def test_a_muster_lists_the_problems_that_stop_a_battle(client):
    scenario = client.scenario("dogfight")
    scenario["sides"][0]["ships"] = []
    problems = client.http.post("/api/muster", json=scenario).json()["problems"]
    started = client.http.post("/api/battles", json={"scenario": scenario, "players": {}})
    assert problems[0]["message"] in refusal(started, 400)


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ({}, "Choose who plays the side 'players'"),
        ({"players": "cadett"}, "Did you mean 'cadet'?"),
        ({"players": "person", "machine": "person"}, "no playable side 'machine'"),
    ],
)
def test_bad_seating_starts_nothing(client, players, message):
    request = {"scenario": client.scenario("doomsday"), "players": players}
    assert message in refusal(client.http.post("/api/battles", json=request), 400)
    assert client.home()["battles"] == []


def test_every_error_is_a_refusal_in_words(client):
    http = client.http
    other_game = client.scenario("dogfight") | {"game": "chess"}
    assert "no game 'chess'" in refusal(http.post("/api/muster", json=other_game), 400)
    assert "`$.name`" in refusal(http.post("/api/muster", json={"name": 3}), 400)
    assert "not understood" in refusal(http.post("/api/battles", content=b"\xff{"), 400)
    assert "limit of 2 MB" in refusal(http.post("/api/muster", content=b" " * 2_000_001), 413)
    assert "no such battle" in refusal(http.get("/api/battles/nope/save"), 404)
    assert "no such battle" in refusal(http.delete("/api/battles/nope"), 404)
    assert "side" in refusal(http.get("/api/battles/nope/layers/a"), 400)
    assert "nothing at this address" in refusal(http.get("/api/nope"), 404)
    assert refusal(http.put("/api/home"), 405)


def test_an_exported_battle_imports_as_a_copy_with_its_players(client):
    battle = client.start("dogfight", ["person", "cadet"])
    client.tab(battle).play_to_a_move()
    copy = client.http.post("/api/import", content=client.save(battle)).json()["id"]
    assert copy != battle
    assert client.save(copy) == client.save(battle)


def test_a_save_that_names_no_players_is_played_by_persons(client, tmp_path):
    Battle.new("dogfight", seed=1).save(tmp_path / "save.json")
    client.http.post("/api/import", content=(tmp_path / "save.json").read_bytes())
    assert list(client.home()["battles"][0]["players"].values()) == ["person", "person"]


def test_a_damaged_or_too_new_save_imports_nothing(client):
    save = client.save(client.start())
    too_new = json.dumps(json.loads(save) | {"version": 99})
    assert "damaged" in refusal(client.http.post("/api/import", content=save[:-50]), 400)
    assert "newer Starhex" in refusal(client.http.post("/api/import", content=too_new), 400)
    assert "empty" in refusal(client.http.post("/api/import"), 400)
    assert len(client.home()["battles"]) == 1


def test_a_download_has_a_safe_file_name(client):
    scenario = client.scenario("doomsday") | {"name": '../Жук "2"\r\nWar'}
    request = {"scenario": scenario, "players": {"players": "person"}}
    battle = client.http.post("/api/battles", json=request).json()["id"]
    turn = client.home()["battles"][0]["turn"]
    disposition = client.http.get(f"/api/battles/{battle}/save").headers["content-disposition"]
    assert disposition == f'attachment; filename="2-war-turn-{turn}.json"'


def test_planning_a_move_changes_nothing(client):
    battle = client.start()
    ask = client.tab(battle).play_to_a_move().ask
    before, url = client.save(battle), f"/api/battles/{battle}/plan"
    plan = client.http.post(url, json={"question": ask["id"], "steps": ["ahead"]}).json()
    assert plan["cost"] == 1
    assert refusal(client.http.post(url, json={"question": ask["id"], "steps": ["warp"]}), 400)
    assert client.save(battle) == before


def test_layers_are_drawn_only_for_a_side_at_this_screen(client):
    battle = client.start()
    url = f"/api/battles/{battle}/layers/{client.tab(battle).play_to_a_move().ask['unit']}"
    assert any(layer["overlays"] for layer in client.http.get(f"{url}?side=players").json())
    assert "does not show" in refusal(client.http.get(f"{url}?side=machine"), 400)


def test_rulebooks_are_html_with_tables_but_none_of_a_packs_own_html(serve, tmp_path):
    (tmp_path / "pack.toml").write_text('id = "house"\nname = "House"\ngame = "silent-death"')
    rulebook = "# House\nOurs.\n## H-1 Rocks\n<script>go()</script>\n\n| a |\n|---|\n| 1 |"
    (tmp_path / "rulebook.md").write_text(rulebook)
    book = serve(packs=[tmp_path]).http.get("/api/rules").json()[-1]
    (rule,) = book["rules"]
    assert (book["name"], book["preface"], rule["id"]) == ("House", "<p>Ours.</p>\n", "H-1")
    assert "<table>" in rule["html"]
    assert "<script>" not in rule["html"]
