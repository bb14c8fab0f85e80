import re
from pathlib import Path
from typing import get_args

from starhex import Battle
from starhex._content import library
from starhex._core.shapes import keys_of
from starhex._games import GAMES
from starhex._games.silent_death.harm.effects import EFFECTS
from starhex._games.silent_death.ships.equipment import Roll, equipment_types
from starhex._games.silent_death.ships.guidance import guidance_types
from starhex._games.silhouette.ships.modifiers import Circumstance, Purpose, SkillName
from tests.content.samples import house

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manuals_scenario_begins_as_it_says(tmp_path):
    manual = (DOCS / "packs.md").read_text(encoding="utf-8")
    example, _ = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "ambush.toml").write_text(example, encoding="utf-8")
    view = Battle.new(tmp_path / "ambush.toml", seed=1).view("convoy")
    assert [sheet.name for sheet in view.scene.sheets] == ["Ember", "Pit Viper II", "Tinker"]
    assert sum(piece.kind == "terrain" for piece in view.scene.pieces) == 8


def test_the_manuals_booster_has_the_afterburners_new_fuel(tmp_path):
    manual = (DOCS / "packs.md").read_text(encoding="utf-8")
    _, example = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    stock = library([house(tmp_path, {"equipment.toml": example})]).stock("silent-death")
    assert stock["equipment", "booster"].table["numbers"] == {"fuel": 8, "drive": 2}


def test_the_manual_has_every_word_that_a_pack_may_use():
    manual = (DOCS / "packs.md").read_text(encoding="utf-8")
    shelves = GAMES["silent-death"].shelves
    words = {*shelves, *EFFECTS, *equipment_types(), *guidance_types()}
    words |= {key for s in shelves.keys() - {"decks", "options"} for key in keys_of(shelves[s])}
    words |= {word for kind in (Roll, Purpose, Circumstance, SkillName) for word in get_args(kind)}
    assert [word for word in words if not re.search(f'[`"]{word}[`"]', manual)] == []


def test_the_manuals_house_pack_replaces_a_hull_and_fields_its_character(tmp_path):
    manual = (DOCS / "silhouette-packs.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"`(house/\S+)`\n\n```toml\n(.*?)```", manual, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    battle = Battle.new("long-shot", seed=1, packs=tmp_path / "house")
    assert battle.decision.prompt == "Place Wren."
    (kestrel,) = battle.view("quarry").scene.pieces
    assert kestrel.note.endswith("armour 70")
