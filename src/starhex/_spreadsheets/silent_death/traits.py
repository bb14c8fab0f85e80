"""What a footnote may say of a gun."""

import re

from starhex._spreadsheets.meanings import Meaning, Phrase, offered, recognised, together

_PHRASES = (
    Phrase(
        "doubles",
        "doubles do double damage (SD-22)",
        r"(?:double[sd]?|twice|x ?2)\b.*\bdoubles\b|\bdoubles\b.*(?:double|twice|x ?2)",
        lambda _: {"doubles": True},
    ),
    Phrase(
        "drain-drive",
        "it takes away Drive, and does no other harm (WC-3)",
        r"only\b[^.]*\bdrive|drive(?: damage)? only|(?:drains?|saps?)\b[^.]*\bdrive",
        lambda _: {"effect": "drain-drive"},
    ),
    Phrase(
        "burst",
        "it may fire {} shots at one target in a turn",
        r"\b(\d\d?) (?:shots|times) (?:per|a|each|in a) turn",
        lambda shots: {"burst": shots},
    ),
    Phrase(
        "shots",
        "it has {} shots",
        r"\b(\d{1,3}) (?:shots?|rounds?|charges?)\b(?! (?:per|a|each|to) )|amm\w*:? (\d{1,3})\b",
        lambda shots: {"shots": shots},
    ),
    Phrase(
        "disrupts",
        "it ignores DR (SD-22)",
        r"(?:ignor|bypass)\w* (?:\S+ ){0,2}?(?:dr|damage reduction|armou?r)\b",
        lambda _: {"disrupts": True},
    ),
    Phrase(
        "burns-out",
        "it burns out on a triple (SD-22)",
        r"burn\w*[ -]?out.*triple|triple.*burn\w*[ -]?out",
        lambda _: {"burns_out": True},
    ),
    Phrase(
        "least-range",
        "its least range is {}",
        r"(?:min\w*\.?|least) range\D{0,6}(\d\d?)",
        lambda hexes: {"least_range": hexes},
    ),
    Phrase(
        "target-speed",
        "its speed limit is {} (SD-17)",
        r"(?:speed limit|target speed(?: restriction)?|tsr)\D{0,6}(\d\d?)",
        lambda speed: {"target_speed": speed},
    ),
)


def traits_in(note: str) -> tuple[Meaning | None, list[Meaning]]:
    """What it plainly means, if anything, and what else it might."""
    # A denial in a later sentence, such as "It then cannot move", hedges nothing.
    is_hedged = re.match(r"[^.]*(\b(not|never|no|unless|except)\b|n.t\b)", note.casefold())
    return None if is_hedged else together(recognised(note, _PHRASES)), offered(note, _PHRASES)
