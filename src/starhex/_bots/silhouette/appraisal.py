"""What a unit stands to gain and to lose, where it is or somewhere else."""

from functools import cached_property
from math import inf, sqrt
from typing import NamedTuple

from msgspec import structs

from starhex._bots.silhouette.firepower import Broadside, Lie, next_round
from starhex._bots.silhouette.goals import Goal, goal_of
from starhex._bots.silhouette.worth import hits_a_friend, swept
from starhex._core.hexes import Hex, Pose, distance
from starhex._games.silhouette.attacks.arcs import defence_arc
from starhex._games.silhouette.attacks.batteries import why_blocked
from starhex._games.silhouette.board import Band, Unit
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.moving.bands import AIM, attack_band, speed_modifier
from starhex._games.silhouette.sensing.detection import concealment, detects
from starhex._games.silhouette.ships.weapons import Weapon

CAUTION = 0.9  # what a point lost is worth against a point won, to a lone ship at first
PATIENCE = 20  # rounds over which caution runs out, so that no battle stalls
EXPENDABLE = 0.25  # a squadron's share of that caution
UNLOCKED = 0.5  # what is left of a shot that needs a sweep first
OUTFLANKED = 0.5  # and of an enemy's, which must first come round something solid
MOST_WEIGHED = 3  # enemies, each way, in scoring a position


class Stance(NamedTuple):
    """How a move ends."""

    pose: Pose
    band: Band
    speed: int
    altitude: int | None = None

    def range_to(self, unit: Unit) -> int:
        return distance(self.pose.at, unit.at) + abs((self.altitude or 0) - (unit.altitude or 0))


class Appraisal:
    """A `rough` figure leaves out what lies between two units, which is slow to find."""

    def __init__(self, sight: Seen, unit: Unit) -> None:
        self.sight, self.unit = sight, unit
        self.here = Stance(unit.pose, attack_band(unit), unit.speed, unit.altitude)
        self.enemies = sorted(sight.board.enemies(unit.side), key=unit.range_to)
        ships = sum(each.sheet.kind == "vehicle" for each in sight.board.flying(unit.side))
        exposure = EXPENDABLE if unit.is_squadron else 1 / sqrt(max(1, ships))
        self.caution = CAUTION * exposure * max(0, 1 - sight.position.turn / PATIENCE)

    @cached_property
    def broadsides(self) -> list[Broadside]:
        """At the nearest few of each kind of enemy."""
        kinds: dict[str, list[Unit]] = {}
        for enemy in self.enemies:
            kinds.setdefault(enemy.sheet.kind, []).append(enemy)
        targets = (enemy for kind in kinds.values() for enemy in kind[:MOST_WEIGHED])
        return [Broadside(self.sight, self.unit, target) for target in targets]

    @cached_property
    def goal(self) -> Goal:
        unit, broadsides = self.unit, self.broadsides
        if unit.shots or not unit.actions:
            ready = next_round(unit)
            broadsides = [Broadside(self.sight, ready, each.target) for each in broadsides]
        return goal_of(self.sight, unit, broadsides)

    @cached_property
    def threats(self) -> list[Broadside]:
        return self.threats_to(structs.replace(self.unit, actions=0))

    def threats_to(self, unit: Unit) -> list[Broadside]:
        armed = sorted((e for e in self.enemies if e.guns), key=lambda e: e.is_squadron)
        return [Broadside(self.sight, next_round(each), unit) for each in armed[:MOST_WEIGHED]]

    @cached_property
    def peril(self) -> float:
        """The danger where it stands."""
        return self.danger(self.here)

    def score(self, stance: Stance, *, rough: bool = False) -> float:
        return self.offence(stance, rough=rough) + self.standing(stance, rough=rough)

    def standing(self, stance: Stance, *, rough: bool = False) -> float:
        """All but this round's shots."""
        short = self.goal.short_by(stance.pose.at, stance.altitude)
        return -self.danger(stance, rough=rough) - self.goal.pull * short

    def offence(self, stance: Stance, *, rough: bool = False) -> float:
        best, at = 0.0, stance.pose.at
        for broadside in self.broadsides:
            target = broadside.target
            haze, share = self._cover(target.at, target.altitude), 1.0
            if not rough:
                haze, share = self._line(self._moved(stance), target, blocked=0)
            dodge = speed_modifier(target.speed) + defence_arc(target.pose, at).value
            lie = Lie(stance.range_to(target), AIM[stance.band] - haze, dodge)
            spills = {weapon: self._spill(stance, weapon, target) for weapon in broadside.wide}
            best = max(best, share * broadside.worth(lie, stance.pose, spills=spills))
        return best

    def _spill(self, stance: Stance, weapon: Weapon, target: Unit) -> float:
        """What a shot gains by whoever else it falls on. No gain makes up for a friend."""
        shot = self.sight, self._moved(stance), weapon, target
        return -inf if hits_a_friend(*shot) else swept(*shot)

    def danger(
        self, stance: Stance, threats: list[Broadside] | None = None, *, rough: bool = False
    ) -> float:
        """Each enemy is expected to close a little, and to turn its weapons to bear."""
        total, at = 0.0, stance.pose.at
        for threat in self.threats if threats is None else threats:
            firer = threat.firer
            haze, share = self._cover(at, stance.altitude), 1.0
            if not rough:
                haze, share = self._line(firer, self._moved(stance), blocked=OUTFLANKED)
            dodge = speed_modifier(stance.speed) + defence_arc(stance.pose, firer.at).value
            closing = firer.combat if firer.is_squadron else firer.combat // 2
            hexes = max(1, stance.range_to(firer) - closing)
            total += share * threat.worth(Lie(hexes, -haze, dodge))
        return self.caution * total

    def _moved(self, stance: Stance) -> Unit:
        return structs.replace(self.unit, at=stance.pose.at, altitude=stance.altitude)

    def _cover(self, at: Hex, altitude: int | None) -> int:
        terrain = self.sight.kit.ground.get(at)
        return terrain.obscurement if terrain and not (terrain.low and altitude) else 0

    def _line(self, firer: Unit, target: Unit, blocked: float) -> tuple[int, float]:
        """The obscurement of a shot, and what share of it is likely to be taken."""
        haze = sum(concealment(self.sight, firer, target).haze)
        if why_blocked(self.sight, firer.at, target.at):
            return haze, blocked
        return haze, 1 if detects(self.sight, firer, target) else UNLOCKED
