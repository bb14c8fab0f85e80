"""A lesson as its author meets it."""

import re
from pathlib import Path

import pytest

from starhex._content import check, library
from starhex._core.lesson import Lesson, Tip
from starhex._lab.menu import menu
from starhex._shipyard import Workshop
from tests.coaching.learners import LESSONS, sit
from tests.content.samples import SCENARIO, house
from tests.shipyard.hands import Designer

CARD = '[[lesson.cards]]\ntext = "Hello."\n'


@pytest.mark.parametrize(
    ("lesson", "key", "message"),
    [
        (f'{CARD}when = "mvoe"', "when", "Did you mean 'move'?"),
        (f'{CARD}after = "move"', "after", "There is no rule 'move'."),
        (f'{CARD}rule = "SD-999"', "rule", "There is no rule 'SD-999'."),
        (f'{CARD}when = "move"\nafter = "SD-7"', "after", "not both"),
        (f'{CARD}when = "SD-7"\ntopic = "Moving"', "topic", "Nothing would tick it off"),
        (f'{CARD}topik = "Moving"', "topik", "Did you mean 'topic'?"),
        (f'[lesson]\nnext = "dogfite"\n{CARD}', "next", "Did you mean 'dogfight'?"),
    ],
)
def test_a_slip_is_told_with_its_line_and_key(tmp_path, lesson, key, message):
    (file := tmp_path / "duel.toml").write_text(text := SCENARIO + lesson, encoding="utf-8")
    (problem,) = check(file, []).problems
    line = next(n for n, each in enumerate(text.splitlines(), 1) if each.startswith(key))
    assert f"line {line}, lesson" in problem.where
    assert problem.where.endswith(key)
    assert message in problem.message


def test_a_lesson_may_name_its_own_packs_rules_and_scenarios(tmp_path):
    files = {
        "scenarios/duel.toml": SCENARIO,
        "scenarios/school.toml": f'{SCENARIO}[lesson]\nnext = "duel"\n{CARD}after = "H-1"',
    }
    (problem,) = check(house(tmp_path, files), []).problems
    assert "There is no rule 'H-1'" in problem.message
    assert check(house(tmp_path, {"rulebook.md": "# House\n## H-1 Rocks\n"}), []).problems == []


def test_the_manuals_lesson_can_be_followed(tmp_path):
    docs = Path(__file__).parents[2] / "docs"
    pages = ((docs / name).read_text(encoding="utf-8") for name in ("packs.md", "lessons.md"))
    text = "".join(re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1] for page in pages)
    (file := tmp_path / "ambush.toml").write_text(f"turns = 1\n{text}", encoding="utf-8")
    assert sit(library().scenario(file), seed=1).missed == []


def test_the_shipyard_keeps_a_lesson_through_an_edit(tmp_path):
    house(tmp_path / "house", {"scenarios/school.toml": f'{SCENARIO}{CARD}when = "move"'})
    designer = Designer(Workshop(tmp_path), "silent-death", "scenarios", "school")
    assert designer.put(name="My school", turns=4).findings == []
    designer.save()
    assert designer.packs.scenario("My school").lesson == Lesson([Tip("Hello.", when="move")])


def test_the_lab_does_not_offer_to_judge_a_lesson():
    offered = {each.id for pack in menu(library()).packs for each in pack.scenarios}
    assert "dogfight" in offered
    assert offered.isdisjoint(LESSONS)
