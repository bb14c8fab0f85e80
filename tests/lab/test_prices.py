import re
from math import log

import pytest

from starhex._content import library
from starhex._core.accounts import Account
from starhex._core.errors import StarhexError
from starhex._games import GAMES
from starhex._lab import Result
from starhex._lab.inquiries import Fair, Price
from starhex._lab.outfitting import SHIP
from starhex._lab.stores import Stores
from starhex._lab.studies import study_of
from starhex._shipyard import Work
from tests.content.samples import MANIFEST, write
from tests.lab.harness import answered, first_kits

GUNS = """
[poor]
name = "Poor gun"
dice = [6, 6]
damage = "Low"
range = [2, 4, 6]
cost = 5

[fine]
based_on = "poor"
name = "Fine gun"
damage = "High"
to_hit = 3
range = [4, 9, 14]
"""


def lots(*things, **terms):
    return study_of(Price(things=things, **terms), library(), 0)._lots


def by_strength(strength, uses=1):
    """Games that go by a formula: the sides' strengths, to the sixth power, are their odds."""

    def hands(fixtures):
        for matchup, number in fixtures:
            kit = matchup.kit.unpack()[1]
            ours, theirs = (kit.scenario.side(side).ships for side in ("ours", "theirs"))
            sheet = kit.sheets.get(ours[0].ship) or kit.sheets[f"ours/{ours[0].ship}"]
            odds = (strength(sheet) * len(ours) / len(theirs)) ** 6
            won = number * 0.6180339887 % 1 < odds / (1 + odds)
            accounts = {"ours": Account(len(ours), equipment={"Turbos": uses * len(ours)})}
            yield Result(number, {}, "ours" if won else "theirs", 5, 0, 0, accounts)

    return hands


def test_a_ship_priced_against_herself_comes_out_at_her_own_cost(tmp_path):
    asked = Price(things=("tinker",), against=("Tinker",), ships=2, games=100, seed=1)
    (price,) = answered(asked, tmp_path).data["prices"]
    low, high = price["interval"]
    assert 18 < low < price["listed"] == 25 < high < 32
    assert price["verdict"] == "within the noise"


def test_a_plainly_better_gun_prices_higher(tmp_path):
    write(tmp_path / "house", {"pack.toml": MANIFEST, "weapons.toml": GUNS})
    asked = Price(
        things=("poor", "fine"), on="tinker", against=("tinker",), ships=1, games=40, seed=1
    )
    found = answered(asked, tmp_path, library([tmp_path / "house"]))
    poor, fine = found.data["prices"]
    assert poor["worth"] < fine["worth"]
    assert poor["interval"][1] < fine["interval"][0]
    assert "house" in found.data["packs"]


def test_a_ship_as_good_as_half_as_many_again_is_worth_that_less_her_crew(tmp_path):
    asked = Price(things=("viper",), against=("tinker",), games=600, seed=0)
    (price,) = answered(asked, tmp_path, hands=by_strength(lambda _: 1.5)).data["prices"]
    assert price["worth"] == pytest.approx(1.5 * (25 + 14) - 14, abs=1)
    assert price["verdict"] == "too cheap"


def test_equipment_is_worth_its_share_of_the_ship_even_if_she_is_mispriced(tmp_path):
    hands = by_strength(lambda sheet: 2 * 1.2 ** (len(sheet.equipment) - 1), uses=0)
    found = answered(Price(things=("turbos",), on="viper", precision=0.8), tmp_path, hands=hands)
    (price,) = found.data["prices"]
    assert price["worth"] == pytest.approx(0.2 * 39, abs=0.8)
    assert price["interval"][1] - price["interval"][0] <= 1.6
    assert len(price["against"]) == 4
    assert any("hardly used Turbos" in warning for warning in found.data["warnings"])


def test_a_ship_that_no_handicap_can_save_is_said_to_be_a_guess(tmp_path):
    asked = Price(things=("viper",), against=("tinker",), games=200)
    found = answered(asked, tmp_path, hands=by_strength(lambda _: 1e-3))
    assert log(found.data["prices"][0]["worth"] + 14) < log(39 / 4)
    assert any("only a guess" in warning for warning in found.data["warnings"])


def test_attributes_are_compared_by_their_worth_for_each_xp(tmp_path):
    def strength(sheet):
        return 1.1 ** (sheet.skill("gunnery_turrets").bonus + sheet.gear["mind"].processing - 6)

    asked = Price(things=("processing", "weapon_skill"), against=("kestrel",), games=1000)
    found = answered(asked, tmp_path, hands=by_strength(strength))
    figures = re.findall(r"([\d.]+) for (Weapon|Processing)", found.report.answers[-1])
    assert [(float(worth), name) for worth, name in figures] == [
        (pytest.approx(164 / 20, rel=0.1), "Weapon"),
        (pytest.approx(164 / 40, rel=0.1), "Processing"),
    ]
    assert {price["verdict"] for price in found.data["prices"]} == {"underrated"}


def test_running_out_of_games_short_of_the_precision_is_said(tmp_path):
    asked = Price(things=("viper",), games=40, precision=0.1)
    found = answered(asked, tmp_path, hands=by_strength(lambda _: 1))
    assert found.data["games"] == 40
    assert "The games ran out" in found.data["warnings"][0]


@pytest.mark.parametrize(
    ("thing", "on", "cost", "charge"),
    [
        ("inverse motion", "viper", 3, "10% of the total"),  # though her own price leaves it out
        ("turbos", "viper", 2, "25% of the engine"),
        ("Stealth", "", 15, ""),
        ("tachyon-gun-4", "", 13, ""),
        ("mine:6", "", 2, ""),
        ("gunnery:2", "salamander", 2, ""),
        ("processing", "", 12, "40 XP"),
        ("weapon skill:2", "", 0, "40 XP"),
        ("coprocessor:sweep", "kestrel", 17, "1 pick"),
    ],
)
def test_the_listed_cost_is_what_the_yard_would_charge(thing, on, cost, charge):
    (lot,) = lots(thing, on=on)
    assert (lot.cost, lot.charge) == (cost, charge)


@pytest.mark.parametrize("game", GAMES)
def test_everything_in_the_packs_goes_aboard_the_ship_that_is_chosen_for_it(game):
    stores = Stores(library(), game)
    for thing in (thing for thing in stores.things if thing.kind != SHIP):
        carrier = stores.carrier(thing)
        refit = stores.outfitter.refit(thing, carrier.value, stores.catalogue)
        assert refit.fitted != refit.without, thing
        for build in refit[:2]:
            entry = type(carrier)("", "", "", build.ship)
            assert stores.game.check(entry, stores.catalogue) == [], thing


def test_a_perk_that_her_role_gives_her_is_taken_off_for_the_comparison():
    kits = first_kits(Price(things=("smoke-generator",), on="kestrel", against=("shrike",)))
    gear = {frozenset(kit.sheets[kit.scenario.side("ours").ships[0].ship].gear) for kit in kits}
    without, fitted = sorted(gear, key=len)
    assert fitted - without == {"smoke-generator"}
    assert "harrier-tracking" in without


@pytest.mark.parametrize(
    ("ship", "rules", "home"),
    [("hellcat", {"full-guns"}, "wing-commander"), ("gamo", {"sky", "daylight"}, "mospeada")],
)
def test_a_ship_meets_a_spread_of_her_own_kind_under_her_own_rules(ship, rules, home):
    (lot,) = lots(ship)
    contest, packs = (
        lot.contest,
        {e.id: e.pack for e in Stores(library(), library().pack(home).game).ships},
    )
    assert set(contest.arena.setting.options) == rules
    assert {packs[rival] for rival in contest.rivals} == {home}
    assert ship not in contest.rivals
    assert min(contest.rivals.values()) < contest.points[0] < max(contest.rivals.values())


def test_a_ship_is_not_matched_with_rivals_far_out_of_her_class():
    (lot,) = lots("ride-armour")
    assert list(lot.contest.rivals) == ["iigaa"]


def test_the_sides_change_ends_every_game():
    series, _ = next(study_of(Price(things=("tinker",)), library(), 0).rounds())[0]
    sides = (series.fixture(n).matchup.kit.unpack()[1].scenario.sides[0] for n in (0, 1))
    assert [(side.id, side.edge) for side in sides] == [("ours", "west"), ("theirs", "west")]


def test_all_the_guns_of_a_pack_share_one_ship_and_one_yardstick():
    found = lots("gun/all", on="hellcat")
    assert len(found) == 25
    assert len({(lot.contest, lot.builds[1], lot.refit.yardstick) for lot in found}) == 1


@pytest.mark.parametrize(
    ("things", "terms", "message"),
    [
        (["turbo"], {}, "Did you mean 'turbos'?"),
        ([], {}, "Name from 1 to 60"),
        (["viper", "kestrel"], {}, "different games"),
        (["viper"], {"on": "tinker"}, "priced whole"),
        (["turbos"], {"on": "vipper"}, "There is no ship 'vipper'. Did you mean 'viper'?"),
        (["turbos:3"], {}, "takes nothing after a colon"),
        (["mine:many"], {}, "a number from 1 to 30"),
        (["processing"], {"on": "cutter"}, "for a Nebula character"),
        (["armour"], {"on": "kestrel"}, "for a vehicle"),
        (["coprocessor:heavy-turret"], {"on": "kestrel"}, "does not carry"),
        (["coprocessor:knitting"], {}, "cannot be 'knitting'"),
        (["particle-cannon-2"], {"on": "hellcat"}, "is the yardstick"),
        (["gun/all"], {}, "name a pack"),
        (["viper"], {"rules": ("drfit",)}, "Did you mean 'drift'?"),
        (["viper"], {"bots": ("ace", "cadet")}, "Name only one"),
    ],
)
def test_what_cannot_be_priced_is_refused_with_its_cause(things, terms, message):
    with pytest.raises(StarhexError, match=re.escape(message)):
        lots(*things, **terms)


@pytest.mark.parametrize(
    ("game", "shelf", "entry", "title"),
    [
        ("silent-death", "ships", "tinker", "The worth of Mine"),
        ("silent-death", "weapons", "blatgun", "The worth of Mine"),
        ("silent-death", "torpedoes", "mk10", "The worth of Mine"),
        ("silent-death", "equipment", "turbos", "The worth of Mine"),
        ("silent-death", "decks", "doomsday", "Trial: Mine"),
        ("silent-death", "scenarios", "dogfight", "Mine"),
        ("silhouette", "characters", "kestrel", "The worth of Mine"),
        ("silhouette", "ships", "gamo", "The worth of Mine"),
        ("silhouette", "ships", "bombers", "The worth of Mine"),
        ("silhouette", "weapons", "light-turret", "The worth of Mine"),
        ("silhouette", "perks", "sniper-system", "The worth of Mine"),
    ],
)
def test_a_design_that_is_not_saved_can_be_judged(game, shelf, entry, title):
    table = library().stock(game)[shelf, entry].table | {"name": "Mine"}
    study = study_of(Fair(work=Work(game, shelf, table)), library(), 0)
    assert study.title == title
    assert next(study.rounds())
