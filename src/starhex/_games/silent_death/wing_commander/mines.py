"""WC-9: mines are dropped on the move, arm when movement ends, and creep a hex a turn."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from starhex._core.agenda import PASS, Choice, Question, Step
from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, Pose, distance, hex_name, within
from starhex._core.views import Cue, Order
from starhex._games.silent_death.board import Torpedo
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.hazards import set_off
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action, Leg, Manoeuvre
from starhex._games.silent_death.ships.guidance import Guidance, Moment
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.launching import ready, release, unload

RULE = "WC-9"
CREEPING = Order(
    "mines", "Mines", "Move each mine toward the nearest enemy, and clear of our ships."
)

DROPPED = Report("wc.mine-dropped", RULE, "{ship} drops a {torpedo} in {where}.")
ARMED = Report("wc.mine-armed", RULE, "The {torpedo} in {where} is armed.", "quiet")
CREPT = Report("wc.mine-crept", RULE, "A {torpedo} creeps to {where}.", "quiet")


class Mine(Guidance, frozen=True, tag="mine"):
    rule: ClassVar[str] = RULE
    needs: ClassVar[str] = "Dropped while moving"
    moments: ClassVar[tuple[Moment, ...]] = ()
    orders: ClassVar[tuple[Order, ...]] = (CREEPING,)

    def manoeuvres(self) -> tuple[Manoeuvre, ...]:
        return (Drop(self),)

    def after_movement(self, ship: Ship) -> list[Step]:
        return [ArmMines(ship.id)] if self.id in ship.doings.launched else []

    def each_turn(self, torpedo: Torpedo) -> list[Step]:
        return [Creep(torpedo.side, torpedo.id)] * self.warhead.speed + [Watch(torpedo.id)]

    def tripwire(self, torpedo: Torpedo) -> Iterable[Hex]:
        return self.danger(torpedo) if torpedo.armed else ()

    def danger(self, torpedo: Torpedo) -> Iterable[Hex]:
        return within(torpedo.at, self.warhead.radius)

    def doing(self, torpedo: Torpedo) -> str:
        return "armed" if torpedo.armed else "armed when movement ends"


class Drop(Action):
    def __init__(self, guidance: Mine) -> None:
        self.id = f"drop-{guidance.id}"
        self.guidance = guidance

    def allowed(self, helm: Helm, leg: Leg) -> bool:
        return ready(helm.ship, self.guidance) > 0

    def label(self, helm: Helm) -> str:
        return f"Drop a {self.guidance.warhead.name}"

    def hint(self, helm: Helm, leg: Leg) -> str:
        return f"Then get {self.guidance.warhead.radius + 1} hexes clear"

    def spend(self, ship: Ship) -> None:
        unload(ship, self.guidance.id)

    def enact(self, ref: Ref, ship: Ship) -> None:
        release(ref, ship, self.guidance.id, ship.facing).armed = False
        name = self.guidance.warhead.name
        ref.tell(DROPPED, ship=ship.name, torpedo=name, where=hex_name(ship.at))


class ArmMines(Step, frozen=True, tag="arm-mines"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        mines = [
            t for t in ref.board.torpedoes.values() if t.fired_by == self.ship_id and not t.armed
        ]
        for mine in mines:
            mine.armed = True
            ref.tell(ARMED, torpedo=ref.kit.warheads[mine.warhead].name, where=hex_name(mine.at))
        ref.then(*(Watch(mine.id) for mine in mines))


class Watch(Step, frozen=True, tag="mine-watch"):
    """A mine is spent on the nearest ship in its radius, friend or foe."""

    mine_id: str

    def run(self, ref: Ref) -> None:
        mine = ref.board.torpedoes[self.mine_id]
        ranges = {ship.id: distance(ship.at, mine.at) for ship in ref.board.flying()}
        least = min(ranges.values(), default=0)
        if ref.board.last_seen:
            ref.reveal()  # its silence shows where a hidden ship is not
        if ranges and least <= ref.kit.warheads[mine.warhead].radius:
            victim = ref.pick([name for name, hexes in ranges.items() if hexes == least])
            set_off(ref, ref.board.ships[victim], [mine])


class Creep(Question, frozen=True, tag="mine-creep"):
    rule: ClassVar[str] = RULE
    order: ClassVar[Order] = CREEPING

    mine_id: str

    def unit(self) -> str:
        return self.mine_id

    def prompt(self, sight: Seen) -> str:
        return f"Move the mine in {hex_name(sight.board.torpedoes[self.mine_id].at)}?"

    def choices(self, sight: Seen) -> list[Choice]:
        mine, rocks = sight.board.torpedoes[self.mine_id], sight.board.asteroids.values()
        around = {way: mine.at.step(facing) for facing, way in enumerate(COMPASS)}
        moves = [
            Choice(way, f"{way}, to {hex_name(at)}", at, "hex", hex=at)
            for way, at in around.items()
            if at in sight.kit.grid and at not in rocks
        ]
        return [*moves, Choice(PASS, "Leave it")]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        mine, board = sight.board.torpedoes[self.mine_id], sight.board
        radius = sight.kit.warheads[mine.warhead].radius

        def awkwardness(choice: Choice) -> tuple[bool, int]:
            at = choice.value or mine.at
            ours = any(distance(at, ship.at) <= radius for ship in board.flying(self.side))
            return ours, min((distance(at, s.at) for s in board.targets(self.side)), default=0)

        return min(reversed(choices), key=awkwardness)

    def answer(self, ref: Ref, at: Hex | None) -> None:
        if at is not None:
            mine = ref.board.torpedoes[self.mine_id]
            mine.at = at
            cue = Cue("move", mine.id, path=(Pose(at, mine.facing),))
            ref.tell(CREPT, cue, torpedo=ref.kit.warheads[mine.warhead].name, where=hex_name(at))
