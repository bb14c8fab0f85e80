"""`starhex sim`"""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from time import perf_counter
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.options import (
    Bots,
    Data,
    Effort,
    Json,
    Packs,
    Scenario,
    open_library,
    players_for,
)
from starhex._cli.output import INTERRUPTED, complain, print_json, print_table, say

if TYPE_CHECKING:
    from starhex._lab import Matchup, Tally


def sim(
    scenario: Scenario,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**9, help="How many to play, in all.")
    ] = 200,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same results.")
    ] = None,
    bots: Bots = "cadet",
    effort: Effort = None,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="J", min=1, max=256, help="Processes to use. By default, one a core."),
    ] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Let bots fight a scenario many times, and count who wins.

    Different bots play each seed twice, with sides swapped.
    """
    import secrets

    from starhex._bots import seat
    from starhex._lab import Matchup, Tally, results
    from starhex._saves import PackedKit

    library = open_library(data, packs)
    game, kit = library.kit(library.scenario(scenario))
    players = players_for(bots, [s.id for s in kit.scenario.sides if s.id not in kit.automatic])
    if seed is None:
        seed = secrets.randbelow(10**6)
    seat(players, seed)  # a misnamed bot is refused before any worker starts
    matchup = Matchup(PackedKit.of(game, kit), players, seed, effort)
    tally, began = Tally(matchup), perf_counter()
    with (
        suppress(KeyboardInterrupt),
        _progress(games) as advance,
        closing(results(matchup, games, jobs)) as played,
    ):
        for result in played:
            tally.add(result)
            advance()
    if tally.games:
        (_print_for_scripts if as_json else _print)(matchup, tally, perf_counter() - began)
    if tally.games < games:
        complain(f"Stopped after {tally.games:,} of {games:,} games.")
        raise typer.Exit(INTERRUPTED)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal, which is gone when the games are."""
    from rich import progress
    from rich.console import Console

    console = Console(file=sys.stderr)
    columns = progress.BarColumn(), progress.MofNCompleteColumn(), "games, time left"
    with progress.Progress(
        *columns,
        progress.TimeRemainingColumn(),
        console=console,
        disable=not console.is_terminal,
        transient=True,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda: bar.advance(task)


def _print_for_scripts(matchup: "Matchup", tally: "Tally", seconds: float) -> None:
    from starhex._lab import wilson

    games = tally.games
    print_json(
        {
            "games": games,
            "draws": tally.draws,
            "wins": tally.wins,
            "wins_by_bot": tally.wins_by_bot,
            "interval": {side: wilson(wins, games) for side, wins in tally.wins.items()},
            "interval_by_bot": {bot: wilson(n, games) for bot, n in tally.wins_by_bot.items()},
            "turns": tally.turns,
            "decisions": tally.decisions,
            "seed": matchup.seed,
            "players": matchup.players,
            "effort": matchup.ace_effort,
            "seconds": round(seconds, 3),
        }
    )


def _print(matchup: "Matchup", tally: "Tally", seconds: float) -> None:
    from starhex._core.events import counted
    from starhex._lab import wilson

    def row(who: str, wins: int) -> list[str]:
        low, high = wilson(wins, games)
        return [who, f"{wins:,}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}"]

    (game, kit), games, effort = matchup.kit.unpack(), tally.games, matchup.ace_effort
    swapped = len(matchup.seatings) > 1
    bots = " against ".join(matchup.players.values()) + (", changing sides" if swapped else "")
    say(f"{kit.scenario.name}: {counted(games, 'game')}, seed {matchup.seed}, {bots}")
    if effort:
        say(f"The ace spends {counted(effort, 'simulation')} on a decision.")
    rows = [row(kit.scenario.side(side).name, wins) for side, wins in tally.wins.items()]
    rows += [row("Nobody", tally.draws)]
    rows += [row(f"Bot {bot}", wins) for bot, wins in tally.wins_by_bot.items() if swapped]
    say()
    print_table(["Won by", "Games", "Share", "95% interval"], rows)
    say(
        f"\nA game lasts {tally.turns:.1f} {game.turn_name.lower()}s on average."
        f" They took {seconds:.1f} seconds, at {games / seconds:,.2f} a second."
    )
