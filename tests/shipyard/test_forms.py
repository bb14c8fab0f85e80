"""The form, verdict and trial of every kind of entry."""

from random import Random

import msgspec
import pytest

from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._games import GAMES
from starhex._shipyard import Bench, guilds
from starhex._shipyard.forms import CountField
from tests.shipyard.hands import Designer, fields_in, moves_of

SHELVES = [(game, shelf) for game in GAMES for shelf in guilds.trades(game)]


def meddle(workshop, game, shelf, seed, edits):
    """Every form opens, whatever is done with the one before."""
    random = Random(seed)
    ids = [entry for kind, entry in library().stock(game) if kind == shelf]
    designer = Designer(workshop, game, shelf, random.choice(ids or [""]))
    for _ in range(edits):
        msgspec.json.encode(verdict := designer.verdict)
        moves = [[m for m in moves_of(f, random) if m] for f in fields_in(verdict.form)]
        if usable := [each for each in moves if each]:
            designer.do(*random.choice(random.choice(usable)))


@pytest.mark.parametrize(("game", "shelf"), SHELVES)
def test_a_form_survives_random_edits(workshop, game, shelf):
    meddle(workshop, game, shelf, seed=0, edits=8)


@pytest.mark.parametrize(("game", "shelf"), [s for s in SHELVES if guilds.trade(*s).starter])
def test_a_new_design_is_legal_and_flies_at_once(workshop, game, shelf):
    designer = Designer(workshop, game, shelf)
    assert designer.findings == []
    if guilds.trade(game, shelf).trial:
        match = Match.begin(*Bench(designer.packs, designer.work).trial(), Dice.seeded(1))
        assert match.open


@pytest.mark.parametrize("entry", ["bombers", "armo-fighter", "hive", "picket"])
def test_every_kind_of_vehicle_has_a_trial_and_shows_its_own_sheet(workshop, entry):
    designer = Designer(workshop, "silhouette", "ships", entry)
    assert designer.work.table["name"] in designer.verdict.sheet.name


def test_a_trial_is_against_a_force_of_about_its_points(workshop):
    designer = Designer(workshop, "silent-death", "ships", "mastiff", copy=True)
    bench = Bench(designer.packs, designer.work)
    game, kit = bench.trial()
    ours, theirs = game.muster(kit.scenario, bench.catalogue).forces
    assert 0.85 < theirs.points / ours.points < 1.15


def test_a_breach_is_shown_at_its_field_and_a_referee_may_allow_it(workshop):
    designer = Designer(workshop, "silhouette", "characters").put(skills__perception=3)
    (finding,) = designer.verdict.findings
    assert (finding.rule, finding.route) == ("NEB-6", ("skills", "perception"))
    assert finding.route in [field.route for field in fields_in(designer.verdict.form)]
    (allowed,) = designer.do(*finding.toggle).verdict.findings
    assert (allowed.allowed, designer.work.table["allowed"]) == (True, ["NEB-6"])
    assert "allowed" not in designer.do(*allowed.toggle).work.table


def test_a_fault_leaves_the_form_open_to_mend_it(workshop):
    designer = Designer(workshop, "silent-death", "weapons").put(range=[9, 5, 10], cost=-1)
    verdict = designer.verdict
    assert [(f.route, f.is_fault) for f in verdict.findings] == [(("cost",), True)]
    assert ("range", 0) in [field.route for field in fields_in(verdict.form)]
    assert "must run from the short band" in designer.put(cost=1).findings[0]


def test_another_hull_brings_her_ratings_and_her_gunners_within_it(workshop):
    designer = Designer(workshop, "silent-death", "ships", "corvid").click("300-ton fighter")
    table = designer.work.table
    assert (table["kind"], table["tons"], table["crew"]) == ("fighter", 300, 2)
    assert [finding.rule for finding in designer.verdict.findings] == ["SD-45"]  # for slots


def test_a_ship_as_printed_starts_from_what_was_worked_out(workshop):
    designer = Designer(workshop, "silent-death", "ships", "corvid")
    before = designer.verdict.sheet
    for label in ("Enter it as printed in a book", "Type in its own", "She has a chart of her own"):
        designer.click(label)
    assert designer.work.table.keys() >= {"bpv", "tracks", "criticals"}
    assert designer.verdict.sheet == before


def test_giving_up_a_weapon_takes_it_out_of_her_perks(workshop):
    designer = Designer(workshop, "silhouette", "characters", "nightjar")
    counters = (f for f in fields_in(designer.verdict.form) if isinstance(f, CountField))
    designer.do(*next(field for field in counters if field.label == "Heavy turret").fewer)
    assert [finding.rule for finding in designer.verdict.findings] == ["NEB-22", "NEB-32"]


@pytest.mark.parametrize("perk", ["Oversized Weapon", "Coprocessor", "Close-Range Expert"])
def test_a_perk_that_needs_a_choice_comes_with_one(workshop, perk):
    designer = Designer(workshop, "silhouette", "characters").click("Light turret")
    assert designer.click(perk).findings == []


@pytest.mark.parametrize(
    ("game", "rule"),
    [("silent-death", "Swarm"), ("silent-death", "Escort"), ("silhouette", "Raid")],
)
def test_a_rule_that_is_about_a_side_starts_with_one(workshop, game, rule):
    findings = Designer(workshop, game, "scenarios").click(rule).findings
    assert not [each for each in findings if "no side" in each or "missing" in each]


@pytest.mark.parametrize(
    ("game", "shelf"), [("silent-death", "equipment"), ("silhouette", "perks")]
)
def test_every_effect_that_is_offered_comes_with_numbers_that_suit_it(workshop, game, shelf):
    designer = Designer(workshop, game, shelf)
    (effects,) = (f for f in fields_in(designer.verdict.form) if f.route == ("effect",))
    for effect in effects.alternatives:
        verdict = designer.do(*effect.edits).verdict
        shown = {f.route[1] for f in fields_in(verdict.form) if f.route[:1] == ("numbers",)}
        assert (verdict.findings, shown) == ([], set(designer.work.table.get("numbers", ())))


def test_the_rolls_of_a_modifier_are_ticked_and_a_bad_number_is_named(workshop):
    designer = Designer(workshop, "silent-death", "equipment").click("Dodge")
    assert designer.work.table["numbers"] == {"on": ["cannon", "dodge"], "by": 1}
    assert designer.put(numbers__by=11).findings == ["By: Expected a whole number of at most 10."]


def test_a_new_specialization_suits_her_best_skill(workshop):
    designer = Designer(workshop, "silhouette", "characters")
    designer.put(attributes__agility=2, skills__pilot_space=2).click("Add a specialization")
    assert designer.work.table["specializations"][0]["skill"] == "pilot_space"
    assert designer.findings == []


def test_xp_is_awarded_and_spent_by_clicks(workshop):
    designer = Designer(workshop, "silhouette", "characters", "kestrel", copy=True)
    designer.click("Award XP").click("Award XP").click("Agility +3")
    assert designer.work.table["xp"] == [{"award": 10}, {"award": 10}, {"raise": "agility"}]
    assert designer.click("Tactics 2").findings == ["Tactics 2 costs 4 XP, and she has 0 (NEB-17)."]
