"""A Nebula character, with one thing more."""

import re
from typing import Any

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.errors import StarhexError
from starhex._core.shapes import converted
from starhex._games.silhouette.nebula.career import Posting
from starhex._games.silhouette.nebula.characters import Character
from starhex._games.silhouette.nebula.gunnery import ForWeapons
from starhex._games.silhouette.nebula.hulls import Role
from starhex._games.silhouette.nebula.shipwright import Chosen
from starhex._games.silhouette.ships.gear import Perk, build
from starhex._games.silhouette.ships.weapons import ROWS, Weapon
from starhex._lab.outfitting import Build, Payment, Refit, Thing


def refit(thing: Thing, her: Character, catalogue: Catalogue) -> Refit:
    entry = thing.entry
    assert her.ship
    if thing.kind == "rating":
        raise StarhexError(f"It is for a vehicle. {her.name} has hers from her hull and subtypes.")
    if thing.kind == "perk":
        return _perk(thing, her, catalogue)
    if thing.kind in ("attribute", "skill"):
        more = thing.amount(1, 3)
        raised = structs.replace(her, xp=(*her.xp, *[Posting(raised=entry.id)] * more))
        before, after = (each.career(catalogue) for each in (her, raised))
        level = (before.attributes | before.skills).get(entry.id, 0)
        return Refit(
            Build(her),
            Build(raised),
            f"{entry.name} +{more}",
            f"from {level}",
            paid=Payment(before.unspent - after.unspent, "XP"),
        )
    thing.takes_no_choice()
    key = "weapons" if thing.kind == "weapon" else "squadrons"
    return Refit(
        Build(her),
        Build(_with(her, **{key: (*getattr(her.ship, key), entry.id)})),
        entry.name,
        "as one more",
        paid=Payment(entry.value.cost, "weapon point"),
        watched=entry.name if thing.kind == "weapon" else "",
    )


def is_hers(perk: Perk, catalogue: Catalogue) -> bool:
    """Whether it is, or does the job of, one that starships pick from."""
    homes = {entry.pack for entry in catalogue.all(Role)}
    packs = {entry.pack for entry in catalogue.all(Perk) if entry.value is perk}
    return bool(homes & packs) or isinstance(build(perk.fitted("")), ForWeapons)


def displaces(new: Entry[Perk], old: Entry[Perk]) -> bool:
    twins = new.value.effect == old.value.effect and not build(new.value.fitted(new.id)).stacks
    return twins or new.id == old.id


def _with(her: Character, **changes: Any) -> Character:
    assert her.ship
    return structs.replace(her, ship=structs.replace(her.ship, **changes))


def _perk(thing: Thing, her: Character, catalogue: Catalogue) -> Refit:
    entry, ship = thing.entry, her.ship
    assert ship
    given = find("role", ship.role, catalogue.all(Role)).value.perks if ship.role else ()
    picks = [pick if isinstance(pick, Chosen) else Chosen(pick) for pick in (*ship.perks, *given)]
    others = [p for p in picks if not displaces(entry, find("perk", p.perk, catalogue.all(Perk)))]
    chosen = _chosen(thing, ship.weapons, catalogue)
    weapons = (find("weapon", name, catalogue.all(Weapon)).name for name in chosen.weapons or ())
    choices = ", ".join(filter(None, (*weapons, chosen.task, chosen.row)))
    without = her if others == picks else _with(her, role=None, perks=tuple(others))
    assert without.ship
    return Refit(
        Build(without),
        Build(_with(without, perks=(*without.ship.perks, chosen))),
        f"{entry.name} ({choices})" if choices else entry.name,
        paid=Payment(1, "pick"),
        watched=entry.name,
    )


def _chosen(thing: Thing, aboard: tuple[str, ...], catalogue: Catalogue) -> Chosen:
    """One for weapons goes by default on those of which she has most."""
    entry = thing.entry
    if not isinstance(gear := build(entry.value.fitted(entry.id)), ForWeapons):
        thing.takes_no_choice()
        return Chosen(entry.id)
    choices: dict[str, Any] = {}
    for word in filter(None, map(str.strip, re.split("[+,]", thing.choice.casefold()))):
        if word in ROWS and hasattr(gear, "row"):
            choices["row"] = word
            continue
        try:
            weapon = find("weapon", word, catalogue.all(Weapon))
        except StarhexError:
            if not hasattr(gear, "task"):
                raise
            choices["task"] = word
        else:
            choices.setdefault("weapons", []).append(weapon.id)
    if aboard and not choices.keys() & {"weapons", "task"}:
        choices["weapons"] = [max(aboard, key=aboard.count)]
    return converted({"perk": entry.id} | choices, Chosen, entry.name)
