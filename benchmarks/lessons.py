"""What a learner meets in each guided battle: python -m benchmarks.lessons [--games N]"""

from collections import Counter
from statistics import median, quantiles

from benchmarks.targets import judge, parser, share
from tests.coaching.learners import LESSONS, sit

MOST_ANSWERS, MOST_WORDS = 25, 500  # about five minutes
MANNERS = ("follows", "fumbles", "random")


def spread(counts):
    return f"{median(counts):g} ({quantiles(counts, n=10)[-1]:.0f})"


def main():
    options = parser(__doc__)
    options.add_argument("lessons", nargs="*", default=LESSONS)
    options.add_argument("--games", type=int, default=200)
    options.add_argument("--manners", nargs="+", choices=MANNERS, default=MANNERS)
    asked = options.parse_args()
    seeds = range(asked.seed, asked.seed + asked.games)
    for lesson in asked.lessons:
        for manner in asked.manners:
            sittings = [sit(lesson, seed, manner) for seed in seeds]
            missed = Counter(topic for each in sittings for topic in each.missed)
            whole = sum(not each.missed for each in sittings)
            answers, words = [each.answers for each in sittings], [each.words for each in sittings]
            print(
                f"{lesson}, {manner}: every topic {share(whole, len(seeds))};"
                f" missed {dict(missed)};"
                f" ends {dict(Counter(each.end for each in sittings))}; median (9th decile)"
                f" answers {spread(answers)}, words {spread(words)}"
            )
            if manner == "follows":
                judge("every topic", share(whole, len(seeds)), "95%", whole >= 0.95 * len(seeds))
                judge("answers", median(answers), MOST_ANSWERS, median(answers) <= MOST_ANSWERS)
                judge("words", median(words), MOST_WORDS, median(words) <= MOST_WORDS)


if __name__ == "__main__":
    main()
