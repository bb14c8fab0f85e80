"""What a Silent Death ship carries: her weapons, torpedoes and equipment."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable

from starhex._core import views
from starhex._core.events import counted
from starhex._core.wording import sentence
from starhex._games.silent_death.guns.attack import plain_attack
from starhex._games.silent_death.guns.targeting import in_arc
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import seat_title
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.ships.guidance import guidance_of
from starhex._games.silent_death.ships.sheets import Sheet
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import BANDS
from starhex._printing.drawings import CENTRE, Arc, tally
from starhex._printing.layout import Cell, Column, Section, Stack
from starhex._printing.lettering import SMALL, abridged, signed, spans, text
from starhex._printing.subjects import Subject

_HITTING = "A gun adds its firer's attack die to hit. SD-16, SD-18"


def weapons(sheet: Sheet, live: views.Table) -> list[Flowable]:
    rows: list[list[Cell]] = []
    for mount, row in zip(sheet.mounts, live.rows, strict=True):
        if gun := mount.gun:
            bands = spans(map(gun.band, range(1, gun.range[-1] + 1)), len(BANDS))
            numbers, notes = [gun.dice_text, gun.damage_text, *bands], list(gun.specials())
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


def stores(ship: Ship, subject: Subject) -> list[Flowable]:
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
