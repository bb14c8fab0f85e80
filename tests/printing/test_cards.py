import pytest
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

from starhex._content import library
from starhex._core.errors import BadFile
from starhex._games.silent_death.doomsday.deck import Deck
from tests.printing import samples
from tests.printing.reading import of_shipped, of_work

PAPERS = {"a4": (595, 842), "letter": (612, 792)}


@pytest.mark.parametrize("entry", library().catalogue("silent-death").all(Deck), ids=lambda e: e.id)
def test_every_copy_of_a_shipped_card_has_a_face_and_a_back(entry):
    pdf, cards = of_shipped(entry.id, what="deck"), entry.value.cards
    faces, backs = " ".join(pdf.pages[::2]), " ".join(pdf.pages[1::2])
    for card in cards:
        steps = " ".join(f"{number}. {line}" for number, line in enumerate(card.lines(), 1))
        assert faces.count(f"{card.title} {steps}") == card.copies
        assert card.title not in backs
    assert backs.count(entry.name) == sum(card.copies for card in cards)
    assert all("Starhex is unofficial." in page for page in pdf.pages)


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_a_face_when_the_sheet_is_flipped(paper):
    pdf = of_work(samples.deck({"title": "HH", "copies": 13}, name="OO"), paper)
    assert tuple(map(round, pdf.size)) == PAPERS[paper]
    # The second sheet is part full. A face has the deck's name at its foot, a back in its middle.
    heads, feet, backs = pdf.places(2, "HH"), pdf.places(2, "OO"), pdf.places(3, "OO")
    assert len(backs) == 4
    for (x, top), (_, bottom) in zip(heads, feet, strict=True):
        behind = pytest.approx(pdf.size[0] - x, abs=0.5), pytest.approx((top + bottom) / 2, abs=5)
        assert behind in backs


@pytest.mark.parametrize("paper", PAPERS)
def test_the_busiest_card_holds_all_of_its_steps(paper):
    pdf = of_work(samples.busiest_deck(), paper)
    assert "8. Play another card" in pdf.text
    assert "<i>R&D</i>" in pdf.text
    assert list(pdf.blemishes(margin=15)) == []


def test_the_faces_have_cut_marks_that_reach_into_the_margins():
    faces, backs = of_work(samples.deck({"title": "One", "copies": 3})).document
    (marks,) = faces.get_objects([FPDF_PAGEOBJ_PATH], max_depth=1)
    left, bottom, right, top = (points * 25.4 / 72 for points in marks.get_bounds())
    assert (right - left, top - bottom) == pytest.approx((3 * 63 + 10, 3 * 88 + 10), abs=0.5)
    assert list(backs.get_objects([FPDF_PAGEOBJ_PATH], max_depth=1)) == []


def test_a_deck_is_limited_to_a_hundred_sheets():
    cards = [{"title": f"Card {number}", "copies": 100} for number in range(100)]
    assert len(of_work(samples.deck(*cards[:9])).pages) == 200
    with pytest.raises(BadFile, match="It has 10,000 cards, and at most 900 are printed"):
        of_work(samples.deck(*cards))
