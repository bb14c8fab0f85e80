"""What can be made for Silent Death, and the words for its keys."""

from starhex._core.catalogue import Catalogue
from starhex._games.silent_death.doomsday.deck import Card, Deck, Guns
from starhex._games.silent_death.kit import rule_types
from starhex._games.silent_death.ships.crews import NamedCrew, Scale
from starhex._games.silent_death.ships.designs import (
    Critical,
    CriticalChart,
    Design,
    PointDefence,
)
from starhex._games.silent_death.ships.equipment import Bonus, Device, Price
from starhex._games.silent_death.ships.guidance import guidance_types
from starhex._games.silent_death.ships.prices import Hull, Ladder, Yard
from starhex._games.silent_death.ships.weapons import Effect, Gun, Linking, Warhead, Weapon
from starhex._shipyard.effects import MODIFIER_HINTS, RULE
from starhex._shipyard.hints import Hint, Hints, Named, entries_of, words
from starhex._shipyard.scenarios import Setting, scenarios
from starhex._shipyard.silent_death.arms import DECKS, EQUIPMENT, GUNS, TORPEDOES, torpedo_text
from starhex._shipyard.silent_death.criticals import CHARTS, effect_names
from starhex._shipyard.silent_death.ships import GAME, LAUNCHERS, SHIPS
from starhex._shipyard.silent_death.tenure import OwnShip
from starhex._shipyard.trades import Trade, points

_RANGE = ("Short", "Medium", "Long")
_TWIN = {"guns": 2, "cost": 4, "slots": 4}
_DIE = Hint(parts=("First die", "Second die"), note="How many sides each has")


def _torpedoes(catalogue: Catalogue) -> list[Named]:
    return [
        Named(e.id, e.name, f"{torpedo_text(e.value)}; {points(e.value.cost)} each", group=e.pack)
        for e in catalogue.all(Warhead)
    ]


HINTS: Hints = {
    Design: {
        "bpv": Hint("Points"),
        "drive": Hint(rule="SD-7"),
        "dv": Hint("DV", rule="SD-16"),
        "damage_control": Hint("Damage control", rule="SD-44"),
        "decoys": Hint(rule="SD-34"),
        "torpedoes": Hint(names=_torpedoes, item="kind of torpedo", new=2),
        "yard": Hint("Built under", names=entries_of(Yard)),
        "crewed_by": Hint("Usual crew", names=entries_of(NamedCrew)),
        "torpedo_boxes": Hint(note="The most torpedoes that its damage track is laid out for"),
        "criticals": Hint(forms=("By name", "Its own")),
        "dr": Hint("DR", forms=("One number", "By track")),
    },
    PointDefence: {"kills_on": Hint("Kills on a D10 of up to")},
    Gun: {
        "dice": _DIE,
        "damage": Hint(rule="SD-18", parts=_RANGE, forms=("Read from the dice", "Fixed by range")),
        "range": Hint(note="The last hex of each band", parts=_RANGE),
        "to_hit": Hint("Bonus to hit"),
        "bonus": Hint("Bonus to damage"),
        "cost": Hint("Points"),
        "least_range": Hint(rare=True),
        "target_speed": Hint("Speed limit", "Of its target", "SD-17", rare=True),
        "shots": Hint(note="Empty, for no limit", rare=True),
        "most_shots": Hint(note="If a ship may buy more", rare=True),
        "burst": Hint(note="Shots at one target in a turn", rare=True),
        "disrupts": Hint("Ignores DR", rule="SD-22", rare=True),
        "burns_out": Hint("Burns out on a triple", rule="SD-22", rare=True),
        "doubles": Hint("Doubles do double damage", rule="SD-22", rare=True),
        "effect": Hint(note="In place of crossing off boxes", names=effect_names, rare=True),
    },
    Weapon: {
        "linked": Hint("Linked mounts", rule="SD-19", item="mount", new=_TWIN),
        "linked_damage": Hint(note="For each gun after the first", rare=True),
    },
    Linking: {
        "cost": Hint("Points"),
        "name": Hint(rare=True),
        "bonus": Hint("Bonus to damage", "If it does not follow SD-19", rare=True),
    },
    Warhead: {
        "dice": Hint("Dice of damage"),
        "sides": Hint("Sides to a die"),
        "turn_cost": Hint("MP to turn"),
        "defence": Hint("DV"),
        "cost": Hint("Points"),
        "slots": Hint(item="rack", forms=("For each one", "By size of rack")),
        "guidance": Hint(names=lambda _: words(guidance_types())),
        "effects": Hint(item="further effect", rare=True),
        "does": Hint("Its effects, in a few words", rare=True),
        "radius": Hint(note="Within which a mine goes off", rare=True),
        "per_turn": Hint("Most launched in a turn", rare=True),
        "variants": Hint("Optional rules may change its speed and turns", rare=True),
    },
    Effect: {"do": Hint("Effect", names=effect_names), "by": Hint("By how much")},
    CriticalChart: {"dice": _DIE, "results": Hint(item="result"), "rule": Hint(rare=True)},
    Critical: {
        "rolls": Hint(item="roll"),
        "text": Hint("In the log"),
        "effects": Hint(item="consequence"),
    },
    Deck: {
        "kind": Hint("It flies"),
        "cards": Hint(item="card", new={"title": "New card", "move": 3}),
    },
    Card: {
        "move": Hint("Hexes ahead"),
        "least": Hint("At least", "However damaged"),
        "guns": Hint("Fires guns"),
        "repair": Hint("Repairs a weapon"),
        "reload": Hint("Reloads a launcher"),
        "torpedoes": Hint("Launches torpedoes"),
        "missiles": Hint("Locks on missiles"),
        "leap": Hint("Leaps"),
        "draw": Hint("Plays another card"),
    },
    Guns: {"pick": Hint("Which"), "count": Hint("How many")},
    Device: {"rule": RULE},
    Bonus: MODIFIER_HINTS,
    Price: {
        "engine_per_cent": Hint("Per cent of the engine's price"),
        "total_per_cent": Hint("Per cent of the ship's price"),
        "free_on": Hint("Free on these ships", item="ship", rare=True),
        "rule": Hint("The rule that sets its price", rare=True),
    },
    NamedCrew: {"scale": Hint(names=entries_of(Scale))},
    Ladder: {"least": Hint("Lowest level"), "costs": Hint("Each level in turn", item="level")},
    Scale: {"levels": Hint(note="The least skill that gives each of 1 to 10", item="level")},
    Yard: {
        "launchers": Hint(parts=tuple(f"{missiles} missiles" for missiles in LAUNCHERS)),
        "racks": Hint("Sizes of torpedo rack", item="size"),
        "point_defence": Hint(item="price list"),
    },
    Hull: {"dv": Hint("DV"), "dr": Hint("DR"), "crews": Hint(item="size of crew")},
    rule_types()["doomsday"]: {"deck": Hint(names=entries_of(Deck))},
    rule_types()["swarm"]: {"deck": Hint(names=entries_of(Deck))},
}

TENURES = {"ships": OwnShip()}
TRADES = {
    "ships": SHIPS,
    "weapons": GUNS,
    "torpedoes": TORPEDOES,
    "decks": DECKS,
    "scenarios": scenarios(Setting(GAME, rule_types(), "salamander", rocks="asteroids")),
    "criticals": CHARTS,
    "equipment": EQUIPMENT,
    "crews": Trade(one="crew", many="Crews", starter={"name": "Aces", "piloting": 9, "gunnery": 9}),
    "options": Trade(one="optional rule", many="Optional rules", copies=False),
}
