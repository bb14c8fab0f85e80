"""Detection, sweeps, messages and electronic warfare."""

import pytest

from starhex._core.errors import IllegalAnswer
from starhex._games.silhouette.harm.hits import HEAVY
from tests.rules.scripted import out, spot
from tests.rules.silhouette.table import MISS, Craft, Starship, Table, duel

rule = pytest.mark.rule
DAY = {"daylight": True}


def ground(kind, *hexes):
    return [{"kind": kind, "at": spot(at)} for at in hexes]


def dusty(count):
    return ground("dust", *(out(E=n) for n in range(1, count + 1)))


def seen(table, name="Foe"):
    return table[name].id in table.match.sight("blue").board.units


def hiding(stealth=4, speed=0, **rest):
    table = duel(stealth=stealth, **rest)
    table["Foe"].speed = speed
    return table


def sweep(table, die):
    return table.again("Ace").answer("sweep", [die])


@rule("SIL-17", "SIL-39")
def test_concealment_is_the_obscurement_between_and_in_the_targets_hex():
    terrain = ground("dust", out(), out(E=1), out(E=4)) + ground("asteroids", out(E=3))
    assert duel(hexes=3, table={"terrain": terrain}).modifiers()["SIL-39"] == -2


@rule("SIL-39")
@pytest.mark.parametrize(
    ("options", "dust", "concealment"), [({}, 0, 1), ({}, 1, 2), (DAY, 0, 0), (DAY, 1, 2)]
)
def test_stealth_counts_at_night_or_in_any_obscurement(options, dust, concealment):
    table = duel(stealth=1, table={"options": options, "terrain": dusty(dust)})
    assert table.modifiers().get("SIL-39", 0) == -concealment


@rule("SIL-39")
@pytest.mark.parametrize(
    ("options", "ace", "detection"),
    [
        ({}, {"sensors": -3}, 2),
        (DAY, {}, 4),
        ({}, {"sensors": 2}, 3),
        (DAY, {"sensors": 2, "quality": 4}, 5),
    ],
)
def test_a_target_is_seen_unless_its_concealment_exceeds_detection(options, ace, detection):
    for dust in (detection, detection + 1):
        table = duel(hexes=8, ace=ace, table={"options": options, "terrain": dusty(dust)})
        assert seen(table) == (dust == detection)


@rule("SIL-39", "SIL-40")
def test_nebula_detects_with_perception_and_adds_electronics_only_to_sweeps():
    ace = Starship("Ace", skills={"perception": 3}, attributes={"electronics": 2})
    assert seen(Table(ace, Craft("Foe", out(E=2), stealth=3)))
    table = Table(ace, Craft("Foe", out(E=2), stealth=4))
    assert not seen(table)
    assert table.odds("sweep").summary.endswith("Rolls 3 dice +2.")


@rule("SIL-17", "SIL-39", "SIL-40")
@pytest.mark.parametrize(
    "barrier", [{"ace": {"sensor_range": 1}}, {"table": {"terrain": ground("planet", out(E=1))}}]
)
def test_nothing_is_found_past_sensor_range_or_behind_a_planet(barrier):
    assert seen(duel(ace={"sensor_range": 2}))
    assert not seen(sweep(duel(**barrier), 6))


@rule("SIL-17", "SIL-39")
@pytest.mark.parametrize("beside", [out(E=1), out(NE=1)])
def test_a_line_along_a_hexside_takes_the_defenders_better_hex(beside):
    def across(terrain):
        return Table(Craft("Ace"), Craft("Foe", out(E=1, NE=1)), terrain=terrain)

    assert across(ground("dust", beside)).modifiers()["SIL-39"] == -1
    assert across(ground("dust", out(E=1), out(NE=1))).modifiers()["SIL-39"] == -1
    assert not seen(across(ground("planet", beside)))


@rule("SIL-39")
def test_a_side_watches_an_enemy_only_as_far_as_its_sensors_reach():
    table = Table(Craft("Ace", sensor_range=4), Craft("Foe", out(E=2)))
    table.activate("Foe").answer("ahead " * 5 + "stop")
    assert table.log_of("blue") == ["Contact lost: Foe was last seen in 24,17."]
    table.hold().activate("Ace").answer("ahead ahead ahead stop")
    assert table.log_of("blue")[-1] == "Contact: Foe, in 27,17."


@rule("SIL-39")
def test_an_unseen_attacker_is_not_named():
    table = duel(ace={"stealth": 5}).fire(dice=MISS)
    assert table.log_of("red")[0] == "Unknown contact fires Gun at Foe: 3."
    assert "Ace" not in str(table.view("red"))


@rule("SIL-40")
@pytest.mark.parametrize(("speed", "needed"), [(0, 6), (2, 4), (3, 3), (9, 3)])
def test_a_sweep_must_beat_concealment_less_up_to_three_hexes_moved(speed, needed):
    table = hiding(6, speed, ace={"sensors": 1})
    assert not seen(sweep(table, needed - 1))
    assert seen(sweep(table, needed))
    assert table["Ace"].actions == 0


@rule("SIL-40")
def test_each_weapon_fired_helps_a_sweep_until_the_firers_next_activation():
    table = hiding(5, weapons=[{}, {}]).activate("Foe").answer("fire:0+1:blue.1", MISS).hold()
    assert not seen(sweep(table, 3))
    assert seen(sweep(table, 4))
    assert not seen(sweep(table.end_round().activate("Foe").hold(), 5))


@rule("SIL-5", "SIL-40")
def test_a_fumbled_sweep_finds_nothing():
    table = hiding(3, 3)
    table["Foe"].shots = 3
    assert sweep(table, 1).log_of("blue")[-1] == "Ace finds nothing."


@rule("SIL-40")
def test_one_roll_serves_all_targets_and_its_locks_last_the_round():
    red = [Craft(name, out(E=n), stealth=n) for n, name in enumerate(("A", "B", "C"), 5)]
    table = sweep(Table(Craft("Ace", crew=2), red), 4)
    assert [seen(table, name) for name in "ABC"] == [True, True, False]
    assert table.modifiers("Gun at A")["SIL-39"] == -5
    assert not seen(table.end_round(), "A")


def pair(**foe):
    blue = [Craft("Ace"), Craft("Ally", out(W=1))]
    return Table(blue, Craft("Foe", out(E=2), **{"stealth": 4} | foe))


@rule("SIL-40")
@pytest.mark.parametrize("deaf", [None, "Ace", "Ally"])
def test_a_lock_is_shared_by_allies_with_comms(deaf):
    table = pair()
    if deaf:
        table[deaf].hull.comms.destroyed = True
    assert ("Gun at Foe" in sweep(table, 6).again("Ally").options) == (deaf is None)


def scouting():
    blue = [Craft("Ace", sensors=3), Craft("Ally", out(W=1))]
    return Table(blue, Craft("Foe", out(E=2), stealth=4)).activate("Ace")


@rule("SIL-11")
def test_a_message_takes_an_action_and_shares_contacts_with_allies_alone():
    table = scouting().answer("message Go {left}")
    assert table.log_of("blue") == ["Ace signals: “Go {left}” and a lock on Foe."]
    assert (table.log_of("red"), table["Ace"].actions) == ([], 0)
    assert "Gun at Foe" in table.again("Ally").options


@rule("SIL-11")
def test_a_message_holds_200_characters_and_needs_a_listener():
    table = scouting()
    with pytest.raises(IllegalAnswer, match="200"):
        table.answer("message " + "x" * 201)
    assert "x" * 200 in table.answer("message " + "x" * 200).log[0]
    with pytest.raises(IllegalAnswer):
        duel().activate("Ace").answer("message Hello")


def tune(table, name, gear, die):
    return table.again(name).answer(f"tune:{gear}-suite", [die]).hold()


def jammed(*, eccm=None, ally=None, **foe):
    """Foe has set its ECM at 4, and Ally its ECCM with this die."""
    blue = [
        Craft("Ace", crew=4, comms=1, weapons=[{"indirect": True}]),
        Craft("Ally", out(W=2), perks=["eccm-suite"], weapons=[{"indirect": True}], **ally or {}),
    ]
    table = tune(Table(blue, Craft("Foe", out(E=2), perks=["ecm-suite"], **foe)), "Foe", "ecm", 3)
    if eccm:
        tune(table, "Ally", "eccm", eccm)
    return table.end_round()


def is_jammed(table, die=2):
    return bool(sweep(table, die).told("sil.jammed"))


@rule("SIL-41")
def test_ecm_takes_an_action_and_works_from_next_round_until_it_is_destroyed():
    table = tune(duel(perks=["ecm-suite"]), "Foe", "ecm", 3)
    assert table["Foe"].actions == 0
    assert not is_jammed(table)
    assert is_jammed(table.end_round())
    assert is_jammed(table.end_round())
    assert not is_jammed(table.hold().harm("Foe", HEAVY, [5, 6]))


@rule("SIL-41")
def test_a_sweep_must_beat_the_ew_roll_plus_the_rating():
    assert is_jammed(jammed(), 4)
    assert not is_jammed(jammed(), 5)


@rule("SIL-41")
@pytest.mark.parametrize(("reach", "jams"), [(2, True), (1, False)])
def test_ecm_reaches_as_far_as_its_units_sensors(reach, jams):
    assert is_jammed(jammed(sensor_range=reach)) == jams


@rule("SIL-41")
def test_ecm_does_not_jam_its_own_side():
    assert jammed().activate("Foe").answer("sweep", [2]).told("sil.jammed") == []


@rule("SIL-41")
@pytest.mark.parametrize(("die", "reach", "jams"), [(3, 2, False), (2, 2, True), (6, 1, True)])
def test_eccm_in_range_that_is_as_high_cancels_it(die, reach, jams):
    assert is_jammed(jammed(eccm=die, ally={"sensor_range": reach})) == jams


@rule("SIL-41")
@pytest.mark.parametrize(
    ("option", "tag"), [("message", "sil.sent"), ("Spot Foe for allies", "sil.spotting")]
)
@pytest.mark.parametrize(("die", "heard"), [(3, False), (4, True)])
def test_a_message_or_a_spot_must_beat_it_with_ew_plus_comms(option, tag, die, heard):
    table = jammed()
    assert table.odds(option).chance == "1/2"
    assert bool(table.answer(option, [die]).told(tag)) == heard


@rule("SIL-10", "SIL-41")
@pytest.mark.parametrize(("die", "left"), [(3, 2), (4, 1)])
def test_a_jammed_command_point_is_kept_and_not_tried_again_that_round(die, left):
    table = jammed()
    table.board.intel["blue"].command_points = 2
    table.activate("Ace").answer("command:turn", [die])
    assert table.board.intel["blue"].command_points == left
    assert "command:turn" not in table.option_ids
    assert "command:turn" in table.end_round().activate("Ace").option_ids


@rule("SIL-41")
@pytest.mark.parametrize(("hexes", "jams"), [(6, True), (7, False)])
def test_in_nebula_the_rating_is_the_range_and_electronics_adds_to_the_roll(hexes, jams):
    foe = Starship("Foe", out(E=hexes), perks=["ecm"], attributes={"electronics": 2})
    table = Table(Craft("Ace"), foe).activate("Foe").answer("tune:ecm", [3])
    assert table.told("sil.tuned", fact="total") == ["5"]
    assert is_jammed(table.end_round()) == jams
