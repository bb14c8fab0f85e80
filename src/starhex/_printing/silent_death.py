"""The record sheet of a Silent Death fighter, gunboat or warhound."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from reportlab.platypus import Flowable

from starhex._core import views
from starhex._core.events import counted
from starhex._core.hexes import Hex
from starhex._core.scenario import Entrant, Side
from starhex._core.state import Link
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.display.record_sheet import record_sheet as live_sheet
from starhex._games.silent_death.guns.attack import plain_attack
from starhex._games.silent_death.guns.targeting import in_arc
from starhex._games.silent_death.setup.forces import commission
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import PILOT, seat_title
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.ships.guidance import guidance_of
from starhex._games.silent_death.ships.sheets import Sheet, draw_up
from starhex._games.silent_death.ships.tracks import DESTROYED
from starhex._games.silent_death.ships.weapons import BANDS, Gun
from starhex._printing.drawings import CENTRE, Arc, Blank, Track, printed_mark, tally
from starhex._printing.headings import Masthead, budgets, verdict
from starhex._printing.layout import Beside, Cell, Column, Section, Stack
from starhex._printing.lettering import (
    SMALL,
    abridged,
    glossary,
    sentence,
    signed,
    spans,
    style,
    text,
)
from starhex._printing.pages import Leaf
from starhex._printing.subjects import Subject

_LARGE_BOX, _SMALL_BOX = 24, 12.5
_LONG_TRACK = 100
_HITTING = "A gun adds its firer's attack die to hit. SD-16, SD-18"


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
        *_weapons(sheet, next(block for block in live.blocks if isinstance(block, views.Table))),
        *_stores(ship, subject),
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


def _weapons(sheet: Sheet, live: views.Table) -> list[Flowable]:
    rows: list[list[Cell]] = []
    for mount, row in zip(sheet.mounts, live.rows, strict=True):
        if gun := mount.gun:
            bands = spans(map(gun.band, range(1, gun.range[-1] + 1)), len(BANDS))
            numbers, notes = [gun.dice_text, gun.damage_text, *bands], list(_specials(gun))
        else:
            shown = dict(zip(live.headings, row.cells, strict=True))
            numbers = [shown["Dice"], shown["Damage"], *[""] * len(BANDS)]
            notes = [f"locks on within {shown['Range']} hexes"]
        if mount.ammunition is not None:
            notes.insert(0, counted(mount.ammunition, "shot" if gun else "missile"))
        name = [text("", lead=mount.name), *[text(", ".join(notes), SMALL)] * bool(notes)]
        rows.append(
            [
                Stack(*name),
                sentence(seat_title(mount.crew, sheet.crew)),
                Arc(partial(in_arc, CENTRE, mount)),
                text(mount.arcs_text, SMALL),
                *numbers,
                "" if mount.ammunition is None else tally(mount.ammunition, 8),
                tally(1),
            ]
        )
    columns = [
        Column("Weapon", share=1),
        Column("Fired by"),
        Column("Arcs", 20),
        Column("", 40, share=0.01),
        Column("To hit"),
        Column("Damage"),
        *(Column(heading, 28) for heading in _band_headings(sheet)),
        Column("Ammunition", 90) if any(m.ammunition for m in sheet.mounts) else Column(),
        Column("Lost"),
    ]
    return [Section("Weapons", _HITTING, columns, rows)] if rows else []


def _band_headings(sheet: Sheet) -> Iterator[str]:
    for band, name in enumerate(BANDS):
        attacks = (plain_attack(gun, skills.AVERAGE, band, 0) for _, gun in sheet.guns)
        yield next((f"{name.title()}\n{signed(a.modifier - a.gun.to_hit)}" for a in attacks), "")


def _specials(gun: Gun) -> Iterator[str]:
    if gun.target_speed:
        yield f"target's Drive {gun.target_speed} at most"
    if gun.burst > 1:
        yield f"up to {gun.burst} a turn"
    if gun.disrupts:
        yield "disrupts: ignores DR"
    if gun.burns_out:
        yield "burns out on a triple"
    if gun.doubles:
        yield "matching dice double the damage"
    if gun.effect:
        yield f"in place of damage: {gun.effect.replace('-', ' ')}"


def _stores(ship: Ship, subject: Subject) -> list[Flowable]:
    sheet = ship.sheet
    rows: list[list[Cell]] = []
    for name, rack in sheet.racks.items():
        warhead, guidance = rack.warhead, guidance_of(name, rack.warhead)
        facts = [warhead.damage_text, f"{warhead.speed} MP", f"DV {warhead.defence}"]
        facts += [f"target: {guidance.needs}"] * bool(guidance.needs)
        facts += [f"{warhead.per_turn} a turn"] * bool(warhead.per_turn)
        rows.append(_store(warhead.name, ", ".join(facts), guidance.rule, rack.count))
    if sheet.decoys:
        rows.append(_store("Decoys", "", "SD-34", sheet.decoys))
    if attacks := sheet.point_defence.attacks:
        about = f"{counted(attacks, 'attack')} a turn, killing on 1-{sheet.point_defence.kills_on}"
        rows.append(_store("Point defence", about, "SD-36", attacks))
    devices = {entry.id: entry.value for entry in subject.catalogue.all(Device)}
    for piece in sheet.gear.units:
        rows.append(_store(piece.name, _about(devices[piece.id]), piece.rule))
        for stat in piece.stats([], ship):
            rows[-1][2:] = str(stat.full), tally(stat.full)
    columns = Column(share=1), Column(), Column(width=22), Column(width=150, share=0.01)
    return [Section("Torpedoes and equipment", "", columns, rows)] if rows else []


def _about(device: Device) -> str:
    """With its numbers, unless some are not simple and it has a description to go by."""
    is_simple = all(isinstance(number, int) for number in device.numbers.values())
    numbers = ", ".join(
        f"{key.replace('_', ' ')} {'/'.join(map(str, n)) if isinstance(n, list) else n}"
        for key, n in device.numbers.items()
        if is_simple or not device.description
    )
    return abridged(device.description) + (f" ({abridged(numbers)})" if numbers else "")


def _store(name: str, about: str, rule: str, count: int = 0) -> list[Cell]:
    left: list[Cell] = [str(count), tally(count)] if count else ["", ""]
    return [text(about, lead=name), rule, *left]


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
    dice = "+".join(f"{f'{n}' * (n > 1)}D{sides}" for sides, n in Counter(chart.dice).items())
    columns = Column(dice, 26), Column("Result", share=1)
    return Section("Critical hits", chart.rule, columns, rows, padding=1)


def _skill_dice(sheet: Sheet) -> Section:
    levels = range(skills.LOWEST, skills.HIGHEST + 1)
    dice: dict[str, Callable[[int], int]] = {"Attack die": skills.attack_die}
    if sheet.is_fighter:
        dice["Tight turn"] = skills.tight_turn_die
    rows = [[label, *(f"D{die(level)}" for level in levels)] for label, die in dice.items()]
    columns = [Column("Skill", share=1), *(Column(str(level)) for level in levels)]
    return Section("Skill dice", "SD-2", columns, rows)
