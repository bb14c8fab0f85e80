"""The effects of criticals and warheads: as a chart words them, and as a cell lists them."""

import re
from typing import Any

from starhex._core.shapes import Table
from starhex._games.silent_death.harm.effects import EFFECTS
from starhex._spreadsheets.columns import Cell
from starhex._spreadsheets.meanings import NOTHING, Meaning, Phrase, offered, recognised, together

_GAP = r"[^.;]{0,30}?"
_N = r"(\d\d?)"
_DV = r"(?:dv|defen[cs]\w*(?: value)?)"
_TO_HIT = r"(?:to[ -]hit|gunnery|attacks?|aim)"
_WRECKED = r"(?:destroyed|wrecked|lost|knocked out|fails?|disabled|blown off|offline|dies?)"
_DEAD = r"(?:killed|dead|dies|slain)"
_FOR_A_TURN = r"(?=[^.;]*\bturn)"
_CANNOT = r"\b(?:no|not|cannot|can.t|unable to)\b"


def _effect(do: str, label: str, *patterns: str) -> Phrase:
    def table(by: int) -> Table:
        return {"effects": [{"do": do} | ({"by": by} if "{}" in label else {})]}

    return Phrase(do, label, "|".join(patterns), table)


PHRASES = (
    _effect("kill-pilot", "the pilot is killed", rf"pilot{_GAP}{_DEAD}", r"kills? the pilot"),
    _effect("daze-pilot", "the pilot is dazed", rf"pilot{_GAP}(?:dazed|stunned|blacks out)"),
    _effect(
        "kill-gunner-or-stop-engines",
        "a gunner is killed, or else the engines stop",
        rf"gunner{_GAP}{_DEAD}.{{0,12}}?\b(?:if|else|otherwise|without)\b.*(?:engine|drive).*",
    ),
    _effect("kill-gunner", "a gunner is killed", rf"gunner{_GAP}{_DEAD}", r"kills? (?:a|1) gunner"),
    _effect(
        "lose-missiles",
        "1D{} missiles are lost",
        rf"los\w+ 1?d{_N} (?:missile|torpedo)",
        rf"\b1?d{_N} (?:missile|torpedo){_GAP}{_WRECKED}",
    ),
    _effect("lose-fuel", "{} fuel is lost", rf"(?:los\w+ |leaks? |-){_N}{_GAP}fuel"),
    _effect(
        "lower-dv",
        "DV -{}",
        rf"- ?{_N} (?:to |on |from )?(?:its |the )?{_DV}",
        rf"{_DV} (?:is )?(?:- ?|(?:reduced |drops |falls |down )?by ){_N}",
    ),
    _effect(
        "shake-mount",
        "one gun is at -{} to hit",
        rf"\b(?:1|a|random) (?:gun|weapon|mount){_GAP}- ?{_N}",
    ),
    _effect(
        "spoil-aim", "every gun is at -{} to hit", rf"- ?{_N}{_GAP}{_TO_HIT}", rf"{_TO_HIT} - ?{_N}"
    ),
    _effect(
        "stop-targeting",
        "only dumbfires may be launched",
        rf"only{_GAP}dumb-?fire|dumb-?fires? only|{_CANNOT}{_GAP}\block",
    ),
    _effect("stop-tight-turns", "no tight turns", rf"{_CANNOT}{_GAP}tight turn"),
    _effect(
        "slow-turns",
        "turns cost {} more",
        rf"\+ ?{_N}{_GAP}\b(?:turns|turning|to turn|turn cost)",
        rf"turn\w* costs? (?:\+ ?|an extra )?{_N}",
    ),
    _effect(
        "limit-move", "only {} MP next turn", rf"(?:only|at most) (?:move )?{_N} (?:mp|mov|hex)"
    ),
    _effect(
        "lock-controls",
        "straight ahead next turn",
        rf"controls{_GAP}(?:lock|jam|freez)|straight ahead|(?:move|fly) straight",
    ),
    _effect("stop-jamming", "no more jamming", rf"jammer{_GAP}{_WRECKED}|{_CANNOT}{_GAP}\bjam"),
    _effect("drain-drive", "Drive -{}", rf"drive - ?{_N}", rf"(?:- ?|los\w+ ){_N} (?:to )?drive"),
    _effect(
        "stop-weapons",
        "no firing until after next turn",
        rf"{_CANNOT}{_GAP}\b(?:fire|firing|shoot)\b{_FOR_A_TURN}",
    ),
    _effect(
        "stop-engines",
        "no Drive until after next turn",
        rf"engines? (?:dies?|stops?|stalls?|cuts? out){_FOR_A_TURN}",
        rf"{_CANNOT} (?:move|drive){_FOR_A_TURN}",
    ),
    _effect(
        "lose-mount",
        "a weapon is lost",
        r"lose (?:a|1) (?:random )?(?:weapon|gun|mount)\b",
        rf"\b(?:a|1) (?:weapon|gun)\b{_GAP}{_WRECKED}",
    ),
    _effect(
        "destroy",
        "the ship is destroyed",
        r"\b(?:ship|craft|fighter|vessel) (?:is )?(?:destroyed|explodes|blows up|disintegrates)",
        r"reactor (?:is )?(?:hit|breach|explo|blow|detonat|overload)|^(?:destroyed|explodes)\W*$",
    ),
)


def effects_in(text: str) -> tuple[Meaning | None, list[Meaning]]:
    """What the text plainly means, if anything, and what else it might."""
    found = recognised(text, PHRASES)
    # A reactor that is hit, and then does something less, has not blown up.
    found = [meaning for meaning in found if meaning.id != "destroy"] or found
    is_harmless = re.search(r"no (further )?(effect|damage)", text.casefold())
    return together(found) or (NOTHING if is_harmless else None), offered(text, PHRASES)


def read_effects(cell: Cell) -> Table:
    """A list such as "lower-dv 2, stop-jamming". Anything else is read as a note is."""
    effects = []
    for item in re.split(r" ?[,;] ?", cell.plain) if cell.plain != NOTHING.id else ():
        found = re.fullmatch(r"([a-z -]+?)(?: (\d{1,3}))?", item)
        if not found or (do := found[1].replace(" ", "-")) not in EFFECTS:
            return {"notes": cell.text}
        effects.append({"do": do} | ({"by": int(found[2])} if found[2] else {}))
    return {"effects": effects}


def write_effects(value: Any, _: object) -> str:
    listed = (f"{each.do} {each.by or ''}".strip() for each in value.effects)
    return ", ".join(listed) or NOTHING.id
