"""What each kind of table comes to, and what its words are taken to mean."""

import pytest

from tests.spreadsheets.tables import CHART, DOCUMENT, GUNS, HEADINGS, LISTED, MISSILES

SHIP = "Ship\tTons\tCrew\tDrive\tDV\tDR\tWeapons\tPoints\nWren\t400\t3\t14\t12\t2\t{}\t{}"


def test_plain_footnotes_are_applied_and_reported(read):
    reading = read(GUNS)
    entries = reading.entries
    assert entries["flenser"]["doubles"] is True
    assert entries["sapper"]["effect"] == "drain-drive"
    assert entries["grele"]["shots"] == 5
    assert (
        "row 15: The footnote *** “Carries five shots.” was read as: it has 5" in reading.warnings
    )


def test_marks_without_their_footnotes_are_warned_of(read):
    reading = read(GUNS.partition("*Doubles")[0])
    assert reading.guns == LISTED
    assert "(Damage of Flenser): The mark * (it has no footnote) was not" in reading.warnings


@pytest.mark.parametrize("note", ["Spins 3 barrels.", "Does not ignore DR, after 3 hexes."])
def test_any_other_footnote_is_asked_about(read, note):
    table = f"{HEADINGS}Awl†,2D6,Low,1/2/3,1\n† {note}\n‡ A stray."
    reading = read(table)
    (doubt,) = reading.report.doubts.values()
    assert doubt.reading is None
    assert reading.entries["awl"].keys() == {"name", "dice", "damage", "range", "cost"}
    assert "No row points to “‡ A stray.”" in reading.warnings
    assert read(table, answers={doubt.id: "shots"}).entries["awl"]["shots"] == 3


def test_bands_and_notes_may_have_columns_of_their_own(read):
    table = "Gun;To hit;Dmg;Short;Medium;Long;Pts;Special\nAwl;D6+D8-1;9/7/5;1-2;3-5;9;2;Ignores DR"
    reading = read(table)
    assert reading.guns == [("Awl", "D6+D8-1", "9/7/5", [2, 5, 9], 2)]
    assert reading.entries["awl"]["disrupts"] is True


@pytest.mark.rule("SD-19")
def test_a_row_is_a_linked_mount_only_if_it_follows_from_the_single_gun(read):
    rows = "Twin Awl,2D6+1,Low+2,1/2/3,3\nAwl,2D6,Low,1/2/3,1\n3 Awls,2D6+1,Low,1/2/3,4"
    reading = read(HEADINGS + rows)
    assert [gun["id"] for gun in reading.made.listing()] == ["awl-2", "awl", "3-awls"]
    assert "3 Awls is a gun of its own" in reading.warnings


def test_a_missile_is_guided_as_its_name_or_the_prose_says(read):
    entries = read(DOCUMENT, "missiles").entries
    guidance = [entry.get("guidance") for entry in entries.values()]
    assert guidance == ["dumbfire", "leech", "mine", "capital-ship", None]
    assert entries["grey-leech"]["effects"] == [{"do": "stop-engines"}, {"do": "stop-weapons"}]
    assert entries["thistle-mine"] == {
        "name": "Thistle Mine",
        "dice": 2,
        "sides": 10,
        "speed": 1,
        "cost": 2,
        "guidance": "mine",
        "radius": 1,
    }


def test_special_damage_of_no_known_kind_is_asked_about(read):
    table = MISSILES.replace("Grey Leech", "Moth")
    (doubt,) = (each for each in read(table).report.doubts.values() if each.reading is None)
    assert "Damage of Moth" in doubt.where
    entries = read(table, answers={doubt.id: "daze-pilot"}).entries
    assert entries["moth"]["effects"] == [{"do": "daze-pilot"}]


CHARTS = {
    "tabs": CHART,
    "commas": CHART.replace("\t", ","),
    "numbered": CHART.replace("\t", ". "),
    "headed": f"2D6\tEffect\n{CHART}",
    "in three columns": "Roll\tCritical\tEffect\n" + CHART.replace(": ", "\t").replace("! ", "\t"),
    "dated": CHART.replace("5-6", "06-May"),
    "in its document": DOCUMENT,
}


@pytest.mark.parametrize("form", CHARTS)
def test_a_chart_has_the_effects_that_its_words_give(read, form):
    reading = read(CHARTS[form], "criticals")
    (chart,) = reading.entries.values()
    assert chart["dice"] == [6, 6]
    results = [
        (r["rolls"], [(*e.values(),) for e in r.get("effects", ())]) for r in chart["results"]
    ]
    assert results == [
        ([2], [("kill-pilot",)]),
        ([3], [("lose-missiles", 4)]),
        ([4], [("spoil-aim", 2), ("stop-targeting",)]),
        ([5, 6], [("lose-fuel", 3)]),
        ([7], [("stop-weapons",)]),
        ([8], [("lower-dv", 1)]),
        ([9], [("slow-turns", 2)]),
        ([10], [("stop-tight-turns",)]),
        ([11], []),
        ([12], [("destroy",)]),
    ]
    assert "“The galley is a ruin.” was not understood" in reading.warnings


def test_a_chart_takes_its_title_and_must_cover_every_roll(read):
    (problem,) = read("March criticals\n" + CHART.replace("5-6", "5")).problems
    assert problem.endswith("(March criticals): A roll of 6 needs exactly one result.")


@pytest.mark.parametrize(
    ("cell", "mounts", "torpedoes"),
    [
        ("twin pulse lasers, Ion Ram", [{"gun": "pulse-laser-2"}, {"gun": "ion-ram"}], None),
        ("2 x Impulsegun and four Mk10 torpedoes", [{"gun": "impulsegun"}] * 2, {"mk10": 4}),
        ("Blatgun x2 + Mk20 (3)", [{"gun": "blatgun-2"}], {"mk20": 3}),
        ("Protobolter (6 shots)", [{"gun": "protobolter", "shots": 6}], None),
        ("Missile launcher (15); 5 missiles", [{"missiles": 15}, {"missiles": 5}], None),
        (
            "Minigun (360°); Blatgun [gunner 2, rear/RQL]",
            [
                {"gun": "minigun", "arcs": "all", "crew": 1},
                {"gun": "blatgun", "crew": 2, "arcs": ["R", "RQL"]},
            ],
            None,
        ),
    ],
)
def test_weapons_are_written_as_people_would(read, cell, mounts, torpedoes):
    ship = read(SHIP.format(cell, 70)).entries["wren"]
    assert (ship["mounts"], ship.get("torpedoes")) == (mounts, torpedoes)


def test_a_ship_is_priced_unless_it_has_points(read):
    printed, priced = (read(SHIP.format("3 x Heavy plazgun", points)) for points in (999, ""))
    assert printed.made.listing()[0]["points"] == 999
    assert "illegal" not in printed.warnings
    assert "bpv" not in priced.entries["wren"]
    assert "Wren is illegal." in priced.warnings


def test_a_misspelt_weapon_is_named(read):
    (problem,) = read(SHIP.format("Blatgon, Minigun (port)", 70)).problems
    assert "(Weapons of Wren): There is no gun or torpedo 'Blatgon'. Did you mean" in problem
    assert "“port” is not a seat" in problem


def test_silhouette_weapons_are_told_by_their_headings(read):
    table = (
        "Name,Arc,DM,BR,Acc,ROF,Ammo,Special\nPike,ff,x12,2/4/8/16,+1,0,unlimited,Area 1; guided"
    )
    assert read(table).entries["pike"] == {
        "name": "Pike",
        "dm": 12,
        "br": 2,
        "accuracy": 1,
        "arc": "FF",
        "area": 1,
        "guided": True,
    }
