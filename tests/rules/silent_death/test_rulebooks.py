"""The rulebooks cover every rule that the game cites, and agree with the packs."""

import re
from pathlib import Path

import pytest

from starhex._content import library
from starhex._core.options import OptionalRule
from starhex._games import silent_death
from starhex._games.silent_death.doomsday.deck import Deck
from starhex._games.silent_death.ships.designs import CriticalChart, Design
from starhex._games.silent_death.ships.sheets import draw_up
from starhex._games.silent_death.ships.weapons import Warhead, Weapon, guns
from tests.rules.silent_death.table import PACKS

CONTENTS = {
    "silent-death": [f"SD-{n}" for n in (*range(1, 48), 48, 52, 53)],
    "doomsday": [*(f"DM-{n}" for n in range(1, 26)), "SD-51"],
    "wing-commander": [*(f"WC-{n}" for n in range(1, 17)), "SD-50"],
    "galactica": [*(f"BSG-{n}" for n in range(1, 15)), "SD-49"],
}
BOOKS = {book.pack: book for book in library().rulebooks if book.pack in CONTENTS}
SECTIONS = {section.id: section.markdown for book in BOOKS.values() for section in book.sections}
DECKS = {entry.id: entry.value for entry in PACKS.all(Deck)}
RULE_ID = r"\b(?:SD|DM|WC|BSG)-\d+\b"


def rows(rule):
    """The cells of the tables in a section, without the lines that rule off their headings."""
    lines = (
        line for line in SECTIONS[rule].splitlines() if line.startswith("|") and "---" not in line
    )
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def test_each_book_has_its_rules_in_order():
    ids = {pack: [section.id for section in book.sections] for pack, book in BOOKS.items()}
    assert ids == CONTENTS


def test_every_rule_that_the_game_cites_has_a_section():
    # Reports, modifiers, questions and stats all give their rule as a string of its own.
    sources = Path(silent_death.__file__).parent.rglob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    cited = set(re.findall(f'"({RULE_ID})"', code))
    assert len(cited) > 40
    cited |= {entry.value.rule for entry in PACKS.all(OptionalRule) if entry.pack in BOOKS}
    assert cited <= set(SECTIONS)


def test_every_rule_that_a_section_cites_has_a_section():
    assert set(re.findall(RULE_ID, " ".join(SECTIONS.values()))) <= set(SECTIONS)


@pytest.mark.parametrize("book", BOOKS.values(), ids=list(BOOKS))
def test_a_book_says_that_it_is_unofficial_explains_its_marks_and_has_no_html(book):
    for words in (
        "unofficial",
        "Iron Crown Enterprises",
        "**Our ruling:**",
        "**Stand-in:**",
        "**Unconfirmed:**",
    ):
        assert words in book.preface
    assert not re.search(r"</?[a-zA-Z]", " ".join(section.markdown for section in book.sections))


def test_each_switch_is_named_under_its_rule():
    for entry in PACKS.all(OptionalRule):
        if entry.pack in BOOKS and entry.value.switch:
            section = " ".join(SECTIONS[entry.value.rule].split())
            assert f"*{entry.value.name}* (`{entry.id}`)" in section


@pytest.mark.rule("SD-21")
def test_the_weapon_table_agrees_with_the_pack():
    expected = []
    for gun in (entry.value for entry in PACKS.all(Weapon) if entry.pack == "silent-death"):
        prices = [(1, gun.cost, gun.slots), *((n.guns, n.cost, n.slots) for n in gun.linked)]
        marks = {
            "disrupts": gun.disrupts,
            "burns out": gun.burns_out,
            "slugs": gun.doubles,
            "bolts": gun.burst > 1,
        }
        expected.append(
            [
                gun.name,
                gun.dice_text,
                gun.damage_text,
                "/".join(map(str, gun.range)),
                str(gun.target_speed or "any"),
                ", ".join(mark for mark, applies in marks.items() if applies),
                ", ".join("{}: {}/{}".format(*price) for price in prices),
            ]
        )
    assert rows("SD-21")[1:] == expected


@pytest.mark.parametrize(("pack", "rule"), [("wing-commander", "WC-1"), ("galactica", "SD-49")])
def test_a_conversions_gun_table_agrees_with_its_pack(pack, rule):
    for gun in (entry.value for entry in guns(PACKS) if entry.pack == pack):
        ranges = "/".join(map(str, gun.range))
        assert [gun.name, gun.dice_text, gun.damage_text, ranges, str(gun.cost)] in rows(rule)


@pytest.mark.parametrize(("pack", "rule"), [("wing-commander", "WC-5"), ("galactica", "SD-49")])
def test_a_conversions_warhead_table_agrees_with_its_pack(pack, rule):
    listed = {row[0]: row[1:4] for row in rows(rule)}
    for each in (entry.value for entry in PACKS.all(Warhead) if entry.pack == pack):
        assert listed[each.name] == [str(each.speed), each.damage_text, str(each.cost)]


@pytest.mark.parametrize(
    ("pack", "rule"),
    [("silent-death", "SD-48"), ("wing-commander", "WC-16"), ("galactica", "BSG-14")],
)
def test_the_ship_tables_agree_with_the_pack(pack, rule):
    listed = {row[0]: row[1:5] for row in rows(rule)}
    for ship in (entry.value for entry in PACKS.all(Design) if entry.pack == pack):
        ratings = f"{ship.drive}/{ship.dv}/{ship.dr}"
        assert listed[ship.name] == [
            f"{ship.tons} {ship.kind}",
            str(ship.crew),
            ratings,
            str(draw_up(ship, PACKS).bpv),
        ]


@pytest.mark.parametrize(
    ("chart", "rule"), [("fighter", "SD-25"), ("gunboat", "SD-40"), ("wing-commander", "WC-15")]
)
def test_the_critical_tables_have_the_packs_rows(chart, rule):
    results = next(entry.value for entry in PACKS.all(CriticalChart) if entry.id == chart).results
    rolls = [row[0] for row in rows(rule)[1:]]
    assert rolls == ["-".join(map(str, result.rolls)) for result in results]


@pytest.mark.rule("SD-51")
def test_the_table_of_cards_agrees_with_the_deck():
    deck = DECKS["doomsday"]
    assert rows("SD-51")[1:] == [[card.title, ". ".join(card.lines()) + "."] for card in deck.cards]
    assert {card.copies for card in deck.cards} == {3}


@pytest.mark.rule("DM-24")
def test_the_swarms_tables_agree_with_its_decks_and_ships():
    table = rows("DM-24")
    cards = table[[row[0] for row in table].index("Card") + 1 :]
    for column, name in enumerate(("swarm", "swarm-rocks"), 1):
        assert [(row[0], int(row[column]), row[3]) for row in cards if row[column] != "0"] == [
            (card.title, card.copies, ". ".join(card.lines()) + ".") for card in DECKS[name].cards
        ]
    listed = {row[0]: (row[1], row[2], row[-1]) for row in table}
    for ship in (entry.value for entry in PACKS.all(Design) if entry.pack == "doomsday"):
        ratings = f"{ship.drive}/{ship.dv}/{ship.dr}"
        assert listed[ship.name] == (str(ship.tons), ratings, str(draw_up(ship, PACKS).bpv))
