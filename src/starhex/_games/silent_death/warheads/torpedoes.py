"""Torpedoes: launch, chase and explosion."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar, NamedTuple

from starhex._core.agenda import PASS, Choice, Question, Step, facing_choices
from starhex._core.events import Report, counted
from starhex._core.hexes import Pose, bearings, distance
from starhex._core.views import Cue, Order, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Hit, Ship, Torpedo
from starhex._games.silent_death.harm.damage import strike
from starhex._games.silent_death.kit import Ref, Rule, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.warheads.pursuit import pursue

LAUNCHED = Report("sd.launched", "SD-29", "{ship} launches {count} {torpedo} at {target}.")
CHASED = Report(
    "sd.chased", "SD-30", "{ship} is chased by {count:torpedo|torpedoes}: {arrived} in its hex."
)
EXPLODED = Report(
    "sd.exploded", "SD-37", "{ship} is hit by {count:torpedo|torpedoes}: {damage} damage.", "bad"
)


class Launch(NamedTuple):
    ship: str
    warhead: str
    target: str
    torpedoes: int


def _moves_away(sight: Seen, launch: Launch) -> int:
    """Flying straight, at a target that stayed where it is."""
    hexes = distance(sight.board.ships[launch.ship].at, sight.board.ships[launch.target].at)
    return ceil(hexes / sight.kit.warheads[launch.warhead].speed)


class LaunchTorpedoes(Question, frozen=True, tag="launch-torpedoes"):
    """SD-29. It is asked again after each launch, until the side passes."""

    rule: ClassVar[str] = "SD-29"
    order: ClassVar[Order] = orders.HOLDING

    ships: tuple[str, ...]
    again: bool = False

    def unit(self) -> str | None:
        return self.ships[0] if len(self.ships) == 1 else None

    def prompt(self, sight: Seen) -> str:
        who = f"{sight.board.ships[self.ships[0]].name}: launch" if self.unit() else "Launch"
        return f"{who} {'more ' if self.again else ''}torpedoes?"

    def choices(self, sight: Seen) -> list[Choice]:
        ships = [sight.board.ships[ship_id] for ship_id in self.ships]
        choices = [
            Choice(
                f"launch:{ship.id}:{warhead}:{target.id}:{count}",
                f"{count} {sight.kit.warheads[warhead].name} at {target.name}",
                Launch(ship.id, warhead, target.id, count),
                "piece",
                ship.id,
                target.id,
            )
            for ship in ships
            if ship.can_launch
            for warhead, left in ship.torpedoes.items()
            if left
            for target in sight.board.enemies(self.side)
            for count in sorted({1, left})
        ]
        return (
            [*choices, Choice(PASS, "Done" if self.again else "Hold torpedoes")] if choices else []
        )

    def is_routine(self, sight: Seen, choices: Sequence[Choice]) -> bool:
        launches = (choice.value for choice in choices if choice.value)
        return not self.again and all(_moves_away(sight, launch) > 2 for launch in launches)

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        return choices[-1]

    def preview(self, sight: Seen, launch: Launch) -> Preview:
        warhead, moves = sight.kit.warheads[launch.warhead], _moves_away(sight, launch)
        return Preview(
            f"{launch.torpedoes * warhead.dice}D{warhead.sides}, {counted(moves, 'move')} away"
        )

    def answer(self, ref: Ref, launch: Launch | None) -> None:
        if launch:
            again = LaunchTorpedoes(self.side, self.ships, again=True)
            ref.then(AimTorpedoes(self.side, *launch), again)


class AimTorpedoes(ShipQuestion, frozen=True, tag="aim-torpedoes"):
    rule: ClassVar[str] = "SD-29"
    order: ClassVar[Order] = orders.AIMING

    warhead: str
    target: str
    count: int

    def prompt(self, sight: Seen) -> str:
        return f"Which way does the {sight.kit.warheads[self.warhead].name} point?"

    def choices(self, sight: Seen) -> list[Choice]:
        return facing_choices(self.ship(sight).at)

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        return choices[bearings(self.ship(sight).at, sight.board.ships[self.target].at)[0]]

    def answer(self, ref: Ref, facing: int) -> None:
        ship, target = self.ship(ref), ref.board.ships[self.target]
        ship.torpedoes[self.warhead] -= self.count
        ship.doings.fired = True
        for _ in range(self.count):
            name = ref.board.new_id("torpedo")
            torpedo = Torpedo(name, ship.side, self.warhead, target.id, ship.at, facing)
            ref.board.torpedoes[name] = torpedo
        warhead = ref.kit.warheads[self.warhead].name
        cue = Cue("caption", ship.id, text=f"{self.count} {warhead} away")
        ref.tell(
            LAUNCHED, cue, ship=ship.name, count=self.count, torpedo=warhead, target=target.name
        )


class Chase(Step, frozen=True, tag="chase"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if not (chasing := ref.board.tracking(ship)):
            return
        rocks = set(ref.board.asteroids.values())
        paths: dict[tuple[Pose, int, int], list[Pose]] = {}  # a stack flies as one
        cues = []
        for torpedo in chasing:
            warhead = ref.kit.warheads[torpedo.warhead]
            key = start, speed, turn = (
                Pose(torpedo.at, torpedo.facing),
                warhead.speed,
                warhead.turn_cost,
            )
            if key not in paths:
                paths[key] = pursue(start, ship.at, speed, turn, rocks)
            if path := paths[key]:
                torpedo.at, torpedo.facing = path[-1]
                cues.append(Cue("move", torpedo.id, path=tuple(path)))
        arrived = len(ref.board.arrived(ship))
        ref.tell(CHASED, *cues, ship=ship.name, count=len(chasing), arrived=arrived)


def explode(ref: Ref, ship: Ship, torpedoes: Sequence[Torpedo], *, head_on: bool = False) -> None:
    """SD-37. Each strikes the hexside by which it came, or the nose of a ship that flew into it."""
    by_track: dict[tuple[int, ...], list[Torpedo]] = {}
    for torpedo in torpedoes:
        del ref.board.torpedoes[torpedo.id]
        came_from = ship.at.step(ship.facing if head_on else torpedo.facing + 3)
        by_track.setdefault(ship.tracks_facing(came_from), []).append(torpedo)
    hits = []
    for tracks, together in by_track.items():
        for blast in ref.kit.hooks.fold(Rule.blasts, [together]):
            warheads = [ref.kit.warheads[torpedo.warhead] for torpedo in blast]
            damage = sum(ref.roll(each.sides for each in warheads for _ in range(each.dice)))
            cue = Cue("blast", blast[0].id, hit=True)
            ref.tell(EXPLODED, cue, ship=ship.name, count=len(blast), damage=damage)
            hits.append(Hit(ship.id, damage, tracks, blast[0].side))
            ship.doings.fired_on = True
    ref.then(*(strike(ref, hit) for hit in hits))
