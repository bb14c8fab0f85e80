"""Starhex behind nginx, configured as docs/hosting.md says, and all on loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from tests.manual.pages import page
from tests.server.client import PATIENCE, Client

NAME = "table.invalid"
SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    %s
}
"""


def program(name):
    if found := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return found
    give_up = pytest.fail if os.environ.get("STARHEX_REQUIRE_NGINX") else pytest.skip
    return give_up(f"The proxy test needs {name}, and there is none on PATH.")


def configuration(port, upstream):
    text = page("docs/hosting.md").fragment("nginx")
    for theirs, ours in {
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "listen [::]:443 ssl;": "",
        "/etc/letsencrypt/live/starhex.example.org/": "",
        "starhex.example.org": NAME,
        "http://127.0.0.1:8642": upstream,
    }.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    assert re.findall(r"listen (\S+)", text) == [f"127.0.0.1:{port}"]
    return SURROUNDINGS % text


def certify(folder):
    subject = ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"]
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    command = [program("openssl"), "req", "-x509", "-days", "1", *subject, *key, *files]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def listens(port):
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture
def site(tmp_path, monkeypatch):
    nginx, look_up = program("nginx"), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: look_up("127.0.0.1", *a, **k))
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with ExitStack() as stack:

        def start(*command, **options):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            process = stack.enter_context(subprocess.Popen(command, **pipes, **options))
            stack.callback(process.kill)
            return process

        options = ["--public-url", f"https://{NAME}:{port}", "--port", "0", "--data", tmp_path]
        starhex = start(sys.executable, "-m", "starhex", "serve", "--no-browser", *options)
        upstream = starhex.stdout.readline().split()[-1].rstrip("/")
        link = next(line.strip() for line in starhex.stdout if "#/join/" in line)
        url, key = link.split("#/join/")

        # Not under tmp_path, which only its owner may enter.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        certify(folder)
        (folder / "nginx.conf").write_text(configuration(port, upstream))
        humble = {"user": 65534, "group": 65534, "extra_groups": []} if os.getuid() == 0 else {}
        for path in [folder, *folder.iterdir()] if humble else ():
            os.chown(path, humble["user"], humble["group"])
        proxy = start(nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log", **humble)

        host = stack.enter_context(closing(Client(url, key=key)))
        host.wait_until(lambda: listens(port) or proxy.poll() is not None)
        assert proxy.poll() is None, proxy.stdout.read()
        trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
        # The client reads and writes in two threads, which race over TLS 1.3's late tickets.
        trust.maximum_version = ssl.TLSVersion.TLSv1_2
        monkeypatch.setattr(ssl, "create_default_context", lambda: trust)
        yield SimpleNamespace(host=host, starhex=starhex, proxy=proxy, folder=folder)


def test_an_evening_over_https_leaves_no_key_in_any_log(site):
    host, origin = site.host, {"origin": site.host.url.rstrip("/")}
    assert host.url.startswith(f"https://{NAME}:")
    assert host.http.get("/api/me").json()["addresses"] == [host.url]

    stranger = host.holding(None)
    page = stranger.http.get("/")
    assert "Starhex" in page.text
    assert {"strict-transport-security", "content-security-policy"} <= page.headers.keys()
    assert stranger.http.get("/api").headers["location"] == "/#/api"
    assert stranger.http.get("/api/home").status_code == 401
    as_if_local = {"host": "localhost", "x-forwarded-for": "127.0.0.1"}
    assert stranger.http.get("/api/home", headers=as_if_local).status_code == 401

    battle = host.start("guns-only", ["person", "person"])
    ann = host.invite(battle, "Ann", "red")
    assert "need a link" in stranger.tab(battle).greeting["message"]
    assert '"update"' in ann.socket(battle, **origin).recv(PATIENCE)
    tabs, played = [host.tab(battle), ann.tab(battle)], set()
    while len(played) < 2:
        tab = next(tab for tab in tabs if tab.caught_up().update["decisions"])
        assert tab.answer()["type"] == "update"
        played.add(tab.update["side"])
    assert tabs[0].caught_up().log == tabs[1].caught_up().log

    large = host.save(battle).ljust(20_000_000)
    assert host.http.post("/api/import", content=large, headers=origin).status_code == 201

    # What goes wrong is what gets logged.
    uploads = [caller.announce("/api/import", 50_000_001) for caller in (stranger, ann, host)]
    assert uploads == [401, 403, 413]
    assert host.http.post("/api/battles", content=b"{").status_code == 400
    assert host.http.get("/api/battles/none/save").status_code == 404
    with pytest.raises(InvalidStatus, match="403"):
        ann.socket(battle, origin="https://elsewhere.invalid")
    with pytest.raises(InvalidStatus, match="400"):
        stranger.socket(battle, additional_headers={"sec-websocket-protocol": f"key.{ann.key} ?"})
    renewed = host.http.post(f"/api/links/{ann.id}/renew").json()["key"]
    assert ann.http.get("/api/me").status_code == 401
    site.starhex.terminate()
    printed = site.starhex.stdout.read()
    site.starhex.wait(PATIENCE)
    assert host.http.get("/api/home").status_code == 502
    with pytest.raises(InvalidStatus, match="502"):
        host.socket(battle)

    site.proxy.terminate()
    printed += site.proxy.stdout.read()
    access, errors = ((site.folder / name).read_text() for name in ("access.log", "error.log"))
    assert f"/api/battles/{battle}/socket" in access
    assert "Connection refused" in errors
    assert "Traceback" not in printed
    assert not any(key in printed + access + errors for key in (host.key, ann.key, renewed))


def test_a_fault_is_logged_without_the_callers_key(host, monkeypatch, caplog):
    monkeypatch.setattr(host.lobby, "home", lambda: 1 / 0)
    reply = host.http.get("/api/home")
    assert (reply.status_code, reply.json()["type"]) == (500, "refusal")
    assert "ZeroDivisionError" in caplog.text
    assert host.key not in caplog.text + reply.text
