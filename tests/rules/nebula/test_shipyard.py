"""Building a ship from a hull, subtypes, a role, perks and weapons."""

import pytest
from msgspec import structs

from starhex import Battle
from starhex._content import library
from starhex._core.catalogue import find
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.nebula.hulls import Subtype
from starhex._games.silhouette.ships.gear import Perk
from starhex._games.silhouette.ships.weapons import Weapon
from tests.rules.nebula.skirmish import MISS, duel
from tests.rules.silhouette.table import GAME, PACKS, Craft, Starship, bystander, muster

rule = pytest.mark.rule
WAVE_GUNNER = {"skills": {"gunnery_wave_motion": 1}}


def faults(**ship):
    """Why she may not be fielded, if she may not."""
    ada = Starship("Ada", **ship)
    _, catalogue = muster({"blue": ada, "red": bystander()})
    design = ada.entries[-1]
    unsound = GAME.check(design, catalogue)
    return " ".join(unsound or [each.message for each in GAME.survey(design, catalogue).breaches])


def figures(**ship):
    ada = duel(weapons=["light-turret"], **ship)["Ada"]
    return [part.armour for part in ada.sections], ada.manoeuvre, (ada.combat, ada.top)


@rule("SIL-48")
@pytest.mark.parametrize(
    ("hull", "expected", "shield"),
    [
        ("destroyer", ([40, 36, 30], -2, (6, 12)), 4),
        ("cruiser", ([65, 58, 48], -3, (5, 10)), 6),
        ("battleship", ([100, 90, 75], -3, (4, 8)), 8),
    ],
)
def test_a_hull_gives_armour_manoeuvre_speed_and_a_shield(hull, expected, shield):
    assert figures(hull=hull) == expected
    table = duel(bea={"hull": hull, "weapons": ["torpedoes"]}).do("fire", [2, 3, 1]).pause()
    assert table.told("sil.struck", fact="armour") == [expected[0][0] + shield]


@rule("NEB-9", "NEB-13", "SIL-48", "SIL-50")
@pytest.mark.parametrize(("hull", "picks"), [("destroyer", 4), ("cruiser", 3), ("battleship", 2)])
def test_a_bigger_hull_picks_fewer_perks_and_a_role_uses_none(hull, picks):
    perks = ["decoys", "overboost", "laboratory", "sniper-system", "force-screen"]
    assert not faults(hull=hull, weapons=["torpedoes"], role="scout", perks=perks[:picks])
    assert f"picks {picks}" in faults(hull=hull, weapons=["torpedoes"], perks=perks[: picks + 1])


@rule("SIL-49")
@pytest.mark.parametrize(
    ("subtypes", "expected"),
    [
        (["light"], ([55, 49, 40], -2, (5, 10))),
        (["heavy"], ([71, 63, 52], -4, (5, 10))),
        (["fast"], ([55, 49, 40], -3, (7, 14))),
        (["strike", "armored"], ([68, 60, 50], -3, (5, 10))),
        (["battle", "fast"], ([42, 37, 31], -3, (7, 14))),
    ],
)
def test_subtypes_change_every_section(subtypes, expected):
    assert figures(subtypes=subtypes) == expected


@rule("SIL-49")
def test_a_battle_subtype_has_better_fire_control():
    assert duel(subtypes=["battle"]).bonus("fire") == 1


@rule("NEB-12")
@pytest.mark.parametrize(
    "pair", ["light heavy", "armored light", "fast light", "heavy fast", "strike strike"]
)
def test_some_subtypes_do_not_combine(pair):
    assert "does not combine" in faults(subtypes=pair.split())


@rule("NEB-12")
def test_a_third_subtype_is_one_too_many():
    assert not faults(subtypes=["strike", "armored"])
    assert "at most 2 subtypes (NEB-12)" in faults(subtypes=["strike", "armored", "battle"])


@rule("NEB-13")
def test_she_cannot_pick_what_her_role_gives():
    assert "has ECM already" in faults(role="scout", perks=["ecm"])


@rule("NEB-25")
@pytest.mark.parametrize(("hull", "legal"), [("destroyer", True), ("battleship", False)])
def test_dual_purpose_guns_are_picked_only_for_guns_that_can_use_them(hull, legal):
    found = faults(hull=hull, weapons=["light-turret"], perks=["dual-purpose-guns"])
    assert found == ("" if legal else "Dual-Purpose Guns has nothing of hers to apply to (NEB-25).")


@rule("SIL-50")
@pytest.mark.parametrize(
    ("role", "options"),
    [
        ("escort", ["toggle", "smoke"]),
        ("artillery", ["lens"]),
        ("carrier", ["pull"]),
        ("raider", ["depth"]),
        ("scout", ["tune:ecm", "tune:eccm"]),
    ],
)
def test_a_role_gives_its_modules(role, options):
    plain, fitted = duel(weapons=["light-turret"]), duel(weapons=["light-turret"], role=role)
    assert all(fitted.offered(option) and not plain.offered(option) for option in options)


@rule("NEB-14", "SIL-49")
@pytest.mark.parametrize(("subtypes", "turrets"), [([], 5), (["strike"], 6), (["armored"], 4)])
def test_each_point_of_armament_buys_40_points(subtypes, turrets):
    weapons = ["medium-turret"] * turrets
    assert not faults(subtypes=subtypes, weapons=weapons)
    assert f"buys {40 * turrets}" in faults(subtypes=subtypes, weapons=[*weapons, "flak-cannon"])


@rule("NEB-14", "SIL-52")
def test_squadrons_are_bought_as_weapons_are():
    ship = {"role": "carrier", "weapons": ["medium-turret"] * 4}
    assert "cost 215" in faults(squadrons=["fighters", "bombers"], **ship)


@rule("NEB-46")
@pytest.mark.parametrize(("hull", "room"), [("destroyer", 1), ("cruiser", 3), ("battleship", 6)])
def test_a_hangar_holds_more_on_a_bigger_hull(hull, room):
    ship = {"hull": hull, "weapons": [], "role": "carrier"}
    assert not faults(squadrons=["fighters"] * room, **ship)
    assert f"room for {room}" in faults(squadrons=["fighters"] * (room + 1), **ship)


@rule("NEB-22", "SIL-51")
def test_only_one_weapon_may_be_oversized():
    oversized = {"perks": [{"perk": "oversized-weapon", "weapons": ["heavy-turret"]}]}
    assert "cannot mount" in faults(weapons=["heavy-turret"])
    assert not faults(weapons=["heavy-turret", *["medium-turret"] * 4], **oversized)
    assert "cannot mount" in faults(weapons=["heavy-turret"] * 2, **oversized)


@rule("NEB-21", "NEB-22", "NEB-32", "NEB-38")
@pytest.mark.parametrize(
    ("perk", "complaint"),
    [
        ("close-range-expert", "has nothing"),
        ("coprocessor", "has nothing"),
        ({"perk": "disabling-weapons", "weapons": ["flak-cannon"]}, "does not carry"),
        ({"perk": "oversized-weapon", "weapons": ["medium-turret", "torpedoes"]}, "one weapon"),
        ({"perk": "coprocessor", "task": "defence"}, "defence"),
        ({"perk": "coprocessor", "task": "sweep", "weapons": ["torpedoes"]}, "one task or one"),
    ],
)
def test_a_perk_that_needs_a_choice_must_have_a_sound_one(perk, complaint):
    assert complaint in faults(perks=[perk], weapons=["medium-turret", "torpedoes"])


@rule("SIL-51")
@pytest.mark.parametrize(
    ("weapon", "accuracy", "damage"),
    [
        ("point-defense-guns", 1, 8 + 6),
        ("flak-cannon", 1, 8 + 3),
        ("interception-missiles", 0, 10 + 6),
        ("light-turret", 0, 15),
        ("medium-turret", 0, 20),
        ("beam-turret", 1, 20),
        ("heavy-turret", 0, 28),
        ("torpedoes", -1, 36),
        ("missile-battery", 0, 18 + 2),
        ("wave-motion-gun", -1, 70),
    ],
)
def test_each_weapon_hits_as_its_row_says(weapon, accuracy, damage):
    table = duel(2, hull="battleship", weapons=[weapon], **WAVE_GUNNER)
    assert table.do("fire", [3 - accuracy, 5, 1]).damage == [damage]


@rule("SIL-51")
def test_torpedoes_run_out_and_a_wave_motion_gun_recharges():
    weapons = ["torpedoes", "wave-motion-gun", "light-turret"]
    table = duel(hull="battleship", weapons=weapons, **WAVE_GUNNER)
    shots = {"fire:0": [], "fire:1": []}
    for round_number in range(1, 9):
        for option, rounds in shots.items():
            if table.offered(option):
                table.do(option, MISS)
                rounds.append(round_number)
        table.wait(1).activate("Ada")
    assert shots == {"fire:0": [1, 2, 3, 4, 5, 6], "fire:1": [1, 5]}


def test_the_six_ready_ships_use_every_perk_and_module_between_them():
    sheets = [e.value.draw_up(PACKS, 2) for e in PACKS.all(Character) if e.pack == "nebula"]
    used = {gear.rule for sheet in sheets for gear in sheet.gear.values()}
    assert len(sheets) == 6
    assert used >= {f"NEB-{n}" for n in range(20, 50)}
    assert used >= {entry.value.rule for entry in PACKS.all(Perk) if entry.pack == "nebula"}


@rule("SIL-48", "SIL-51")
def test_a_referees_pack_replaces_a_hull_and_a_weapon_though_ready_ships_go_over_budget(tmp_path):
    files = {
        "pack.toml": 'id = "real"\nname = "Real"\ngame = "silhouette"\nbuilds_on = "nebula"',
        "hulls.toml": """
            [cruiser]
            name = "Cruiser"
            size = 50
            armour = { hull = 77, drive = 66, turret = 55 }
            manoeuvre = -3
            top = 10
            shield = 20
            armament = 5
            picks = 3
            hangar = 3
            standard = ["mind", "shields"]
            """,
        "weapons.toml": '[torpedoes]\nname = "Long lance"\ncost = 90\ndm = 44\nbr = 3',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(f"version = 1\n{text}", encoding="utf-8")
    sheet = Battle.new("nebula-duel", packs=[tmp_path], seed=1).view("blue").scene.sheets[0]
    assert [part.armour for part in sheet.blocks[0].parts][:3] == [77, 66, 55]
    assert "'Long lance', '44'" in str(sheet)


@rule("NEB-14")
def test_a_pack_whose_own_ship_is_over_budget_loads_with_her_illegal(tmp_path):
    (tmp_path / "pack.toml").write_text('id = "house"\nname = "House"\ngame = "silhouette"')
    ship = 'ship = { hull = "destroyer", weapons = ["torpedoes", "wave-motion-gun"] }'
    (tmp_path / "characters.toml").write_text(f'[ada]\nname = "Ada"\n{ship}')
    packs = library([tmp_path])
    (problems,) = packs.outlawed("silhouette").values()
    assert not packs.warnings
    assert "[ada], ship, weapons: Weapons and squadrons cost 130" in str(problems[-1])


@pytest.mark.parametrize(
    ("kind", "name", "slip", "meant"),
    [
        (Subtype, "light", {"excludes": ("haevy",)}, "heavy"),
        (Weapon, "medium-turret", {"hulls": ("crusier",)}, "cruiser"),
        (Weapon, "light-turret", {"dual_purpose": ("Cruiser",)}, "cruiser"),
        (Character, "kestrel", {"skills": {"gunnery_turets": 2}}, "gunnery_turrets"),
    ],
)
def test_a_misspelt_name_that_would_do_nothing_is_reported(kind, name, slip, meant):
    entry = find("entry", name, PACKS.all(kind))
    misspelt = structs.replace(entry, value=structs.replace(entry.value, **slip))
    (problem,) = GAME.check(misspelt, PACKS)
    assert f"Did you mean {meant!r}" in problem


@pytest.mark.parametrize("model", [Starship, Craft])
@pytest.mark.parametrize(("perk", "refused"), [("smoke-generator", True), ("back-ups", False)])
def test_a_ship_has_one_perk_for_each_job_unless_they_add_up(model, perk, refused):
    original = find("perk", perk, PACKS.all(Perk))
    standard = model is Starship and original.value.kind == "standard"
    ada = model("Ada", perks=["twin"] if standard else [perk, "twin"])
    twin = structs.replace(original, id="twin", name="Twin")
    _, catalogue = muster({"blue": ada, "red": bystander()}, entries=[twin])
    problems = GAME.check(ada.entries[-1], catalogue)
    assert problems == ["The perk 'twin' does the job of Smoke Generator. Choose one."] * refused


@pytest.mark.parametrize("perk", ["tractor-beam", "hangar"])
def test_a_plain_vehicle_cannot_have_a_module_that_is_a_section(perk):
    ada = Craft("Ada", perks=[perk])
    _, catalogue = muster({"blue": ada, "red": bystander()})
    (problem,) = GAME.check(ada.entries[-1], catalogue)
    assert "needs a section of its own" in problem


@rule("NEB-23")
def test_a_ramming_plate_covers_one_arc_and_not_all_of_them():
    assert not faults(perks=[{"perk": "ramming-plate", "arc": "Left"}])
    all_round = faults(perks=[{"perk": "ramming-plate", "arc": "T"}])
    assert all_round == "Ramming Plate must face one way, and cannot cover her all round (NEB-23)."
