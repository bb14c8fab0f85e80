import re
from pathlib import Path

from starhex import Battle


def test_the_manuals_scenario_begins_as_it_says(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "ambush.toml").write_text(example, encoding="utf-8")
    view = Battle.new(tmp_path / "ambush.toml", seed=1).view("convoy")
    assert [sheet.name for sheet in view.scene.sheets] == ["Ember", "Pit Viper II", "Tinker"]
    assert sum(piece.kind == "terrain" for piece in view.scene.pieces) == 8
