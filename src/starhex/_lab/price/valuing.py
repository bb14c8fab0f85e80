"""What a contest's handicaps come to, in points."""

from collections.abc import Iterator
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from starhex._lab.arenas import OURS
from starhex._lab.figures import NOISE, listed, points
from starhex._lab.intervals import Estimate
from starhex._lab.outfitting import Payment, Refit, Thing
from starhex._lab.price.contests import Contest
from starhex._lab.price.evens import Evens, mean_even
from starhex._lab.tally import HARDLY

_MANY_DRAWS = 0.25


class Lot(NamedTuple):
    """A thing that is being priced: a whole ship, or the difference between two builds."""

    thing: Thing
    contest: Contest
    cost: float | None  # as listed
    refit: Refit | None = None

    @property
    def name(self) -> str:
        return self.refit.name if self.refit else self.thing.entry.name

    @property
    def paid(self) -> Payment | None:
        return self.refit.paid if self.refit else None

    @property
    def charge(self) -> str:
        return str(self.refit.paid or self.refit.charge) if self.refit else ""

    @property
    def builds(self) -> list[int]:
        """With it, then without."""
        both = (self.refit.fitted, self.refit.without) if self.refit else ()
        return [self.contest.builds.index(build) for build in both] or [0]

    @property
    def is_yardstick(self) -> bool:
        """It takes the place of itself, and so changes nothing."""
        return self.refit is not None and self.refit.fitted == self.refit.without

    def worth(self, evens: dict[str, Evens]) -> Estimate:
        contest, refit = self.contest, self.refit
        even = mean_even(list(evens.values()), *self.builds)
        if refit is None:
            # She is worth so many of them. Her crew counts in a force, but not in her price.
            rival = exp(fmean(log(contest.rivals[name]) for name in evens))
            crew = contest.points[0] - (self.cost or 0)
            return Estimate(*(rival * exp(each) - crew for each in even))
        # Against the ship without it, whose own price may be wrong, and is taken as it stands.
        each_one = contest.points[self.builds[1]] / refit.number
        return Estimate(*(refit.yardstick + each_one * (exp(each) - 1) for each in even))


class Valuation:
    def __init__(self, lot: Lot, evens: dict[str, Evens]) -> None:
        self.lot, self._evens = lot, evens
        self.worth = lot.worth(evens)
        self.by_rival = {rival: lot.worth({rival: even}) for rival, even in evens.items()}
        self._tallies = [series.tally for series in lot.contest.series(lot.builds[0])]
        self.games = sum(tally.games for tally in self._tallies)

    @property
    def verdict(self) -> str:
        cost = self.lot.cost
        if self.lot.is_yardstick:
            return "the yardstick"
        if cost is None:
            return "not listed"
        if self.worth.covers(cost):
            return NOISE
        if self.lot.paid:  # then its points are only a rating, and not its price
            return "underrated" if self.worth.value > cost else "overrated"
        return "too cheap" if self.worth.value > cost else "too dear"

    @property
    def bargain(self) -> float | None:
        """Its worth for each XP, or whatever else it is bought with."""
        paid = self.lot.paid
        return self.worth.value / paid.amount if paid and paid.amount else None

    @property
    def uses(self) -> float | None:
        """By one ship in one game, where they can be counted."""
        watched = self.lot.refit.watched if self.lot.refit else ""
        counts = [uses[watched] for t in self._tallies if watched in (uses := t.uses(OURS))]
        ships = sum(tally.accounts[OURS].ships for tally in self._tallies)
        return sum(counts) / ships if counts else None

    def warnings(self) -> Iterator[str]:
        lot, contest = self.lot, self.lot.contest
        if (uses := self.uses) is not None and uses < HARDLY:
            yield (
                f"The bots hardly used {lot.name}: {uses:.2f} times a ship in a game. It may be"
                " worth more to a player."
            )
        if lot.refit and not lot.refit.yardstick and self.worth.high < 0:
            yield (
                f"The bots did worse with {lot.name} than without. Unless it is a true drawback,"
                " they use it badly, and a player would get more from it."
            )
        end = contest.ladder.end
        beyond = [r for r, e in self._evens.items() if max(abs(e.handicaps[lot.builds])) > end]
        if beyond:
            rivals = listed([contest.names[rival] for rival in beyond])
            yield (
                f"No handicap made an even match with {rivals}, so the figure for {lot.name} is"
                " only a guess."
            )
        if (draws := sum(tally.draws for tally in self._tallies)) > _MANY_DRAWS * self.games:
            yield f"{draws / self.games:.0%} of the games with {lot.name} were drawn."
        ranked = sorted(self.by_rival.items(), key=lambda item: item[1].value)
        (worst, least), (best, most) = ranked[0], ranked[-1]
        if lot.cost is not None and least.high < lot.cost < most.low:
            yield (
                f"{lot.name} depends on the enemy: it is worth {points(most.value)} against"
                f" {contest.names[best]}, and {points(least.value)} against {contest.names[worst]}."
            )
