"""Making a character, and improving her."""

import pytest
from msgspec import convert

from starhex import StarhexError
from starhex._games.silhouette.nebula.characters import QUESTIONS, Background, Character
from tests.rules.silhouette.table import PACKS

rule = pytest.mark.rule
ABLE = {"weapon_skill": 3, "agility": 2, "electronics": 1, "luck": 1}


def made(**keys):
    return convert({"name": "Ada", "attributes": ABLE} | keys, Character)


def spent(**keys):
    return made(**keys).survey(PACKS).spent


def breaches(**keys):
    return [breach.message for breach in made(**keys).survey(PACKS).breaches]


def raising(*names, award=1000):
    return [{"award": award}, *({"raise": name} for name in names)]


@rule("NEB-2")
def test_each_rating_has_its_cost_and_low_ones_give_points_back():
    free = dict.fromkeys(ABLE, -1)
    costs = [spent(attributes=free | {"luck": n})["attributes"] for n in range(-5, 6)]
    assert costs == [-14, -9, -4, -1, 0, 1, 4, 9, 16, 25, 36]


@rule("NEB-2")
def test_she_has_33_points_for_attributes():
    assert (spent()["attributes"], breaches()) == (33, [])
    assert breaches(attributes=ABLE | {"luck": 2}) == [
        "Attributes cost 38 points, and she has 33 (NEB-2)."
    ]
    assert not breaches(attributes={"weapon_skill": 5, "luck": -4})


@rule("NEB-1", "NEB-2")
def test_an_attribute_starts_on_the_table_and_processing_at_3():
    found = breaches(attributes={"agility": 6, "luck": -5, "electronics": -5, "processing": 4})
    assert found == [
        "Agility starts from -5 to +5, not at +6 (NEB-2).",
        "Processing starts at 3, and only XP raises it (NEB-1).",
    ]


@rule("NEB-5")
@pytest.mark.parametrize(
    ("skills", "cost"),
    [
        ("gunnery_turrets gunnery_wave_motion perception combat_sense leadership tactics", 9),
        ("pilot_space pilot_air stealth electronic_warfare astrogation", 18),
    ],
)
def test_a_level_costs_its_square_and_twice_that_if_complex(skills, cost):
    assert {spent(skills={skill: 3})["skills"] for skill in skills.split()} == {cost}


@rule("NEB-5", "NEB-7")
def test_she_has_40_points_for_skills_and_specializations():
    skills = {"gunnery_turrets": 5, "perception": 3, "tactics": 1}
    one = [{"skill": "perception", "when": "sweep"}]
    assert not breaches(skills=skills, specializations=one)
    two = [*one, {"skill": "tactics", "note": "in a nebula"}]
    assert breaches(skills=skills, specializations=two) == [
        "Skills cost 45 points, and she has 40 (NEB-5)."
    ]


@rule("NEB-7")
def test_a_specialization_that_could_never_apply_is_not_sold():
    idle = {"skill": "pilot_space", "when": "sweep"}
    (complaint,) = breaches(specializations=[idle])
    assert complaint.startswith("Pilot (Space): sweep would never apply. Choose from defence, ")
    assert breaches(xp=[{"award": 5}, {"specialize": idle}]) == [complaint]


@rule("NEB-7")
def test_a_specialization_is_not_bought_twice():
    one = {"skill": "perception", "when": "sweep"}
    twice = ["She already specializes in Perception: sweep (NEB-7)."]
    assert breaches(specializations=[one, one]) == twice
    assert breaches(specializations=[one], xp=[{"award": 5}, {"specialize": one}]) == twice


@rule("NEB-5")
def test_writing_in_a_listed_skill_does_not_make_it_cheaper():
    assert spent(skills={"Pilot (Space)": 2}, write_ins={"Pilot (Space)": {}})["skills"] == 8


@rule("NEB-5")
def test_skills_and_kinds_of_weapon_may_be_written_in():
    skills = {"cooking": 2, "gunnery_mines": 1, "xenology": 2, "tactic_games": 1}
    write_ins = {"xenology": {"complex": True}, "tactic_games": {}}
    assert spent(skills=skills, write_ins=write_ins)["skills"] == 4 + 1 + 8 + 1


@pytest.mark.parametrize(
    ("typed", "skill"),
    [
        ("Pilot (Space)", "pilot_space"),
        ("gunnery_point_defense", "gunnery_point_defence"),
        ("Gunnery (Wave motion guns)", "gunnery_wave_motion"),
        ("gunnery-torpedo", "gunnery_torpedoes"),
    ],
)
def test_a_skill_is_known_however_it_is_typed(typed, skill):
    assert made(skills={typed: 2}).career(PACKS).skills == {skill: 2}


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"skills": {"preception": 1}}, "Did you mean 'perception'"),
        ({"skills": {"gunnery": 1}}, "bought by kind"),
        ({"skills": {"Tactics": 1, "tactics": 2}}, "'Tactics' is listed twice"),
        ({"xp": raising("agilty")}, "Did you mean 'agility'"),
        ({"xp": raising("cooking")}, "one of her write_ins"),
        ({"specializations": [{"skill": "cooking", "note": "eggs"}]}, "one of her write_ins"),
    ],
)
def test_a_slip_is_not_taken_for_a_write_in(keys, complaint):
    with pytest.raises(StarhexError, match=complaint):
        made(**keys).career(PACKS)


@rule("NEB-6")
@pytest.mark.parametrize(
    ("skill", "highest", "attribute"),
    [
        ("gunnery_torpedoes", 5, "Weapon Skill +4"),
        ("stealth", 4, "Agility +3"),
        ("astrogation", 3, "Electronics +2"),
        ("leadership", 5, "Weapon Skill or Agility or Electronics +4"),
    ],
)
def test_each_level_needs_an_attribute(skill, highest, attribute):
    assert not breaches(skills={skill: highest})
    found = breaches(skills={skill: highest + 1})[0]
    assert f"{highest + 1} needs {attribute}, and" in found
    assert found.endswith("(NEB-6).")


@rule("NEB-6", "NEB-17")
def test_a_level_that_is_bought_with_xp_needs_the_attribute_by_then():
    skills = {"perception": 3}
    assert not breaches(skills=skills, xp=raising("electronics", "perception"))
    (breach,) = made(skills=skills, xp=raising("perception", "electronics")).survey(PACKS).breaches
    assert (breach.rule, breach.route) == ("NEB-6", ("xp", 1))


@rule("NEB-16")
def test_an_attribute_costs_20_xp_and_processing_40_three_times_at_most():
    career = made(xp=raising("agility", "Processing", award=65)).career(PACKS)
    assert [(line.what, line.change, line.balance) for line in career.lines] == [
        ("Awarded", 65, 65),
        ("Agility +3", -20, 45),
        ("Processing 4", -40, 5),
    ]
    assert not breaches(xp=raising(*["luck"] * 3))
    assert breaches(xp=raising(*["luck"] * 4)) == ["XP raises Luck 3 times at most (NEB-16)."]


@rule("NEB-16")
def test_xp_is_not_spent_before_it_is_awarded():
    ledger = [*raising("luck", award=19), {"award": 50}]
    assert breaches(xp=ledger) == ["Luck +2 costs 20 XP, and she has 19 (NEB-16)."]


@rule("NEB-17")
def test_a_skill_rises_a_level_at_a_time_up_to_8():
    ledger = raising("stealth", "stealth", "tactics")
    ledger.append({"specialize": {"skill": "stealth", "when": "action"}})
    assert spent(skills={"tactics": 2}, xp=ledger) == {
        "attributes": 33,
        "skills": 4,
        "xp": 2 + 8 + 9 + 5,
    }
    master = {"attributes": {"weapon_skill": 5, "luck": -5}, "skills": {"tactics": 6}}
    assert not breaches(**master, xp=raising("tactics", "tactics"))
    assert breaches(**master, xp=raising(*["tactics"] * 3)) == [
        "No skill goes past level 8 (NEB-17)."
    ]


@rule("NEB-16", "NEB-17")
def test_she_fights_with_what_she_has_bought():
    ledger = raising("weapon_skill", "gunnery_turrets", "processing")
    ledger.append({"specialize": {"skill": "gunnery_turrets", "when": "long-range"}})
    ada = made(skills={"gunnery_turrets": 2}, xp=ledger, ship={"hull": "cruiser"})
    sheet = ada.draw_up(PACKS)
    gunnery = sheet.skill("gunnery_turrets")
    assert (gunnery.dice, gunnery.bonus, sheet.gear["mind"].processing) == (3, 4, 4)
    assert sheet.gear["specialization-1"].when == "long-range"


@rule("NEB-18")
def test_her_sheet_keeps_eight_answers():
    assert (len(QUESTIONS), tuple(QUESTIONS)) == (8, Background.__struct_fields__)
    assert made(background={"on_humans": "Noisy."}).background.on_humans == "Noisy."
