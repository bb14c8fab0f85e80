"""Each game's special rules, and how to tell that a bot has used one.

A game's module here is named after the game, and gives:

- `WEAPONS` and `EQUIPMENT`: printed names, whose shots and uses are read from a battle's accounts.
- `SPECIALS`: each special that the accounts do not tell apart, with a spotter. That is asked about
  every event, with the battle as it stands at the next question, and says whether it is a use.
- `variants(packs)`: scenarios by name, for whatever no shipped scenario carries or switches on.
- if need be `PACKS`: folders of further packs, whose scenarios are played too.
"""

from collections.abc import Callable

from starhex._core.events import Event
from starhex._core.match import Match

Spotter = Callable[[Event, Match], bool]


def told(*tags, **facts):
    """An event with one of these tags. Each fact is a value to equal, or a test to pass."""

    def holds(value, wanted):
        return wanted(value) if callable(wanted) else value == wanted

    return lambda event, _: (
        event.tag in tags and all(holds(event.facts[name], facts[name]) for name in facts)
    )


def modified(reason):
    """A roll with a modifier that has this label, or cites this rule."""
    return lambda event, _: any(reason in (each.label, each.rule) for each in event.modifiers)


def both(*spotters):
    return lambda event, match: all(spots(event, match) for spots in spotters)
