"""The ace in Silhouette: what it imagines, what it finds, and what it says."""

from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from starhex._bots import Situation
from starhex._bots.ace import Ace
from starhex._bots.cadet import Cadet
from starhex._bots.doctrines import doctrine_for
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._content import library
from starhex._core.codec import encode
from starhex._core.dice import percent
from starhex._games.silhouette.acting.activation import Activate
from starhex._games.silhouette.attacks.batteries import batteries
from starhex._games.silhouette.attacks.volley import Exchange, Shot
from starhex._games.silhouette.board import Fix
from starhex._games.silhouette.initiative import Activations
from starhex._games.silhouette.round import EndPhase
from starhex._games.silhouette.sensing import secrets
from starhex._games.silhouette.ships.state import NOWHERE
from tests.contract.checks import answers, begin
from tests.rules.scripted import out
from tests.rules.silhouette.table import Craft, Model, Table

SCENARIOS = [entry.id for entry in library().scenarios if entry.value.game == "silhouette"]


def asked(match, side=None):
    return Situation(match, next(o for o in match.open if side in (None, o.question.side)))


def assert_alike(first, second, side):
    """They differ, and yet the side imagines the same battles and gives the same advice."""
    assert encode(first.state) != encode(second.state)
    for seed in range(3):
        one, other = (asked(match, side).imagine(Random(seed))[0] for match in (first, second))
        assert encode(one.state) == encode(other.state)
    one, other = (Ace(Random(0), 6).advise(asked(match, side)) for match in (first, second))
    assert one == other


def hunt(prey, where):
    """Ace has just activated. She sees Bait, but not the prey."""
    hidden = {"ships": [Model("Prey", prey, where)], "placement": "hidden"}
    sides = {"blue": Model("Ace", "kestrel"), "red": hidden, "green": Craft("Bait", out(W=6))}
    table = Table(None, sides=sides, options={"nebula": True})
    table.ref.position.phase = "Activations"
    return table


def test_where_a_hidden_ship_is_and_how_she_fares_changes_nothing():
    near, far = hunt("nightjar", out(E=3)), hunt("nightjar", out(SE=9))
    far["Prey"].hull.armour, far["Prey"].doings.activated = 5, True
    near.board.queue = [near["Prey"].id]
    for table in (near, far):
        table.activate("Ace")
    assert_alike(near.match, far.match, "blue")


def test_a_hidden_ship_is_imagined_in_many_places_but_never_where_she_would_be_seen():
    table, places = hunt("nightjar", out(E=3)).activate("Ace"), set()
    for seed in range(10):
        ref = asked(table.match).imagine(Random(seed))[0].ref
        secrets.look(ref)
        prey = ref.board.units[table["Prey"].id]
        assert prey.flying
        assert not ref.board.knows("blue", prey)
        places.add(prey.at)
    assert len(places) > 5


def test_which_look_alike_is_real_changes_nothing_and_each_may_be():
    tables = [Table(Model("Ace", "kestrel"), Model("Foe", "magpie", out(E=5))) for _ in "ab"]
    formation = [out(E=5), out(E=6), out(E=4)]
    for table, real in zip(tables, formation, strict=False):
        foe = table["Foe"]
        foe.at, foe.seems, foe.gear["decoys"].on = real, formation[0].since(real), True
        foe.doubles = [at.since(real) for at in formation if at != real]
        table.activate("Ace")
    assert tables[0]["Foe"].seems == NOWHERE != tables[1]["Foe"].seems
    assert_alike(tables[0].match, tables[1].match, "blue")
    imagined = (asked(tables[0].match).imagine(Random(seed))[0] for seed in range(20))
    assert {match.ref.board.units[tables[0]["Foe"].id].at for match in imagined} == set(formation)


def test_neither_sealed_declarations_nor_what_the_enemy_knows_changes_anything():
    first = begin("nebula-duel", 1)
    second = first.copy()
    second.ref.board.intel["red"].command_points += 3
    second.ref.board.intel["red"].fixes.append(Fix("link", "red.1", "blue.1", lasting=True))
    for match, declared in ((first, "evade"), (second, "extra:3")):
        match.answer(asked(match, "red").waiting.id, declared)
    assert_alike(first, second, "blue")


def test_what_a_hidden_ship_has_yet_to_do_changes_nothing():
    tables = hunt("nightjar", out(E=3)), hunt("nightjar", out(E=3))
    prey, ace = tables[0]["Prey"], tables[0]["Ace"]
    tables[0].ref.then(Exchange(Shot(prey.id, batteries(prey)[0], ace.id)), Activate(prey.id))
    for table in tables:
        table.ref.then(Activate(ace.id))
        table.match.advance()
    assert_alike(tables[0].match, tables[1].match, "blue")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_an_imagined_battle_looks_like_the_real_one_and_every_answer_has_a_reason(scenario):
    match, tried = begin(scenario, 3, varied=scenario in SCENARIOS[::2]), 0
    for waiting, answer in islice(answers(match, 3, cadet_share=0.85, lead_in=45), 0, 45, 3):
        imagined, same = Situation(match, waiting).imagine(Random(0))
        assert encode(same.sight.position) == encode(waiting.sight.position)
        assert [each.id for each in same.choices] == [each.id for each in waiting.choices]
        doctrine = doctrine_for(waiting)
        reason = doctrine.reason(waiting, answer)
        assert reason.endswith(".")
        assert len(reason) < 200
        if not tried and (ideas := doctrine.ideas(waiting)):
            assert abs(doctrine.outlook(imagined, same, ideas[-1])) < 200
            tried += 1


def test_it_keeps_out_of_a_reach_from_which_the_enemy_would_get_behind_it():
    def gap_left_by(bot):
        table = Table(Model("Ace", "kestrel"), Model("Foe", "kestrel", out(E=7), "W"))
        table.board.queue = [table["Foe"].id]
        for name in ("Ace", "Foe"):
            table[name].gear["tactical-hyperspace"].wait = 3
        table.dice.faces = [3] * 100
        table.ref.then(Activate(table["Ace"].id), Activations(), EndPhase())
        table.match.advance()
        while not table["Ace"].doings.moved:
            table.match.answer(table.match.open[0].id, bot.choose(asked(table.match)))
        return table["Ace"].range_to(table["Foe"])

    assert gap_left_by(Cadet(Random(0))) <= 5 < gap_left_by(Ace(Random(0)))


def test_a_playout_counts_a_shots_average_and_does_no_damage():
    table = Table(Craft("Ace", top=0), Craft("Foe", out(E=2), "W", weapons=[], top=0)).activate(
        "Ace"
    )
    fire, waiting = f"fire:0:{table['Foe'].id}", table.match.open[0]
    outlooks = {}
    for idea in (fire, "pass"):
        match, same = asked(table.match).imagine(Random(0))
        outlooks[idea] = doctrine_for(waiting).outlook(match, same, idea)
        assert match.ref.board.units[table["Foe"].id].hull.armour == 10
    view = Appraisal(waiting.sight, table["Ace"])
    assert outlooks[fire] - outlooks["pass"] == pytest.approx(view.shots)


def test_a_hint_gives_the_real_chances():
    table = Table(Craft("Ace", top=0), Craft("Foe", out(E=2), "W")).activate("Ace")
    answer, reason = Ace(Random(0)).advise(asked(table.match))
    assert answer == f"fire:0:{table['Foe'].id}"
    assert reason.startswith(
        f"It has a chance of {percent(Fraction(table.odds().chance))} to damage Foe"
    )
