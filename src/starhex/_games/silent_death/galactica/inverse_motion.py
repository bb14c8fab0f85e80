"""BSG-8 to BSG-11: once all have moved, a fighter with Drive to spare may fly backwards."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import takewhile
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.dice import Modifier, chances, total
from starhex._core.events import Report, counted
from starhex._core.hexes import Pose, distance
from starhex._core.views import Fact, Order, Preview
from starhex._games.silent_death.galactica.turbos import used_turbos
from starhex._games.silent_death.guns.previews import outlook
from starhex._games.silent_death.guns.targeting import has_a_shot
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.hazards import fly
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.ships.weapons import Count, Positive, Sides

TRYING = Order(
    "inverse-motion",
    "Inverse motion",
    "Roll for it whenever an enemy is close or a torpedo has arrived, and otherwise let it go.",
)
CLOSE = 10  # hexes, for the standing order

ROLLED = Report(
    "bsg.inverse", "BSG-9", "{ship} tries inverse motion with {spare} Drive left: {points:point}."
)
BACKED = Report("bsg.backed", "BSG-10", "{ship} flies {hexes:hex|hexes} backwards, to {where}.")


class InverseMotion(Equipment, frozen=True, tag="inverse-motion"):
    orders: ClassVar[tuple[Order, ...]] = (TRYING,)

    die: Sides
    less: Count
    most_tons: Positive
    never: tuple[str, ...] = ()  # words that bar a ship, in its name or in its crew's

    def why_not_fit(self, design: Design) -> str | None:
        if design.kind != "fighter" or design.tons > self.most_tons:
            return f"{self.name} fits only a fighter of up to {self.most_tons} tons"
        called = f"{design.name} {design.crewed_by}".casefold()
        barred = next((word for word in self.never if word.casefold() in called), None)
        return barred and f"{self.name} is never fitted to a {barred} craft"

    def late_move(self, steps: list[Step], ship: Ship) -> list[Step]:
        return [*steps, TryInverse(ship.side, ship.id)]

    def skill(self, ship: Ship) -> tuple[Modifier, ...]:
        piloting = Modifier("Piloting", ship.pilot.piloting, "BSG-9")
        return piloting, Modifier(self.name.lower(), -self.less, "BSG-9")

    def points(self, face: int, ship: Ship) -> int:
        return min(ship.doings.spare_points, max(0, face + total(self.skill(ship))))


def may_back_up(ship: Ship) -> bool:
    """Whether it could try this turn, if it had Drive left over."""
    fitted = bool(ship.sheet.gear.of_kind(InverseMotion))
    return fitted and ship.flying and ship.drive > 0 and not used_turbos(ship)


def _thrusters(ship: Ship) -> InverseMotion:
    return ship.sheet.gear.of_kind(InverseMotion)[0]


class TryInverse(ShipQuestion, frozen=True, tag="try-inverse"):
    rule: ClassVar[str] = "BSG-8"
    order: ClassVar[Order] = TRYING

    def prompt(self, sight: Seen) -> str:
        ship = self.ship(sight)
        return f"{ship.name} has {ship.doings.spare_points} Drive left. Try inverse motion?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        if ship.doings.spare_points and may_back_up(ship):
            return [Choice("try", "Roll to fly backwards", True), Choice(PASS, "Stay here")]
        return []

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        ship, enemies = self.ship(sight), sight.board.targets(self.side)
        pressed = any(distance(ship.at, enemy.at) <= CLOSE for enemy in enemies)
        return choices[0] if pressed or sight.board.arrived(ship) else choices[-1]

    def preview(self, sight: Seen, _: bool) -> Preview:
        ship = self.ship(sight)
        thrusters = _thrusters(ship)
        odds = chances([thrusters.die], lambda faces: thrusters.points(faces[0], ship))
        works = str(1 - odds.get(0, Fraction(0)))
        summary = f"Up to {counted(max(odds), 'hex', 'hexes')} backwards, still facing the same way"
        return Preview(summary, works, "to work", thrusters.skill(ship))

    def answer(self, ref: Ref, tries: bool | None) -> None:
        if not tries:
            return
        ship = self.ship(ref)
        thrusters = _thrusters(ship)
        points = thrusters.points(ref.die(thrusters.die), ship)
        ref.tell(
            ROLLED,
            modifiers=thrusters.skill(ship),
            audience=ship.witnesses,
            ship=ship.name,
            spare=ship.doings.spare_points,
            points=points,
        )
        ref.then(FlyBackwards(self.side, ship.id, points))


class FlyBackwards(ShipQuestion, frozen=True, tag="fly-backwards"):
    rule: ClassVar[str] = "BSG-10"

    points: int

    def prompt(self, sight: Seen) -> str:
        return f"Inverse motion: how far back does {self.ship(sight).name} fly?"

    def path(self, sight: Seen, hexes: int) -> list[Pose]:
        ship = self.ship(sight)
        return [Pose(ship.at.step(ship.facing, -n), ship.facing) for n in range(1, hexes + 1)]

    def choices(self, sight: Seen) -> list[Choice]:
        grid, rocks = sight.kit.grid, sight.board.asteroids.values()
        occupied = sight.board.occupied()
        astern = (pose.at for pose in self.path(sight, self.points))
        clear = takewhile(lambda at: at in grid and at not in rocks, astern)
        moves = [
            Choice(f"back-{n}", f"Back {counted(n, 'hex', 'hexes')}", n, hex=at)
            for n, at in enumerate(clear, 1)
            if at not in occupied
        ]
        return [*moves, Choice(PASS, "Stay here")]

    def facts(self, sight: Seen) -> list[Fact]:
        return [Fact("If it stays", self._prospects(sight, self.ship(sight).pose), self.rule)]

    def preview(self, sight: Seen, hexes: int) -> Preview:
        path, helm = self.path(sight, hexes), Helm(sight, self.ship(sight))
        risks = [risk.note for pose in path if (risk := helm.hazard(pose.at))]
        return Preview("; ".join([*risks[:1], self._prospects(sight, path[-1])]))

    def _prospects(self, sight: Seen, pose: Pose) -> str:
        ship = structs.replace(self.ship(sight), at=pose.at, facing=pose.facing)
        threats = [e.name for e in sight.board.targets(self.side) if has_a_shot(sight, e, ship)]
        danger = f"under the guns of {', '.join(threats)}" if threats else "under no guns"
        return "; ".join([*(outlook(sight, ship) or ["No shot"]), danger])

    def answer(self, ref: Ref, hexes: int | None) -> None:
        if hexes:
            ship = self.ship(ref)
            ref.books.used(ship.side, _thrusters(ship).name)
            fly(ref, ship, self.path(ref, hexes), BACKED, hexes=hexes)
