"""`starhex sim`, `price`, `sweep` and `audit`"""

from pathlib import Path
from typing import Annotated, Any

import typer

from starhex._cli.options import Bots, Data, Effort, Json, Packs, Scenario, bots_in
from starhex._cli.studying import Conduct


def _games(words: str) -> Any:
    return typer.Option("--games", metavar="N", min=1, max=10**9, help=words)


def _precision(words: str) -> Any:
    advice = "Then --games is the most to play."
    return typer.Option("--precision", metavar="P", min=0.01, max=10_000, help=f"{words} {advice}")


def _file(flag: str, words: str) -> Any:
    return typer.Option(flag, metavar="FILE", dir_okay=False, readable=False, help=words)


Seed = Annotated[
    int | None, typer.Option(metavar="S", help="The same seed gives the same results.")
]
Bot = Annotated[
    str,
    typer.Option(
        "--bots", metavar="BOT", help="Who plays both sides: cadet, ace, or module:Class."
    ),
]
Within = Annotated[
    float | None, _precision("Play until each win rate is known to within P points either way.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="RULE", help="Switch on an optional rule. May be repeated."),
]
Ships = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=6, help="How many make the smaller side.")
]
Jobs = Annotated[
    int | None,
    typer.Option(metavar="J", min=1, max=256, help="Processes to use. By default, one a core."),
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play the games on this Dask scheduler.")
]
Afresh = Annotated[
    bool, typer.Option("--afresh", help="Start again, if this command was stopped before.")
]
Html = Annotated[Path | None, _file("--html", "Write a report with charts, as one file.")]
Csv = Annotated[Path | None, _file("--csv", "Write the figures for a spreadsheet.")]


def sim(
    scenario: Scenario,
    games: Annotated[int | None, _games("How many to play, in all. By default, 200.")] = None,
    precision: Within = None,
    replays: Annotated[
        Path | None,
        typer.Option(metavar="DIR", file_okay=False, help="Save a typical and an extreme game."),
    ] = None,
    seed: Seed = None,
    bots: Bots = "cadet",
    effort: Effort = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    afresh: Afresh = False,
    html: Html = None,
    csv: Csv = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Let bots fight a scenario many times, and count who wins.

    Different bots play each seed twice, with sides swapped.
    """
    from starhex._lab.inquiries import Sim

    terms = _terms(bots, effort, seed, games)
    conduct = Conduct(jobs, cluster, afresh, html, csv, data, packs, as_json, replays)
    conduct.answer(Sim, scenario=scenario, precision=precision, **terms)


def price(
    things: Annotated[
        list[str],
        typer.Argument(
            help="Ships, weapons, equipment, perks or attributes, by id or name. gun/all is every"
            " gun of --pack. A colon adds a choice: coprocessor:torpedoes, mine:6, dv:2.",
        ),
    ],
    on: Annotated[
        str,
        typer.Option(metavar="SHIP", help="The ship that carries them. By default, one is chosen."),
    ] = "",
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B", help="The rivals. By default, four of about her points."),
    ] = None,
    pack: Annotated[str, typer.Option(metavar="P", help="Look for the names here first.")] = "",
    rules: Rules = None,
    ships: Ships = None,
    games: Annotated[
        int | None, _games("For each thing, and as many without it. By default, 800.")
    ] = None,
    precision: Annotated[
        float | None, _precision("Play until each price is known to within P points either way.")
    ] = None,
    seed: Seed = None,
    bots: Bot = "cadet",
    effort: Effort = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    afresh: Afresh = False,
    html: Html = None,
    csv: Csv = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Find what something is worth in its game's points, beside its listed cost."""
    from starhex._lab.inquiries import Price

    terms = _terms(bots, effort, seed, games) | {"rules": _names(rules), "ships": ships}
    where = {"pack": pack, "on": on, "against": _names(against)}
    conduct = Conduct(jobs, cluster, afresh, html, csv, data, packs, as_json)
    conduct.answer(Price, things=things, precision=precision, **terms, **where)


def sweep(
    scenario: Scenario,
    vary: Annotated[
        list[str] | None,
        typer.Argument(
            help="One or two of ENTRY.KEY=VALUES, such as turbos.numbers.to_hit=-5..0,"
            " blatgun.damage=Low,High or scenario.turns=6..18:4.",
        ),
    ] = None,
    forces: Annotated[
        list[str] | None,
        typer.Option(
            "--force",
            metavar="SHIPS",
            help='A force for the side to try, such as "2 salamander + seraph@9", where 9 is a'
            " crew's skill. Repeat it for each.",
        ),
    ] = None,
    points: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=100_000,
            help="The most that a force may cost. A ship with no number then fills it up.",
        ),
    ] = None,
    side: Annotated[
        str, typer.Option(metavar="ID", help="Whose wins to count. By default, the first.")
    ] = "",
    games: Annotated[int | None, _games("For each variant. By default, 200.")] = None,
    precision: Within = None,
    seed: Seed = None,
    bots: Bots = "cadet",
    effort: Effort = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    afresh: Afresh = False,
    html: Html = None,
    csv: Csv = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Vary a pack's numbers, or a side's force, and compare the wins on the same seeds."""
    from starhex._lab.inquiries import Sweep

    terms = _terms(bots, effort, seed, games) | {"side": side, "points": points}
    dials = {"vary": vary or [], "forces": forces or []}
    conduct = Conduct(jobs, cluster, afresh, html, csv, data, packs, as_json)
    conduct.answer(Sweep, scenario=scenario, precision=precision, **terms, **dials)


def audit(
    pack: Annotated[str, typer.Argument(help="A pack's id or name.")],
    only: Annotated[
        list[str] | None, typer.Option(metavar="A,B", help="These ships, in place of all its own.")
    ] = None,
    rules: Rules = None,
    ships: Ships = None,
    games: Annotated[int | None, _games("For each pair of ships. By default, 40.")] = None,
    seed: Seed = None,
    bots: Bot = "cadet",
    effort: Effort = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    afresh: Afresh = False,
    html: Html = None,
    csv: Csv = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Match a pack's ships at equal points, and weigh its weapons against their costs."""
    from starhex._lab.inquiries import Audit

    terms = _terms(bots, effort, seed, games) | {"rules": _names(rules), "ships": ships}
    conduct = Conduct(jobs, cluster, afresh, html, csv, data, packs, as_json)
    conduct.answer(Audit, pack=pack, only=_names(only), **terms)


def _terms(bots: str, effort: int | None, seed: int | None, games: int | None) -> dict[str, Any]:
    return {"bots": bots_in(bots), "effort": effort, "seed": seed, "games": games}


def _names(lists: list[str] | None) -> tuple[str, ...]:
    names = (name.strip() for each in lists or () for name in each.split(","))
    return tuple(filter(None, names))
