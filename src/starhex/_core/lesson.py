"""The part of a scenario that makes it a guided battle: what its coach says, and when."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# What a ship of any game may be offered, and may then have done.
Deed = Literal["move", "fire", "launch", "scan"]
Word = Annotated[str, Meta(max_length=40)]


class Tip(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the coach's cards. With neither `when` nor `after`, it opens its turn."""

    text: Annotated[str, Meta(min_length=1, max_length=300)]
    topic: Word = ""
    rule: Word = ""
    when: Word = ""  # a deed that is on offer, or the rule that a question cites
    after: Word = ""  # the rule that a line of the log cites
    turn: Annotated[int, Meta(ge=1, le=200)] = 1  # the first in which it counts


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """It is for whoever plays the first side."""

    cards: Annotated[list[Tip], Meta(min_length=1, max_length=40)]
    next: Word = ""  # the id of the scenario to offer afterwards
