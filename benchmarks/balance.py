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
    tallies = {}
    for scenario in asked.scenarios:
        series = matchup(scenario, asked.bots.split(","), asked.seed)
        tallies[scenario] = tally = played(series, asked.games, asked.jobs)
        print(f"| {' | '.join(row(scenario, tally))} |", flush=True)
    print()
    for scenario, tally in tallies.items():
        games, draws, (wins, *_) = tally.games, tally.draws, tally.wins.values()
        is_even = 0.4 <= wins / games <= 0.6
        judge(f"the first side in {scenario}", share(wins, games), "40 to 60%", is_even)
        judge(f"draws in {scenario}", share(draws, games), "under 10%", draws < 0.1 * games)


if __name__ == "__main__":
    main()
