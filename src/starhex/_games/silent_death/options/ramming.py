"""SD-43: flying into an enemy on purpose."""

from fractions import Fraction
from functools import cache
from math import ceil

from starhex._core.dice import Modifier, chances, percent
from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._games.silent_death.board import Hit, Share
from starhex._games.silent_death.harm.damage import strike
from starhex._games.silent_death.kit import Ref, Rule
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Leg, Manoeuvre, Risk, fall_back
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Positive

RAMMING = "Ramming"  # in the accounts
IMPACT_DIE = 12

_RAM = "{ship} tries to ram {target}: {ours} against {theirs}"
RAMMED = Report("sd.rammed", "SD-43", _RAM + ", and they collide.", "grave")
AVOIDED = Report("sd.ram-avoided", "SD-43", _RAM + ", and misses.")
IMPACT = Report("sd.impact", "SD-43", "The impact does {damage} damage to {ship}.", "bad")


class Ramming(Rule, frozen=True, tag="ramming"):
    tons_a_die: Positive
    most_dice: Positive

    def manoeuvres(self, manoeuvres: tuple[Manoeuvre, ...]) -> tuple[Manoeuvre, ...]:
        return (*manoeuvres, Ram(self))

    def dice(self, struck_by: Ship) -> int:
        return min(self.most_dice, ceil(struck_by.sheet.tons / self.tons_a_die))

    def ram(self, ref: Ref, ship: Ship, target: Ship) -> None:
        ship.doings.rammed, ship.stopped = True, False
        ref.books.fired(ship.side, RAMMING)
        faces = ref.roll([10, 10])
        connects = _connects(faces, _piloting(ship) - _piloting(target))
        ref.tell(
            RAMMED if connects else AVOIDED,
            Cue("caption", target.id, text="Rammed" if connects else "Ram avoided"),
            modifiers=tuple(
                Modifier(f"{s.name}'s Piloting", _piloting(s), "SD-43") for s in (ship, target)
            ),
            ship=ship.name,
            target=target.name,
            ours=faces[0] + _piloting(ship),
            theirs=faces[1] + _piloting(target),
        )
        if not connects:
            return
        ref.books.hit(ship.side, RAMMING, target.side)
        hits = []
        for victim, other in ((target, ship), (ship, target)):
            damage = sum(ref.roll([IMPACT_DIE] * self.dice(other)))
            ref.tell(IMPACT, ship=victim.name, damage=damage)
            tracks, shares = victim.tracks_facing(other.at), (Share(ship.side, RAMMING, damage),)
            hits.append(Hit(victim.id, damage, tracks, other.side, shares=shares))
        ref.then(*(strike(ref, hit) for hit in hits))


def _piloting(ship: Ship) -> int:
    return ship.pilot.piloting if ship.pilot.active else 0


def _connects(faces: tuple[int, ...], edge: int) -> bool:
    return faces[0] + edge > faces[1]


def ram_chance(ship: Ship, target: Ship) -> Fraction:
    return _chance(_piloting(ship) - _piloting(target))


@cache
def _chance(edge: int) -> Fraction:
    return chances([10, 10], lambda faces: _connects(faces, edge)).get(True, Fraction())


class Ram(Manoeuvre):
    id = "ram"
    flies = False
    ends_move = True

    def __init__(self, rule: Ramming) -> None:
        self.rule = rule

    def allowed(self, ship: Ship, target: Ship) -> bool:
        return target.side != ship.side and target.doings.moved and not ship.why_only_moves

    def plot(self, helm: Helm, leg: Leg) -> Leg | None:
        target = helm.occupied.get(leg.at.step(leg.facing))
        if target and leg.spent < helm.points and self.allowed(helm.ship, target):
            return Leg(target.at, leg.facing, leg.last_empty, leg.spent + 1)
        return None

    def label(self, helm: Helm) -> str:
        return "Ram (1 MP)"

    def risk(self, helm: Helm, before: Leg, after: Leg) -> Risk:
        ship, target = helm.ship, helm.occupied[after.at]
        dice = f"{self.rule.dice(ship)}D12 to it and {self.rule.dice(target)}D12 to you"
        return Risk("danger", f"Ram {target.name}: {percent(ram_chance(ship, target))} for {dice}")

    def resolve(self, ref: Ref, helm: Helm, before: Leg, after: Leg) -> None:
        self.rule.ram(ref, helm.ship, helm.occupied[after.at])
        if helm.ship.at != after.last_empty:
            fall_back(ref, helm.ship, after.last_empty)
