"""What a unit stands to gain and to lose, where it is or somewhere else."""

from functools import cached_property
from math import inf, sqrt
from typing import NamedTuple

from msgspec import structs

from starhex._bots.silhouette.firepower import Broadside, Lie, dodge_of, lie_of
from starhex._bots.silhouette.goals import Goal, goal_of
from starhex._bots.silhouette.parties import Gunner, Mark, next_round
from starhex._bots.silhouette.worth import hits_a_friend, swept
from starhex._core.hexes import Pose
from starhex._games.silhouette.attacks.batteries import why_blocked
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import attack_band
from starhex._games.silhouette.sensing.detection import concealment, detects
from starhex._games.silhouette.ships.state import Band, Unit
from starhex._games.silhouette.ships.weapons import Weapon

CAUTION = 0.9  # what a point lost is worth against a point won, to a lone ship at first
PATIENCE = 20  # rounds over which caution runs out, so that no battle stalls
EXPENDABLE = 0.25  # a squadron's share of that caution
UNLOCKED = 0.5  # what is left of a shot that needs a sweep first
OUTFLANKED = 0.5  # and of an enemy's, which must first come round something solid
HAS_MOVED = 0.6  # and of an enemy's that must wait for the next round
MOST_WEIGHED = 3  # enemies, each way, in scoring a position


class Stance(NamedTuple):
    """How a move ends."""

    pose: Pose
    band: Band
    speed: int
    altitude: int | None = None


class Threat(NamedTuple):
    """An enemy is expected to close a little, and to turn its weapons to bear."""

    broadside: Broadside
    weight: float
    closing: int  # hexes


class Appraisal:
    def __init__(self, sight: Seen, unit: Unit) -> None:
        self.sight, self.unit = sight, unit
        self.here = Stance(unit.pose, attack_band(unit), unit.speed, unit.altitude)
        self.enemies = sorted(sight.board.enemies(unit.side), key=unit.range_to)
        ships = sum(each.sheet.kind == "vehicle" for each in sight.board.flying(unit.side))
        exposure = EXPENDABLE if unit.is_squadron else 1 / sqrt(max(1, ships))
        self.caution = CAUTION * exposure * max(0, 1 - sight.position.turn / PATIENCE)
        self._lies: dict[str, Lie] = {}
        self._marks: dict[str, Mark] = {}
        self._gunners: dict[str, Gunner] = {}

    def of(self, unit: Unit) -> "Appraisal":
        """For an ally, or for the same unit in another state."""
        other = Appraisal(self.sight, unit)
        other._marks, other._gunners = self._marks, self._gunners
        return other

    def mark(self, enemy: Unit) -> Mark:
        if (mark := self._marks.get(enemy.id)) is None:
            mark = self._marks[enemy.id] = Mark(self.sight, enemy)
        return mark

    def lie(self, enemy: Unit) -> Lie:
        """Of a shot at it, as things stand."""
        if (lie := self._lies.get(enemy.id)) is None:
            lie = self._lies[enemy.id] = lie_of(self.sight, self.unit, enemy)
        return lie

    @cached_property
    def gunner(self) -> Gunner:
        return Gunner(self.sight, self.unit)

    @cached_property
    def targets(self) -> list[Unit]:
        """The nearest few of each kind of enemy."""
        kinds: dict[str, list[Unit]] = {}
        for enemy in self.enemies:
            kinds.setdefault(enemy.sheet.kind, []).append(enemy)
        return [enemy for kind in kinds.values() for enemy in kind[:MOST_WEIGHED]]

    @cached_property
    def broadsides(self) -> list[Broadside]:
        return [Broadside(self.gunner, self.mark(target)) for target in self.targets]

    @cached_property
    def reloaded(self) -> list[Broadside]:
        """Its broadsides in a round that it has yet to fire in."""
        if self.unit.actions and not self.unit.shots:
            return self.broadsides
        gunner = Gunner(self.sight, next_round(self.unit))
        return [Broadside(gunner, self.mark(target)) for target in self.targets]

    @cached_property
    def goal(self) -> Goal:
        return goal_of(self.sight, self.unit, self.reloaded)

    @cached_property
    def threats(self) -> list[Threat]:
        return self.threats_to(structs.replace(self.unit, actions=0))

    def threats_to(self, unit: Unit) -> list[Threat]:
        armed = sorted((e for e in self.enemies if e.guns), key=lambda e: e.is_squadron)
        found, mark = [], Mark(self.sight, unit)
        for enemy in armed[:MOST_WEIGHED]:
            if (gunner := self._gunners.get(enemy.id)) is None:
                gunner = self._gunners[enemy.id] = Gunner(self.sight, next_round(enemy))
            weight = HAS_MOVED if enemy.doings.activated or enemy.doings.evading else 1
            closing = enemy.combat if enemy.is_squadron else enemy.combat // 2
            found.append(Threat(Broadside(gunner, mark), weight, closing))
        return found

    @cached_property
    def shots(self) -> float:
        """Its offence where it stands."""
        return self.offence(self.here)

    @cached_property
    def peril(self) -> float:
        """The danger where it stands."""
        return self.danger(self.here)

    def spared(self, changed: Unit) -> float:
        """How much less that would be, were the unit in another state."""
        return self.peril - self.of(changed).danger(self.here, self.threats_to(changed))

    def score(self, stance: Stance) -> float:
        short = self.goal.short_by(stance.pose.at, stance.altitude)
        return self.offence(stance) - self.danger(stance) - self.goal.pull * short

    def offence(self, stance: Stance) -> float:
        best, moved = 0.0, self._moved(stance)
        for broadside in self.broadsides:
            target = broadside.target
            if not broadside.prospects:
                continue
            hidden, share = self._line(moved, target, blocked=0)
            dodge = dodge_of(target.speed, target.pose, moved.at)
            lie = Lie(moved.range_to(target), stance.band, -hidden, dodge)
            spills = {weapon: self._spill(moved, weapon, target) for weapon in broadside.wide}
            best = max(best, share * broadside.worth(lie, stance.pose, spills=spills))
        return best

    def _spill(self, moved: Unit, weapon: Weapon, target: Unit) -> float:
        """What a shot gains by whoever else it falls on. No gain makes up for a friend."""
        shot = self.sight, moved, weapon, target
        return -inf if hits_a_friend(*shot) else swept(*shot)

    def danger(self, stance: Stance, threats: list[Threat] | None = None) -> float:
        total, moved = 0.0, self._moved(stance)
        for broadside, weight, closing in self.threats if threats is None else threats:
            firer = broadside.firer
            hidden, share = self._line(firer, moved, blocked=OUTFLANKED)
            dodge = dodge_of(stance.speed, stance.pose, firer.at)
            hexes = max(1, moved.range_to(firer) - closing)
            total += weight * share * broadside.worth(Lie(hexes, "combat", -hidden, dodge))
        return self.caution * total

    def _moved(self, stance: Stance) -> Unit:
        return structs.replace(self.unit, at=stance.pose.at, altitude=stance.altitude)

    def _line(self, firer: Unit, target: Unit, blocked: float) -> tuple[int, float]:
        """The concealment of a shot's target, and what share of it is likely to be taken."""
        hidden = concealment(self.sight, firer, target)
        if why_blocked(self.sight, firer.at, target.at):
            return hidden.total, blocked
        plain = not any(hidden) or detects(self.sight, firer, target)
        return hidden.total, 1 if plain else UNLOCKED
