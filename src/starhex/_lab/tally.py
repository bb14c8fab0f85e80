"""Running totals of a matchup's games. They take the same room however many are played."""

from collections import Counter
from collections.abc import Iterable

from starhex._core.accounts import Account, Fire
from starhex._lab.intervals import Estimate, rate
from starhex._lab.matchup import Matchup, Result

HARDLY = 0.5  # fewer uses than this, in a game, and results say little about a thing


class Tally:
    def __init__(self, matchup: Matchup, results: Iterable[Result] = ()) -> None:
        _, kit = matchup.kit.unpack()
        self.wins = {side.id: 0 for side in kit.scenario.sides}
        self.wins_by_bot = dict.fromkeys(matchup.players.values(), 0)
        self.accounts = {side: Account() for side in self.wins}  # summed over the games
        self.lengths: Counter[int] = Counter()  # games, by their turns
        self.games = self.decisions = 0
        self.seconds = 0.0  # of processor time
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        self.games += 1
        self.lengths[result.turns] += 1
        self.decisions += result.decisions
        self.seconds += result.seconds
        if result.winner:
            self.wins[result.winner] += 1
            if bot := result.players.get(result.winner):
                self.wins_by_bot[bot] += 1
        for side, account in result.accounts.items():
            _add(self.accounts[side], account)

    @property
    def draws(self) -> int:
        return self.games - sum(self.wins.values())

    @property
    def turns(self) -> float:
        """The mean length of a game."""
        return sum(turns * games for turns, games in self.lengths.items()) / (self.games or 1)

    def rate(self, side: str) -> Estimate:
        return rate(self.wins[side], self.games)

    def score(self, side: str) -> float:
        """Its wins, and half of the draws."""
        return self.wins[side] + self.draws / 2

    def uses(self, side: str) -> dict[str, int]:
        """Of each weapon and piece of equipment whose uses can be counted."""
        account = self.accounts[side]
        equipment = {name: uses for name, uses in account.equipment.items() if uses is not None}
        return {name: fire.shots for name, fire in account.weapons.items()} | equipment


def _add(total: Account, one: Account) -> None:
    total.ships += one.ships
    total.ships_lost += one.ships_lost
    total.points += one.points
    total.points_lost += one.points_lost
    for name, fire in one.weapons.items():
        so_far = total.weapons.setdefault(name, Fire())
        so_far.shots += fire.shots
        so_far.hits += fire.hits
        so_far.damage += fire.damage
    for name, uses in one.equipment.items():
        total.equipment[name] = None if uses is None else (total.equipment.get(name) or 0) + uses
