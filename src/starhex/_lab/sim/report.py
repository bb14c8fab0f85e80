"""A scenario's games, written up."""

from collections.abc import Iterator
from typing import Any

from starhex._core.accounts import Fire
from starhex._core.events import counted
from starhex._lab.figures import INTERVAL, listed, share, shares
from starhex._lab.intervals import Estimate, rate, wilson
from starhex._lab.matchup import Matchup, Result
from starhex._lab.reports import (
    Axis,
    Bars,
    Chart,
    Columns,
    Findings,
    Mark,
    Replay,
    Report,
    Row,
    Source,
    Spans,
    Table,
)
from starhex._lab.sim.examples import Examples
from starhex._lab.tally import HARDLY, Tally

NOBODY = "Nobody"


class SimReport:
    def __init__(
        self, matchup: Matchup, tally: Tally, examples: Examples, called: str | None
    ) -> None:
        self._called = called
        self._matchup, self._tally, self._examples = matchup, tally, examples
        self._game, kit = matchup.kit.unpack()
        self._title, self._games = kit.scenario.name, tally.games
        self._turn = self._game.turn_name.lower()
        self.sides = {side.id: side.name for side in kit.scenario.sides}
        self._bots = tally.wins_by_bot if len(matchup.seatings) > 1 else {}

    def findings(self, source: Source, warnings: list[str]) -> Findings:
        tables = [self._wins(), self._losses(), self._weapons(), self._equipment()]
        replays = [self._replay(name, *game) for name, game in self._examples.picks().items()]
        report = Report(
            self._title,
            source,
            self._answers(),
            [*warnings, *self._warnings()],
            [chart for chart in self._charts() if chart.marks],
            [table for table in tables if table.rows],
            replays,
        )
        return Findings(report, self._data(replays), list(self._rows()), self._matchup)

    def _answers(self) -> list[str]:
        tally = self._tally
        rates = ((name, tally.rate(side)) for side, name in self.sides.items())
        wins = [f"{name} {share(each.value)} ({shares(each)})" for name, each in rates]
        shortest, longest = min(tally.lengths), max(tally.lengths)
        return [
            f"Wins: {'; '.join(wins)}.",
            f"A game lasts {tally.turns:.1f} {self._turn}s on average ({shortest} to {longest}).",
            *(["The bots change sides, and play each seed from both."] if self._bots else []),
        ]

    def _warnings(self) -> Iterator[str]:
        tally = self._tally
        rivals = self._bots or {self.sides[side]: wins for side, wins in tally.wins.items()}
        if len(rivals) > 1:
            first, second = sorted(rivals, key=rivals.__getitem__, reverse=True)[:2]
            if rate(rivals[first], rivals[first] + rivals[second]).covers(0.5):
                yield f"The difference between {first} and {second} is within the noise."
        for side, name in self.sides.items():
            uses = sorted(tally.uses(side).items())
            if idle := [thing for thing, times in uses if times < HARDLY * self._games]:
                yield f"{name} hardly used {listed(idle)}, so these games say little of that."

    def _winners(self) -> Iterator[tuple[str, int]]:
        yield from ((name, self._tally.wins[side]) for side, name in self.sides.items())
        yield NOBODY, self._tally.draws
        yield from ((f"Bot {bot}", wins) for bot, wins in self._bots.items())

    def _fire(self) -> Iterator[tuple[str, str, Fire]]:
        for side, account in self._tally.accounts.items():
            for name, fire in sorted(account.weapons.items(), key=lambda w: (-w[1].damage, w[0])):
                yield side, name, fire

    def _uses(self) -> Iterator[tuple[str, str, float | None]]:
        for side, account in self._tally.accounts.items():
            for name, uses in sorted(account.equipment.items()):
                yield side, name, None if uses is None else uses / self._games

    def _wins(self) -> Table:
        rates = ((who, wins, rate(wins, self._games)) for who, wins in self._winners())
        rows = [(who, f"{wins:,}", share(each.value), shares(each)) for who, wins, each in rates]
        return Table("Wins", ("Won by", "Games", "Share", INTERVAL), [*rows])

    def _losses(self) -> Table:
        games = self._games
        rows = [
            (
                self.sides[side],
                f"{account.ships_lost / games:.1f} of {account.ships / games:.3g}",
                f"{account.points_lost / games:,.0f} of {account.points / games:,.0f}",
            )
            for side, account in self._tally.accounts.items()
        ]
        return Table("Losses in a game", ("Side", "Ships", "Points"), [*rows])

    def _weapons(self) -> Table:
        rows: list[tuple[str, ...]] = [
            (
                self.sides[side],
                name,
                *(f"{count / self._games:.1f}" for count in (fire.shots, fire.hits, fire.damage)),
                f"{fire.damage / fire.shots:.1f}" if fire.shots else "",
            )
            for side, name, fire in self._fire()
        ]
        headings = "Side", "Weapon", "Shots", "Hits", "Damage", "Damage a shot"
        note = f"Damage is in {self._game.damage_unit}."
        return Table("Weapons in a game", headings, rows, note, labels=2)

    def _equipment(self) -> Table:
        rows: list[tuple[str, ...]] = [
            (self.sides[side], name, "always on" if uses is None else f"{uses:.2f}")
            for side, name, uses in self._uses()
        ]
        return Table("Equipment in a game", ("Side", "Equipment", "Uses"), rows, labels=2)

    def _charts(self) -> list[Chart]:
        def won(who: str, each: Estimate) -> Mark:
            return Mark(who, *each, tip=f"{who}: {share(each.value)} ({shares(each)})")

        def did(side: str, name: str, damage: float) -> Mark:
            tip = f"{name} ({self.sides[side]}): {damage:.1f} {self._game.damage_unit} a game"
            return Mark(name, damage, group=self.sides[side], tip=tip)

        wins = [won(who, rate(n, self._games)) for who, n in self._winners() if n or who != NOBODY]
        damage = [did(side, name, fire.damage / self._games) for side, name, fire in self._fire()]
        turns = Axis(f"{self._game.turn_name}s")
        return [
            Spans("Who wins", Axis("Games won", is_share=True), wins),
            Columns("How long it takes, by winner", Axis("Games"), list(self._lengths()), turns),
            Bars("Damage by weapon", Axis(f"{self._game.damage_unit.capitalize()} a game"), damage),
        ]

    def _lengths(self) -> Iterator[Mark]:
        endings = self._examples.endings
        for side, name in (*self.sides.items(), (None, NOBODY)):
            for turns in sorted({each.turns for each in endings if each.winner == side}):
                games = sum(n for each, n in endings.items() if each[:2] == (side, turns))
                tip = f"{name} won {counted(games, 'game')} in {counted(turns, self._turn)}"
                yield Mark(str(turns), games, group=name, at=turns, tip=tip)

    def _replay(self, name: str, number: int, result: Result) -> Replay:
        winner = self.sides[result.winner] if result.winner else NOBODY
        losses = (
            f"{self.sides[s]} {a.ships_lost} of {a.ships}" for s, a in result.accounts.items()
        )
        description = (
            f"Won by {winner} in {counted(result.turns, self._turn)}."
            f" Ships lost: {', '.join(losses)}."
        )
        return Replay(name, description, number, result.seed, result.players)

    def _data(self, replays: list[Replay]) -> dict[str, Any]:
        tally, games = self._tally, self._games
        weapons: dict[str, dict[str, Any]] = {side: {} for side in self.sides}
        equipment: dict[str, dict[str, Any]] = {side: {} for side in self.sides}
        for side, name, fire in self._fire():
            weapons[side][name] = self._in_a_game(fire)
        for side, name, uses in self._uses():
            equipment[side][name] = uses
        return {
            "scenario": self._called,
            "draws": tally.draws,
            "wins": tally.wins,
            "wins_by_bot": tally.wins_by_bot,
            "interval": {side: wilson(wins, games) for side, wins in tally.wins.items()},
            "interval_by_bot": {bot: wilson(n, games) for bot, n in tally.wins_by_bot.items()},
            "turns": tally.turns,
            "lengths": {str(turns): tally.lengths[turns] for turns in sorted(tally.lengths)},
            "losses": {side: self._lost(side) for side in self.sides},
            "weapons": weapons,
            "equipment": equipment,
            "replays": {each.id: {"seed": each.seed, "players": each.players} for each in replays},
            "decisions": tally.decisions,
            "players": self._matchup.players,
        }

    def _in_a_game(self, fire: Fire) -> dict[str, float]:
        return {name: getattr(fire, name) / self._games for name in ("shots", "hits", "damage")}

    def _lost(self, side: str) -> dict[str, float]:
        account = self._tally.accounts[side]
        return {
            "ships": account.ships_lost / self._games,
            "points": account.points_lost / self._games,
        }

    def _rows(self) -> Iterator[Row]:
        def row(measure: str, side: str, item: str, *figures: float | None) -> Row:
            value, low, high = (*figures, None, None)[:3]
            where = {"measure": measure, "side": side, "item": item}
            return {**where, "value": value, "low": low, "high": high}

        tally = self._tally
        yield from (row("wins", side, "", *tally.rate(side)) for side in self.sides)
        yield from (row("wins", "", bot, *rate(n, self._games)) for bot, n in self._bots.items())
        yield row("draws", "", "", *rate(tally.draws, self._games))
        yield row("turns", "", "", tally.turns)
        for side in self.sides:
            yield from (row("losses", side, *each) for each in self._lost(side).items())
        for side, name, fire in self._fire():
            yield from (row(what, side, name, n) for what, n in self._in_a_game(fire).items())
        yield from (row("uses", *each) for each in self._uses())
