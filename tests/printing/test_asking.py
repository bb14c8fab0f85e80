"""The commands and the route."""

from pathlib import Path

import msgspec
import pytest

from tests.printing import samples
from tests.printing.reading import Pdf

FIGHTER = 'name = "{}"\ntons = 200\ncrew = 1\ndrive = 12\ndv = 12\ndr = 1\n'


def read(name):
    return Pdf(Path(name).read_bytes())


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def house(folder, **files):
    manifest = 'id = "house"\nname = "House"\ngame = "silent-death"\nbuilds_on = "silent-death"\n'
    write(f"{folder}/pack.toml", manifest)
    for name, text in files.items():
        write(f"{folder}/{name.replace('__', '/')}.toml", text)


def test_a_sheet_is_asked_for_by_name_in_any_case(starhex):
    result = starhex("sheet 'PIT viper ii' -o mine.pdf --paper Letter --json")
    assert result.json == {
        "file": "mine.pdf",
        "name": "Pit Viper II",
        "paper": "letter",
        "pages": 1,
    }
    assert read("mine.pdf").size == (612, 792)


def test_without_a_file_name_it_is_named_after_the_design(starhex):
    assert starhex("cards 'Doomsday Deck'").out == (
        "Wrote Doomsday deck to doomsday.pdf: 8 pages of A4.\n"
    )
    assert "Onslaught" in read("doomsday.pdf").text


def test_a_lone_file_is_printed(starhex):
    write("её.toml", 'kind = "nebula-character"\nname = "Ласточка"\n')
    assert starhex("sheet её.toml").code == 0
    assert "Ласточка" in read("её.pdf").text


def test_a_file_in_a_pack_may_carry_that_packs_weapons(starhex):
    gun = '[zapper]\nname = "Zapper"\ndice = [6, 6]\ndamage = "High"\nrange = [2, 4, 6]\n'
    house("house", weapons=gun, ships__wasp=FIGHTER.format("Wasp") + 'mounts = [{gun = "zapper"}]')
    house("data/packs/house", ships__wasp=FIGHTER.format("Older copy"))
    assert starhex("sheet house/ships/wasp.toml").code == 0
    assert "Zapper Pilot F 2D6 High 1-2 3-4 5-6" in read("wasp.pdf").text


def test_an_ambiguous_name_is_a_wrong_call(starhex):
    twins = f"[one]\n{FIGHTER.format('Twin')}[two]\n{FIGHTER.format('Twin')}"
    house("data/packs/house", ships=twins)
    write("loose.toml", twins)
    for name in "twin", "data/packs/house/ships.toml", "loose.toml":
        result = starhex(f"sheet {name}")
        assert (result.code, "one" in result.err, "two" in result.err) == (2, True, True)


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("sheet salamandr -o old.pdf", 2, "Did you mean 'salamander'?"),
        ("sheet tinker --paper a5 -o old.pdf", 2, "a5"),
        ("cards ship.toml -o old.pdf", 2, "ship.toml holds no deck"),
        ("sheet ship.toml -o ship.toml", 2, "would replace a design"),
        ("sheet gone.toml -o old.pdf", 1, "gone.toml: There is no such file."),
        ("sheet broken.toml -o old.pdf", 1, "broken.toml, line 2"),
        ("sheet tinker -o nowhere/new.pdf", 1, "It cannot be written"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(starhex, line, code, said):
    sound = FIGHTER.format("Wasp")
    files = {"old.pdf": "old", "ship.toml": sound, "broken.toml": sound.replace("200", "'many'")}
    for name, text in files.items():
        write(name, text)
    result = starhex(line)
    assert (result.code, result.out) == (code, "")
    assert said in result.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_the_server_prints_a_design_that_was_never_saved(client):
    def post(work, paper):
        return client.http.post(f"/api/print?paper={paper}", content=msgspec.json.encode(work))

    client.http.event_hooks = {}  # they read each reply as text
    client.http.headers["Content-Type"] = "application/json"
    reply = post(samples.ship(name="Черновик"), "letter")
    pdf = Pdf(reply.content)
    assert (reply.headers["Content-Type"], pdf.size) == ("application/pdf", (612, 792))
    assert "Черновик" in pdf.text
    assert post(samples.ship(), "a5").status_code == 400
    refusal = post(samples.ship(tons=150), "a4")
    assert refusal.status_code == 400
    assert "No fighter hull has 150" in refusal.json()["message"]
