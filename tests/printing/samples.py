"""Designs that strain a page: the largest that are legal, and the largest that can be written."""

from starhex._games.silhouette.nebula.characters import QUESTIONS
from starhex._shipyard import Work

LONG_NAME = "Ж" * 60
WORDS = "Пётр Dvořák flew past Győr and the <b>cold</b> & distant shoals of Łódź. "


def ship(**keys):
    fighter = {"name": "Sample", "tons": 200, "crew": 1, "drive": 12, "dv": 12, "dr": 1}
    return Work("silent-death", "ships", fighter | keys)


def vehicle(**keys):
    return Work("silhouette", "ships", {"name": "Sample", "size": 6, "armour": 12} | keys)


def character(**keys):
    return Work("silhouette", "characters", {"kind": "nebula-character", "name": "Sample"} | keys)


def deck(*cards, name="Sample"):
    return Work("silent-death", "decks", {"name": name, "cards": list(cards)})


def largest_gunboat():
    boxes = [*["D40", "R10", ".", "w", "W", ".", "t", "T", "*", "d"] * 30][:298]
    guns = ["railrepeator", "heavy-plazgun", "pulse-laser-6", "protobolter"]
    arcs = ["F", "FQR", "RQR", "RQL", "FQL"]
    mounts = [{"gun": guns[n % 4], "crew": n % 10, "arcs": arcs} for n in range(25)]
    results = [{"rolls": [roll], "text": f"result {roll}: {WORDS}"} for roll in range(2, 41)]
    return ship(
        name=LONG_NAME,
        kind="warhound",
        tons=2000,
        crew=10,
        drive=40,
        dv=40,
        dr=10,
        bpv=10_000,
        tracks=[" ".join([*boxes, "X", "X"])] * 4,
        mounts=mounts + [{"missiles": 20, "crew": 9, "arcs": "all"}] * 5,
        torpedoes={f"mk{size}0": 30 for size in range(1, 6)},
        decoys=10,
        point_defence={"kills_on": 10, "attacks": 10},
        damage_control=10,
        equipment=["afterburner", "stealth", "turbos", "inverse-motion"],
        criticals={"name": "Own", "dice": [20, 20], "results": results},
    )


def largest_vehicle():
    mode = {"name": LONG_NAME, "top": 30, "manoeuvre": -10, "stall": 30, "ground": 30}
    return vehicle(
        name=LONG_NAME,
        model=LONG_NAME,
        size=1000,
        armour=1000,
        crew=1000,
        top=30,
        modes=[mode | {"control_surfaces": True}] * 4,
        stealth=20,
        heat_resistance=1000,
        sensor_range=1000,
        weapons=["missile-clusters", "wave-motion-gun", "interception-missiles", "bombs"] * 10,
        perks=["chaff-and-flares", "ecm", "eccm", "cloaking-field", "decoys", "ramming-plate"],
    )


def full_battleship():
    """Legal, with as many sections as she can buy beside a full hangar."""
    return character(
        name="Věra Жукова",
        attributes={"weapon_skill": 3, "agility": 1, "electronics": 2, "luck": 1},
        skills={"gunnery_turrets": 3, "pilot_space": 2, "perception": 2, "Opera": 2},
        write_ins={"Opera": {}},
        specializations=[{"skill": "gunnery_turrets", "when": "long-range"}],
        xp=[{"award": 12, "note": "Held the line at Győr"}, {"raise": "perception"}],
        background={"why_she_left": "She would not fire on the convoy.", "friends": WORDS * 3},
        ship={
            "hull": "battleship",
            "subtypes": ["heavy", "strike"],
            "role": "carrier",
            "perks": [{"perk": "coprocessor", "task": "repair", "model": "Zoë"}, "decoys"],
            "weapons": [*["light-turret"] * 9, "torpedoes", "point-defense-guns", "flak-cannon"],
            "squadrons": [*["fighters"] * 5, "bombers"],
        },
    )


def largest_character():
    skills = [f"{'Щ' * 57} {n:02}" for n in range(40)]
    answers = [(WORDS * 60)[:3990] + " Finis.", "Ш" * 4000, "a\n" * 100, *[(WORDS * 60)[:4000]] * 5]
    return character(
        name=LONG_NAME,
        attributes={"weapon_skill": 12, "luck": 12, "processing": 12},
        skills=dict.fromkeys(skills, 12),
        write_ins={skill: {"complex": True, "attribute": "agility"} for skill in skills[:20]},
        specializations=[{"skill": skill, "note": LONG_NAME} for skill in skills[:20]],
        xp=[{"award": 1000, "note": f"Battle {n + 1}. {WORDS * 3}"[:200]} for n in range(500)],
        background=dict(zip(QUESTIONS, answers, strict=True)),
        ship={
            "hull": "battleship",
            "role": "carrier",
            "perks": [{"perk": "coprocessor", "task": "repair", "model": LONG_NAME}],
            "weapons": ["heavy-turret"] * 40,
            "squadrons": ["fighters", "bombers"] * 20,
        },
    )


def busiest_deck():
    deeds = dict.fromkeys(("repair", "reload", "torpedoes", "missiles", "leap", "draw"), True)
    guns = {"pick": "smallest", "count": 1000, "times": 2}
    busy = deeds | {"title": "Ж" * 30, "turn": "nearest", "move": 30, "least": 29, "guns": guns}
    four = {"title": "Turn and fight", "torpedoes": True, "turn": "nearest", "move": 12, "least": 2}
    others = four | {"guns": guns}, {"title": "Idle"}, {"title": "<i>R&D</i>", "move": 1}
    return deck(busy, *others, name=LONG_NAME)
