import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from starhex._content import library
from starhex._server.rule_search import MOST_FOUND, search
from tests.content.samples import house

BOOKS = library().rulebooks


def ids(typed, *first):
    return [found.id for found in search(BOOKS, typed, first)]


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("SD-16", "SD-16"),
        (" sd 16 ", "SD-16"),
        ("sd1", "SD-1"),
        ("wc-", "WC-1"),
        ("Tight turn", "SD-8"),
        ("how does a missile lock work?", "SD-26"),
        ("missile", "WC-5"),
        ("sweeping", "SIL-40"),
        ("afterbu", "WC-13"),
        ("afterburnr", "WC-13"),
        ("point defense", "SD-36"),
        ("sideslip xylophone", "SD-10"),
    ],
)
def test_the_rule_that_was_meant_comes_first(typed, best):
    assert ids(typed)[0] == best


def test_this_battles_books_come_first_and_leave_room_for_the_others():
    assert (ids("arcs", "SD-7")[0], ids("arcs", "SIL-7")[0]) == ("SD-13", "SIL-27")
    books = [found.book for found in search(BOOKS, "ship", ["SD-7"])]
    assert books[:MOST_FOUND] == ["Silent Death"] * MOST_FOUND
    assert books[MOST_FOUND:]
    assert "Silent Death" not in books[MOST_FOUND:]


@given(st.text('"*()^:-+{}\x00\x02 é²ANDORNTEarc1', max_size=12))
@example('arc" OR name:"')
@example("NOT AND NEAR(")
@settings(deadline=None, max_examples=8, derandomize=True)
def test_nothing_that_is_typed_is_read_as_query_syntax(typed):
    assert all(len(found.snippet) % 2 for found in search(BOOKS[:1], typed))


def test_nothing_is_found_for_nothing():
    assert ids("") == ids("?!") == ids("xylophone") == []


def test_a_users_rulebook_is_searched_and_its_snippet_is_plain_text(serve, tmp_path):
    rulebook = "# House\n## H-1 Whales\nA **space\x02\nwhale** eats <b>[rocks](x)</b>."
    client = serve(packs=[house(tmp_path, {"rulebook.md": rulebook})])
    found = client.http.get("/api/rules/search", params={"words": "rock", "first": "X-1,H-1"})
    snippet = ["A space whale eats <b>", "rocks", "</b>."]
    assert found.json()[0] == {"id": "H-1", "name": "Whales", "book": "House", "snippet": snippet}
