"""Many battles at once on a real server, each answering once a second, beside a lab job.

Every side is a guest on a socket of her own, and gives the cadet's answers, which are worked out
beforehand. Battles begin at random points, and one that ends is replaced. An answer is timed from
when it was due until its update arrives, so a server that falls behind gets no rest.

python -m benchmarks.crowd [--battles 100] [--seconds 60] [--scenarios ID ... | all]
"""

import asyncio
from contextlib import AsyncExitStack
from itertools import cycle
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec import Struct, json
from websockets.asyncio.client import connect

from benchmarks.lab_page import busy
from benchmarks.targets import SCENARIOS, judge, parser
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._saves import dumps
from starhex._server.playing.errands import CADET, Errand
from starhex._server.playing.shares import Share
from tests.server.process import running

USUAL = ["dogfight", "doomsday", "nebula-duel"]
SCRIPTS = 24
MOST_MS = 100


class Script:
    """One battle's answers, and its save before each."""

    def __init__(self, scenario, seed):
        scenario = library().scenario(scenario)
        match = Match.begin(*library().kit(scenario), Dice.seeded(seed))
        players = dict.fromkeys(match.playable_sides, "person")
        self.request = json.encode({"scenario": scenario, "players": players, "seed": seed})
        self.sides, self.saves, self.answers = match.playable_sides, [], []
        while match.open:
            waiting = match.open[0]
            answer = Errand.of(match, Share(CADET, waiting)).run().answer
            self.saves.append(dumps(match))
            self.answers.append((waiting.question.side, waiting.id, answer))
            match.answer(waiting.id, answer)


class Asked(Struct):
    id: str


class Heard(Struct):
    type: str
    message: str = ""
    decisions: list[Asked] = []


class Guest:
    def __init__(self, socket):
        self._socket = socket
        self._open = set()

    async def answer(self, question, answer):
        await self.until(lambda: question in self._open)
        command = {"type": "answer", "question": question, "answer": answer}
        await self._socket.send(json.encode(command), text=True)
        await self.until(lambda: question not in self._open)

    async def until(self, done):
        while not done():
            await self.hear()

    async def hear(self):
        heard = json.decode(await self._socket.recv(decode=False), type=Heard)
        assert heard.type != "refusal", heard.message
        if heard.type == "update":
            self._open = {each.id for each in heard.decisions}


async def seated(stack, client, script, start):
    def invite():
        if start:
            reply = client.http.post("/api/import", content=script.saves[start])
        else:
            reply = client.http.post("/api/battles", content=script.request)
        url = f"api/battles/{reply.raise_for_status().json()['id']}"
        guests = ({"name": side, "role": "player", "side": side} for side in script.sides)
        return url, [client.http.post(f"/{url}/links", json=each).json()["key"] for each in guests]

    url, keys = await asyncio.to_thread(invite)
    address, guests = f"{client.url.replace('http', 'ws')}{url}/socket", {}
    for side, key in zip(script.sides, keys, strict=True):
        options = {"proxy": None, "max_size": None, "max_queue": None}
        socket = connect(address, subprotocols=["starhex", f"key.{key}"], **options)
        guests[side] = Guest(await stack.enter_async_context(socket))
        await guests[side].hear()
    return guests


async def play(client, script, lot, seconds, ready):
    """Gives the time of each answer."""
    times, start, due = [], lot.randrange(len(script.answers)), None
    while len(times) < seconds:
        async with AsyncExitStack() as stack:
            guests = await seated(stack, client, script, start)
            if due is None:
                await ready.wait()
            due = perf_counter() + lot.random()
            for side, question, answer in script.answers[start:][: seconds - len(times)]:
                await asyncio.sleep(due - perf_counter())
                await guests[side].answer(question, answer)
                times.append(perf_counter() - due)
                due += 1
        start = 0
    return times


async def crowd(client, scripts, battles, asked):
    lot, ready = Random(asked.seed), asyncio.Barrier(battles)
    tables = (
        play(client, script, Random(lot.random()), asked.seconds, ready)
        for script, _ in zip(cycle(scripts), range(battles))
    )
    return [1000 * each for times in await asyncio.gather(*tables) for each in times]


if __name__ == "__main__":
    options = parser(__doc__)
    options.add_argument("--battles", type=int, default=100)
    options.add_argument("--seconds", type=int, default=60)
    options.add_argument("--scenarios", nargs="+", default=USUAL, choices=[*SCENARIOS, "all"])
    asked = options.parse_args()
    names = SCENARIOS if "all" in asked.scenarios else asked.scenarios
    seeds = range(asked.seed, asked.seed + max(1, SCRIPTS // len(names)))
    scripts = [Script(name, seed) for seed in seeds for name in names]
    with TemporaryDirectory() as data, running(data) as (client, server):
        with busy(client, is_busy=True):
            times = asyncio.run(crowd(client, scripts, asked.battles, asked))
        server.terminate()
        server.wait()
    *_, p95, _, _, _, p99 = quantiles(times, n=100)
    judge(
        f"{len(times)} answers in {asked.battles} battles",
        f"95% within {p95:.0f} ms (median {median(times):.0f}, 99% within {p99:.0f})",
        f"{MOST_MS} ms",
        p95 < MOST_MS,
    )
