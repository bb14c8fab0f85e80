"""The specials of Silhouette, Nebula and Mospeada."""

from pathlib import Path

from msgspec import convert, structs

from benchmarks.specials import both, modified, told
from starhex._content import library
from starhex._core.scenario import Scenario
from starhex._games.silhouette.attacks.ramming import RAMMING
from starhex._games.silhouette.ships.gear import Perk, build
from starhex._games.silhouette.ships.weapons import Weapon

PACKS = [Path(__file__).with_name("trials")]

_SHIPPED = library().catalogue("silhouette")
_GEAR = (build(entry.value.fitted(entry.id)) for entry in _SHIPPED.all(Perk))
WEAPONS = [RAMMING, *(entry.name for entry in _SHIPPED.all(Weapon))]
# Collisions are rare, so Nebula's Ramming Plate stands for the base game's, which has its effect.
EQUIPMENT = [gear.name for gear in _GEAR if not gear.always_at_work and gear.id != "ram-plate"]


def unit(event, match):
    """None if the event's side could not see it."""
    named = (u for u in match.ref.board.units.values() if u.name == event.facts["ship"])
    return next(named, None)


def did(tag):
    """The first shot after an action with this tag, since the log does not name the action."""

    def spots(event, match):
        firer = event.tag == "sil.fired" and unit(event, match)
        return firer and firer.doings.done[-1:] == [tag]

    return spots


def unlinked(event, match):
    """A weapon has fired, and its twin is still to."""
    if not (did("fire")(event, match)):
        return False
    firer = unit(event, match)
    guns = list(zip(firer.sheet.mounts, firer.guns, strict=True))
    kind = next((mount.id for mount, _ in guns if mount.name == event.facts["weapon"]), None)
    twins = [gun for mount, gun in guns if mount.id == kind]
    return 1 < len(twins) <= 3 and not any(gun.wrecked for gun in twins) and not twins[-1].fired


SPECIALS = {
    # The base game.
    "extra actions": told("sil.extra-actions"),
    "evasion": told("sil.evading"),
    "command: another action": told("sil.command-point", purpose="for another action"),
    "command: defence": told("sil.command-point", purpose="on its defence"),
    "command: act next": told("sil.command-point", purpose="to act next"),
    "command: a free turn": told("sil.command-point", purpose="for a free turn"),
    "firing before the move": told("sil.announced"),
    "firing while stationary": both(told("sil.fired"), modified("Stationary")),
    "firing at half speed": both(told("sil.fired"), modified("Half speed")),
    "top speed": told("sil.shifted", band="top"),
    "Sprint mode": told("sil.changed-mode", mode="Sprint"),
    "vector movement": told("sil.coasted"),
    "called shot": modified("Called shot"),
    "linked fire": told("sil.link-missed"),
    "unlinked fire": unlinked,
    "walking fire": did("walk"),
    "saturation fire": told("sil.saturated"),
    "spotting": told("sil.spotting"),
    "designating": modified("Designated"),
    "area fire": told("sil.blasted"),
    "a beam through others": told("sil.caught"),
    "anti-missile fire": told("sil.shot-down"),
    "Stealth": modified("Stealth"),
    "sweep": told("sil.swept"),
    "message": told("sil.sent"),
    # Nebula.
    "Luck: a die on an attack": lambda event, match: (
        told("neb.luck", purpose="on a die")(event, match)
        and (lucky := unit(event, match))
        and any(each.on == "action" for each in lucky.conditions)
    ),
    "Luck: a die on a defence": lambda event, match: (
        told("neb.luck", purpose="on a die")(event, match)
        and (lucky := unit(event, match))
        and all(each.on != "action" for each in lucky.conditions)
    ),
    "Luck: an action": told("neb.luck", purpose="on an action"),
    "Luck: a second roll": told("neb.luck", purpose="to roll again"),
    "full shield": told("sil.shielded"),
    "study": told("neb.studied"),
    "relaying orders": told("neb.relayed"),
    "Overboost: combat speed": told("neb.boosted"),
    "Overboost: top speed": told("neb.surged"),
    "Subspace Dive: deep": told("neb.dived", depth="deep subspace"),
    "Subspace Dive: surfacing": told("neb.dived", depth="normal space"),
    "shelling a force screen": told("neb.shelled"),
    "Smoke Generator: a cloud": told("neb.smoked", how="makes"),
    "Smoke Generator: a trail": told("neb.smoked", how="trails"),
    "Hangar: rearming": told("neb.rearmed"),
    "Hacking: an intrusion": told("neb.hacked"),
    "Hacking: cutting the link": told("neb.links-cut"),
    # Mospeada.
    "climbing": told("mos.climbed"),
    "diving": told("mos.dived"),
    "landing": told("mos.landed"),
    "taking off": told("mos.took-off"),
    "Soldier mode": told("sil.changed-mode", mode="Soldier"),
    "Fighter mode": told("sil.changed-mode", mode="Fighter"),
}


def battle(name, west, east, **rest):
    sides = [
        {"id": edge, "name": edge, "edge": edge, "ships": [{"ship": ship} for ship in ships]}
        for edge, ships in (("west", west), ("east", east))
    ]
    plain = {"name": name, "game": "silhouette", "columns": 36, "rows": 24, "sides": sides}
    return convert(plain | rest, Scenario)


def variants(packs):
    def sky(**numbers):
        return {"sky": numbers or True, "daylight": True}

    patrol, intercept = packs.scenario("border-patrol"), packs.scenario("intercept")
    far = [
        structs.replace(
            side,
            ships=[structs.replace(s, at=(column, 8 + 3 * n)) for n, s in enumerate(side.ships)],
        )
        for side, column in zip(intercept.sides, (2, 98), strict=True)
    ]
    ruins = [{"kind": "ruins", "at": [18, 12], "radius": 3}]
    return {
        "vector-patrol": structs.replace(patrol, options={"vector": True}),
        "long-intercept": structs.replace(intercept, columns=100, sides=far, options=sky(start=12)),
        "ground-war": battle(
            "Ground war",
            ["ride-armour", "ride-armour", "armo-fighter"],
            ["gurab", "iigaa"],
            options=sky(start=2),
            terrain=ruins,
        ),
        "fleets": battle(
            "Fleets", ["ikazuchi", "armo-bomber"], ["garfish", "synchro-garfish"], options=sky()
        ),
        "escort": battle("Escort", ["tern", "tender"], ["kestrel"]),
        "giants": battle("Giants", ["albatross"], ["albatross"]),
        "siege": battle("Siege", ["pelican"], ["garfish"] * 4),
        "brawl": battle("Brawl", ["shrike"], ["monitor"] * 6),
        "depth-charges": battle("Depth charges", ["nightjar"], ["pelican", "shrike", "shrike"]),
        "skirmish": battle(
            "Skirmish",
            ["ride-armour"] * 3 + ["armo-fighter"],
            ["iigaa"] * 3,
            options=sky(start=2),
            terrain=ruins,
        ),
        "hunted": battle("Hunted", ["tern", "nightjar"], ["shrike", "magpie"]),
    }
