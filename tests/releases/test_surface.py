"""A program that was written against a release keeps working. Add to the surface; take nothing."""

from pathlib import Path
from typing import Annotated, Literal

import pytest
from msgspec import Meta, defstruct, json

from tests.releases import surface
from tests.releases.schemas import breaks, promises


def test_the_library_keeps_its_names_and_arguments(release):
    assert list(breaks(release.surface["library"], surface.of_library())) == []


def test_the_commands_keep_their_flags_ids_and_keys(release, starhex):
    for name, text in surface.FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    now = surface.of_commands(lambda line: starhex(line).json)
    assert list(breaks(release.surface["commands"], now)) == []


def test_the_api_keeps_its_routes_and_messages(release, serve):
    now = surface.of_api(serve().http.get("/api/openapi.json").json())
    assert list(breaks(release.surface["api"], now)) == []


def thing(*fields, name="Thing", **options):
    return defstruct(name, fields, **options)


AHEAD, LEFT = (thing(("mp", int), name=tag, tag=tag) for tag in ("ahead", "left"))


@pytest.mark.parametrize(
    ("way", "old", "new", "found"),
    [
        ("gives", thing(("a", int)), thing(("a", int), ("b", str), name="Renamed"), []),
        ("gives", thing(("title", int)), thing(("b", int)), ["it.title is gone"]),
        (
            "gives",
            list[thing(("a", int))],
            list[thing(("a", int | None))],
            ["it[].a may now be null"],
        ),
        ("gives", Literal["a", "b"], Literal["a", "c"], ["it=b is gone"]),
        ("gives", tuple[int, int], tuple[int], ["it[1] is gone"]),
        ("takes", thing(("a", int)), thing(("a", float | None), ("b", int, 0)), []),
        ("takes", thing(("a", int)), thing(("a", int), ("b", int)), ["it.b is now required"]),
        ("takes", thing(("a", int, 0)), thing(("a", int, 1)), ["it.a has another default"]),
        ("takes", dict[str, int | None], dict[str, int], ["it[] is no longer null"]),
        ("takes", int, Annotated[int, Meta(le=9)], ["it has a tighter maximum"]),
        ("takes", AHEAD | LEFT, AHEAD, ["it=left is gone"]),
        ("takes", AHEAD, LEFT | AHEAD, []),
    ],
)
def test_a_break_is_told_from_an_addition(way, old, new, found):
    def promised(kind):
        (schema,), named = json.schema_components([kind])
        return promises(**{"takes": {}, "gives": {}, way: {"it": schema}}, schemas=named)

    assert list(breaks(promised(old), promised(new))) == found
