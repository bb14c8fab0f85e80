from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import decode, encode

from starhex._saves.changes import applied, between


def changes_between(old, new):
    return decode(between(encode(old), encode(new)))


# Few keys and few values, so that two of these are often nearly the same.
values = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 1.0, "a"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=8,
)


@given(values, values)
@settings(deadline=None, max_examples=200)
def test_changes_rebuild_the_same_bytes(old, new):
    changes = changes_between(old, new)
    assert encode(applied(decode(encode(old)), changes)) == encode(new)


def test_only_what_differs_is_stored():
    old, new = ({"ships": [{"at": 1, "hp": 9}, {"at": at, "hp": 9}]} for at in (2, 3))
    assert changes_between(old, new) == [[["ships", 1, "at"], 3]]


def test_a_change_in_the_order_of_keys_is_a_change():
    old, new = {"a": 1, "b": 2}, {"b": 2, "a": 1}
    assert list(applied(old, changes_between(old, new))) == ["b", "a"]
