"""What users stored with a release opens whole in every later one.

If one of these fails, write a migration. Never edit a release's folder.
"""

import json
import shutil
from importlib.metadata import version
from math import inf
from pathlib import Path

from starhex import _saves
from starhex._content import library
from starhex._saves import envelope
from tests.contract.checks import play
from tests.releases import facts
from tests.releases.formats import formats
from tests.releases.schemas import breaks


def test_this_version_has_been_kept_with_a_save_from_every_pack():
    saves = Path(__file__).parent / version("starhex") / "saves"
    assert {path.stem for path in saves.iterdir()} >= {p.manifest.id for p in library().packs}


def test_its_saves_open_as_they_stood(release):
    now = {name: facts.of_save(release.folder / "saves" / name) for name in release.facts["saves"]}
    assert list(facts.losses(release.facts["saves"], now)) == []


def test_its_saves_keep_every_value_and_play_on_to_the_end(release):
    for path in (release.folder / "saves").iterdir():
        match, players = _saves.load(path)
        migrated = json.loads(envelope.unseal(path.read_bytes(), path.name))
        again = json.loads(_saves.dumps(match, players))["battle"]
        # Frames are stored as differences, which any new key would change.
        assert list(facts.losses(migrated | {"replay": {}}, again, path.name)) == []
        play(match, 1, cadet_share=1, lead_in=inf)
        assert match.history.events[-1].line().text == match.outcome.reason


def test_its_designs_open_as_they_were_written(release):
    kept = release.facts["designs"]
    assert list(facts.losses(kept, facts.of_designs(release.folder / "data" / "packs", kept))) == []


def test_its_data_folder_and_its_replay_open_whole(release, serve, tmp_path):
    shutil.copytree(release.folder / "data", tmp_path / "data")
    client, kept = serve(), release.facts
    assert list(facts.losses(kept["data"], facts.of_data(client, kept["keys"]))) == []
    assert facts.of_replay(client, release.folder / "replay.json") == kept["replay"]
    (battle,) = (each for each in client.home()["battles"] if not each["outcome"])
    assert client.holding(kept["keys"][0]).tab(battle["id"]).answer()["type"] == "update"


def test_a_format_takes_all_that_it_took_or_has_a_new_version(release):
    now = formats()
    for name, old in release.formats.items():
        assert now[name]["version"] >= old["version"]
        if now[name]["version"] == old["version"]:
            assert list(breaks(old, now[name])) == [], name
