"""Strategies that spoil sound input a little, since pure noise never gets past the first check."""

import json
import os
from collections import Counter, defaultdict
from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

from starhex._core.shapes import walk

TIMES = int(os.environ.get("STARHEX_FUZZ", "1"))  # benchmarks/fuzz.py asks for longer runs
TALLY = Counter()  # by what was fuzzed, and what came of it

NUMBERS = [0, -1, 1, 2, 7, 201, 999, 10**6, -(10**6), 2**31, 2**63, 2**64, -(2**64), 10**400]
WORDS = ["", " ", "\0", "a\nb", "\ud800", "../up", "{0}{x}", "%s", "<b>", "Жук", "²", "9" * 5000]
ODDITIES = [None, True, 0.5, 1e308, [], {}, [[]], [None], {"": {}}, json.loads("[" * 40 + "]" * 40)]
SCRAPS = [b"\0", b"\xff", b"\xed\xa0\x80", b"\\ud800", b"1e999", b"9" * 5000, b"[" * 5000, b"\n"]
SCRAPS += [bytes([mark]) for mark in b"\"'[]{}=,.;:#*|\t\r\\/-+<&"]


def examples(count):
    return settings(
        max_examples=count * TIMES,
        derandomize=TIMES == 1,
        phases=[Phase.generate],  # a slip is small enough without shrinking
        suppress_health_check=list(HealthCheck),
    )


class Slip(NamedTuple):
    route: tuple
    how: str
    value: object = None


def slips(document):
    """A few changes to a JSON value. A key that occurs once is as likely as one that abounds."""
    routes, seen = defaultdict(list), defaultdict(dict)
    for route, value in list(walk(document))[1:]:
        routes[tuple(step for step in route if isinstance(step, str))[-2:]].append((route, value))
        if isinstance(value, str | int):
            seen[type(value)][value] = None
    alike = {
        bool: st.booleans(),
        int: st.sampled_from(NUMBERS) | st.integers(-3, 40),
        str: st.sampled_from(WORDS) | st.sampled_from([*seen[str], ""]) | st.text(),
    }
    anything = st.sampled_from([*ODDITIES, *NUMBERS, *WORDS])

    @st.composite
    def slip(draw):
        route, old = draw(st.sampled_from(draw(st.sampled_from(list(routes.values())))))
        how = draw(st.sampled_from(["alike", "alike", "alike", "unlike", "drop", "repeat"]))
        values = alike.get(type(old), anything) if how == "alike" else anything
        return Slip(route, how) if how in ("drop", "repeat") else Slip(route, "put", draw(values))

    return st.lists(slip(), min_size=1, max_size=2) if routes else st.just([])


def spoilt(document, slips):
    document = json.loads(json.dumps(document))
    for (*way, last), how, value in slips:
        try:
            parent = reduce(getitem, way, document)
            if how == "put":
                parent[last] = deepcopy(value)
            elif how == "drop":
                del parent[last]
            elif isinstance(parent, list):
                parent.append(parent[last])
            else:
                parent[f"{last}2"] = parent[last]
        except (LookupError, TypeError):
            continue  # an earlier slip took its place away
    return document


def splices(data):
    """Runs of bytes, each with what is to replace it."""
    scraps = (
        st.sampled_from(SCRAPS) | st.sampled_from(data.split() or SCRAPS) | st.binary(max_size=4)
    )
    splice = st.tuples(st.sampled_from(range(len(data) + 1)), st.integers(0, 12), scraps)
    return st.lists(splice, min_size=1, max_size=3)


def spliced(data, splices):
    for start, length, scrap in splices:
        data = data[:start] + scrap + data[start + length :]
    return data


def garbled(document):
    """Its JSON, with either its values or its very bytes spoilt."""
    text = json.dumps(document).encode()
    by_value = slips(document).map(lambda each: json.dumps(spoilt(document, each)).encode())
    return st.one_of(by_value, by_value, splices(text).map(lambda each: spliced(text, each)))
