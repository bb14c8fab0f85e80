"""The rulebook covers every rule of the base game that is cited, and agrees with the pack."""

import re
from pathlib import Path

import pytest

from starhex._content import library
from starhex._core.options import OptionalRule
from starhex._games import silhouette
from starhex._games.silhouette.kit import Terrain
from starhex._games.silhouette.orders import ORDERS
from tests.rules.silhouette.table import PACKS

(BOOK,) = (book for book in library().rulebooks if book.pack == "silhouette")
SECTIONS = {section.id: " ".join(section.markdown.split()) for section in BOOK.sections}
IN_THE_CONVERSIONS = (*range(19, 23), 44, *range(46, 55))


def test_it_has_its_rules_in_order():
    assert list(SECTIONS) == [f"SIL-{n}" for n in (*range(1, 19), *range(23, 44), 45, 55)]


def test_every_rule_that_the_game_the_packs_or_the_book_cites_has_a_section():
    game = Path(silhouette.__file__).parent
    files = [*game.rglob("*.py"), *(game.parents[1] / "packs").rglob("*.toml")]
    text = " ".join([*(path.read_text(encoding="utf-8") for path in files), *SECTIONS.values()])
    cited = {f"SIL-{n}" for n in re.findall(r"SIL-(\d+)", text)}
    assert len(cited) > 30
    assert cited - set(SECTIONS) <= {f"SIL-{n}" for n in IN_THE_CONVERSIONS}


def test_it_says_that_it_is_unofficial_and_explains_its_marks():
    marks = ("**Our ruling:**", "**Stand-in:**", "**Unconfirmed:**")
    assert all(words in BOOK.preface for words in ("unofficial", "Dream Pod 9", *marks))


def test_each_option_is_named_under_its_rule():
    for entry in PACKS.all(OptionalRule):
        if entry.pack == BOOK.pack:
            assert f"*{entry.value.name}* (`{entry.id}`)" in SECTIONS[entry.value.rule]


def test_each_standing_order_is_explained():
    assert all(f"| {order.label} |" in SECTIONS["SIL-7"] for order in ORDERS)


@pytest.mark.rule("SIL-17")
def test_the_terrain_table_agrees_with_the_pack():
    for kind in (entry.value for entry in PACKS.all(Terrain) if entry.pack == BOOK.pack):
        row = "cannot be entered" if kind.solid else f"{kind.cost} | {kind.obscurement}"
        assert f"| {kind.name} | {row} |" in SECTIONS["SIL-17"]
