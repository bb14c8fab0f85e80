"""The specials of Silent Death, Wing Commander and Galactica."""

from itertools import pairwise

from msgspec import structs

from benchmarks.specials import told
from starhex._content import library
from starhex._games.silent_death.options.damage_control import DAMAGE_CONTROL
from starhex._games.silent_death.options.ramming import RAMMING
from starhex._games.silent_death.ships.equipment import Device
from starhex._games.silent_death.ships.weapons import Warhead
from starhex._games.silent_death.warheads.countermeasures import DECOYS
from starhex._games.silent_death.warheads.missiles import MISSILES
from starhex._games.silent_death.warheads.point_defence import POINT_DEFENCE

_SHIPPED = library().catalogue("silent-death")
# Torpedoes that share a guidance differ only in their numbers, so the first stands for them all.
_BY_GUIDANCE = {entry.value.guidance: entry.name for entry in reversed(_SHIPPED.all(Warhead))}
WEAPONS = [RAMMING, MISSILES, *sorted(_BY_GUIDANCE.values())]
EQUIPMENT = [DECOYS, POINT_DEFENCE, DAMAGE_CONTROL, *(entry.name for entry in _SHIPPED.all(Device))]


def by_a_bot(spots):
    """The cards jam and shoot too, which shows nothing of the bots."""

    def spotter(event, match):
        ships = match.state.position.board.ships.values()
        by_cards = {ship.name for ship in ships if ship.side in match.kit.automatic}
        return spots(event, match) and event.facts["ship"] not in by_cards

    return spotter


def slipped(event, _):
    path = [pose for cue in event.cues for pose in cue.path] if event.tag == "sd.moved" else []
    return any(b.at not in (a.at, a.at.step(a.facing)) for a, b in pairwise(path))


SPECIALS = {
    name: by_a_bot(spots)
    for name, spots in {
        "tight turns": told("sd.tight-turn", "sd.stalled"),
        "sideslips": slipped,
        "full stops": told("sd.full-stop"),
        "shooting at torpedoes": told("sd.shot-down"),
        "jamming torpedoes": told("sd.jammed", "sd.not-jammed"),
        "jamming missiles": told("sd.salvo-jammed"),
        "dodging": told("sd.dodged"),
        "stealth: vanishing": told("wc.vanished"),
        "stealth: reappearing": told("wc.appeared"),
        "leech cannon and missiles: draining": told("wc.drained"),
    }.items()
}


def variants(packs):
    dogfight = packs.scenario("dogfight")
    options = dogfight.options | dict.fromkeys(["sideslip", "drift", "ramming"], True)
    return {"dogfight+options": structs.replace(dogfight, options=options)}
