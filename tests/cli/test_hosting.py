"""What `starhex serve` tells a host, and what `starhex show` makes of a guest's replay."""

import ifaddr
import pytest
import uvicorn

from starhex import Battle
from starhex._core import showing
from starhex._saves import Recording, dump_recording
from starhex._server import serving
from starhex._server.access.addresses import site, urls_for_others


@pytest.fixture
def serve(starhex, monkeypatch):
    """It takes a loopback port, says its piece and stops."""
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    monkeypatch.setattr(serving, "_tune_for_many_battles", lambda: None)
    return lambda options: starhex(f"serve --port 0 --no-browser {options}")


def test_the_host_link_lasts_until_it_is_renewed_and_has_a_line_to_itself(serve, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    link = serve("--public-url https://table.invalid --json").json["host_link"]
    assert link.startswith("https://table.invalid/#/join/")
    again = serve("--public-url https://table.invalid")
    assert (link in again.out.splitlines(), again.err) == (True, "")
    renewing = serve("--new-host-link").out
    assert "no longer works" in renewing
    assert "join" not in renewing
    plain = serve("--public-url http://table.invalid --json")
    assert plain.json["host_link"].split("/")[-1] != link.split("/")[-1]
    assert "plain http" in plain.err


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("table.invalid", "must begin with https://"),
        ("table.invalid:8443", "must begin with https://"),
        ("https://", "must name the host"),
        ("http://0.0.0.0:8642", "must name the host"),
        ("https://table.invalid:99999", "port"),
        ("https://[::1", "host"),
        ("https://table.invalid/starhex", "cannot have a path"),
        ("https://ann:secret@table.invalid", "password"),
    ],
)
def test_a_bad_public_url_is_explained_and_changes_nothing(serve, tmp_path, typed, cause):
    done = serve(f"--public-url '{typed}'")
    assert (done.code, done.out, cause in done.err) == (2, "", True)
    assert not (tmp_path / "data").exists()


def test_a_public_url_is_spelt_as_a_browser_would():
    assert site(" HTTPS://Table.Invalid:443/ ") == "https://table.invalid/"
    assert site("https://bücher.invalid:8443") == "https://xn--bcher-kva.invalid:8443/"
    assert site("http://[2001:DB8::7]:80") == "http://[2001:db8::7]/"


def test_the_home_networks_address_is_offered_first(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "169.254.3.3", ("fe80::1", 0, 2), ("fd00::7", 0, 0)]
    adapter = ifaddr.Adapter("a", "a", [ifaddr.IP(ip, 24, "a") for ip in [*ips, "192.168.1.20"]])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert urls_for_others("0.0.0.0", 9) == ["http://192.168.1.20:9/", "http://172.17.0.1:9/"]
    assert urls_for_others("::", 9) == ["http://[fd00::7]:9/"]
    assert urls_for_others("localhost", 9) == []


def test_show_prints_a_replay_as_it_prints_the_save(starhex, tmp_path):
    starhex("run guns-only --seed 1 --save save.json")
    battle = Battle.load(tmp_path / "save.json")
    moments = showing.Reel("blue").moments(battle._match)
    replay = dump_recording(Recording("blue", battle.view("blue").chart, moments, battle.outcome))
    (tmp_path / "replay.json").write_text(replay.decode(), encoding="utf-16")
    assert starhex("show replay.json").out == starhex("show save.json").out
    assert starhex("show replay.json --json").json == starhex("show save.json --json").json
    (tmp_path / "replay.json").write_bytes(replay[:-99])
    assert "This replay is damaged" in starhex("show replay.json").err
    (tmp_path / "replay.json").write_bytes(replay.replace(b'"version":1', b'"version":2'))
    assert "replay is from a newer Starhex" in starhex("show replay.json").err
