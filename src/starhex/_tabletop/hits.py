"""Damage as the players tap it in, handed on to the engine's rules."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from starhex._core.agenda import Choice
from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.scenario import Pick
from starhex._core.wording import dice_text
from starhex._games.silent_death.board import Hit
from starhex._games.silent_death.harm.criticals import take_critical
from starhex._games.silent_death.harm.damage import cross_off, strike
from starhex._games.silent_death.harm.effects import suffer
from starhex._games.silent_death.hiding import expose
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Effects, Gun, Warhead

CROSSED = Report("mat.crossed", "SD-23", "{ship} loses {boxes:box|boxes}{track}.", "bad")
PUT_BACK = Report("mat.put-back", "", "{ship} has {boxes:box|boxes} put back{track}.")
OWN_DICE = Report("mat.own-dice", "", "Your dice show {roll}.", "quiet")
APP_ROLLS = 0  # in place of the players' own roll: no dice can show it


class Harm(Struct, frozen=True, omit_defaults=True):
    """A kind of hit."""

    name: str
    rolled: bool = True
    under_fire: bool = True  # it rules out damage control (SD-44)
    has_attacker: bool = True  # or else the defender makes every choice
    ignores_dr: bool = False
    effect: str = ""  # in place of crossing off boxes
    effects: Effects = ()  # besides any damage


USUAL_HARMS = {
    "weapon": Harm("Ordinary"),
    "disruptor": Harm("Ignores DR", ignores_dr=True),
    "ram": Harm("Ram", under_fire=False),
    "asteroid": Harm("Asteroid", under_fire=False, has_attacker=False),
}


def special_harms(*weapons: Gun | Warhead | None) -> Iterator[tuple[str, Harm]]:
    """Those that do something other than crossing off boxes."""
    for weapon in weapons:
        if isinstance(weapon, Gun) and weapon.effect:
            harm = Harm(weapon.name, ignores_dr=weapon.disrupts, effect=weapon.effect)
            yield f"{weapon.effect}/{weapon.disrupts}", harm
        elif isinstance(weapon, Warhead) and weapon.effects:
            yield weapon.name, Harm(weapon.name, weapon.dice > 0, effects=weapon.effects)


def aspects(ship: Ship) -> dict[Pick, tuple[int, ...]]:
    """Each track, and each boundary between two (SD-40), clockwise from the nose."""
    names = [track.name for track in ship.sheet.tracks]
    found: dict[Pick, tuple[int, ...]] = {}
    for number, name in enumerate(names if len(names) > 1 else ()):
        beside = (number + 1) % len(names)
        either = f"{name} or {names[beside].lower()}"
        found[Pick(name.lower(), name, f"DR {ship.dr(number)}")] = (number,)
        found[Pick(either.lower(), either, "")] = tuple(sorted((number, beside)))
    return found


def hit(ref: Ref, ship: Ship, points: int, harm: Harm, aspect: str) -> None:
    _check_flying(ship)
    tracks = {pick.id: tracks for pick, tracks in aspects(ship).items()} or {"": (0,)}
    if harm.rolled and aspect not in tracks:
        advice = f"Choose from: {', '.join(tracks)}" if len(tracks) > 1 else "It has one track"
        raise IllegalAnswer(f"{ship.name} cannot be hit on the side {aspect[:60]!r}. {advice}.")
    if harm.rolled and not points:
        raise IllegalAnswer("A hit does at least 1 damage.")
    expose(ref, ship)
    ship.doings.fired_on |= harm.under_fire
    suffer(ref, ship, harm.effects)
    if harm.rolled:
        attacker = _foe(ref, ship) if harm.has_attacker else None
        blow = Hit(ship.id, points, tracks[aspect], attacker, harm.ignores_dr, harm.effect)
        ref.then(strike(ref, blow))


def mark(ref: Ref, ship: Ship, track: int, crossed: int) -> None:
    tracks = ship.sheet.tracks
    if track >= len(tracks) or crossed > len(tracks[track].boxes):
        raise IllegalAnswer(f"{ship.name} has no such box.")
    damage = ship.damage[track]
    which = f" on the {tracks[track].name.lower()} track" if len(tracks) > 1 else ""
    if (boxes := crossed - damage.crossed) > 0:
        _check_flying(ship)
        expose(ref, ship)
        ref.tell(CROSSED, ship=ship.name, boxes=boxes, track=which)
        cross_off(ref, ship, track, boxes, _foe(ref, ship))
    elif boxes:
        was_wrecked = is_wrecked(ship)
        damage.crossed = damage.deepest = crossed  # unlike a repair, it never happened
        if was_wrecked and not is_wrecked(ship):
            ship.status = "flying"
        ref.tell(PUT_BACK, ship=ship.name, boxes=-boxes, track=which)
    else:
        raise IllegalAnswer(f"{ship.name}'s track is already like that.")


def is_wrecked(ship: Ship) -> bool:
    return ship.xs_crossed >= ship.sheet.xs_to_destroy


def _check_flying(ship: Ship) -> None:
    if not ship.flying:
        raise IllegalAnswer(f"{ship.name} is no longer on the map.")


def _foe(sight: Seen, ship: Ship) -> str:
    return next(side.id for side in sight.kit.scenario.sides if side.id != ship.side)


class CallCritical(ShipQuestion, frozen=True, tag="mat.critical"):
    rule: ClassVar[str] = "SD-25"

    def prompt(self, sight: Seen) -> str:
        return f"Critical hit on {self.ship(sight).name}"

    def choices(self, sight: Seen) -> list[Choice]:
        if not (ship := self.ship(sight)).flying:
            return []
        chart = ship.sheet.criticals
        dice = dice_text(chart.dice)
        rolls = sorted(roll for result in chart.results for roll in result.rolls)
        own = (Choice(str(n), str(n), n, group=f"Or roll {dice}, and tap the total") for n in rolls)
        return [Choice("roll", "Roll for me", APP_ROLLS), *own]

    def answer(self, ref: Ref, roll: int) -> None:
        ship = self.ship(ref)
        if roll != APP_ROLLS:
            ref.tell(OWN_DICE, roll=roll)
        take_critical(ref, ship, roll or sum(ref.roll(ship.sheet.criticals.dice)))
