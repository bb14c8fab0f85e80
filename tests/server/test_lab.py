"""The lab's background jobs."""

import asyncio
import csv
import io
import json
import os
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from starhex._core.errors import StarhexError
from starhex._lab.inquiries import Sim
from starhex._server import children
from starhex._server.lab import jobs, processes
from starhex._server.lab.messages import News, Play, Progress
from tests.server.client import PATIENCE
from tests.server.process import running

SHORT = {"study": "sim", "scenario": "guns-only", "games": 2, "seed": 1}
ENDLESS = SHORT | {"games": 10**9}


class Lab:
    def __init__(self, client):
        self.client, self.http = client, client.http

    def ask(self, inquiry):
        return self.http.post("/api/lab/jobs", json=inquiry)

    def start(self, inquiry):
        return self.ask(inquiry).raise_for_status().json()["id"]

    def refusal(self, inquiry):
        reply = self.ask(inquiry)
        assert reply.status_code == 400
        return reply.json()["message"]

    def do(self, job, deed):
        return self.http.post(f"/api/lab/jobs/{job}/{deed}").json()

    def look(self, job):
        return self.http.get(f"/api/lab/jobs/{job}").json()

    def download(self, job, kind):
        return self.http.get(f"/api/lab/jobs/{job}/downloads/{kind}")

    def states(self):
        return {job["id"]: job["state"] for job in self.http.get("/api/lab/jobs").json()}

    def finish(self, job):
        self.client.wait_until(lambda: self.states()[job] not in ("queued", "running"))
        view = self.look(job)
        assert view["job"]["state"] == "finished", view
        return view


@pytest.fixture
def open_lab(serve, monkeypatch):
    """With no workers, which are slow to start, and a priority that other tests cannot starve."""
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")

    def opened(**options):
        client = serve(**options)
        client.lobby.jobs.is_eager = True
        return Lab(client)

    return opened


@pytest.fixture
def lab(open_lab):
    return open_lab()


def test_a_run_is_downloaded_watched_kept_and_deleted(open_lab, tmp_path, monkeypatch):
    lab = open_lab()
    view = lab.finish(job := lab.start(SHORT))
    assert view["source"].startswith("2 games, seed 1, played by cadet.")
    assert lab.download(job, "json").json()["games"] == 2
    rows = list(csv.DictReader(io.StringIO(lab.download(job, "csv").content.decode("utf-8-sig"))))
    assert (rows[0]["measure"], rows[0]["seed"]) == ("wins", "1")
    page = lab.download(job, "html")
    assert page.headers["content-disposition"] == 'attachment; filename="guns-only.html"'
    replay = view["report"]["replays"][0]
    assert f"starhex run guns-only --seed {replay['seed']}" in page.text
    assert "Choose from: csv, html, json" in lab.download(job, "pdf").json()["message"]

    folder = tmp_path / "data" / "lab"
    whole = (folder / f"{job}.json").read_text()
    (folder / "run-cut.json").write_text(whole[:500])
    (folder / "run-new.json").write_text(json.dumps(json.loads(whole) | {"version": 2}))
    lab = open_lab()
    assert lab.states() == {job: "finished", "run-cut": "failed", "run-new": "failed"}
    assert lab.look(job) == view
    assert "run-cut.json: It is damaged" in lab.look("run-cut")["job"]["error"]
    assert "newer Starhex" in lab.look("run-new")["job"]["error"]
    assert "cannot be resumed" in lab.do("run-cut", "resume")["message"]

    outcome = lab.client.tab(lab.do(job, f"replays/{replay['id']}")["id"]).update["outcome"]
    assert f"in {outcome['turns']} turns" in replay["description"]

    monkeypatch.setattr(jobs, "MOST_KEPT", 3)
    assert "keeps at most 3 runs" in lab.refusal(SHORT)
    for each in lab.states():
        lab.http.delete(f"/api/lab/jobs/{each}").raise_for_status()
    assert (lab.states(), list(folder.glob("run-*"))) == ({}, [])
    assert lab.http.get(f"/api/lab/jobs/{job}").status_code == 404


@asynccontextmanager
async def idling_if_endless(order, **options):
    """Stands in for the process of an endless job, which would only burn time."""
    if order.inquiry.games != ENDLESS["games"]:
        async with processes.carrying_out(order, **options) as listen:
            yield listen
    else:
        (news := asyncio.Queue()).put_nowait(News(Progress("Endless")))
        yield news.get


def test_jobs_take_turns_but_a_bad_one_and_the_designers_question_do_not_wait(lab, monkeypatch):
    monkeypatch.setattr(jobs, "carrying_out", idling_if_endless)
    monkeypatch.setattr(jobs, "MOST_FAIR_KEPT", 1)
    first = lab.start(ENDLESS)
    assert "There is no pack 'nope'" in lab.refusal({"study": "audit", "pack": "nope"})
    second = lab.start(ENDLESS)
    assert lab.states() == {first: "running", second: "queued"}
    monkeypatch.setattr(jobs, "MOST_WAITING", 1)
    assert "can wait" in lab.refusal(SHORT)
    assert lab.do(second, "cancel")["state"] == "stopped"
    assert lab.do(second, "resume")["state"] == "queued"

    work = lab.http.get("/api/shipyard/silent-death/scenarios/guns-only?copy=true").json()["work"]
    overtaken = lab.start({"study": "fair", "work": work, "games": ENDLESS["games"]})
    assert lab.states()[overtaken] == "running"
    fair = lab.start({"study": "fair", "work": work, "games": 2})
    assert lab.finish(fair)["report"]["title"] == "Custom Guns only"

    assert lab.do(first, "cancel")["state"] == "stopped"
    assert lab.states() == {first: "stopped", second: "running", fair: "finished"}


def test_a_request_cannot_name_code_or_a_file(lab, tmp_path):
    path = tmp_path / "duel.toml"
    path.write_text('based_on = "guns-only"\nname = "Duel"\n')
    assert "There is no built-in bot" in lab.refusal(SHORT | {"bots": ["cadet", "json:loads"]})
    for study in ("sim", "sweep"):
        assert "There is no scenario" in lab.refusal({"study": study, "scenario": str(path)})
    knobs = lab.http.get("/api/lab/knobs", params={"scenario": str(path)})
    assert "There is no scenario" in knobs.json()["message"]
    assert "$.games" in lab.refusal(SHORT | {"games": 0})
    assert lab.states() == {}


def test_a_run_uses_the_users_packs_and_can_be_read_even_if_it_cannot_be_saved(open_lab, tmp_path):
    (pack := tmp_path / "mine" / "scenarios").mkdir(parents=True)
    (pack.parent / "pack.toml").write_text('id = "mine"\nname = "Mine"\ngame = "silent-death"\n')
    (pack / "duel.toml").write_text('based_on = "guns-only"\nname = "My duel"\n')
    lab = open_lab(packs=[pack.parent])
    (tmp_path / "data" / "lab").write_text("A file, where the folder should be.")
    lab.finish(job := lab.start(SHORT | {"scenario": "duel"}))
    lab.client.wait_until(lambda: "could not be saved" in lab.look(job)["job"]["error"])
    assert "mine" in lab.download(job, "json").json()["packs"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither nice nor sessions")
def test_a_job_has_the_lowest_priority_in_the_servers_session_and_its_death_is_told(monkeypatch):
    started = []

    async def spawn(*arguments, **options):
        started.append(await children.spawn(*arguments, **options))
        return started[0]

    async def watch():
        async with processes.carrying_out(Play(Sim(scenario=""), [], ""), is_eager=False) as listen:
            pid = started[0].pid
            standing = os.getpriority(os.PRIO_PROCESS, pid), os.getsid(pid), os.getpgid(pid)
            started[0].kill()
            assert standing == (19, os.getsid(0), pid)
            await listen()

    monkeypatch.setattr(processes, "spawn", spawn)
    with pytest.raises(StarhexError, match="ended unexpectedly"):
        asyncio.run(watch())


def test_a_killed_server_leaves_no_worker_and_its_run_can_be_resumed(
    open_lab, tmp_path, monkeypatch
):
    def journalled():
        with closing(sqlite3.connect(tmp_path / "data" / "lab" / "journal-1.sqlite")) as journal:
            return journal.execute("SELECT count(*) FROM games").fetchone()[0]

    monkeypatch.setenv("STARHEX_EAGER_LAB", "1")
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "2")
    with running(tmp_path / "data") as (client, process):
        job = Lab(client).start(ENDLESS)
        client.wait_until(journalled)
        process.kill()
        process.communicate(timeout=PATIENCE)  # every worker holds that pipe until it ends
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")
    lab, kept = open_lab(), journalled()
    assert lab.states() == {job: "stopped"}
    lab.do(job, "resume")
    lab.client.wait_until(lambda: lab.look(job)["job"]["progress"]["played"] >= kept)
    assert lab.states() == {job: "running"}
