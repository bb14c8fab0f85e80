"""`starhex run`"""

from pathlib import Path
from typing import Annotated

import typer

from starhex._cli.options import (
    Bots,
    Data,
    Effort,
    Json,
    Packs,
    Scenario,
    bots_in,
    open_library,
)
from starhex._cli.output import print_json, say
from starhex._cli.showing import outcome_of, verdict


def run(
    scenario: Scenario,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same battle.")] = None,
    bots: Bots = "cadet",
    effort: Effort = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Save the battle here.")
    ] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Let bots fight a scenario to its end."""
    import secrets

    from msgspec.structs import asdict

    from starhex import _saves
    from starhex._bots import play_out, players_for
    from starhex._core.dice import Dice
    from starhex._core.match import Match

    library = open_library(data, packs)
    game, kit = library.kit(library.scenario(scenario))
    if seed is None:
        seed = secrets.randbelow(10**9)  # chosen here, so that it can be printed and used again
    match = Match.begin(game, kit, Dice.seeded(seed), replay=save is not None)
    players = players_for(bots_in(bots), match.playable_sides)
    play_out(match, players, seed, effort)
    if save:
        _saves.save(save, match, players)
    if as_json:
        print_json({**asdict(outcome_of(match)), "seed": seed, "players": players})
    else:
        seats = "".join(f", {bot} playing {side}" for side, bot in players.items())
        say(f"{kit.scenario.name}, seed {seed}{seats}\n{verdict(match)}")
        if save:
            say(f"Saved to {save}")
