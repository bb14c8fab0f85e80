import pytest

from starhex._content import library
from starhex._core.errors import StarhexError
from starhex._lab import Result
from starhex._lab.audit.study import level_forces
from starhex._lab.exports import as_csv
from starhex._lab.inquiries import Audit
from tests.content.samples import GUN, MANIFEST, write
from tests.lab.harness import answered


def by_drive(fixtures):
    for matchup, number in fixtures:
        sheets = matchup.kit.unpack()[1].sheets
        fastest = max(sheets, key=lambda key: sheets[key].drive)
        yield Result(number, {}, fastest.partition("/")[0], 5, 0, 0)


@pytest.mark.parametrize(
    ("ours", "theirs", "ships"),
    [(40, 40, (3, 3)), (40, 30, (3, 4)), (24, 240, (10, 1)), (24, 310, (12, 1)), (24, 540, None)],
)
def test_forces_are_levelled_with_whole_ships(ours, theirs, ships):
    assert level_forces(ours, theirs, 3) == ships


def test_every_ship_meets_every_other_at_about_equal_points(tmp_path):
    ships = "pit-viper-ii", "tinker", "salamander", "mastiff"
    found = answered(Audit(pack="Doomsday", only=ships, games=20), tmp_path, hands=by_drive)
    scores = {(m["ship"], m["against"]): m["score"] for m in found.data["meetings"]}
    assert (scores["tinker", "salamander"], scores["salamander", "tinker"]) == (1, 0)
    assert all(0.85 < m["points"][0] / m["points"][1] < 1.17 for m in found.data["meetings"])
    verdicts = {ship["id"]: ship["verdict"] for ship in found.data["ships"]}
    assert (verdicts["pit-viper-ii"], verdicts["mastiff"]) == ("strong", "weak")
    assert "2 pairs did not meet" in " ".join(found.data["warnings"])
    assert len(found.report.charts[0].marks) == len(scores) == 8


def test_a_house_packs_changes_are_audited_and_its_lone_ship_is_given_rivals(tmp_path):
    guns = f"[pea]\n{GUN}cost = 2\n[dear]\nbased_on = 'pea'\nname = 'Dear'\ncost = 3"
    files = {"pack.toml": MANIFEST, "ships/tinker.toml": "drive = 15", "weapons.toml": guns}
    write(tmp_path / "house", files)
    found = answered(
        Audit(pack="house", games=2), tmp_path, library([tmp_path / "house"]), by_drive
    )
    assert len({m["against"] for m in found.data["meetings"] if m["ship"] == "tinker"}) == 3
    beaten = {arm["id"]: arm["beaten_by"] for arm in found.data["weapons"]}
    assert beaten == {"pea": (), "dear": ("Pea shooter",)}


def test_a_pack_of_weapons_alone_needs_no_games_and_an_empty_one_is_refused(tmp_path):
    write(house := tmp_path / "house", {"pack.toml": MANIFEST})
    with pytest.raises(StarhexError, match="no ships or weapons"):
        answered(Audit(pack="house"), tmp_path, library([house]))
    write(house, {"weapons/pea.toml": GUN})
    found = answered(Audit(pack="house"), tmp_path, library([house]))
    assert (found.data["games"], len(found.rows)) == (0, 1)


def test_an_audit_with_no_figures_is_still_written_as_csv(tmp_path):
    found = answered(Audit(pack="doomsday", only=("pit-viper-ii", "mastiff")), tmp_path)
    assert "1 pair did not meet, being too far apart in points." in found.report.warnings
    assert as_csv(found) == "bots,seed,games in all,packs,content\r\n"
