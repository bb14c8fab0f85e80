"""The record sheet of a Silent Death fighter, gunboat or warhound."""

from collections.abc import Callable, Iterator
from functools import partial

from reportlab.platypus import Flowable

from starhex._core import views
from starhex._core.hexes import Hex
from starhex._core.scenario import Entrant, Side
from starhex._core.state import Link
from starhex._core.wording import dice_text, sentence
from starhex._games.silent_death.display.record_sheet import record_sheet as live_sheet
from starhex._games.silent_death.setup.forces import commission
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import PILOT, seat_title
from starhex._games.silent_death.ships.sheets import Sheet, draw_up
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.tracks import DESTROYED
from starhex._printing.drawings import Arc, Blank, Track, printed_mark, tally
from starhex._printing.headings import Masthead, budgets, verdict
from starhex._printing.layout import Beside, Cell, Column, Section, Stack
from starhex._printing.lettering import SMALL, abridged, glossary, style, text
from starhex._printing.pages import Leaf
from starhex._printing.silent_death.arms import stores, weapons
from starhex._printing.subjects import Subject

_LARGE_BOX, _SMALL_BOX = 24, 12.5
_LONG_TRACK = 100


def record_sheet(subject: Subject) -> Leaf:
    sheet = draw_up(subject.design, subject.catalogue)
    ship = commission("", sheet.name, Side("", "", "west", []), Entrant(""), Link("", sheet))
    live = live_sheet(ship)
    origin = ", as printed" * (subject.design.bpv is not None)
    subtitle = f"{sheet.tons}-ton {sheet.kind}, crew of {sheet.crew}{origin}"
    ratings = list(_ratings(ship))
    body = [
        Masthead(subject, "record sheet", subtitle, sheet.art, ratings, ("Name", "Player")),
        *_damage(ship, [block for block in live.blocks if isinstance(block, views.Track)]),
        *weapons(sheet, next(block for block in live.blocks if isinstance(block, views.Table))),
        *stores(ship, subject),
        _crew_and_criticals(sheet),
        *verdict(subject),
    ]
    return Leaf(body, [budgets(subject.survey.budgets)])


def _ratings(ship: Ship) -> Iterator[tuple[str, str]]:
    sheet = ship.sheet
    yield "Drive", str(sheet.drive)
    yield "DV", str(sheet.dv)
    by_track = [str(ship.dr(number)) for number in range(len(sheet.tracks))]
    yield "DR", "/".join(by_track) if len(set(by_track)) > 1 else by_track[0]
    if sheet.damage_control:
        yield "Damage control", f"1-{sheet.damage_control}"
    yield "Points (BPV)", str(sheet.bpv)
    yield "With crew (TPV)", ""
    yield "DV now", ""
    if not sheet.is_fighter:
        yield "Drive now", ""


def _damage(ship: Ship, tracks: list[views.Track]) -> list[Flowable]:
    sheet = ship.sheet
    if sheet.is_fighter:
        size = _LARGE_BOX if len(tracks[0].marks) <= _LONG_TRACK else _SMALL_BOX
        rows: list[list[Cell]] = [[Track(tracks[0].marks, size, DESTROYED)]]
        title, rule, columns = "Damage track", "SD-23", [Column(share=1)]
    else:
        rows = [
            [
                Stack(text("", lead=track.name), text(f"{len(track.boxes)} boxes", style(6))),
                Arc(partial(_faces, ship, number)),
                Track(track.boxes, _SMALL_BOX, DESTROYED),
            ]
            for number, track in enumerate(sheet.tracks)
        ]
        title, rule = "Damage tracks", "SD-39"
        columns = [Column(width=33), Column(width=20), Column(share=1)]
    return [Section(title, rule, columns, rows, ruled=False, padding=3), _legend(sheet, tracks)]


def _faces(ship: Ship, track: int, at: Hex) -> bool:
    return track in ship.tracks_facing(at)


def _legend(sheet: Sheet, tracks: list[views.Track]) -> Flowable:
    """Of each run of ratings, the first stands for the rest."""
    meanings: dict[str, tuple[str, str]] = {}
    for mark, meaning in (pair for track in tracks for pair in track.legend.items()):
        meanings.setdefault(mark[0], (printed_mark(mark), meaning))
    kinds = sorted(
        meanings, key=lambda kind: (len(meanings[kind][0]) < 2, kind.lower(), kind < "a")
    )
    keys = [meanings[kind] for kind in kinds]
    if sheet.box_absorbs > 1:
        keys.append(("Each box", f"takes {sheet.box_absorbs} points of damage, after DR"))
    return glossary(keys)


def _crew_and_criticals(sheet: Sheet) -> Beside:
    left, right = [_crew(sheet)], list[Flowable]([_criticals(sheet)])
    shorter = left if sheet.crew < len(sheet.criticals.results) else right
    shorter.append(_skill_dice(sheet))
    return Beside(left, right)


def _crew(sheet: Sheet) -> Flowable:
    rows: list[list[Cell]] = []
    for member in range(sheet.crew):
        title, piloting = sentence(seat_title(member, sheet.crew)), member == PILOT
        rows.append([title, Blank() if piloting else "", Blank(), Blank(), tally(1), tally(1)])
    numbers = (Column(heading, 32) for heading in ("Piloting", "Gunnery", "Attack die"))
    columns = [Column(share=1), *numbers, Column("Dazed"), Column("Dead")]
    usual = ", ".join(f"{skill.title()} {level}" for skill, level in sheet.skills.items())
    note = [text(f"The usual crew has {usual}.", SMALL)] if usual else []
    return Stack(Section("Crew", "SD-1", columns, rows, padding=1.2), *note, gap=2)


def _criticals(sheet: Sheet) -> Section:
    chart = sheet.criticals
    results = sorted(chart.results, key=lambda result: result.rolls)
    rows = [(", ".join(map(str, each.rolls)), sentence(abridged(each.text))) for each in results]
    columns = Column(dice_text(chart.dice), 26), Column("Result", share=1)
    return Section("Critical hits", chart.rule[:20], columns, rows, padding=1)


def _skill_dice(sheet: Sheet) -> Section:
    levels = range(skills.LOWEST, skills.HIGHEST + 1)
    dice: dict[str, Callable[[int], int]] = {"Attack die": skills.attack_die}
    if sheet.is_fighter:
        dice["Tight turn"] = skills.tight_turn_die
    rows = [[label, *(f"D{die(level)}" for level in levels)] for label, die in dice.items()]
    columns = [Column("Skill", share=1), *(Column(str(level)) for level in levels)]
    return Section("Skill dice", "SD-2", columns, rows)
