"""SD-23: losing a mount, a torpedo or the whole ship."""

from collections.abc import Sequence
from typing import ClassVar

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.views import Cue, Order
from starhex._games.silent_death import orders
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.state import Ship, crew_title

DESTROYED = Report("sd.destroyed", "SD-23", "{ship} is destroyed.", "grave")
MOUNT_LOST = Report("sd.mount-lost", "SD-23", "{ship} loses its {mount} ({arcs}).", "bad")
TORPEDO_LOST = Report("sd.torpedo-lost", "SD-23", "{ship} loses an unfired {torpedo}.", "bad")


def destroy(ref: Ref, ship: Ship) -> None:
    ref.board.remove(ship, "destroyed")
    ref.tell(DESTROYED, Cue("blast", ship.id, hit=True), ship=ship.name)


def lose_mount(ref: Ref, ship: Ship, number: int) -> None:
    ship.mounts[number].lost = True
    mount = ship.sheet.mounts[number]
    ref.tell(MOUNT_LOST, ship=ship.name, mount=mount.name, arcs=mount.arcs_text)


class _Loss(ShipQuestion, frozen=True):
    rule: ClassVar[str] = "SD-23"
    order: ClassVar[Order] = orders.LOSSES

    def worth(self, sight: Seen, choice: Choice) -> float:
        raise NotImplementedError

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        pick = min if self.ship(sight).side == self.side else max
        return pick(choices, key=lambda choice: self.worth(sight, choice))


class LoseMount(_Loss, frozen=True, tag="lose-mount"):
    def prompt(self, sight: Seen) -> str:
        return f"Which weapon does {self.ship(sight).name} lose?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        return [
            Choice(f"mount-{n}", f"{m.name} ({m.arcs_text}, {crew_title(ship, m.crew)})", n)
            for n, m in enumerate(ship.sheet.mounts)
            if ship.flying and not ship.mounts[n].lost
        ]

    def worth(self, sight: Seen, choice: Choice) -> float:
        ship = self.ship(sight)
        mount, ammunition = ship.sheet.mounts[choice.value], ship.mounts[choice.value].ammunition
        if ammunition == 0 or ship.crew[mount.crew].dead:
            return 0
        # Its price, with a little more for each arc. Launchers cost a point for 5 missiles.
        return (mount.gun.cost if mount.gun else (ammunition or 0) / 5) + len(mount.arcs) / 4

    def answer(self, ref: Ref, number: int) -> None:
        lose_mount(ref, self.ship(ref), number)


class LoseTorpedo(_Loss, frozen=True, tag="lose-torpedo"):
    def prompt(self, sight: Seen) -> str:
        return f"Which torpedo does {self.ship(sight).name} lose?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        return [
            Choice(warhead, sight.kit.warheads[warhead].name, warhead)
            for warhead, count in ship.torpedoes.items()
            if ship.flying and count
        ]

    def worth(self, sight: Seen, choice: Choice) -> float:
        return sight.kit.warheads[choice.value].average

    def answer(self, ref: Ref, warhead: str) -> None:
        ship = self.ship(ref)
        ship.torpedoes[warhead] -= 1
        ref.tell(TORPEDO_LOST, ship=ship.name, torpedo=ref.kit.warheads[warhead].name)
