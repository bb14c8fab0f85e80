"""Keeps this version's files and promises for later ones: python -m tests.releases.keep

Run it once for each release. The folder that it writes is never edited afterwards.
"""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from starhex import _bots, _saves
from starhex._content import library
from starhex._games import GAMES
from starhex._server.storage import Store
from starhex._shipyard import Workshop, guilds
from tests.contract.checks import SCENARIOS, begin
from tests.refereeing.meddling import Meddler
from tests.releases import facts, surface
from tests.releases.formats import formats
from tests.server.test_process import running
from tests.shipyard.hands import Designer

HERE = Path(__file__).parent


def keep_saves(folder):
    """One in mid-battle from every pack, and one that a referee has changed from each game."""
    folder.mkdir()
    for pack in library().packs:
        ours = (each.id for each in library().scenarios if each.pack == pack.manifest.id)
        match = in_the_thick(next(each for each in ours if each in SCENARIOS))
        _saves.save(folder / f"{pack.manifest.id}.json", match, {match.playable_sides[0]: "person"})
    for scenario in ("guns-only", "nebula-duel"):
        meddler = Meddler(match := begin(scenario, 1), 1)
        while meddler.done.total() < 8 and match.open:
            meddler.meddle()
        _saves.save(folder / f"refereed-{scenario}.json", match, {})
    return {path.name: facts.of_save(path) for path in sorted(folder.iterdir())}


def in_the_thick(scenario):
    """Just after a ship is first harmed, with places to rewind to."""
    for seed in range(1, 20):
        match, cadet = begin(scenario, seed), _bots.BOTS["cadet"](Random(seed))
        while match.open:
            waiting = match.open[0]
            if any((sheet.health or 100) < 100 for sheet in match.game.scene(waiting.sight).sheets):
                return match
            by = "host" if match.state.asked[waiting.question.side] < 3 else ""
            match.answer(waiting.id, cadet.choose(_bots.Situation(match, waiting)), by)
    raise LookupError(scenario)


def keep_designs(home):
    """On every shelf, a copy of its fullest entry, or that entry changed if it has no copies."""
    workshop, kept = Workshop(home), []
    for game in GAMES:
        for shelf, trade in guilds.trades(game).items():
            ours = {key[1]: each for key, each in library().stock(game).items() if key[0] == shelf}
            fullest = max(ours, key=lambda entry: len(str(ours[entry].table)), default="")
            designer = Designer(workshop, game, shelf, fullest, copy=trade.copies and bool(ours))
            designer.put(name=f"Kept {trade.one}").save()
            kept.append(f"{game}/{shelf}/{designer.work.id}")
    return facts.of_designs(home, kept)


def keep_an_evening(client):
    """A battle with friends, a real table, a campaign and a lab run. Gives the links' keys."""

    def get(path):
        return client.http.get(f"/api/{path}").raise_for_status().json()

    def post(path, body=None):
        reply = client.http.post(f"/api/{path}", json=body).raise_for_status()
        return reply.content and reply.json()

    battle = client.start("doomsday")
    ann = client.invite(battle, "Ann", "players")
    referee = client.invite(battle, "Zoë", role="referee")
    tab = ann.tab(battle)
    tab.play_until(lambda _: tab.moments[-1]["scene"]["turn"] > 1)
    tab.post(type="say", text="Your go, <b>Zoë</b>", to="")
    tab.caught_up()

    table = f"tabletop/tables/{post('tabletop/tables', {'scenario': 'doomsday'})['id']}"
    for tap in ({"do": "mark", "ship": "players.1", "track": 0, "crossed": 3}, None):
        view = get(table)
        post(table, {"revision": view["revision"], "tap": tap or press(view["flip"])})

    kind = {"game": "silhouette", "shelf": "characters"}
    campaign = f"campaigns/{post('campaigns', {'name': 'The Drift', **kind})['id']}"
    her = f"{campaign}/members/{post(f'{campaign}/members', {'name': 'Kit'})['id']}"
    edition = post(f"{her}/design", get(f"{her}/design")["work"])["work"]["revision"]
    post(f"{her}/design/submit", {"revision": edition})
    post(f"{her}/rulings", {"ruling": {"type": "approve", "edition": int(edition)}})
    post(f"{her}/rulings", {"ruling": {"type": "award", "xp": 7, "after": 0, "note": "Valour"}})
    (kit,), duel = get(campaign)["members"], client.scenario("nebula-duel")
    duel["sides"][0]["ships"] = [{"ship": kit["hull"]}]
    players = {"blue": "person", "red": "cadet"}
    sortie = post(f"{campaign}/battles", {"scenario": duel, "players": players, "seed": 1})["id"]
    fighting = client.holding(kit["key"]).tab(sortie).wait_for_bots()
    fighting.play_until(lambda update: update["outcome"])

    job = post("lab/jobs", {"study": "sim", "scenario": "guns-only", "games": 4, "seed": 1})["id"]
    client.wait_until(lambda: get(f"lab/jobs/{job}")["job"]["state"] == "finished")
    replay = ann.http.get(f"/api/battles/{battle}/replay").content
    return [ann.key, referee.key, kit["key"], post(f"{table}/link")["key"]], replay


def press(key):
    return {"do": "press", "key": key["id"]}


def commands_surface(folder):
    for name, text in surface.FILES.items():
        (folder / name).write_text(text, encoding="utf-8")

    def run(line):
        command = [sys.executable, "-m", "starhex", *line.split(), "--data", "empty"]
        return json.loads(subprocess.run(command, cwd=folder, capture_output=True).stdout)

    return surface.of_commands(run)


def write(path, value):
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n", encoding="utf-8")


def main():
    if (release := HERE / version("starhex")).exists():
        sys.exit(f"{release} is kept already. Raise the version in pyproject.toml first.")
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "release")).mkdir()
        data, replay = folder / "data", folder / "replay.json"
        kept = {"saves": keep_saves(folder / "saves"), "designs": keep_designs(data / "packs")}
        with running(data, 0, "--eager-lab") as (client, _):
            kept["keys"], recording = keep_an_evening(client)
            replay.write_bytes(recording)
            kept["data"] = facts.of_data(client, kept["keys"])
            kept["replay"] = facts.of_replay(client, replay)
            api = surface.of_api(client.http.get("/api/openapi.json").json())
        Store(data).close()  # which folds the write-ahead log into the file
        for journal in data.glob("lab/journal-*"):
            journal.unlink()
        write(folder / "facts.json", kept)
        write(folder / "formats.json", formats())
        parts = {"library": surface.of_library(), "commands": commands_surface(Path(scratch))}
        write(folder / "surface.json", parts | {"api": api})
        shutil.copytree(folder, release)


if __name__ == "__main__":
    main()
