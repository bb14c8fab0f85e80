"""How well the bots play, and how long the ace keeps a player waiting.

python -m benchmarks.strength [SCENARIO ...] [--only cadet ace clock] [--games N]
"""

import asyncio
from time import perf_counter

from msgspec import structs

from benchmarks.targets import SCENARIOS, judge, matchup, parser, played, share
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._server.playing.bot_pool import LATE_SECONDS, BotPool
from starhex._server.playing.errands import Errand
from starhex._server.playing.shares import Share

DUELS = ["dogfight", "nebula-duel"]


def is_mirrored(scenario):
    """Whether bots play every side, with the same ships and crews."""
    _, kit = library().kit(library().scenario(scenario))
    first, *others = (
        [structs.replace(ship, name="", at=None, facing=None) for ship in side.ships]
        for side in kit.scenario.sides
    )
    return not kit.automatic and all(ships == first for ships in others)


def cadet(asked):
    for scenario in asked.scenarios or filter(is_mirrored, SCENARIOS):
        tally = played(matchup(scenario, ["cadet", "random"], asked.seed), asked.games, asked.jobs)
        wins, games = tally.wins_by_bot["cadet"], tally.games
        figure = f"{share(wins, games)} of {games} games"
        judge(f"cadet against random, {scenario}", figure, "95%", wins >= 0.95 * games)


def ace(asked):
    for scenario in asked.scenarios or DUELS:
        series = matchup(scenario, ["ace", "cadet"], asked.seed, asked.effort)
        tally = played(series, asked.games, asked.jobs)
        wins, decided = tally.wins_by_bot["ace"], tally.games - tally.draws
        effort, usual = series.ace_effort, structs.replace(series, effort=None).ace_effort
        judge(
            f"ace at effort {effort} (the table's is {usual}) against cadet, {scenario}",
            f"{share(wins, decided)} of {decided} decided games, and {tally.draws} drawn,"
            f" at {tally.seconds / tally.games:.1f} s a game",
            "70%",
            wins >= 0.7 * decided > 0 and effort <= usual,
        )


async def waits(bot_pool, scenario, asked):
    """The seconds that each of a game's decisions takes, through the server's own machinery."""
    match = Match.begin(*matchup(scenario).kit.unpack(), Dice.seeded(asked.seed), replay=False)
    seconds = []
    while match.open and len(seconds) < asked.decisions:
        began = perf_counter()
        errand = Errand.of(match, Share("ace", match.open[0]))
        advice = await bot_pool.think(errand)
        seconds.append(perf_counter() - began)
        match.answer(errand.question, advice.answer)
    return seconds


async def clock(asked):
    bot_pool, slowest = BotPool(), {}
    try:
        await bot_pool.workers[0].start()  # as it does when a battle with an ace is opened
        for scenario in asked.scenarios or SCENARIOS:
            seconds = await waits(bot_pool, scenario, asked)
            slowest[scenario] = max(seconds)
            print(
                f"{'':7}{scenario}: {len(seconds)} decisions, mean"
                f" {sum(seconds) / len(seconds):.2f} s, slowest {max(seconds):.2f} s,"
                f" {sum(each >= LATE_SECONDS for each in seconds)} left to the cadet",
                flush=True,
            )
    finally:
        await bot_pool.close()
    worst = max(slowest, key=slowest.get)
    figure = f"{slowest[worst]:.2f} s, in {worst}"
    judge("the ace's slowest decision at the table", figure, "1 s", slowest[worst] <= 1)


def main():
    parts = {"cadet": cadet, "ace": ace, "clock": lambda asked: asyncio.run(clock(asked))}
    options = parser(__doc__, list(parts))
    options.add_argument("scenarios", nargs="*", help="by default, those that each target names")
    options.add_argument("--games", type=int, default=400)
    options.add_argument("--effort", type=int, help="the ace's; by default, as at the table")
    options.add_argument("--decisions", type=int, default=200, help="the most timed, a scenario")
    options.add_argument("--jobs", type=int, help="by default, one a core")
    asked = options.parse_args()
    for part in asked.only:
        parts[part](asked)


if __name__ == "__main__":
    main()
