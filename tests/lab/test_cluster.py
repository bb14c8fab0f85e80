"""`--cluster`, on a real Dask scheduler and worker processes, all on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
from contextlib import closing, contextmanager
from itertools import count, islice
from pathlib import Path

import pytest
from distributed import Client
from msgspec import structs

import starhex
from starhex._cli import main
from starhex._content import library
from starhex._core.errors import BadFile, StarhexError
from starhex._lab import cluster
from starhex._lab.cluster import connected, connecting, dealing, playing, roll, rounds
from starhex._lab.matchup import Fixture, Matchup
from starhex._saves import PackedKit
from tests.content.samples import HOUSE, write

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
# Dask would otherwise watch itself a hundred times a second, and load pages that nobody opens.
FRUGAL = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
    "DASK_DISTRIBUTED__SCHEDULER__HTTP__ROUTES": "[]",
    "DASK_DISTRIBUTED__WORKER__HTTP__ROUTES": "[]",
    "OPENBLAS_NUM_THREADS": "1",
}
BOT = """\
from starhex import Bot

class Steady(Bot):
    def choose(self, view, decision):
        print("Thinking.")
        return decision.options[0]

class Faulty(Bot):
    def choose(self, view, decision):
        return 1 / 0
"""


def until(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    pytest.fail("It never came about.")


class Dask:
    """A scheduler that has no Starhex, and the workers that a test gives it."""

    def __init__(self, folder):
        self.folder, self.processes, file = folder, {}, folder / "scheduler.json"
        options = "--port", "0", "--scheduler-file", file
        self._start("scheduler", "scheduler", *options, path=[])
        until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        self.client = Client(self.address, set_as_default=False)

    def _start(self, name, kind, *options, path):
        """Without `site`, Python finds no Starhex but what `path` has."""
        path = os.pathsep.join(map(str, [*path, sysconfig.get_path("purelib")]))
        command = sys.executable, "-S", "-m", f"distributed.cli.dask_{kind}", *options, *LOOPBACK
        environment = os.environ | FRUGAL | {"PYTHONPATH": path}
        with (self.folder / f"{name}.log").open("w") as log:
            self.processes[name] = subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=log, stderr=log
            )

    def hire(self, name, threads=1, path=(Path(starhex.__file__).parent.parent,)):
        options = "--name", name, "--nthreads", str(threads), "--local-directory", self.folder
        self._start(name, "worker", self.address, "--no-nanny", *options, path=path)
        until(lambda: name in self.workers())

    def workers(self):
        found = self.client.scheduler_info()["workers"].values()
        return [each["name"] for each in found if each["status"] == "running"]

    def tasks(self, prefix="starhex"):
        keys = self.client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.tasks))
        return {key for key in keys if key.startswith(prefix)}

    def kill(self, name):
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def close(self):
        self.client.close()
        for name in list(self.processes):
            self.kill(name)


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with closing(Dask(tmp_path_factory.mktemp("dask"))) as started:
        started.hire("steady", threads=2)
        yield started


@pytest.fixture(scope="module")
def duel(tmp_path_factory):
    """Makes matchups of a short scenario. Each `variant` has a kit of its own."""
    packs = library([write(tmp_path_factory.mktemp("house"), HOUSE)])

    def matchup(bot="random", variant=0):
        scenario = structs.replace(packs.scenario("duel"), name=f"Duel {variant}", turns=2)
        return Matchup(PackedKit.of(*packs.kit(scenario)), {"blue": bot, "red": "cadet"}, variant)

    return matchup


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(roll, "ROLL_CALL", 0.05)


def fixtures(games, *matchups):
    return [Fixture(matchups[n % len(matchups)], n) for n in range(games)]


def untimed(results):
    return [structs.replace(result, seconds=0) for result in results]


def as_played_here(wanted):
    return untimed(map(Fixture.play, wanted))


def test_sim_gives_the_same_though_a_worker_is_killed(dask, tmp_path, monkeypatch, capfd):
    def sim(*options):
        line = "sim", "duel", "--games", "60", "--seed", "7", "--json", "--packs", str(house)
        with pytest.raises(SystemExit, match="0"):
            main([*line, "--data", str(tmp_path / "data"), *options])
        out, err = capfd.readouterr()
        return json.loads(out), err

    def with_a_death(wanted):
        for number, fixture in enumerate(wanted):
            if number == 20:
                dask.kill("doomed")
            yield fixture

    @contextmanager
    def ill_fated(address, *more):
        shutil.rmtree(house)  # so that no worker can read it
        with connected(address, *more) as hands:
            yield lambda wanted: hands(with_a_death(wanted))

    house = write(tmp_path / "house", HOUSE)
    here, _ = sim("--jobs", "1")
    dask.hire("doomed")
    monkeypatch.setattr(cluster, "connected", ill_fated)
    there, err = sim("--cluster", dask.address)
    timeless = [{k: v for k, v in each.items() if "second" not in k} for each in (here, there)]
    assert timeless[0] == timeless[1]
    assert there["games"] == 60
    threads, death = err.splitlines()
    assert "--nthreads 1" in threads
    assert death.startswith("Worker 'doomed' (tcp://127.0.0.1:")


def test_a_kit_is_sent_once_and_dropped_when_a_round_has_not_used_it(dask, duel):
    first, second, third = (duel(variant=n) for n in range(3))
    with connected(dask.address, [].append) as hands:
        kits = []
        for wanted in fixtures(12, first, second), fixtures(12, second, third):
            assert untimed(hands(wanted)) == as_played_here(wanted)
            kits.append(until(lambda: len(left := dask.tasks()) == 2 and left))
        assert len(kits[0] & kits[1]) == 1
        assert list(hands([])) == []
    until(lambda: not dask.tasks())


def test_fixtures_are_drawn_as_they_are_needed_and_dropped_on_closing(dask, duel):
    numbers, matchup = count(), duel()
    with connected(dask.address, [].append) as hands:
        with closing(hands(Fixture(matchup, n) for n in numbers)) as results:
            assert untimed(islice(results, 5)) == as_played_here(fixtures(5, matchup))
        assert next(numbers) < 4 * dealing.LARGEST_BATCH
        until(lambda: not dask.tasks("starhex-games"))


def test_ctrl_c_leaves_nothing_on_the_cluster(dask, duel):
    def interrupted():
        yield from fixtures(10, duel())
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), connected(dask.address, [].append) as hands:
        list(hands(interrupted()))
    until(lambda: not dask.tasks())


def test_a_batch_that_runs_long_is_cut_short_and_the_rest_played_later(duel, monkeypatch):
    monkeypatch.setattr(playing, "A_BATCH", -1)
    wanted = fixtures(3, matchup := duel())
    reply = playing._play({}, [(0, each) for each in wanted], [matchup.kit])
    assert untimed(reply.outcomes) == as_played_here(wanted[:1])


def test_workers_with_other_code_are_named_and_left_out(dask, duel, tmp_path):
    copy = shutil.copytree(Path(starhex.__file__).parent, tmp_path / "starhex")
    with (copy / "_core" / "dice.py").open("a") as rules:
        rules.write("LOADED = True\n")
    wanted, notices = fixtures(8, duel()), []
    with connected(dask.address, notices.append) as hands:
        assert untimed(hands(wanted)) == as_played_here(wanted)
        dask.hire("bare", path=[])
        dask.hire("forked", path=[tmp_path])
        time.sleep(roll.ROLL_CALL)
        assert untimed(hands(wanted)) == as_played_here(wanted)
    dask.kill("bare")
    dask.kill("forked")
    until(lambda: dask.workers() == ["steady"])
    bare, forked = sorted(notices[1:])
    assert "'bare'" in bare
    assert "No module named 'starhex'" in bare
    assert "'forked'" in forked
    assert "other rules code" in forked


@pytest.fixture
def bot(dask, tmp_path, monkeypatch, request):
    """The name of a module of bots that is here, and not yet on the workers."""
    module = f"bots_{abs(hash(request.node.name))}"
    (tmp_path / f"{module}.py").write_text(BOT)
    monkeypatch.syspath_prepend(tmp_path)
    return module


def test_a_users_bot_plays_only_where_it_is_the_same(dask, duel, bot, capfd):
    def played():
        with connected(dask.address, [].append) as hands:
            return untimed(hands(wanted))

    wanted = fixtures(2, duel(f"{bot}:Steady"))
    with pytest.raises(StarhexError, match=f"'steady' .* cannot load {bot}:Steady: There is no"):
        played()
    (dask.folder / f"{bot}.py").write_text(BOT)
    assert played() == as_played_here(wanted)
    assert capfd.readouterr().out == ""


def test_a_bot_of_another_version_is_refused_until_the_worker_restarts(dask, duel, bot):
    for text in BOT.replace("[0]", "[-1]"), BOT:
        (dask.folder / f"{bot}.py").write_text(text)
        with (
            pytest.raises(StarhexError, match=r"'steady' .* has another version of"),
            connected(dask.address, [].append) as hands,
        ):
            list(hands(fixtures(1, duel(f"{bot}:Steady"))))


def test_an_error_in_a_game_comes_in_its_turn(dask, duel, bot):
    (dask.folder / f"{bot}.py").write_text(BOT)
    with connected(dask.address, [].append) as hands:
        results = hands([*fixtures(3, duel()), *fixtures(3, duel(f"{bot}:Faulty"))])
        assert len(list(islice(results, 3))) == 3
        with pytest.raises(BadFile, match=r"(?s)line 10.*ZeroDivisionError.*--seed 0"):
            next(results)


def test_games_that_take_every_worker_with_them_are_given_up(duel):
    class Unanswered:
        def cancel(self):
            pass

    def lose():
        batch = Unanswered()
        batch.games = [games.unsent.popleft()]
        games.batches.append(batch)
        games.settle(batch, playing.Reply())

    games = rounds.Round(fixtures(1, duel()))
    games.draw(1, 1)
    for _ in range(3):
        lose()
    with pytest.raises(StarhexError, match="4 workers in turn were lost"):
        lose()


def test_a_worker_is_not_taken_for_a_scheduler(dask):
    (address,) = dask.client.scheduler_info()["workers"]
    with pytest.raises(StarhexError, match="that is a worker"), connected(address, print):
        pass


def test_a_run_goes_on_when_every_worker_has_gone_and_another_comes(dask, duel):
    def tell(notice):
        assert "slow to answer" not in notice
        if notice.startswith("Waiting for a worker"):
            dask.hire("steady")

    wanted = fixtures(4, duel())
    with connected(dask.address, tell) as hands:
        list(hands(wanted))
        dask.kill("steady")  # and with it the only copy of the kit
        assert untimed(hands(wanted)) == as_played_here(wanted)


def test_the_loss_of_every_worker_and_then_of_the_scheduler(dask, duel, monkeypatch, capfd):
    """It comes after all that need the cluster, since it leaves none."""
    wanted, notices = fixtures(2, duel()), []
    with connected(dask.address, notices.append) as hands:
        list(hands(wanted))
        dask.kill("steady")
        monkeypatch.setattr(roll, "TO_FIND_A_WORKER", 0)
        with pytest.raises(StarhexError, match="has had no worker for"):
            list(hands(wanted))
        assert notices[-1] == f"Waiting for a worker. Start one with: dask worker {dask.address}"
        dask.client.close()
        dask.kill("scheduler")
        time.sleep(roll.ROLL_CALL)
        with pytest.raises(StarhexError, match="has stopped answering"):
            list(hands(wanted))
    assert capfd.readouterr() == ("", "")


def test_an_address_with_no_scheduler(monkeypatch, capfd):
    monkeypatch.setattr(connecting, "TO_CONNECT", 0.2)
    with socket.socket() as deaf, socket.create_server(("127.0.0.1", 0)) as mute:
        deaf.bind(("127.0.0.1", 0))
        ports = deaf.getsockname()[1], mute.getsockname()[1], "port"
        for address in (f"127.0.0.1:{port}" for port in ports):
            with (
                pytest.raises(StarhexError, match="no Dask scheduler at"),
                connected(address, print),
            ):
                pass
    assert capfd.readouterr() == ("", "")


def test_without_dask_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(StarhexError, match=r'pip install "\.\[cluster\]"'), connected("", print):
        pass
