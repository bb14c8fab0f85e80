"""Guns, torpedoes, equipment and decks: what they are like, and a battle in which to try each."""

from typing import Any

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.scenario import Scenario
from starhex._core.views import Row, Table
from starhex._games.silent_death.doomsday.deck import Deck
from starhex._games.silent_death.guns import attack
from starhex._games.silent_death.ships.designs import Design, Fitting
from starhex._games.silent_death.ships.equipment import Device, equipment_types
from starhex._games.silent_death.ships.weapons import BANDS, Warhead, Weapon, guns
from starhex._shipyard.effects import EffectForm
from starhex._shipyard.silent_death import ships
from starhex._shipyard.trades import Specimen, Trade, Trial, points, test_bed

_GUNNERY, _DV, _DR = 7, 13, 2  # an everyday shot


def _odds(entry: Entry[Weapon], catalogue: Catalogue) -> Specimen:
    ids = [entry.id, *(f"{entry.id}-{link.guns}" for link in entry.value.linked)]
    rows = []
    for gun in (each.value for each in guns(catalogue) if each.id in ids):
        shots = (attack.odds(attack.plain_attack(gun, _GUNNERY, n, _DV), _DR) for n in range(3))
        cells = (
            f"{float(odds.hit):.0%}, {float(sum(n * p for n, p in odds.boxes.items())):.1f}"
            for odds in shots
        )
        rows.append(Row((gun.name, *cells)))
    caption = f"The chance to hit and the average damage, with Gunnery {_GUNNERY}"
    headings = ("Mount", *(band.capitalize() for band in BANDS))
    return Specimen(f"{caption} against DV {_DV} and DR {_DR}.", Table(headings, tuple(rows)))


def _in_a_fighter(title: str, catalogue: Catalogue, **fit: Any) -> Trial:
    design = Design(f"{title} test bed", tons=300, crew=1, drive=14, dv=13, dr=2, **fit)
    return test_bed(design.name, design, catalogue, ships.trial)


def _with_gun(entry: Entry[Weapon], catalogue: Catalogue) -> Trial:
    return _in_a_fighter(entry.name, catalogue, mounts=(Fitting(entry.id),))


def _with_torpedoes(entry: Entry[Warhead], catalogue: Catalogue) -> Trial:
    return _in_a_fighter(
        entry.name, catalogue, mounts=(Fitting("blatgun"),), torpedoes={entry.id: 6}
    )


def _with_equipment(entry: Entry[Device], catalogue: Catalogue) -> Trial:
    arms = Fitting("blatgun"), Fitting(missiles=5)
    return _in_a_fighter(entry.name, catalogue, mounts=arms, equipment=(entry.id,))


def _against_deck(entry: Entry[Deck], catalogue: Catalogue) -> Trial:
    option = "swarm" if entry.value.kind == "swarm" else "doomsday"
    usual = find("scenario", option, catalogue.all(Scenario)).value
    cards = sum(card.copies for card in entry.value.cards)
    sides = [structs.replace(side, ships=side.ships[:cards]) for side in usual.sides]
    name, options = f"Trial: {entry.name}"[:60], usual.options | {option: {"deck": entry.id}}
    return Trial(structs.replace(usual, name=name, sides=sides, options=options))


def _cards(entry: Entry[Deck], catalogue: Catalogue) -> Specimen:
    shown = (card.shown(f"{card.copies} \N{MULTIPLICATION SIGN} ") for card in entry.value.cards)
    return Specimen(_describe_deck(entry, catalogue), cards=tuple(shown))


def _describe_deck(entry: Entry[Deck], catalogue: Catalogue) -> str:
    return f"{sum(card.copies for card in entry.value.cards)} cards, for a {entry.value.kind}."


def _without_mount_names(gun: dict[str, Any]) -> dict[str, Any]:
    links = [{k: v for k, v in link.items() if k != "name"} for link in gun.get("linked", ())]
    return gun | ({"linked": links} if links else {})


def torpedo_text(warhead: Warhead) -> str:
    return f"{warhead.damage_text}, speed {warhead.speed}"


GUNS = Trade(
    one="gun",
    many="Guns",
    starter={"name": "New gun", "dice": [8, 8], "damage": "Medium", "range": [3, 7, 10]}
    | {"cost": 3, "slots": 3},
    describe=lambda e, _: f"{ships.gun_text(e.value)}; {points(e.value.cost, e.value.slots)}",
    copied=_without_mount_names,
    specimen=_odds,
    trial=_with_gun,
)
TORPEDOES = Trade(
    one="torpedo",
    many="Torpedoes",
    starter={"name": "New torpedo", "dice": 2, "cost": 2, "slots": 1},
    describe=lambda entry, _: f"{torpedo_text(entry.value)}; {points(entry.value.cost)}",
    trial=_with_torpedoes,
)
_BONUS = {"on": ["cannon"], "by": 1}
EQUIPMENT = Trade(
    one="piece of equipment",
    many="Equipment",
    starter={"name": "New equipment", "effect": "modifier", "numbers": _BONUS},
    form=EffectForm("Equipment", equipment_types(), _BONUS, {"What it costs": ("price",)}),
    trial=_with_equipment,
)
DECKS = Trade(
    one="deck",
    many="Decks",
    starter={
        "name": "New deck",
        "cards": [
            {"title": "Advance", "copies": 6, "turn": "reorientate", "move": 4},
            {"title": "Open fire", "copies": 6, "guns": {"pick": "all"}},
        ],
    },
    describe=_describe_deck,
    specimen=_cards,
    trial=_against_deck,
)
