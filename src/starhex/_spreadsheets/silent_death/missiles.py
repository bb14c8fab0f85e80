"""Silent Death's torpedoes, which Wing Commander calls missiles."""

import re

from starhex._core.catalogue import Catalogue
from starhex._core.errors import no_such
from starhex._core.shapes import Table
from starhex._games.silent_death.ships.guidance import guidance_types
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._spreadsheets import columns
from starhex._spreadsheets.columns import Cell, Column, Illegible, flag, number, plain, whole
from starhex._spreadsheets.kinds import Kind, Row
from starhex._spreadsheets.meanings import Meaning, Phrase, merged, recognised, together
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.silent_death.effects import effects_in, read_effects, write_effects

_WORDING = {
    "dumbfire": r"dumb[ -]?fire|unguided|straight line|\bdf\b",
    "heat-seeking": r"heat[ -]?seek|infra-?red|\bhs\b",
    "leech": r"\bleech",
    "friend-or-foe": r"friend[ -]or[ -]foe|\bi?ff\b|\bfof\b",
    "image-recognition": r"image[ -]?rec|\bimrec",
    "capital-ship": r"cap(?:ital)?[ -]?ship|only\b[^.]*\bwarhound|warhounds? only",
    "mine": r"\bmines?\b",
}
_NUMBERS = {"radius": "radius {}", "per_turn": "{} a turn"}


def _guided(tag: str) -> Meaning:
    needs = guidance_types()[tag].needs
    return Meaning(tag, f"{tag}{f' ({needs.lower()})' * bool(needs)}", {"guidance": tag})


def _guidance_in(text: str) -> Meaning | None:
    phrases = (Phrase(tag, "", pattern, lambda _: {}) for tag, pattern in _WORDING.items())
    return next((_guided(meaning.id) for meaning in recognised(text, phrases)), None)


def _guidance(cell: Cell) -> Table:
    if (tag := cell.plain.replace(" ", "-")) in guidance_types():
        return {"guidance": tag}
    if meaning := _guidance_in(cell.text):
        return meaning.table
    raise Illegible(no_such("guidance", cell.text, guidance_types()))


def _damage(cell: Cell) -> Table:
    if found := re.fullmatch(r"(\d{0,3})d(\d{1,3})", cell.plain.replace(" ", "")):
        return {"dice": int(found[1] or 1), "sides": int(found[2])}
    if re.fullmatch(r"spec\.?|special|0", cell.plain):
        return {"dice": 0}
    raise cell.is_not("dice such as 3D12, or “special”")


def _slots(cell: Cell) -> Table:
    if not re.fullmatch(r"\d{1,3}([ /,]+\d{1,3})+( by rack)?", cell.plain):
        return {"slots": whole(cell)}
    return {"slots": [int(slots) for slots in re.findall(r"\d+", cell.plain)]}


def _write_slots(warhead: Warhead, _: Catalogue) -> str | int:
    slots = warhead.slots
    return slots if isinstance(slots, int) else "/".join(map(str, slots))


class Missiles(Kind):
    game = "silent-death"
    id, shelf, one, many = "missiles", "torpedoes", "missile", "missiles"
    usual = 4
    told = ("guidance", "effects", "does")
    columns = (
        columns.name("missile, missiles, torpedo, torpedoes, warhead, weapon, ordnance"),
        number("Drive", "speed", "speed, move, movement, mp", "mp|hexes", assumed="12"),
        Column(
            "Damage",
            ("dice", "sides"),
            _damage,
            lambda warhead, _: warhead.damage_text if warhead.dice else "special",
            "dmg, dam, damage dice",
            required=True,
        ),
        columns.cost(),
        Column("Slots", ("slots",), _slots, _write_slots, "slot, space", unit="by rack"),
        number("Turn cost", "turn_cost", "turn, mp to turn"),
        number("DV", "defence", "defence, defense, defensive value"),
        Column("Guidance", ("guidance",), _guidance, lambda w, _: w.guidance, "seeker, lock on"),
        number("Radius", "radius"),
        number("Per turn", "per_turn"),
        Column("Effects", ("effects",), read_effects, write_effects, "effect"),
        Column(
            "In short",
            ("does",),
            lambda cell: {"does": cell.text},
            lambda warhead, _: "" if warhead.does == "special" else warhead.does,
        ),
        flag("Variants", "variants"),
    )

    def meanings(self, note: str) -> tuple[Meaning | None, list[Meaning]]:
        effects, others = effects_in(note)
        found = [meaning for meaning in (_guidance_in(note), effects) if meaning]
        return together(found), [*map(_guided, guidance_types()), *others]

    def entries(self, rows: list[Row], catalogue: Catalogue, report: Report) -> list[Row]:
        warheads = [entry.value for entry in catalogue.all(Warhead)]
        choices = [_guided_like(tag, warheads) for tag in guidance_types()]
        for row in rows:
            if tag := row.table.get("guidance"):
                guidance = _guided_like(tag, warheads)
            else:
                guess = _guided_like(_likeliest_guidance(row), warheads)
                guidance = report.ask(row.where, f"The guidance of {row.name}", guess, choices)
            row.table |= {k: v for k, v in guidance.table.items() if k not in row.places}
            row.table["guidance"], row.assumed = guidance.id, row.assumed | {"radius", "per_turn"}
            if not (row.table["dice"] or "effects" in row.table):
                _ask_effects(row, warheads, report)
        return rows


def _likeliest_guidance(row: Row) -> str:
    """By its name, or by a paragraph that begins with its name."""
    name = plain(row.name)
    about = (text for text in row.prose if text.startswith(name))
    return next((found.id for found in map(_guidance_in, [name, *about]) if found), "homing")


def _guided_like(tag: str, warheads: list[Warhead]) -> Meaning:
    """A mine needs a radius. The first missile that has this guidance supplies such numbers."""
    meaning, like = _guided(tag), next((w for w in warheads if w.guidance == tag), None)
    numbers = {"radius": like.radius, "per_turn": like.per_turn} if like else {}
    numbers = {key: number for key, number in numbers.items() if number}
    words = "".join(f", {_NUMBERS[key].format(number)}" for key, number in numbers.items())
    return Meaning(tag, meaning.label + words, numbers)


def _ask_effects(row: Row, warheads: list[Warhead], report: Report) -> None:
    """Special damage may be that of a missile which the packs have already."""
    known = {
        each.guidance: Meaning(
            f"as {each.name}",
            f"{each.does.lower()}, as the {each.name} does",
            read_effects(Cell(write_effects(each, None), Catalogue())) | {"does": each.does},
        )
        for each in reversed(warheads)
        if each.effects
    }
    guess = known.get(row.table["guidance"]) if row.table["guidance"] != "homing" else None
    others = [*known.values(), *effects_in("")[1]]
    meaning = report.ask(row.places["dice"], "Special damage", guess, others)
    row.table = merged(row.table, meaning.table)
