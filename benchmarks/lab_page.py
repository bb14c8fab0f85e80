"""The lab through a real server: how soon "Is it fair?" answers, and whether a job slows a battle.

Run it on an idle machine, since jobs give way to all else.

python -m benchmarks.lab_page [--only fair battle] [--rounds 3] [--answers 300]
"""

from contextlib import contextmanager, nullcontext
from itertools import count
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from benchmarks.targets import judge, parser
from tests.server.process import running

DESIGNS = (
    "silent-death/ships/salamander",
    "silent-death/ships/betafortress-beta",
    "silent-death/weapons/splattergun",
    "silent-death/scenarios/dogfight",
    "silent-death/decks/doomsday",
    "silhouette/ships/picket",
    "silhouette/characters/kestrel",
    "silhouette/weapons/autocannon",
    "silhouette/scenarios/nebula-duel",
)
FIRST_ANSWER_SECONDS = 10
MOST_SLOWED = 1.25
THINKING_SECONDS = 0.02  # between answers, in which a job gets the processor back


@contextmanager
def job(client, inquiry):
    """Runs for as long as the block does, which begins at its first answer."""
    started = client.http.post("/api/lab/jobs", json=inquiry).raise_for_status().json()
    address = f"/api/lab/jobs/{started['id']}"
    while not (view := client.http.get(address).json())["report"]:
        assert view["job"]["state"] == "running", view["job"]["error"]
        sleep(0.1)
    yield
    client.http.delete(address).raise_for_status()


def busy(client, is_busy):
    endless = {"study": "sim", "scenario": "dogfight", "games": 10**9}
    return job(client, endless) if is_busy else nullcontext()


def first_answer(client, design, seed):
    work = client.http.get(f"/api/shipyard/{design}?copy=true").raise_for_status().json()["work"]
    began = perf_counter()
    with job(client, {"study": "fair", "work": work, "seed": seed}):
        return perf_counter() - began


def fair(client, asked):
    seeds = count(asked.seed)  # never the same twice, or its games would come from the journal
    for is_busy in (False, True):
        with busy(client, is_busy):
            for design in DESIGNS:
                seconds = [first_answer(client, design, next(seeds)) for _ in range(asked.rounds)]
                judge(
                    f"{design}, {'beside another job' if is_busy else 'alone'}",
                    f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s",
                    f"{FIRST_ANSWER_SECONDS} s",
                    max(seconds) <= FIRST_ANSWER_SECONDS,
                )


def answer_times(client, seed):
    """From each answer to its update, in one battle against the cadet after another."""
    for number in count():
        tab = client.tab(client.start("dogfight", ["person", "cadet"], seed + number))
        while not tab.wait_for_bots().update["outcome"]:
            sleep(THINKING_SECONDS)
            began = perf_counter()
            tab.answer()
            yield perf_counter() - began


def battle(client, asked):
    """The same answers with a job and without, by turns, so that any noise falls on both."""
    seconds = {False: [], True: []}
    for number in range(2 * asked.rounds):
        is_busy = number % 4 in (1, 2)
        with busy(client, is_busy):
            times = answer_times(client, asked.seed)
            seconds[is_busy] += [next(times) for _ in range(asked.answers)]
    for name, index in (("median", 9), ("95th percentile", 18)):
        quiet, loaded = (quantiles(seconds[is_busy], n=20)[index] for is_busy in (False, True))
        judge(
            f"an answer's {name}, with a job and without",
            f"{1000 * loaded:.1f} ms and {1000 * quiet:.1f} ms, a ratio of {loaded / quiet:.2f}",
            MOST_SLOWED,
            loaded / quiet <= MOST_SLOWED,
        )


if __name__ == "__main__":
    parts = {"fair": fair, "battle": battle}
    options = parser(__doc__, list(parts))
    options.add_argument("--rounds", type=int, default=3)
    options.add_argument("--answers", type=int, default=300, help="in each round of a battle")
    asked = options.parse_args()
    with TemporaryDirectory() as data, running(data) as (client, server):
        for part in asked.only:
            parts[part](client, asked)
        server.terminate()
        server.wait()
