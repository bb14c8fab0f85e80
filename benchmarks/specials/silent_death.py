"""The specials of Silent Death, Wing Commander and Galactica."""

from itertools import pairwise

from msgspec import structs

from benchmarks.specials import told


def by_a_bot(spots):
    """The cards launch and ram too, which shows nothing of the bots."""

    def spotter(event, match):
        ships = match.state.position.board.ships.values()
        by_cards = {ship.name for ship in ships if ship.side in match.kit.automatic}
        return spots(event, match) and event.facts["ship"] not in by_cards

    return spotter


def slipped(event, _):
    path = [pose for cue in event.cues for pose in cue.path] if event.tag == "sd.moved" else []
    return any(b.at not in (a.at, a.at.step(a.facing)) for a, b in pairwise(path))


def named(part):
    return lambda name: part in name


SPECIALS = {
    name: by_a_bot(spots)
    for name, spots in {
        "tight turns": told("sd.tight-turn", "sd.stalled"),
        "sideslips": slipped,
        "full stops": told("sd.full-stop"),
        "ramming": told("sd.rammed", "sd.ram-avoided"),
        "missile salvos": told("sd.locked-on"),
        "torpedoes": told("sd.launched", torpedo=named("Mk")),
        "shooting at torpedoes": told("sd.shot-down"),
        "jamming torpedoes": told("sd.jammed", "sd.not-jammed"),
        "jamming missiles": told("sd.salvo-jammed"),
        "decoys": told("sd.decoyed"),
        "dodging": told("sd.dodged"),
        "point defence": told("sd.pd-kill", "sd.pd-miss"),
        "damage control": told("sd.repaired"),
        "afterburners": told("wc.burnt"),
        "stealth: vanishing": told("wc.vanished"),
        "stealth: reappearing": told("wc.appeared"),
        "mines": told("wc.mine-dropped"),
        "dumbfires": told("wc.dumbfired"),
        "heat seekers": told("sd.launched", torpedo=named("Heat Seeker")),
        "leeches": told("sd.launched", torpedo="Leech"),
        "friend-or-foe missiles": told("sd.launched", torpedo=named("Friend-or-Foe")),
        "image-recognition missiles": told("sd.launched", torpedo=named("Image Recognition")),
        "capital-ship torpedoes": told("wc.announced"),
        "leech cannon and missiles: draining": told("wc.drained"),
        "turbos": told("bsg.turbos"),
        "inverse motion": told("bsg.backed"),
    }.items()
}


def variants(packs):
    dogfight = packs.scenario("dogfight")
    options = dogfight.options | dict.fromkeys(["sideslip", "drift", "ramming"], True)
    return {"dogfight+options": structs.replace(dogfight, options=options)}
