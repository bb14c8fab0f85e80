"""An audit, written up."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from starhex._core.catalogue import Entry
from starhex._core.events import counted
from starhex._lab.arenas import OURS, THEIRS
from starhex._lab.arms import Arm, Rack
from starhex._lab.figures import INTERVAL, NOISE, listed, share, shares
from starhex._lab.intervals import Estimate, rate
from starhex._lab.ladders import Rung
from starhex._lab.reports import (
    Axis,
    Chart,
    Findings,
    Heat,
    Mark,
    Report,
    Row,
    Scatter,
    Source,
    Table,
)
from starhex._lab.series import Series
from starhex._lab.tally import HARDLY


class Meeting(NamedTuple):
    ours: Entry[Any]
    theirs: Entry[Any]
    ships: Rung
    points: tuple[int, int]
    series: Series


class _Cell(NamedTuple):
    """A meeting, from one side."""

    ship: Entry[Any]
    rival: Entry[Any]
    ships: tuple[int, ...]
    points: tuple[int, ...]
    score: float
    games: int

    @property
    def rate(self) -> Estimate:
        return rate(self.score, self.games)


class AuditReport:
    def __init__(
        self,
        title: str,
        ships: list[Entry[Any]],
        points: dict[str, int],
        meetings: list[Meeting],
        racks: list[Rack],
    ) -> None:
        self._title, self._ships, self._points, self._racks = title, ships, points, racks
        self._meetings = meetings
        self._cells = {(cell.ship.id, cell.rival.id): cell for cell in self._both_sides()}
        names = [ship.name for ship in ships]
        self._names = {s.id: s.name if names.count(s.name) == 1 else s.id for s in ships}
        self._overall: dict[str, Estimate] = {}
        for ship in ships:
            if own := [cell for cell in self._cells.values() if cell.ship is ship]:
                self._overall[ship.id] = rate(sum(c.score for c in own), sum(c.games for c in own))

    def _both_sides(self) -> Iterator[_Cell]:
        for ours, theirs, ships, points, series in self._meetings:
            if games := (tally := series.tally).games:
                yield _Cell(ours, theirs, ships, points, tally.score(OURS), games)
                yield _Cell(theirs, ours, ships[::-1], points[::-1], tally.score(THEIRS), games)

    def findings(self, source: Source) -> Findings:
        charts: list[Chart] = [self._heat()] if self._cells else []
        tables = [self._standings(), self._round_robin()] if self._cells else []
        charts += [_scatter(rack) for rack in self._racks if len(rack.arms) > 1]
        tables += map(_table, self._racks)
        answers = list(self._answers()) or ["No games have been played."]
        report = Report(self._title, source, answers, list(self._warnings()), charts, tables)
        return Findings(report, self._data(), list(self._rows()))

    def _verdict(self, ship: str) -> str:
        overall = self._overall[ship]
        if overall.covers(0.5):
            return NOISE
        return "strong" if overall.value > 0.5 else "weak"

    def _ranked(self, verdict: str | None = None) -> list[str]:
        ranked = sorted(self._overall, key=lambda ship: -self._overall[ship].value)
        return [ship for ship in ranked if verdict in (None, self._verdict(ship))]

    def _answers(self) -> Iterator[str]:
        judged = {"Strong": self._ranked("strong"), "Weak": self._ranked("weak")[::-1]}
        for verdict, ships in judged.items():
            if named := [
                f"{self._names[ship]} ({self._overall[ship].value:.0%})" for ship in ships
            ]:
                yield f"{verdict} for their points: {listed(named)}."
        if self._overall and not any(judged.values()):
            yield "No ship is clearly strong or weak for her points."
        if beaten := [arm.name for rack in self._racks for arm in rack.arms if arm.beaten_by]:
            yield f"Beaten in every respect by another weapon: {listed(beaten)}."
        elif self._racks:
            yield "No weapon is beaten by another in every respect."

    def _warnings(self) -> Iterator[str]:
        if unsure := [self._names[ship] for ship in self._ranked(NOISE)]:
            yield f"The difference from even is within the noise for {listed(unsure)}."
        if unmet := len(self._ships) * (len(self._ships) - 1) // 2 - len(self._meetings):
            yield f"{counted(unmet, 'pair')} did not meet, being too far apart in points."
        uses: dict[str, list[int]] = {}
        for tally in (meeting.series.tally for meeting in self._meetings):
            for name, times in (each for side in tally.wins for each in tally.uses(side).items()):
                used, games = uses.get(name, (0, 0))
                uses[name] = [used + times, games + tally.games]
        if idle := sorted(name for name, (used, games) in uses.items() if used < HARDLY * games):
            yield f"The bots hardly used {listed(idle)}, so ships that pay for that look weak."

    def _heat(self) -> Heat:
        def mark(cell: _Cell) -> Mark:
            ship, rival = self._names[cell.ship.id], self._names[cell.rival.id]
            forces = [
                f"{count} \N{MULTIPLICATION SIGN} {name} ({points:,} points)"
                for count, name, points in zip(cell.ships, (ship, rival), cell.points, strict=True)
            ]
            tip = f"{' against '.join(forces)}: {share(cell.rate.value)} ({shares(cell.rate)})"
            return Mark(rival, *cell.rate, group=ship, tip=tip)

        names, axis = list(self._names.values()), Axis("Score", is_share=True)
        marks = list(map(mark, self._cells.values()))
        return Heat("Round robin at equal points", axis, marks, names, names, "Ship", "Against")

    def _standings(self) -> Table:
        rows: list[tuple[str, ...]] = [
            (
                self._names[ship],
                self._verdict(ship),
                f"{self._points[ship]:,}",
                share(self._overall[ship].value),
                shares(self._overall[ship]),
            )
            for ship in self._ranked()
        ]
        note = "A score is the games won, and half of those drawn."
        return Table(
            "Ships", ("Ship", "Verdict", "Points", "Score", INTERVAL), rows, note, labels=2
        )

    def _round_robin(self) -> Table:
        def cell(ship: str, rival: str) -> str:
            found = self._cells.get((ship, rival))
            return f"{100 * found.rate.value:.0f}" if found else ""

        rows = [
            (f"{number}. {name}", *(cell(ship, rival) for rival in self._names))
            for number, (ship, name) in enumerate(self._names.items(), 1)
        ]
        reach = max(cell.rate.reach for cell in self._cells.values())
        note = f"Each row's score in per cent, which is within {100 * reach:.0f} points either way."
        numbers = map(str, range(1, len(rows) + 1))
        return Table("Round robin", ("Ship", *numbers), rows, note)

    def _data(self) -> dict[str, Any]:
        ships = [
            {
                "id": ship,
                "points": self._points[ship],
                "score": self._overall[ship].value,
                "interval": self._overall[ship][1:],
                "verdict": self._verdict(ship),
            }
            for ship in self._ranked()
        ]
        meetings = [
            {
                "ship": cell.ship.id,
                "against": cell.rival.id,
                "ships": cell.ships,
                "points": cell.points,
                "games": cell.games,
                "score": cell.rate.value,
                "interval": cell.rate[1:],
            }
            for cell in self._cells.values()
        ]
        weapons = [
            {
                "id": arm.id,
                "name": arm.name,
                "group": rack.name,
                "cost": arm.cost,
                "damage": arm.damage,
                "beaten_by": arm.beaten_by,
            }
            for rack in self._racks
            for arm in rack.arms
        ]
        return {"ships": ships, "meetings": meetings, "weapons": weapons}

    def _rows(self) -> Iterator[Row]:
        def row(measure: str, name: str, against: str, cost: int, *figures: float | None) -> Row:
            keys = "measure", "id", "against", "cost", "value", "low", "high"
            return dict(zip(keys, (measure, name, against, cost, *figures), strict=True))

        for ship in self._ranked():
            yield row("score", ship, "", self._points[ship], *self._overall[ship])
        for (ship, rival), cell in self._cells.items():
            yield row("meeting", ship, rival, self._points[ship], *cell.rate)
        for arm in (arm for rack in self._racks for arm in rack.arms):
            yield row("damage", arm.id, "; ".join(arm.beaten_by), arm.cost, arm.damage, None, None)


def _scatter(rack: Rack) -> Scatter:
    def mark(arm: Arm) -> Mark:
        tip = f"{arm.name}: {arm.damage:.2f} for {counted(arm.cost, 'point')}."
        tip += f" Beaten by {listed(arm.beaten_by)}." if arm.beaten_by else ""
        return Mark(arm.name, arm.damage, at=arm.cost, flagged=bool(arm.beaten_by), tip=tip)

    marks = list(map(mark, rack.arms))
    title, flag = f"{rack.name}: damage against cost", "Beaten in every respect"
    return Scatter(title, Axis(rack.unit), marks, Axis("Cost"), flag)


def _table(rack: Rack) -> Table:
    rows: list[tuple[str, ...]] = [
        (
            arm.name,
            listed(arm.beaten_by) if arm.beaten_by else "",
            arm.notes,
            f"{arm.cost:,}",
            "" if arm.reach is None else str(arm.reach),
            f"{arm.damage:.2f}",
            f"{arm.damage / arm.cost:.2f}" if arm.cost else "",
        )
        for arm in sorted(rack.arms, key=lambda arm: (arm.cost, -arm.damage))
    ]
    headings = "Weapon", "Beaten by", "Notes", "Cost", "Reach", rack.unit, "For a point"
    return Table(rack.name, headings, rows, rack.method, labels=3)
