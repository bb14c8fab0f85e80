import msgspec
import pytest

from starhex._content import library
from starhex._core.errors import StarhexError
from starhex._games import GAMES
from starhex._games.silhouette.nebula.characters import QUESTIONS
from starhex._printing import on_the_bench, printed
from starhex._shipyard import Work
from tests.printing import samples
from tests.printing.reading import of_shipped, of_work

MARGIN = 25
SHIPPED = [e for g in GAMES.values() for e in g.listing("ships", library().catalogue(g.id))]
STAND_INS = "Starhex is unofficial. These numbers are its own stand-ins, not a published sheet."


def test_every_shipped_ship_fits_a_page_of_the_shorter_paper():
    assert len(SHIPPED) > 50
    for entry in SHIPPED:
        pdf = of_shipped(entry.id, "letter")
        is_character = "CHARACTER SHEET" in pdf.text
        assert len(pdf.pages) == 1 + is_character, entry.id
        assert all(entry.name in page and STAND_INS in page for page in pdf.pages)
        assert f"{entry.value['points']:,}" in pdf.pages[-1], entry.id
        assert list(pdf.blemishes(MARGIN)) == [], entry.id


def test_a_fighter_has_her_track_guns_stores_and_criticals():
    text = of_shipped("hellcat").text
    assert "D14 D12 t R2 w D10 ✱ D8 T D6 R1 W ✱ D4 t D2 X" in text
    assert "2 Ion Cannons Pilot F 2D6+1 Medium+2 1-2 3-7 8-10" in text
    assert "Short +1 Medium 0 Long -1" in text
    assert "Leech Cuts all power, 14 MP" in text
    assert "Afterburner" in text
    assert "5 Targeting is damaged, -1 to hit" in text


def test_a_warhound_has_four_tracks_and_says_who_fires_what():
    text = of_shipped("mastiff").text
    for track in "Front 130 boxes", "Right 100 boxes", "Rear 70 boxes", "Left 100 boxes":
        assert track in text
    assert "Each box takes 2 points of damage" in text
    assert "Gunner 2 F FQR FQL 2D6 High 1-4 5-15 16-36" in text
    assert "4 attacks a turn, killing on 1-7" in text


def test_a_ship_as_printed_keeps_her_own_points_track_and_chart():
    chart = {"name": "Own", "dice": [2, 2], "results": [{"rolls": [2, 3, 4], "text": "DV falls"}]}
    work = samples.ship(bpv=77, tracks=[". D12 R1 w . D5 X"], criticals=chart)
    text = of_work(work).text
    for words in "as printed", "Points (BPV) 77", "D12 R1 w D5 X", "2D2 Result 2, 3, 4 DV falls":
        assert words in text
    assert "stand-in" not in text


def test_a_vehicle_has_her_modes_thresholds_and_range_bands():
    text = of_shipped("armo-fighter").text
    assert "Heavy at 30 28 26" in text
    assert "Overkill at 45 42 39" in text
    assert "Gun pod F 13 2 0 1-2 3-4 5-8 9-16" in text
    assert "Fighter control surfaces 5 10 20 +1 4" in text
    assert "Soldier 2 4 8 +2 - 6" in text


def test_a_squadron_loses_craft_and_not_armour():
    text = of_shipped("bombers").text
    assert "Bombers 8 8 16 24 8 16 +1" in text
    assert "DM 9 for each craft left" in text
    assert "SYSTEMS" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_character_is_printed_as_she_now_stands_with_her_ship_overleaf(paper):
    pdf = of_work(samples.full_battleship(), paper)
    hers, ship = pdf.pages
    assert "Perception 3 +2 Electronics" in hers  # she began with 2
    assert "Opera write-in 2" in hers
    assert "Gunnery (turrets): long range" in hers
    assert "Mental model Zoë" in hers
    assert "Weapons, 400 of 400." in hers
    assert "Awarded Held the line at Győr +12 12 Perception 3 -9 3" in hers
    assert all(question in hers for question in QUESTIONS.values())
    assert "She would not fire on the convoy." in hers
    assert "Light turret 9 75 83 166 249" in ship
    assert "6. Bombers" in ship
    assert "Decoys Look-alikes that draw attacks." in ship
    assert list(pdf.blemishes(MARGIN)) == []


def test_a_character_needs_no_ship():
    (page,) = of_work(samples.character(attributes={"luck": 2})).pages
    assert "No ship yet" in page
    assert "Luck +2" in page


def test_an_illegal_design_says_what_it_breaks_and_what_was_allowed():
    keys = {"drive": 21, "mounts": [{"gun": "pulse-laser", "arcs": "all"}]}
    text = of_work(samples.ship(**keys, allowed=["SD-45"])).text
    assert "Illegal: it breaks SD-14." in text
    assert "its arc must be F alone. Not allowed" in text
    assert "Drive 21 is not sold: the list runs from 10 to 20. Allowed" in text
    text = of_work(samples.ship(**keys, allowed=["SD-45", "SD-14"])).text
    assert "It breaks SD-45, SD-14, with a referee's leave." in text
    assert "Illegal" not in text


def test_a_shipped_design_on_the_bench_is_a_stand_in_until_it_is_changed():
    table = library().stock("silent-death")["ships", "tinker"].table
    work = Work("silent-death", "ships", table, "tinker")
    assert STAND_INS in of_work(work).text
    changed = msgspec.structs.replace(work, table=table | {"dv": table["dv"] - 1})
    assert "changed from one of its stand-ins" in of_work(changed).text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Жар-птица Győr Dvořák", "Жар-птица Győr Dvořák"),
        ("Zoe\u0308 soft\u00adware\ttab", "Zoë software tab"),
        ("<b>R&D</i> &amp; <img src='x'/>", "<b>R&D</i> &amp; <img src='x'/>"),
        ("星 Bell\x07", "� Bell�"),
    ],
)
def test_a_name_is_printed_as_it_was_written(name, shown):
    pdf = of_work(samples.vehicle(name=name))
    assert pdf.text.count(shown) == 2  # at the head and the foot
    assert pdf.document.get_metadata_value("Title") == shown


def test_a_missing_letter_is_warned_of():
    printout = printed(on_the_bench(library(), samples.ship(name="星 Ж")), "a4")
    assert printout.warnings == ["The font lacks 星, so each is printed as �."]


@pytest.mark.parametrize(
    "path",
    ["", "a ship", "L1 2", "M", "M0 0L", "M1 2 3", "M0 0A1 1", "M-.-", "M0 0L1e999 0Z", "M1 1Zz5"],
)
def test_a_malformed_outline_does_not_stop_the_sheet(path):
    assert "DAMAGE TRACK" in of_work(samples.ship(art={"hull": path, "trim": path})).text


@pytest.mark.parametrize(
    ("work", "paper", "counts"),
    [
        (samples.largest_gunboat(), "letter", {"300 boxes": 4, "Missile launcher": 5, "Łódź": 39}),
        (samples.largest_gunboat(), "a4", {"D40 R10": 120, "Railrepeator": 7}),
        (samples.largest_vehicle(), "letter", {"Wave motion gun": 10, "control surfaces": 4}),
        (samples.largest_character(), "a4", {"Awarded": 500, "Ш": 4000, "Finis.": 1}),
    ],
    ids=["gunboat on letter", "gunboat on a4", "vehicle", "character"],
)
def test_the_largest_that_can_be_written_runs_on_to_more_pages(work, paper, counts):
    pdf = of_work(work, paper)
    assert len(pdf.pages) > 1
    assert {words: pdf.text.count(words) for words in counts} == counts
    assert all("Starhex is unofficial." in page for page in pdf.pages)
    assert list(pdf.blemishes(MARGIN)) == []


def test_only_a_sound_ship_character_or_deck_is_printed():
    with pytest.raises(StarhexError, match="no weapon 'zapper'"):
        of_work(samples.ship(mounts=[{"gun": "zapper"}]))
    with pytest.raises(StarhexError, match="Only ships, characters and decks"):
        of_work(Work("silhouette", "weapons", {"name": "Gun", "dm": 10, "br": 3}))
