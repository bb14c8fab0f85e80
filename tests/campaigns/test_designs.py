"""A player builds and improves her own design, and can change nothing that is the referee's."""

import tomllib
from random import Random

import pytest
from msgspec import json

from starhex._campaigns import records
from starhex._campaigns.messages import Approve, GrantXp, Reopen, SendBack
from starhex._campaigns.showing import show
from starhex._content import check, library
from starhex._content.writing import written
from starhex._core.errors import BadFile, StarhexError
from starhex._shipyard import Stale, Work
from tests.campaigns.club import NEBULA, SILENT_DEATH, Club, design, kestrel
from tests.shipyard.hands import edited, fields_in, moves_of

TACTICS, LUCK = {"raise": "tactics"}, {"raise": "luck"}
OVERARMED = ["medium-turret"] * 6


def buying(table, *lines):
    return table | {"xp": [*table["xp"], *lines]}


@pytest.fixture
def veteran():
    """She has had 30 XP, and her Tactics 2 has been approved."""
    club = Club(*NEBULA).approve(kestrel() | {"write_ins": {"Cooking": {"complex": True}}})
    club.award(30, "The raid")
    return club.approve(buying(club.berth.draft, TACTICS))


CHEATS = {
    "a new award": (lambda t: buying(t, {"award": 99}), "Only the referee awards"),
    "an award twice": (lambda t: buying(t, t["xp"][0]), "Only the referee awards"),
    "a greater award": (lambda t: t | {"xp": [{"award": 99}, TACTICS]}, "Only the referee awards"),
    "a refund": (lambda t: t | {"xp": t["xp"][:1]}, "cannot be changed"),
    "an exchange": (lambda t: t | {"xp": [t["xp"][0], LUCK]}, "cannot be changed"),
    "no ledger": (lambda t: t | {"xp": 3}, "cannot be changed"),
    "attributes": (lambda t: t | {"attributes": {"agility": 4}}, "starting attributes"),
    "skills": (lambda t: t | {"skills": {"stealth": 2}}, "starting skills"),
    "a specialization": (
        lambda t: t | {"specializations": [{"skill": "tactics", "note": "always"}]},
        "starting specializations",
    ),
    "a simpler write-in": (lambda t: t | {"write_ins": {"Cooking": {}}}, "starting write-ins"),
    "leave": (lambda t: t | {"allowed": ["NEB-14"]}, "Only the referee allows"),
    "a base": (lambda t: t | {"based_on": "albatross"}, "cannot have `based_on`"),
    "replace": (lambda t: t | {"replace": False}, "cannot have `replace`"),
    "without": (lambda t: t | {"without": ["xp"]}, "cannot have `without`"),
}


@pytest.mark.rule("NEB-16")
def test_what_is_not_hers_is_refused_in_a_request_or_a_file_and_put_back_in_the_form(veteran):
    before, true = records.dumps(veteran.campaign), veteran.berth.draft
    for name, (cheat, refusal) in CHEATS.items():
        with pytest.raises(StarhexError, match=refusal):
            veteran.save(cheat(true))
        with pytest.raises(StarhexError, match=refusal):
            veteran.berth.read(written(cheat(true)).encode())
        assert veteran.berth.assess(cheat(true)).amended == true, name
    assert records.dumps(veteran.campaign) == before


def test_a_newcomer_can_spend_what_she_is_given_but_award_herself_nothing():
    club = Club(*NEBULA)
    with pytest.raises(StarhexError, match="Only the referee awards"):
        club.save(kestrel() | {"xp": [{"award": 5}]})
    club.award(5)
    club.approve(kestrel() | {"xp": [TACTICS]})
    assert (club.ann.approved.table["xp"], club.ann.approved.spent) == ([{"award": 5}, TACTICS], 4)


def test_whatever_she_clicks_in_her_form_is_hers_to_change(veteran):
    lot, table, saved = Random(1), veteran.berth.draft, 0
    verdict = veteran.berth.assess(table)
    for _ in range(16):
        sections = [each for each in verdict.form if each.label in ("Experience", "Ship")]
        fields = fields_in(lot.choice([sections, verdict.form]))
        moves = [move for field in fields for move in moves_of(field, lot) if move]
        move = lot.choice(moves)
        table = edited(table, move) if move[0].route else move[0].value
        verdict = veteran.berth.assess(table)
        assert verdict.amended is None
        assert not any(finding.toggle for finding in verdict.findings)
        if not any(finding.is_fault for finding in verdict.findings):
            veteran.save(table)
            saved += 1
    assert saved > 12


def test_an_award_that_comes_while_she_edits_costs_her_nothing(veteran):
    editing = buying(veteran.berth.open().work.table, LUCK)
    veteran.award(3)
    veteran.submit(editing)
    veteran.award(4)
    veteran.rule(Approve(veteran.ann.edition))
    assert veteran.ann.approved.table["xp"][1:] == [TACTICS, {"award": 3}, {"award": 4}, LUCK]


def test_the_approved_design_flies_while_her_draft_waits(veteran):
    veteran.submit(buying(veteran.berth.draft, {"raise": "weapon_skill"}) | {"name": "Hawk"})

    def flown():
        unit = veteran.fight("kestrel").state.position.board.units["blue.1"]
        return unit.name, unit.sheet.skill("gunnery_turrets").bonus

    assert flown() == ("Kestrel 1", 3)
    veteran.rule(Approve(veteran.ann.edition))
    assert flown() == ("Hawk", 4)


@pytest.mark.parametrize("shelf", ["characters", "ships"])
def test_a_silhouette_campaign_begins_against_its_own_kind_of_ship(shelf):
    club = Club("silhouette", shelf)
    usual = library().scenario(show(club.packs, club.campaign, None, {}).usual_scenario)
    stock = library().stock("silhouette")
    assert all((shelf, each.ship) in stock for each in usual.sides[-1].ships)


def test_a_part_with_settings_is_called_by_its_name_in_a_review():
    club = Club(*NEBULA)
    club.submit(design(*NEBULA, "nightjar"))
    (perks,) = (a.after for a in club.berth.review().alterations if a.what == "Ship: Perks")
    assert "Oversized Weapon (weapons: Heavy turret)" in perks.splitlines()


def test_the_referee_is_shown_only_what_has_changed(veteran):
    ship = kestrel()["ship"]
    ship = ship | {"weapons": [*ship["weapons"][2:], "beam-turret"], "role": "scout"}
    veteran.submit(buying(veteran.berth.draft, LUCK) | {"ship": ship, "art": {"hull": "M0 0"}})
    assert {(a.what, a.before, a.after) for a in veteran.berth.review().alterations} == {
        ("Ship: Role", "Escort", "Scout"),
        ("Ship: Weapons", "Medium turret (x2)", "Beam turret"),
        ("Looks", "", "A new outline"),
        ("Bought", "", "Luck +2, for 20 XP"),
    }


def test_a_ruling_is_on_the_draft_that_was_read_and_is_made_once():
    club = Club(*NEBULA)
    club.submit(kestrel())
    read = club.berth.review().edition
    club.submit(kestrel(weapons=["torpedoes"]))
    with pytest.raises(Stale, match="changed her design since you read it"):
        club.rule(Approve(read))
    club.rule(SendBack(read + 1, "More guns."))
    assert (club.berth.stage, club.ann.remarks) == ("returned", "More guns.")
    with pytest.raises(Stale, match="not waiting"):
        club.rule(Approve(read + 1))
    with pytest.raises(Stale, match="changed elsewhere"):
        club.berth.save(Work("", "", kestrel(), revision=str(read)))
    club.rule(GrantXp(5, after=0))
    with pytest.raises(Stale, match="another award"):
        club.rule(GrantXp(5, after=0))


def test_a_note_is_forgotten_with_the_changes_that_it_was_about(veteran):
    veteran.submit(buying(veteran.berth.draft, LUCK))
    veteran.rule(SendBack(veteran.ann.edition, "Not Luck again."))
    (back,) = veteran.berth.assess(veteran.berth.draft).form[-1].fields[0].alternatives
    veteran.save(back.edits[0].value)
    assert veteran.berth.stage == "approved"
    veteran.save(buying(veteran.berth.draft, TACTICS))
    assert veteran.berth.stage == "drafting"


def test_leave_is_for_one_breach_and_goes_with_her_file(tmp_path):
    club = Club(*NEBULA)
    with pytest.raises(StarhexError, match="illegal, and needs leave"):
        club.approve(kestrel(weapons=OVERARMED, perks=[]))
    club.rule(Approve(club.ann.edition, with_leave=True))
    club.approve(kestrel(weapons=OVERARMED, perks=["force-screen"]))

    (file := tmp_path / "hers.toml").write_text(
        written(club.berth.for_export(club.berth.draft).table)
    )
    assert tomllib.loads(file.read_text())["allowed"] == ["NEB-14"]
    assert not check(file, []).problems
    assert club.berth.read(file.read_bytes()).table == club.berth.draft
    with pytest.raises(StarhexError, match="illegal, and needs leave"):
        club.approve(kestrel(weapons=[*OVERARMED, "torpedoes"], perks=[]))


@pytest.mark.rule("SD-45")
def test_a_club_ship_that_gets_round_the_construction_rules_needs_leave():
    salamander = design(*SILENT_DEATH, "salamander")
    for dodge in ({"bpv": 1, "drive": 40}, {"yard": "wing-commander"}, {"crewed_by": "il-series"}):
        with pytest.raises(StarhexError, match=r"needs leave.*SD-45"):
            Club(*SILENT_DEATH).approve(salamander | dodge)


def test_a_design_that_cannot_take_the_field_cannot_be_submitted():
    with pytest.raises(StarhexError, match="has no ship yet"):
        Club(*NEBULA).submit({"name": "Ghost"})
    with pytest.raises(StarhexError, match="comes with its carrier"):
        Club("silhouette", "ships").submit(design("silhouette", "ships", "fighters"))


def test_a_reopened_character_can_be_rebuilt_with_the_xp_that_she_has_earned(veteran):
    veteran.rule(Reopen())
    assert veteran.campaign.why_grounded(veteran.ann)
    veteran.approve(kestrel() | {"attributes": {"weapon_skill": 2, "agility": 3, "electronics": 1}})
    assert (veteran.berth.flown["xp"], veteran.ann.approved.spent) == (
        [{"award": 30, "note": "The raid"}],
        0,
    )


def test_a_bad_file_is_refused_in_words():
    for data in (b"\xff\xfe\x00", b"name = ", b"", b"name = 2020-01-01", b"#" * 9 + b"\n[a]\n[a]"):
        with pytest.raises(StarhexError):
            Club(*NEBULA).berth.read(data)
    with pytest.raises(StarhexError, match="at most 200 KB"):
        Club(*NEBULA).save(kestrel() | {"art": {"hull": "M" * 300_000}})


def test_the_hosts_packs_stay_her_own_and_a_change_to_them_grounds_only_what_it_breaks(tmp_path):
    (pack := tmp_path / "house").mkdir()
    (pack / "pack.toml").write_text('id = "house"\nname = "House"\ngame = "silhouette"\n')
    (pack / "weapons.toml").write_text('[pike]\nname = "Pike"\ndm = 9\nbr = 3\ncost = 5\n')
    (pack / "characters.toml").write_text('[boss]\nname = "The Surprise"\nship.hull = "cruiser"\n')
    club = Club(*NEBULA, library([pack]))
    form = json.encode(club.berth.assess(club.berth.draft)).decode()
    assert "Pike" in form
    assert "The Surprise" not in form
    assert tmp_path.name not in form

    club.approve(kestrel(weapons=["pike"], perks=[]))
    club.packs = library()
    with pytest.raises(BadFile, match=r"Ann: The packs have changed.*pike"):
        club.fight("kestrel")
    assert club.approve(kestrel()).fight("kestrel").open


def test_a_record_reads_back_and_a_newer_or_damaged_one_is_refused(veteran):
    data = records.dumps(veteran.campaign)
    assert records.loads(data, "It") == veteran.campaign
    with pytest.raises(BadFile, match="from a newer Starhex"):
        records.loads(data.replace(b'"version":1', b'"version":2'), "It")
    with pytest.raises(BadFile, match="This campaign is damaged"):
        records.loads(data.replace(b'"sorties":[]', b'"sorties":1'), "It")
