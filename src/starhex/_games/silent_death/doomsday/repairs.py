"""DM-17: how a card mends a ship's weapons, and refills them."""

from collections.abc import Sequence

from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._games.silent_death.doomsday.instruction import Instruction
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import launchers

REPAIRED = Report("dm.repaired", "DM-17", "{ship} repairs its {mount} ({arcs}).", "bad")
RELOADED = Report("dm.reloaded", "DM-17", "{ship} reloads a launcher.", "bad")


class CardRepair(Instruction, frozen=True, tag="card-repair"):
    def obey(self, ref: Ref, ship: Ship) -> None:
        if broken := [n for n, state in enumerate(ship.mounts) if state.lost or state.penalty]:
            number = _clockwise_at_random(ref, ship, broken)
            state, mount = ship.mounts[number], ship.sheet.mounts[number]
            state.lost, state.penalty = False, 0
            cue = Cue("caption", ship.id, text=f"{mount.name} repaired")
            ref.tell(REPAIRED, cue, ship=ship.name, mount=mount.name, arcs=mount.arcs_text)


class CardReload(Instruction, frozen=True, tag="card-reload"):
    def obey(self, ref: Ref, ship: Ship) -> None:
        states, mounts = ship.mounts, ship.sheet.mounts
        working = (number for number in launchers(ship) if not states[number].lost)
        if spent := [n for n in working if states[n].ammunition != mounts[n].ammunition]:
            number = _clockwise_at_random(ref, ship, spent)
            states[number].ammunition = mounts[number].ammunition
            ref.tell(RELOADED, Cue("caption", ship.id, text="Reloaded"), ship=ship.name)


def _clockwise_at_random(ref: Ref, ship: Ship, numbers: Sequence[int]) -> int:
    """DM-17. A mount stands at the first of its arcs, clockwise from the nose."""
    return ref.pick(sorted(numbers, key=lambda number: ship.sheet.mounts[number].arcs[0]))
