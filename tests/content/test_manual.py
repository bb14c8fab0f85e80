import re
from pathlib import Path

from starhex import Battle

DOCS = Path(__file__).parents[2] / "docs"


def test_the_manuals_scenario_begins_as_it_says(tmp_path):
    manual = (DOCS / "packs.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "ambush.toml").write_text(example, encoding="utf-8")
    view = Battle.new(tmp_path / "ambush.toml", seed=1).view("convoy")
    assert [sheet.name for sheet in view.scene.sheets] == ["Ember", "Pit Viper II", "Tinker"]
    assert sum(piece.kind == "terrain" for piece in view.scene.pieces) == 8


def test_the_manuals_house_pack_replaces_a_hull_and_fields_its_character(tmp_path):
    manual = (DOCS / "silhouette-packs.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"`(house/\S+)`\n\n```toml\n(.*?)```", manual, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    battle = Battle.new("long-shot", seed=1, packs=tmp_path / "house")
    assert battle.decision.prompt == "Place Wren."
    (kestrel,) = battle.view("quarry").scene.pieces
    assert kestrel.note.endswith("armour 70")
