"""What can be made for Silhouette and Nebula, and the words for their keys."""

from starhex._games.silhouette.kit import Terrain, rule_types
from starhex._games.silhouette.nebula.abilities import Tariff
from starhex._games.silhouette.nebula.hulls import HullClass, Role, Subtype
from starhex._games.silhouette.ships.gear import Perk
from starhex._games.silhouette.ships.modifiers import NamedModifier
from starhex._games.silhouette.ships.pilots import Pilot
from starhex._games.silhouette.ships.vehicles import OtherMode, Vehicle
from starhex._games.silhouette.ships.weapons import Weapon
from starhex._shipyard.effects import MODIFIER_HINTS, RULE
from starhex._shipyard.hints import Hint, Hints, entries_of
from starhex._shipyard.scenarios import Setting, scenarios
from starhex._shipyard.silhouette.characters import CHARACTERS
from starhex._shipyard.silhouette.tenure import OwnCharacter, OwnVehicle
from starhex._shipyard.silhouette.vehicles import GAME, PERKS, PILOTS, VEHICLES, WEAPONS
from starhex._shipyard.trades import Trade

_RARE = Hint(rare=True)
_MODE = {
    "top": Hint("Top speed", "In MP", "SIL-14"),
    "stall": Hint("Stall speed", "0 if it can hover"),
    "ground": Hint("Top speed on the ground"),
    "control_surfaces": Hint(note="Its first hexside of a turn is free, in the air"),
}
_TRAITS = """attenuating area path recharge location indirect guided designating haywire piercing
    scatter anti_fighter anti_missile smart heat per_craft"""

HINTS: Hints = {
    Vehicle: _MODE
    | {
        "model": Hint("What it is", "In a few words"),
        "crew": Hint(note="Or a squadron's craft"),
        "crewed_by": Hint("Usual pilot", names=entries_of(Pilot)),
        "fitness": Hint(note="Of a crew with no named pilot"),
        "cost": Hint("Cost to its carrier"),
        "mode": Hint("Name of its first mode"),
        "modes": Hint("Other modes", item="mode", new={"name": "New mode", "top": 6}),
    },
    OtherMode: _MODE,
    Pilot: {"fitness": Hint(note="A bonus against blackouts")},
    Weapon: dict.fromkeys(_TRAITS.split(), _RARE)
    | {
        "dm": Hint("Damage multiplier"),
        "br": Hint("Base range"),
        "rof": Hint("Rate of fire"),
        "ammunition": Hint(note="In attacks; empty, for no limit"),
        "gunnery": Hint("Kind of Gunnery", "The skill that fires it"),
        "minded": Hint("Smart, with the crew's own skill", rare=True),
        "cost": Hint(note="For a Nebula ship; 0 if she cannot buy it"),
        "turret": Hint("A section of its own"),
        "hulls": Hint("Only for these hulls", names=entries_of(HullClass)),
        "dual_purpose": Hint("Can load flak on", names=entries_of(HullClass), rare=True),
    },
    Perk: {
        "rule": RULE,
        "place": Hint(note="A mount or a bay is a section of its own"),
        "aux": Hint("An auxiliary system", "Damage can hit it"),
        "weapon": Hint("Brings this weapon", names=entries_of(Weapon)),
    },
    NamedModifier: MODIFIER_HINTS,
    HullClass: {"standard": Hint("Standard perks", names=entries_of(Perk), item="perk")},
    Subtype: {"armour": Hint(note="Per cent"), "excludes": Hint(names=entries_of(Subtype))},
    Tariff: {
        "attribute_costs": Hint(note="Of each rating, from the lowest up", item="rating"),
        "least_attributes": Hint(note="That each level of a skill needs", item="level"),
    },
    Role: {"perks": Hint(names=entries_of(Perk), item="perk")},
}

TENURES = {"characters": OwnCharacter(), "ships": OwnVehicle()}
TRADES = {
    "characters": CHARACTERS,
    "ships": VEHICLES,
    "pilots": PILOTS,
    "weapons": WEAPONS,
    "scenarios": scenarios(Setting(GAME, rule_types(), "kestrel", terrain=Terrain)),
    "perks": PERKS,
    "terrain": Trade(one="terrain", many="Terrain"),
    "tariffs": Trade(one="tariff", many="Costs of characters", copies=False),
    "options": Trade(one="optional rule", many="Optional rules", copies=False),
}
