"""What a footnote or a line of a chart may mean, of the things that the engine can do."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from starhex._core.shapes import Table
from starhex._spreadsheets.columns import plain

NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS.split(), 1)}
_LONGEST_READ = 400


class Meaning(Struct, frozen=True):
    id: str
    label: str
    table: Table = {}  # what it adds to an entry


class Phrase(Struct, frozen=True):
    """A meaning, and the wording that gives it away. A group in the pattern is its number."""

    id: str
    label: str  # with {} for the number
    pattern: str
    table: Callable[[int], Table]

    def meaning(self, number: int) -> Meaning:
        return Meaning(self.id, self.label.format(number), self.table(number))


NOTHING = Meaning("nothing", "no effect in play")


def in_figures(text: str) -> str:
    return re.sub(r"[a-z]+", lambda word: _DIGITS.get(word[0], word[0]), plain(text))


def recognised(text: str, phrases: Iterable[Phrase]) -> list[Meaning]:
    """Each phrase uses up its words, so that one which is listed later cannot claim them too."""
    rest, found = in_figures(text[:_LONGEST_READ]), []
    for phrase in phrases:
        if match := re.search(phrase.pattern, rest):
            found.append(phrase.meaning(int(next(filter(None, match.groups()), 1))))
            rest = f"{rest[: match.start()]}.{rest[match.end() :]}"
    return found


def offered(text: str, phrases: Iterable[Phrase]) -> list[Meaning]:
    """Every meaning. Those that take a number have the first in the text."""
    first = re.search(r"[1-9]\d?", in_figures(text))
    return [*(phrase.meaning(int(first[0]) if first else 1) for phrase in phrases), NOTHING]


def together(meanings: Sequence[Meaning]) -> Meaning | None:
    if not meanings:
        return None
    table: Table = {}
    for meaning in meanings:
        table = merged(table, meaning.table)
    return Meaning("+".join(m.id for m in meanings), "; ".join(m.label for m in meanings), table)


def merged(table: Table, more: Table) -> Table:
    """What several cells or footnotes may each add to is joined. Otherwise `more` prevails."""
    shared, joined = table.keys() & more, table | more
    joined |= {key: table[key] + more[key] for key in shared & {"effects", "mounts"}}
    if "text" in shared:
        joined["text"] = f"{table['text'].rstrip('.')}. {more['text']}"
    if "torpedoes" in shared:
        joined["torpedoes"] = dict(Counter(table["torpedoes"]) + Counter(more["torpedoes"]))
    return joined
