"""Damage and ammunition go from one battle to the next, whatever is done to the ship between."""

from random import Random

import pytest
from msgspec import structs

from starhex import _bots, _saves
from starhex._campaigns.campaign import Sortie
from starhex._campaigns.debriefing import debrief
from starhex._campaigns.messages import Refit
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.errors import StarhexError
from starhex._core.match import Match
from starhex._core.views import Outcome
from starhex._core.wear import DESTROYED, Scar, is_wreck, scars
from tests.campaigns.club import NEBULA, SILENT_DEATH, Club, design, kestrel

rule = pytest.mark.rule
OURS = "blue.1"


def ours(match):
    board = match.state.position.board
    return (board.units if match.game.id == "silhouette" else board.ships)[OURS]


def dials(match, ship=OURS):
    return match.game.dials(match.kit, match.state.position.board, ship)


def end(club, match):
    match.state.outcome = Outcome(None, "Called off.", 1)
    debrief(club.campaign, Sortie("b", "Skirmish", "", {club.ann.id: OURS}), match)
    return [scar.words for scar in club.ann.wear]


def play(match, bot, seed):
    player = _bots.BOTS[bot](Random(seed))
    while not match.outcome:
        match.answer(match.open[0].id, player.choose(_bots.Situation(match, match.open[0])))
    return match


def begin(scenario_id, turns, seed, **more):
    scenario = structs.replace(library().scenario(scenario_id), turns=turns)
    return Match.begin(*library().kit(scenario), Dice.seeded(seed), **more)


def ships(match):
    return [called.id for called in match.kit.scenario.roll_call(lambda *_: "")]


@rule("SIL-13", "SD-6")
@pytest.mark.parametrize("scenario", ["nebula-duel", "carrier-action", "gunboats"])
def test_a_ship_begins_a_battle_as_she_ended_the_last(scenario):
    fought = play(begin(scenario, 3, 1, replay=False), "cadet", 1)
    wear = {ship: scars(dials(fought, ship)) for ship in ships(fought)}
    wear = {ship: each for ship, each in wear.items() if not is_wreck(each)}
    assert sum(map(len, wear.values())) > 3

    again, _ = _saves.loads(_saves.dumps(begin(scenario, 3, 2, wear=wear)))
    assert {ship: scars(dials(again, ship)) for ship in wear} == wear


def worn_at_random(scenario, seed):
    """Far worse than any battle would leave them, and past what their parts can lose."""
    lot, new = Random(seed), begin(scenario, 1, seed, replay=False)
    share = lot.choice([0.1, 0.4, 1])
    return {
        ship: tuple(
            Scar(dial.part, lot.choice([1, 2, min(dial.most + 5, 300)]), "")
            for dial in dials(new, ship)
            if dial.part != DESTROYED and lot.random() < share
        )
        for ship in ships(new)
    }


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("scenario", ["carrier-action", "subspace-ambush", "gunboats"])
def test_however_worn_a_ship_is_her_battle_can_be_fought_and_saved(scenario, seed):
    match = begin(scenario, 2, seed, wear=worn_at_random(scenario, seed))
    assert not any(is_wreck(scars(dials(match, ship))) for ship in ships(match))
    assert _saves.loads(_saves.dumps(play(match, "random", seed)))[0].outcome


@rule("SIL-13", "NEB-4")
def test_what_passes_does_not_last_and_a_dazed_mind_has_fewer_actions():
    club = Club(*NEBULA).approve(kestrel())
    unit = ours(match := club.fight("kestrel"))
    unit.gear["luck"].level, unit.gear["mind"].level, unit.guns[0].stunned = 0, 1, 2
    unit.mp_lost[0] = 4
    assert end(club, match) == ["Top speed -4", "Processing -1"]

    unit = ours(club.fight("kestrel"))
    assert (unit.gear["luck"].level, unit.guns[0].stunned) == (2, 0)
    assert (unit.actions, unit.speed) == (2, 3)


@rule("SIL-13")
def test_damage_stays_with_its_part_when_a_starship_is_rebuilt_around_it():
    club = Club(*NEBULA).approve(kestrel(weapons=["light-turret", "medium-turret", "torpedoes"]))
    unit = ours(match := club.fight("kestrel"))
    unit.hull.armour -= 5
    unit.guns[0].destroyed, unit.guns[2].ammunition = True, 2
    unit.sections[unit.sheet.mounts[1].section].lost = "wrecked"
    end(club, match)

    arms = ["torpedoes", "beam-turret", "medium-turret", "medium-turret"]
    rebuilt = kestrel(weapons=arms, role="carrier", subtypes=["heavy"], perks=[])
    club.save(rebuilt)
    assert club.berth.review().alterations[-1].before == "Light turret knocked out"
    club.approve(rebuilt)
    unit = ours(club.fight("kestrel"))

    lost = [part.name for part, s in zip(unit.sheet.sections, unit.sections, strict=True) if s.lost]
    assert lost == ["Medium turret 1"]
    assert unit.hull.armour == unit.sheet.sections[0].armour - 5 > 60
    assert (unit.guns[0].ammunition, any(gun.destroyed for gun in unit.guns)) == (2, False)
    assert "Light turret" not in str(club.ann.wear)


@rule("SIL-13", "SIL-52")
def test_squadrons_are_rearmed_but_their_losses_last():
    club = Club(*NEBULA).approve(design(*NEBULA, "pelican"))
    units = (match := club.fight("kestrel")).state.position.board.units
    units["blue.1.1"].status, units["blue.1.2"].crew = "destroyed", 1
    for gun in units["blue.1.3"].guns:
        gun.ammunition = gun.ammunition and 0
    assert len(end(club, match)) == 2

    units = club.fight("kestrel").state.position.board.units
    assert (units["blue.1.1"].status, units["blue.1.2"].crew) == ("destroyed", 1)


@rule("NEB-15")
def test_a_destroyed_ship_waits_for_a_refit_and_her_character_keeps_her_xp():
    club = Club(*NEBULA).approve(kestrel())
    club.award(7)
    unit = ours(match := club.fight("kestrel"))
    unit.status, unit.hull.armour = "destroyed", 0
    assert end(club, match) == ["Destroyed"]

    club.approve(kestrel(hull="destroyer", weapons=["torpedoes"]))
    with pytest.raises(StarhexError, match="waits for the referee to refit her"):
        club.fight("kestrel")
    club.rule(Refit((DESTROYED,)))
    assert scars(dials(club.fight("kestrel"))) == ()
    assert club.berth.flown["xp"] == [{"award": 7}]


@rule("SD-6")
def test_a_smaller_fighter_inherits_all_the_boxes_that_she_can_survive_and_a_new_crew():
    big = design(*SILENT_DEATH, "salamander")
    club = Club(*SILENT_DEATH).approve(big)
    ship = ours(match := club.fight("salamander"))
    ship.damage[0].crossed = ship.damage[0].deepest = len(ship.sheet.tracks[0].boxes) - 1
    ship.pilot.dead, ship.can_jam = True, False
    end(club, match)

    club.approve(big | {"tons": 100}, with_leave=True)
    ship = ours(club.fight("salamander"))
    assert (ship.damage[0].crossed, ship.boxes_to_destroy(0)) == (9, 1)
    assert (ship.pilot.dead, ship.can_jam) == (False, False)


@rule("SD-6")
def test_spent_decoys_stay_spent_through_a_battle_that_is_played_without_them():
    club = Club(*SILENT_DEATH).approve(design(*SILENT_DEATH, "salamander", decoys=3), True)
    ours(match := club.fight("salamander", options={"decoys": True})).decoys = 1
    assert end(club, match) == ["Decoys: 1 of 3"]
    assert end(club, club.fight("salamander", options={"decoys": False})) == ["Decoys: 1 of 3"]
    assert ours(club.fight("salamander", options={"decoys": True})).decoys == 1
