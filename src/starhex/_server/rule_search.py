"""Finds rules by their words or their ids, with SQLite's full-text search."""

import re
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import closing
from difflib import get_close_matches

from starhex._content.rulebook import Book
from starhex._server.messages import Found
from starhex._server.rulebooks import plain_text

MOST_FOUND = 12  # from the books that come first, and as many again from the rest
MOST_TYPED = 200  # characters
MOST_WORDS = 12
MOST_COMPLETIONS = 20
_MARK = "\x02"  # round each match in a snippet; plain text has no such character
_WORD = re.compile(r"[^\W_]+")
_RULE_ID = re.compile(r"([a-z][a-z0-9]*?)[-\s]*(\d+[a-z]?)?")
_FILLER = {"a", "an", "and", "are", "can", "do", "does", "how", "i", "in", "is", "my", "of", "the"}
_FILLER |= {"to", "what", "when", "why", "work"}
_BRITISH = {"armor": "armour", "defense": "defence", "maneuver": "manoeuvre"}
_SEARCH = """
    SELECT rowid, highlight(rules, 0, :mark, :mark), snippet(rules, 1, :mark, :mark, '…', 20)
    FROM rules WHERE rules MATCH :query ORDER BY rank
"""


def search(books: Sequence[Book], typed: str, first: Collection[str] = ()) -> list[Found]:
    """The books that hold any of the rules in `first` come before the others."""
    rules = [(book, rule) for book in books for rule in book.sections]
    texts = [(rule.name, plain_text(rule.markdown)) for _, rule in rules]
    typed = typed[:MOST_TYPED].strip().casefold()
    named = _named([rule.id.casefold() for _, rule in rules], typed)
    snippets = {row: _opening(texts[row][1]) for row in named} or _matching(texts, typed)
    ours = {book.pack for book, rule in rules if rule.id in first}
    near: list[Found] = []
    far: list[Found] = []
    for row, snippet in snippets.items():
        book, rule = rules[row]
        found = Found(rule.id, rule.name, book.title, snippet.split(_MARK))
        (near if book.pack in ours else far).append(found)
    return near[:MOST_FOUND] + far[:MOST_FOUND]


def _named(ids: list[str], typed: str) -> list[int]:
    """Reads "sd 1", "sd1" and "sd-1" as SD-1 and then SD-10 and so on, and "sd-" as them all."""
    parts = _RULE_ID.fullmatch(typed)
    if typed in ids or not parts or parts[1] == typed:
        start = typed if typed in ids else None
    else:
        start = f"{parts[1]}-{parts[2] or ''}"
    rows = [row for row, each in enumerate(ids) if start and each.startswith(start)]
    return sorted(rows, key=lambda row: ids[row] != start)


def _opening(text: str) -> str:
    words = text.split(" ")
    return " ".join(words[:20]) + ("…" if words[20:] else "")


def _matching(texts: list[tuple[str, str]], typed: str) -> dict[int, str]:
    """Snippets by row, best first: of those with every word or, if none has, with any."""
    words = _WORD.findall(typed)[:MOST_WORDS]
    words = [word for word in words if word not in _FILLER] or words
    if not words:
        return {}
    known = set(_WORD.findall(" ".join(" ".join(pair) for pair in texts).casefold()))
    # Only letters and digits get this far, and in quotes none of them is an operator.
    terms = ['("{}")'.format('" OR "'.join(_readings(word, known))) for word in words]
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE rules USING fts5(name, text, tokenize = porter)")
        rows = ((row, *pair) for row, pair in enumerate(texts))
        index.executemany("INSERT INTO rules (rowid, name, text) VALUES (?, ?, ?)", rows)
        for joiner in (" AND ", " OR "):
            query = {"mark": _MARK, "query": joiner.join(terms)}
            if found := index.execute(_SEARCH, query).fetchall():
                break
    found.sort(key=lambda each: _aptness(each[1]), reverse=True)
    return {row: snippet for row, _, snippet in found}


def _aptness(marked_name: str) -> tuple[int, int]:
    """For "missile", the rule called Missiles beats Leech missile, and that beats any other."""
    marks = marked_name.count(_MARK)
    return marks, -len(marked_name.split()) if marks else 0


def _readings(word: str, known: set[str]) -> list[str]:
    """One that no rule has may be half typed, or misspelt."""
    if word in _BRITISH:
        return [word, _BRITISH[word]]
    if word in known:
        return [word]
    completions = sorted(each for each in known if each.startswith(word))[:MOST_COMPLETIONS]
    return [word, *(completions or get_close_matches(word, known, n=1, cutoff=0.8))]
