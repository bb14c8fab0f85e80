from pathlib import Path

import pytest

from starhex import BadFile, UnknownName
from starhex._content import library
from tests.content.samples import SCENARIO


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(contents):
        Path("duel.toml").write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return library().scenario("duel.toml")

    return read


def test_a_scenario_is_found_by_id_or_printed_name_in_any_case():
    shipped = library()
    assert shipped.scenario("Guns  ONLY") is shipped.scenario("guns-only")
    with pytest.raises(UnknownName, match="Did you mean 'guns-only'"):
        shipped.scenario("gun-only")
    with pytest.raises(UnknownName):
        shipped.scenario("x" * 999)


def test_a_file_that_names_no_game_gets_the_default(read):
    game, kit = library().kit(read(SCENARIO))
    assert (game.id, kit.scenario.name) == ("silent-death", "Duel à deux")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, line_end):
    assert read(SCENARIO.replace("\n", line_end).encode(encoding)) == read(SCENARIO)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ("", "duel.toml, name: The key 'name' is missing."),
        ("name = Duel\n", "duel.toml, line 1, column 8: This is not valid TOML"),
        (SCENARIO.encode("cp1252"), "duel.toml, line 1: This is not UTF-8 text."),
        ("colums = 20\n" + SCENARIO, "There is no key 'colums'. Did you mean 'columns'?"),
        (SCENARIO + "turns = 9", "line 17, sides #2, turns: The key 'turns' belongs to the"),
        (
            SCENARIO.replace("skill = 5", 'skill = "5"'),
            "duel.toml, line 16, sides #2, ships #2, skill: Expected a whole number, got text.",
        ),
        (SCENARIO.replace('"west"', '"north"'), "edge: It cannot be 'north'. Choose from: east, w"),
        (SCENARIO.replace('"blue"', '"Blue!"'), "id: An id is up to 40 small letters"),
        ('game = "chess"\n' + SCENARIO, "duel.toml, line 1, game: There is no game 'chess'."),
        ("version = 2\nnovelty = 1", "It is version 2, and this Starhex reads up to version 1."),
        ("version = true\n" + SCENARIO, "duel.toml, line 1, version: Expected a whole number"),
        ("a = " + "[" * 9999, "too deeply nested"),
        ("#" * 2_000_001, "larger than the limit of 2 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_given_its_place_and_cause(read, contents, message):
    with pytest.raises(BadFile) as refused:
        read(contents)
    assert message in str(refused.value)


def test_all_of_a_scenarios_problems_are_listed(read):
    faulty = SCENARIO.replace("mudlark", "mudlrak").replace(
        '"tinker" }]', '"tinker", at = [99, 1] }]'
    )
    with pytest.raises(BadFile) as refused:
        read(faulty)
    assert all(problem.where.startswith("duel.toml, ") for problem in refused.value.problems)
    assert "off the map" in str(refused.value)
    assert "Did you mean 'mudlark'" in str(refused.value)
