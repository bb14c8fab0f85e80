"""Who wins each scenario between cadets: python -m benchmarks.balance [SCENARIO ...] [--games N]"""

from statistics import median

from benchmarks.targets import SCENARIOS, judge, matchup, parser, played, share

HEADINGS = (
    "Scenario",
    "Games",
    "One side wins",
    "The other wins",
    "Draws",
    "Median turns",
    "Games a second",
    "Decisions a second",
)


def row(scenario, tally):
    games, ((first, wins), *others) = tally.games, tally.wins.items()
    return (
        f"`{scenario}`",
        f"{games:,}",
        f"{first} {share(wins, games)}",
        ", ".join(f"{side} {wins / games:.1%}" for side, wins in others),
        f"{tally.draws / games:.1%}",
        f"{median(tally.lengths.elements()):g}",
        f"{games / tally.seconds:.1f}",  # of processor time, so for one core
        f"{tally.decisions / tally.seconds:,.0f}",
    )


def main():
    options = parser(__doc__)
    options.add_argument("scenarios", nargs="*", default=SCENARIOS)
    options.add_argument("--games", type=int, default=1000)
    options.add_argument("--bots", default="cadet")
    options.add_argument("--jobs", type=int, help="by default, one a core")
    asked = options.parse_args()
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    draws = {}
    for scenario in asked.scenarios:
        series = matchup(scenario, asked.bots.split(","), asked.seed)
        tally = played(series, asked.games, asked.jobs)
        draws[scenario] = tally.draws
        print(f"| {' | '.join(row(scenario, tally))} |", flush=True)
    print()
    for scenario, count in draws.items():
        figure = f"{share(count, asked.games)} of {asked.games} games"
        judge(f"draws in {scenario}", figure, "under 10%", count < 0.1 * asked.games)


if __name__ == "__main__":
    main()
