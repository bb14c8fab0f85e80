"""Checks what a lesson names: deeds, rules, and the scenario that follows it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import get_args

from starhex._content.amending import Shelved
from starhex._content.packs import SCENARIOS, Key
from starhex._content.rulebook import Book
from starhex._core.errors import Problem, no_such
from starhex._core.lesson import Deed, Tip

DEEDS = get_args(Deed)


def lesson_problems(
    new: Mapping[Key, Shelved], earlier: Iterable[Key], books: Iterable[Book | None]
) -> Iterator[Problem]:
    rules = {rule.id for book in books if book for rule in book.sections}
    scenarios = {name for shelf, name in (*earlier, *new) if shelf == SCENARIOS}
    for (shelf, _), shelved in new.items():
        if shelf != SCENARIOS or shelved.guessed or not (lesson := shelved.entry.value.lesson):
            continue
        if lesson.next and lesson.next not in scenarios:
            message = no_such("scenario", lesson.next, scenarios)
            yield shelved.place.problem(message, ("lesson", "next"))
        for number, card in enumerate(lesson.cards):
            for key, message in _faults(card, rules):
                yield shelved.place.problem(message, ("lesson", "cards", number, key))


def _faults(card: Tip, rules: Collection[str]) -> Iterator[tuple[str, str]]:
    for key, rule in (("rule", card.rule), ("after", card.after)):
        if rule and rule not in rules:
            yield key, no_such("rule", rule, rules)
    if card.when and card.after:
        yield "after", "A card has `when` or `after`, but not both."
    if card.when in rules:
        if card.topic:
            yield "topic", "Nothing would tick it off: `when` is a rule, and not a deed."
    elif card.when and card.when not in DEEDS:
        unknown = no_such("deed or rule", card.when, [*DEEDS, *rules])
        yield "when", f"{unknown} The deeds are {', '.join(DEEDS)}."
