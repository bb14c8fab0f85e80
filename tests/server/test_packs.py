"""An author edits a pack while the table is running."""

import shutil

from tests.content.samples import HOUSE, write


def test_the_home_page_shows_a_pack_as_it_is_now(serve, tmp_path):
    folder = write(tmp_path / "house", HOUSE)
    client = serve(packs=[folder])

    def offered():
        home = client.home()
        return [s["scenario"]["turns"] for s in home["scenarios"] if s["id"] == "duel"], home

    assert offered()[0] == [30]
    write(folder, {"scenarios/duel.toml": "turn = 5\n" + HOUSE["scenarios/duel.toml"]})
    turns, home = offered()
    assert (turns, "Did you mean 'turns'?" in home["warnings"][0]) == ([], True)
    assert "dogfight" in [scenario["id"] for scenario in home["scenarios"]]
    write(folder, {"scenarios/duel.toml": "turns = 5\n" + HOUSE["scenarios/duel.toml"]})
    turns, home = offered()
    assert (turns, home["warnings"]) == ([5], [])


def test_a_battle_outlives_its_pack_and_a_new_one_is_refused(serve, tmp_path):
    short = {"scenarios/duel.toml": "turns = 1\n" + HOUSE["scenarios/duel.toml"]}
    folder = write(tmp_path / "house", HOUSE | short)
    client = serve(packs=[folder])
    scenario, battle = client.scenario("duel"), client.start("duel", ("person", "random"))
    shutil.rmtree(folder)

    later = serve()
    assert later.tab(battle).play_until(lambda update: update["outcome"]).update["outcome"]
    assert "Pea shooter" in "".join(later.heard)
    request = {"scenario": scenario, "players": {"blue": "person", "red": "random"}}
    refusal = later.http.post("/api/battles", json=request)
    assert (refusal.status_code, "There is no ship 'gnat'" in refusal.text) == (400, True)
