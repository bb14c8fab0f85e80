"""What a user's pack says is what happens at the table."""

import shutil
from random import Random

import pytest

from starhex import Battle
from starhex._content import library
from starhex._core.hexes import distance
from starhex._games.silent_death.turn import LaunchPhase, TorpedoPhase
from tests.content.samples import GUN, HOUSE, SCENARIO, SHIP, house, write
from tests.rules.nebula import skirmish
from tests.rules.scripted import out
from tests.rules.silent_death.table import Model, Table
from tests.rules.silhouette import table as silhouette

CHART = """\
name = "Brittle"
dice = [2, 2]
results = [
  { rolls = [2], text = "a dent" },
  { rolls = [3], text = "a crack", effects = [{ do = "lower-dv", by = 7 }] },
  { rolls = [4], text = "it shatters", effects = [{ do = "destroy" }] },
]
"""
DECK = 'name = "Crawl"\ncards = [{ title = "Creep", copies = 3, move = 2 }]'


def modifier(numbers):
    return f'name = "Charm"\neffect = "modifier"\nrule = "H-1"\nnumbers = {{ {numbers} }}'


@pytest.fixture
def pack(tmp_path):
    """Loads some files as a pack, and gives its entries as a test's table takes them."""

    def load(files, game="silent-death"):
        loaded = library([house(tmp_path, files, game)])
        assert not loaded.warnings
        return {"entries": [each.entry for each in loaded.packs[-1].entries.values()]}

    return load


def shot(ace, packed, dice):
    """The boxes lost by a ship with DV 10, at range 3."""
    return Table(ace, Model("Foe", out(E=3), drive=6), **packed).fire("Ace", dice).crossed("Foe")


# Silent Death.


def test_a_new_ship_fires_a_new_gun(pack):
    packed = pack({"weapons/pea-shooter.toml": GUN + "bonus = 20", "ships/gnat.toml": SHIP})
    assert shot(Model("Ace", design="gnat"), packed, [2, 3, 5]) == 2 + 20


def test_a_changed_gun_changes_on_shipped_ships_and_keeps_its_links(pack):
    ace, dice = Model("Ace", design="pit-viper-ii"), [4, 5, 6]
    changed = pack({"weapons.toml": "[pulse-laser]\nbonus = 9"})
    assert shot(ace, changed, dice) == shot(ace, {}, dice) + 9


def test_a_changed_ship_flies_with_its_new_drive(pack):
    table = Table(Model("Ace", design="tinker"), **pack({"ships/tinker.toml": "drive = 3"}))
    assert table.move("Ace", "ahead ahead ahead").asked is None
    assert table["Ace"].at == out(E=3)


def test_new_equipment_turns_a_miss_into_a_hit_and_is_named_in_the_log(pack):
    packed = pack({"equipment/charm.toml": modifier('on = ["cannon"], by = 2')})
    assert shot(Model("Ace", gun="pulse-laser"), packed, [1, 2, 4]) == 0
    ace = Model("Ace", gun="pulse-laser", equipment=["charm"])
    table = Table(ace, Model("Foe", out(E=3), drive=6), **packed).fire("Ace", [1, 2, 4])
    assert table.crossed("Foe") == 1
    logged = [(m.label, m.value, m.rule) for e in table.events for m in e.line().modifiers]
    assert ("Charm", 2, "H-1") in logged


@pytest.mark.parametrize(("roll", "salvos", "boxes"), [("lock-on", 1, 5), ("dodge", 0, 0)])
def test_new_equipment_helps_only_the_rolls_that_it_names(pack, roll, salvos, boxes):
    packed = pack({"equipment/charm.toml": modifier(f'on = ["{roll}"], by = 2')})
    ace = Model("Ace", mounts=[{"missiles": 5}], equipment=["charm"])
    table = Table(ace, Model("Foe", out(E=9)), **packed)
    table.run(LaunchPhase()).answer("5 missiles at Foe", [9])
    table.torpedo("Ace")
    table.by_hand("blue").run(TorpedoPhase()).answer("Do nothing")
    table.answer("dodge", [2, 5] if boxes else [2])
    assert (len(table.board.salvos), table.crossed("Ace")) == (salvos, boxes)


def test_shipped_equipment_takes_one_new_number_and_keeps_the_rest(pack):
    packed = pack({"equipment.toml": "[afterburner]\nnumbers.drive = 2"})
    table = Table(Model("Ace", drive=3, equipment=["afterburner"]), **packed).move("Ace")
    table.answer("Afterburner: +2 MP (5 fuel)").answer("ahead " * 5)
    assert table["Ace"].at == out(E=5)


def test_an_optional_rule_can_be_on_by_default_and_with_other_numbers(pack):
    packed = pack({"options.toml": "[drift]\non = true\nnumbers.dice = [[12, 20]]"})
    table = Table(Model("Ace"), Model("Foe", (1, 1), drive=11), **packed).turn([17, 1, 10])
    assert table["Ace"].at == out(E=17)


@pytest.mark.parametrize(("chart", "fit"), [("brittle", {"criticals": "brittle"}), ("fighter", {})])
def test_a_critical_chart_is_added_or_takes_the_place_of_the_usual_one(pack, chart, fit):
    table = Table(Model("Ace", **fit), **pack({f"criticals/{chart}.toml": CHART}))
    assert table.critical("Ace", 1, 1).log == ["Critical hit on Ace: a dent."]
    assert table.critical("Ace", 1, 2)["Ace"].dv == 3
    assert not table.critical("Ace", 2, 2)["Ace"].flying


def test_a_named_crew_flies_with_skills_from_a_new_scale(pack):
    scale = 'name = "Per cent"\nlevels = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90]'
    crew = 'name = "Aces"\nscale = "d100"\npiloting = 35\ngunnery = 95'
    packed = pack({"scales/d100.toml": scale, "crews/aces.toml": crew})
    ace = Model("Ace", gun="pulse-laser", skill=None, crewed_by="aces")
    table = Table(ace, Model("Foe", out(E=3)), **packed).fire("Ace", [1, 2, 3])
    assert (table["Ace"].pilot.piloting, table.rolled) == (4, [8, 8, 10])


@pytest.mark.parametrize(
    "files",
    [
        {"decks/doomsday.toml": DECK},
        {"decks/crawl.toml": DECK, "scenarios/doomsday.toml": 'options.doomsday.deck = "crawl"'},
    ],
    ids=["changed", "added"],
)
def test_a_users_deck_flies_the_machine(tmp_path, files):
    battle = Battle.new("doomsday", seed=1, packs=house(tmp_path, files))
    board = battle._match.state.position.board
    machine = next(ship for ship in board.ships.values() if ship.side == "machine")
    start = machine.at
    while battle._match.state.position.turn < 2:
        battle.answer(battle.decision.options[0])
    assert distance(start, machine.at) == 3 * 2


def test_a_changed_scenario_ends_at_its_new_turn_limit(tmp_path):
    folder = house(tmp_path, {"scenarios/dogfight.toml": "turns = 1"})
    assert finished(Battle.new("dogfight", seed=1, packs=folder)).outcome.turns == 1


# Silhouette.


def test_a_new_vehicle_fires_a_new_weapon_and_a_changed_one_takes_the_hit(pack):
    files = {
        "weapons/lance.toml": 'name = "Lance"\ndm = 7\nbr = 3',
        "ships/dart.toml": 'name = "Dart"\nsize = 6\narmour = 9\ntop = 12\nweapons = ["lance"]',
        "ships/cutter.toml": "armour = 500\nmanoeuvre = 0",
    }
    ships = silhouette.Model("Ace", "dart"), silhouette.Model("Foe", "cutter", out(E=2), "W")
    table = silhouette.Table(*ships, **pack(files, "silhouette")).fire(dice=silhouette.by(4))
    assert table.damage == [("Foe", 7 * table.margins[0])]
    assert "500" in table.log[-1]


@pytest.mark.parametrize(
    ("numbers", "hexes", "attack", "defence"),
    [
        ('on = ["attack"], by = 2', 2, 2, None),
        ('on = ["defence"], by = -1', 2, None, -1),
        ('on = ["gunnery", "pilot_space"], by = 1', 2, 1, 1),
        ('on = ["attack"], by = 2, when = ["short-range"]', 2, 2, None),
        ('on = ["attack"], by = 2, when = ["short-range"]', 5, None, None),
        ('on = ["attack"], by = 2, unless = ["short-range"]', 2, None, None),
    ],
)
def test_a_new_perk_modifies_the_rolls_that_it_names(pack, numbers, hexes, attack, defence):
    packed = pack({"perks/charm.toml": modifier(numbers)}, "silhouette")
    table = silhouette.duel(
        {"dm": 1}, hexes, ace={"perks": ["charm"]}, perks=["charm"], table=packed
    )
    assert (table.modifiers().get("H-1"), table.defences().get("H-1")) == (attack, defence)
    plain = silhouette.duel({"dm": 1}, hexes).fire(dice=[5, 2, 3, 2]).margins[0]
    assert table.fire(dice=[5, 2, 3, 2]).margins == [plain + (attack or 0) - (defence or 0)]


def test_a_character_can_pick_a_new_perk(pack):
    packed = pack({"perks/charm.toml": modifier('on = ["sweep"], by = 3')}, "silhouette")
    table = skirmish.duel(perks=["charm"], table=packed)
    assert table.bonus("sweep") == skirmish.duel().bonus("sweep") + 3


def test_a_shipped_perk_takes_a_new_number(pack):
    packed = pack({"perks.toml": "[sniper-system]\nnumbers.by = 4"}, "silhouette")
    tables = [skirmish.duel(17, perks=["sniper-system"], table=each) for each in ({}, packed)]
    assert tables[1].bonus("fire") == tables[0].bonus("fire") + 3


def test_a_shipped_module_takes_a_new_number(pack):
    packed = pack({"perks.toml": "[cloaking-field.numbers]\nrating = 9"}, "silhouette")
    table = skirmish.duel(perks=["cloaking-field"], table=packed).do("toggle")
    assert table.concealment("Bea", "Ada") == 9


def test_a_module_based_on_another_leaves_that_one_as_it_was(pack):
    veil = 'based_on = "cloaking-field"\nname = "Veil"\nnumbers.rating = 1'
    packed = pack({"perks/veil.toml": veil}, "silhouette")
    tables = [skirmish.duel(perks=[perk], table=packed) for perk in ("veil", "cloaking-field")]
    assert [table.do("toggle").concealment("Bea", "Ada") for table in tables] == [1, 4]


# Saves.

SILENT_DEATH = HOUSE | {
    "equipment/charm.toml": modifier('on = ["cannon"], by = 2'),
    "weapons.toml": f"[pea-shooter]\n{GUN}to_hit = 100\nlinked = [{{ guns = 2, cost = 1 }}]",
    "criticals/fighter.toml": CHART,
    "decks/crawl.toml": 'name = "Crawl"\nkind = "swarm"\n'
    'cards = [{ title = "Creep", copies = 3, move = 2, guns = { pick = "all" } }]',
    "ships/gnat.toml": SHIP.replace("shooter", "shooter-2") + 'equipment = ["charm"]',
    "scenarios/duel.toml": 'options.swarm = { side = "red", deck = "crawl" }\n'
    + "columns = 9\nrows = 9\nturns = 4\n"
    + SCENARIO.replace("tinker", "gnat").replace(", skill = 5", ""),
}
SILHOUETTE = {
    "perks.toml": "[shields]\nnumbers.divisor = 2\n[charm]\n"
    + modifier('on = ["defence"], by = 2'),
    "characters/merlin.toml": 'based_on = "kestrel"\nname = "Merlin"\nship.perks = ["charm"]',
    "terrain/fog.toml": 'based_on = "dust"\nname = "Fog"',
    "scenarios/duel.toml": 'terrain = [{ kind = "fog", at = [2, 2] }]\n'
    + "columns = 9\nrows = 9\nturns = 2\n"
    + SCENARIO.replace("tinker", "merlin").replace(', { ship = "mudlark", skill = 5 }', ""),
}


def finished(battle):
    lot = Random(1)
    while decision := battle.decision:
        shots = [option for option in decision.options if option.id.startswith("fire")]
        battle.answer(lot.choice(shots or decision.options))
    return battle


@pytest.mark.parametrize(
    ("game", "files"), [("silent-death", SILENT_DEATH), ("silhouette", SILHOUETTE)]
)
def test_a_save_plays_on_the_same_after_its_pack_is_changed_or_removed(tmp_path, game, files):
    folder, save = house(tmp_path / "house", files, game), tmp_path / "a.json"
    battle = Battle.new("duel", seed=1, packs=folder)
    battle.save(save)
    expected = finished(battle).view("blue").to_json()
    assert '"Charm"' in expected

    write(folder, {name: text.replace("Charm", "Curse") for name, text in files.items()})
    assert "Curse" in Battle.new("duel", packs=folder).view("blue").to_json()
    assert finished(Battle.load(save)).view("blue").to_json() == expected
    shutil.rmtree(folder)
    assert finished(Battle.load(save)).view("blue").to_json() == expected
