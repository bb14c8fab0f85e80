"""SD-29: what a ship may launch, at whom, and the launch itself."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Question, Step, facing_choices
from starhex._core.events import Report, counted
from starhex._core.hexes import bearings, distance
from starhex._core.views import Barred, Cue, Order, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.kit import Kit, Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.guidance import Guidance, Moment
from starhex._games.silent_death.ships.state import Launch, Ship

LAUNCHED = Report("sd.launched", "SD-29", "{ship} launches {count} {torpedo} at {target}.")
# How many of its moves away a target may be before the standing order holds fire unasked.
_WORTH_ASKING: dict[Moment, int] = {"launch-phase": 2, "cannon-fire": 1}


def ready(ship: Ship, guidance: Guidance) -> int:
    """How many of a type the ship could launch now."""
    left, most = ship.torpedoes[guidance.id], guidance.warhead.per_turn
    if not left or not ship.can_launch or (guidance.needs_targeting and not ship.can_lock):
        return 0
    return left if most is None else min(left, most - ship.doings.launched.get(guidance.id, 0))


def loaded(kit: Kit, ship: Ship, moment: Moment) -> Iterator[tuple[Guidance, int]]:
    """The types that it may fire at a named ship at this moment, and how many of each."""
    for guidance in (kit.guidance[warhead] for warhead in ship.torpedoes):
        if moment in guidance.moments and (count := ready(ship, guidance)):
            yield guidance, count


def unload(ship: Ship, warhead: str, count: int = 1) -> None:
    ship.torpedoes[warhead] -= count
    ship.doings.launched[warhead] = ship.doings.launched.get(warhead, 0) + count
    ship.doings.fired = True


def release(ref: Ref, ship: Ship, warhead: str, facing: int, target: str = "") -> Torpedo:
    """Put one that has been unloaded into the ship's hex."""
    name = ref.board.new_id("torpedo")
    torpedo = Torpedo(name, ship.side, warhead, target, ship.at, facing, ship.id)
    ref.board.torpedoes[name] = torpedo
    ref.books.fired(ship.side, ref.kit.warheads[warhead].name)
    return torpedo


def send(ref: Ref, launch: Launch, facing: int) -> list[Torpedo]:
    """Release some that have been unloaded, and say so."""
    ship, target = ref.board.ships[launch.ship], ref.board.ships[launch.target]
    count, name = launch.torpedoes, ref.kit.warheads[launch.warhead].name
    torpedoes = [release(ref, ship, launch.warhead, facing, target.id) for _ in range(count)]
    cue = Cue("caption", ship.id, text=f"{count} {name} away")
    ref.tell(LAUNCHED, cue, ship=ship.name, count=count, torpedo=name, target=target.name)
    return torpedoes


def begin(ref: Ref, launch: Launch, moment: Moment = "launch-phase") -> list[Step]:
    """The steps that carry out a launch."""
    aim = AimTorpedoes(ref.board.ships[launch.ship].side, *launch)
    return ref.kit.guidance[launch.warhead].launch([aim], ref, launch, moment)


def _moves_away(sight: Seen, launch: Launch) -> int:
    """Flying straight, at a target that stayed where it is."""
    hexes = distance(sight.board.ships[launch.ship].at, sight.board.ships[launch.target].at)
    return ceil(hexes / sight.kit.warheads[launch.warhead].speed)


class LaunchTorpedoes(Question, frozen=True, tag="launch-torpedoes"):
    """It is asked again after each launch, until the side passes."""

    rule: ClassVar[str] = "SD-29"
    order: ClassVar[Order] = orders.HOLDING

    ships: tuple[str, ...]
    again: bool = False
    moment: Moment = "launch-phase"

    def unit(self) -> str | None:
        return self.ships[0] if len(self.ships) == 1 else None

    def prompt(self, sight: Seen) -> str:
        who = f"{sight.board.ships[self.ships[0]].name}: launch" if self.unit() else "Launch"
        return f"{who} {'more ' if self.again else ''}torpedoes?"

    def _loaded(self, sight: Seen) -> list[tuple[Ship, Guidance, int]]:
        ships = (sight.board.ships[ship_id] for ship_id in self.ships)
        return [(ship, *each) for ship in ships for each in loaded(sight.kit, ship, self.moment)]

    def choices(self, sight: Seen) -> list[Choice]:
        choices = [
            Choice(
                f"launch:{ship.id}:{guidance.id}:{target.id}:{count}",
                f"{count} {guidance.warhead.name} at {target.name}",
                Launch(ship.id, guidance.id, target.id, count),
                "piece",
                ship.id,
                target.id,
            )
            for ship, guidance, most in self._loaded(sight)
            for target in sight.board.targets(self.side)
            if not guidance.why_not_lock(sight, ship, target)
            for count in sorted({1, most})
        ]
        return (
            [*choices, Choice(PASS, "Done" if self.again else "Hold torpedoes")] if choices else []
        )

    def barred(self, sight: Seen) -> list[Barred]:
        barred, racks = [], self._loaded(sight)
        for target in sight.board.targets(self.side):
            whys = [(g.warhead.name, g.why_not_lock(sight, ship, target)) for ship, g, _ in racks]
            if all(why for _, why in whys):
                reasons = dict.fromkeys(f"{name}: {why}" for name, why in whys)
                barred.append(Barred(target.id, " ".join(reasons)))
        return barred

    def is_routine(self, sight: Seen, choices: Sequence[Choice]) -> bool:
        moves = (_moves_away(sight, choice.value) for choice in choices if choice.value)
        return not self.again and min(moves) > _WORTH_ASKING[self.moment]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        return choices[-1]

    def preview(self, sight: Seen, launch: Launch) -> Preview:
        warhead, moves = sight.kit.warheads[launch.warhead], _moves_away(sight, launch)
        together = structs.replace(warhead, dice=launch.torpedoes * warhead.dice)
        does = f"{together.damage_text} damage" if warhead.dice else warhead.does
        return Preview(f"{does}, {counted(moves, 'move')} to get there")

    def answer(self, ref: Ref, launch: Launch | None) -> None:
        if launch:
            ref.then(*begin(ref, launch, self.moment), structs.replace(self, again=True))


class PartingShots(Step, frozen=True, tag="parting-shots"):
    """After cannon fire, for torpedoes whose guidance lets them go then."""

    only: str = ""  # the one ship, where each takes its whole turn at once

    def run(self, ref: Ref) -> None:
        steps = []
        for side in ref.board.move_order:
            ships = (ship for ship in ref.board.flying(side) if self.only in ("", ship.id))
            if armed := tuple(s.id for s in ships if any(loaded(ref.kit, s, "cannon-fire"))):
                steps.append(LaunchTorpedoes(side, armed, moment="cannon-fire"))
        ref.then(*steps)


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
        unload(self.ship(ref), self.warhead, self.count)
        send(ref, Launch(self.ship_id, self.warhead, self.target, self.count), facing)
