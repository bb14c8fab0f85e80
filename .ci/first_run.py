"""Tries an installed Starhex, in an empty folder, with nothing but what it depends on."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

PATIENCE = 120  # seconds
STARHEX = shutil.which("starhex")
SKIRMISH = [
    {"id": "blue", "name": "Blue", "edge": "west", "ships": [{"ship": "salamander"}]},
    {"id": "red", "name": "Red", "edge": "east", "ships": [{"ship": "salamander"}]},
]


def starhex(line):
    print(f"starhex {line}", flush=True)
    done = subprocess.run([STARHEX, *line.split()], capture_output=True, timeout=PATIENCE)
    complaints = done.stderr.decode(errors="replace")
    assert done.returncode == 0, complaints
    assert "Traceback" not in complaints, complaints
    return json.loads(done.stdout) if "--json" in line else done.stdout.decode()


def try_the_commands():
    assert starhex("--version").split() == ["starhex", version("starhex")]
    for scenario in ("doomsday", "nebula-duel"):
        reason = starhex(f"run {scenario} --seed 1 --save battle.json --json")["reason"]
    assert reason in starhex("show battle.json")
    starhex("sheet kestrel -o kestrel.pdf")
    assert b"DejaVu" in Path("kestrel.pdf").read_bytes()
    assert starhex("sim guns-only --games 8 --jobs 2 --html report.html --json")["games"] == 8
    assert b"<script" in Path("report.html").read_bytes()


@contextmanager
def server():
    print("starhex serve", flush=True)
    command = [STARHEX, "serve", "--port", "0", "--no-browser", "--eager-lab"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process.stdout.readline().decode().split()[-1]
        finally:
            process.terminate()


def fetch(url, posted=None):
    """The reply's media type and its text."""
    body = posted and json.dumps(posted).encode()
    request = Request(url, body, {"content-type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return reply.headers.get_content_type(), reply.read().decode()


def api(url, route, posted=None):
    return json.loads(fetch(f"{url}api/{route}", posted)[1])


def try_the_page(url):
    """Every file that the page names, and every file that those name."""
    kinds = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    unread, seen = [fetch(url)[1]], set()
    while unread:
        for name in set(re.findall(r"assets/[\w-]+\.\w+", unread.pop())) - seen:
            kind, text = fetch(url + name)
            assert kind == kinds[Path(name).suffix], f"{name} is served as {kind}"
            seen.add(name)
            unread.append(text)
    assert {Path(name).suffix for name in seen} == set(kinds)


def try_a_battle(url):
    """Against the ace, which thinks in a process of its own."""
    scenario = {"name": "Skirmish", "game": "silent-death", "turns": 2, "sides": SKIRMISH}
    players = {"blue": "person", "red": "ace"}
    battle = api(url, "battles", {"scenario": scenario, "players": players, "seed": 1})["id"]
    answered = set()
    with connect(f"ws{url[4:]}api/battles/{battle}/socket", proxy=None, max_size=None) as socket:
        while not (news := json.loads(socket.recv(PATIENCE))).get("outcome"):
            assert news["type"] != "refusal", news
            for ask in news.get("decisions", [])[:1]:
                if ask["id"] not in answered:
                    answer = {"question": ask["id"], "answer": ask["options"][0]["id"]}
                    socket.send(json.dumps({"type": "answer", **answer}))
                    answered.add(ask["id"])
    print(f"  {len(answered)} answers. {news['outcome']['reason']}")
    assert answered


def try_the_lab(url):
    """A job runs in a process of its own, which starts workers in its turn."""
    job = api(url, "lab/jobs", {"study": "sim", "scenario": "guns-only", "games": 8})
    give_up = time.monotonic() + PATIENCE
    while job["state"] in ("queued", "running") and time.monotonic() < give_up:
        time.sleep(0.2)
        job = api(url, f"lab/jobs/{job['id']}")["job"]
    assert job["state"] == "finished", job


def main():
    assert STARHEX, "There is no starhex on the PATH."
    assert not shutil.which("node")
    os.environ["STARHEX_DATA"] = str(Path("data").resolve())
    try_the_commands()
    with server() as url:
        try_the_page(url)
        try_a_battle(url)
        try_the_lab(url)
    print(f"The install works, with Python {sys.version.split()[0]} on {sys.platform}.")


if __name__ == "__main__":
    main()
