"""A ship's live record sheet."""

from collections.abc import Iterator
from math import ceil

from starhex._core.views import Meters, RecordSheet, Row, Stat, Table, Track
from starhex._games.silent_death.guns.targeting import LOCK_RANGE
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.designs import PILOT
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.guidance import guidance_of
from starhex._games.silent_death.ships.state import Handicap, Ship, crew_title
from starhex._games.silent_death.ships.tracks import MEANINGS

_FATES = {"destroyed": "Destroyed", "fled": "Left the map", "removed": "Taken out of play"}


def health(ship: Ship) -> int:
    """Per cent, by the fewest boxes that would finish it, against the same for a new ship."""
    if ship.status == "destroyed":
        return 0
    sheet = ship.sheet
    whole = (track.xs[sheet.xs_to_destroy - 1] for track in sheet.tracks)
    return min(ceil(100 * ship.boxes_to_destroy(n) / boxes) for n, boxes in enumerate(whole))


def statuses(ship: Ship) -> list[str]:
    return [status for each in ship.sheet.gear.units if (status := each.status(ship))]


def record_sheet(ship: Ship, from_memory: bool = False) -> RecordSheet:
    sheet = ship.sheet
    alerts = ["Hidden: this is her sheet as last seen"] if from_memory else _alerts(ship)
    stats = sheet.gear.fold(Equipment.stats, list(_stats(ship)), ship)
    tables = _weapons(ship), *_specials(ship), *_warheads(ship), *_equipment(ship), _crew(ship)
    return RecordSheet(
        piece=ship.id,
        side=ship.side,
        name=ship.name,
        subtitle=f"{sheet.name}, {sheet.tons}-ton {sheet.kind}, {ship.tpv} points",
        art=ship.design.key,
        health=health(ship),
        fate=_FATES.get(ship.status, ""),
        alerts=tuple(alerts) if ship.flying or from_memory else (),
        blocks=(Meters(tuple(stats)), *_tracks(ship), *tables),
    )


def _stats(ship: Ship) -> Iterator[Stat]:
    sheet = ship.sheet
    yield Stat("Drive", ship.drive, sheet.drive, "SD-7")
    yield Stat("DV", ship.dv, sheet.dv, "SD-16")
    if sheet.is_fighter:
        yield Stat("DR", ship.dr(0), sheet.tracks[0].dr[0], "SD-20")
    for name, rack in sheet.racks.items():
        rule = guidance_of(name, rack.warhead).rule
        yield Stat(rack.warhead.name, ship.torpedoes[name], rack.count, rule)
    if sheet.decoys:
        yield Stat("Decoys", ship.decoys, sheet.decoys, "SD-34")
    if attacks := sheet.point_defence.attacks:
        yield Stat(
            f"Point defence 1-{sheet.point_defence.kills_on}", ship.point_defence, attacks, "SD-36"
        )


def _tracks(ship: Ship) -> Iterator[Track]:
    sheet = ship.sheet
    xs = "Destroyed" if sheet.is_fighter else "Any two of these destroy it"
    for number, track in enumerate(sheet.tracks):
        label = "Damage track" if sheet.is_fighter else f"{track.name}, DR {ship.dr(number)}"
        legend = {box: xs if box == "X" else _meaning(box) for box in track.boxes if box}
        yield Track(label, track.boxes, ship.damage[number].crossed, legend)


def _meaning(box: str) -> str:
    return MEANINGS.get(box) or f"{'Drive' if box[0] == 'D' else 'DR'} {box[1:]} until crossed"


def _weapons(ship: Ship) -> Table:
    rows = []
    for number, mount in enumerate(ship.sheet.mounts):
        state, gunnery = ship.mounts[number], ship.crew[mount.crew].gunnery
        name = mount.name if state.ammunition is None else f"{mount.name} ({state.ammunition} left)"
        if gun := mount.gun:
            penalty = f" -{state.penalty}" if state.penalty else ""
            dice = f"{gun.dice_text} +D{skills.attack_die(gunnery)}{penalty}"
            cells = dice, gun.damage_text, "/".join(map(str, gun.range))
        else:
            cells = "D6 each", "High+1 each", str(LOCK_RANGE)
        rows.append(Row((name, mount.arcs_text, *cells), struck=not ship.can_use(number)))
    return Table(("Weapon", "Arcs", "Dice", "Damage", "Range"), tuple(rows))


def _specials(ship: Ship) -> Iterator[Table]:
    rules = {gun.name: "; ".join(gun.specials()) for _, gun in ship.sheet.guns}
    if rows := tuple(Row((name, rule)) for name, rule in rules.items() if rule):
        yield Table(("Gun", "Special"), rows)


def _warheads(ship: Ship) -> Iterator[Table]:
    """Only for those that are not the usual kind, whose names say little."""
    rows = []
    for name, rack in ship.sheet.racks.items():
        warhead, guidance = rack.warhead, guidance_of(name, rack.warhead)
        if guidance.needs or not warhead.variants:
            cells = warhead.name, warhead.damage_text, str(warhead.speed), guidance.needs or "Any"
            rows.append(Row(cells, not ship.torpedoes[name], guidance.rule))
    if rows:
        yield Table(("Warhead", "Damage", "MP", "Target"), tuple(rows))


def _equipment(ship: Ship) -> Iterator[Table]:
    fitted = ship.sheet.gear.units
    if rows := tuple(Row((each.name, each.status(ship)), rule=each.rule) for each in fitted):
        yield Table(("Equipment", "Now"), rows)


def _crew(ship: Ship) -> Table:
    rows = []
    for number, member in enumerate(ship.crew):
        piloting = str(member.piloting) if number == PILOT else ""
        cells = crew_title(ship, number).capitalize(), piloting, str(member.gunnery)
        rows.append(Row(cells, struck=member.dead))
    return Table(("Crew", "Piloting", "Gunnery"), tuple(rows))


def _alerts(ship: Ship) -> Iterator[str]:
    for number, member in enumerate(ship.crew):
        if not member.active:
            yield f"{crew_title(ship, number).capitalize()} {'dead' if member.dead else 'dazed'}"
    yield from _handicaps(ship.handicap, "this turn")
    yield from _handicaps(ship.next_handicap, "next turn")
    if ship.turn_penalty:
        yield f"Turns cost +{ship.turn_penalty}"
    if not ship.can_jam:
        yield "Cannot jam"
    if not ship.can_lock:
        yield "No targeting system"
    if not ship.turns_tight:
        yield "No tight turns"
    if ship.drive_drained:
        yield f"{ship.drive_drained} Drive drained"
    if ship.stopped:
        yield "At a full stop"
    if ship.doings.dodged:
        yield "Dodged: no cannon fire from the pilot"
    yield from map(str, ship.edicts)


def _handicaps(handicap: Handicap, when: str) -> Iterator[str]:
    if handicap.most_points is not None:
        yield f"Only {handicap.most_points} MP {when}"
    if handicap.controls_locked:
        yield f"Must fly straight {when}"
    if handicap.no_engines:
        yield f"No Drive {when}"
    if handicap.no_weapons:
        yield f"No weapons {when}"
