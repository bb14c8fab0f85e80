"""Reading the dice, and the crews who roll them."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from starhex._core.catalogue import Entry
from starhex._games.silhouette.dice import Pool, Result, chance_to_beat, margins, results
from starhex._games.silhouette.ships.pilots import Pilot, Training
from starhex._games.silhouette.ships.skills import Skill
from tests.rules.scripted import out
from tests.rules.silhouette.table import GAME, Craft, Starship, Table, bystander, duel, muster

rule = pytest.mark.rule
FUMBLE = Result(0, fumbled=True)


@rule("SIL-1")
@pytest.mark.parametrize(
    ("faces", "bonus", "total"),
    [
        ((4,), 0, 4),
        ((2, 5, 3), 0, 5),
        ((5, 5), 0, 5),
        ((1, 2), 0, 2),
        ((6, 1), 0, 6),
        ((6, 6), 0, 7),
        ((6, 3, 6, 6), 2, 10),
        ((2, 3), -5, 0),
    ],
)
def test_the_best_die_counts_and_each_further_six_adds_one(faces, bonus, total):
    pool = Pool(len(faces), bonus)
    assert (pool.thrown, pool.result(faces)) == (len(faces), Result(total))


@rule("SIL-2")
@pytest.mark.parametrize("dice", [1, 2, 4])
def test_all_ones_is_a_fumble_whatever_the_modifiers(dice):
    assert Pool(dice, 5).result((1,) * dice) == FUMBLE


@rule("SIL-2")
@pytest.mark.parametrize(("skill", "total"), [(3, 3), (-2, 0)])
def test_a_nebula_fumble_keeps_its_modifiers(skill, total):
    ace = Starship("Ace", attributes={"weapon_skill": skill})
    table = Table(ace, Craft("Foe", out(E=2))).fire(dice=[1, 2, 2])
    assert table.told("sil.fired", fact="total") == [f"{total} (a fumble)"]


@rule("SIL-3")
@pytest.mark.parametrize(
    ("faces", "result"),
    [((5, 3), Result(4)), ((6, 6), Result(7)), ((1, 6), FUMBLE), ((6, 1), FUMBLE)],
)
def test_an_unskilled_roll_keeps_the_worse_of_two_dice(faces, result):
    assert Pool(0, 1).thrown == 2
    assert Pool(0, 1).result(faces) == result


@rule("SIL-4")
def test_a_roll_must_be_higher_and_the_gap_is_its_margin():
    assert [Result(total).margin(4) for total in (2, 4, 7)] == [-2, 0, 3]
    assert [Result(4).margin_over(Result(total)) for total in (1, 4, 6)] == [3, 0, -2]
    assert chance_to_beat(Pool(1), 4) == Fraction(2, 6)


@rule("SIL-5")
def test_a_fumble_fails_by_at_least_one():
    assert Result(5, fumbled=True).margin(2) == -1
    assert FUMBLE.margin(4) == -4


@rule("SIL-5")
@pytest.mark.parametrize(
    ("accuracy", "dice", "margins"),
    [
        (9, [1, 1, 2, 2], []),
        (0, [1, 1, 1, 1], []),
        (-9, [2, 2, 1, 1], [1]),
        (0, [4, 2, 1, 1], [5]),
    ],
)
def test_a_fumbled_attack_misses_and_a_fumbled_defence_is_hit(accuracy, dice, margins):
    assert duel({"accuracy": accuracy}, armour=99).fire(dice=dice).margins == margins


def icepool_roll(dice, bonus, mild):
    """The rule again, as (total, fumbled), in another's arithmetic."""

    def read(*faces):
        if (min(faces) if not dice else max(faces)) == 1:
            return (max(0, bonus) if mild else 0), True
        kept = max(faces) + max(0, sum(f == 6 for f in faces) - 1) if dice else min(faces)
        return max(0, kept + bonus), False

    return icepool.map(read, *[icepool.d6] * (dice or 2))


@rule("SIL-1", "SIL-2", "SIL-3")
@pytest.mark.parametrize("mild", [False, True])
@pytest.mark.parametrize(("dice", "bonus"), [(0, 2), (1, -3), (2, 1), (3, -1), (4, 0)])
def test_the_chance_of_each_total_agrees_with_icepool(dice, bonus, mild):
    die = icepool_roll(dice, bonus, mild)
    assert results(Pool(dice, bonus, mild)) == {each: die.probability(each) for each in die}


@rule("SIL-4", "SIL-5", "SIL-43")
@pytest.mark.parametrize("mild", [False, True])
@pytest.mark.parametrize("spoilers", [[], [(2, 0)], [(1, 2), (0, 1)]])
def test_the_chance_of_each_margin_agrees_with_icepool(spoilers, mild):
    def margin(attack, defence, *answers):
        gap = attack[0] - defence[0]
        if attack[1]:
            return min(gap, -1)
        gap = max(gap, 1) if defence[1] else gap
        stopped = any(total > attack[0] and not fumbled for total, fumbled in answers)
        return 0 if gap > 0 and stopped else gap

    for ours, theirs in product([(0, 1), (3, -2)], [(1, 3), (2, -1)]):
        rolls = [ours, theirs, *spoilers]
        die = icepool.map(margin, *(icepool_roll(*each, mild) for each in rolls), star=False)
        attack, defence, *rest = (Pool(*each, mild) for each in rolls)
        found = {
            gap: chance for gap, chance in margins(attack, defence, (*rest,)).items() if chance
        }
        assert found == {gap: die.probability(gap) for gap in die}


@rule("SIL-6")
@pytest.mark.parametrize(
    ("quality", "piloting", "gunnery"),
    [
        (1, (1, 0), (1, 1)),
        (2, (2, 0), (2, 1)),
        (None, (2, 0), (2, 1)),
        (3, (3, 1), (3, 1)),
        (4, (4, 1), (4, 2)),
    ],
)
def test_a_crews_quality_sets_its_skills(quality, piloting, gunnery):
    skill = Table(Craft("Ace", quality=quality))["Ace"].sheet.skill
    assert skill("pilot_space") == Skill(*piloting)
    assert skill("gunnery_turrets") == Skill(*gunnery)
    assert skill("electronic_warfare") == Skill(gunnery[0] - 1)
    assert skill("leadership") == Skill(piloting[0])


def points(**fit):
    sides = {"blue": Craft("Ace", **fit), "red": Craft("Foe", out(E=2))}
    return GAME.muster(*muster(sides)).forces[0].points


@rule("SIL-6", "SIL-45")
@pytest.mark.parametrize(("quality", "factor"), [(1, 0.25), (2, 1), (3, 2.25), (4, 4)])
def test_threat_value_is_a_third_of_its_parts_times_the_crews_factor(quality, factor):
    offence, defence, miscellany = 10**2 + 3**3, 10**2 + (72 / 25) ** 3, 1
    assert points(quality=quality) == round((offence + defence + miscellany) / 3 * factor)


@rule("SIL-6", "SIL-45")
@pytest.mark.parametrize("usual", [False, True])
def test_a_named_pilot_brings_skills_fitness_and_a_factor_of_their_own(usual):
    rand = Pilot("Rand", Training(2, 1), Training(4, -1), fitness=2)
    ace = Craft("Ace", crewed_by="rand" if usual else "")
    ace.entrant["crewed_by"] = "" if usual else "Rand"
    sides, entries = {"blue": ace, "red": bystander()}, [Entry("rand", "Rand", "test", rand)]
    sheet = Table(None, sides=sides, entries=entries)["Ace"].sheet
    rolled = [sheet.skill(name) for name in ("pilot_space", "gunnery_turrets", "perception")]
    assert [(skill.dice, skill.bonus) for skill in rolled] == [(2, 1), (4, -1), (3, 0)]
    assert sheet.attributes == {"fitness": 2}
    assert GAME.muster(*muster(sides, entries=entries)).forces[0].points == points(quality=3)


@rule("SIL-45")
@pytest.mark.parametrize(
    ("rating", "factor"), list(enumerate([1 / 3, 0.4, 0.5, 2 / 3, 1, 1.5, 3, 9], -4))
)
def test_threat_value_counts_ratings_modes_actions_and_perks(rating, factor):
    found = points(
        weapons=[{"rof": 2, "accuracy": rating}],
        fire_control=1,
        manoeuvre=rating,
        modes=[{"name": "Crawl", "top": 4}],
        crew=4,
        perks=["ram-plate"],
    )
    offence = (12**2 + 3**3) * factor * 1.5
    defence = (10**2 + (72 / 25) ** 3 + 4**2) * factor
    assert found == round((offence + defence + 3**3 + 2**2) / 3)
