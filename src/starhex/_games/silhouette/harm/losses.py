"""SIL-34 and SIL-37: which weapons or auxiliary systems a result falls on, and who says."""

from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct, structs

from starhex._core.agenda import Choice, Question
from starhex._core.events import Report
from starhex._core.views import Order
from starhex._games.silhouette import orders
from starhex._games.silhouette.harm.hits import part_name
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, tell
from starhex._games.silhouette.ships.sheets import HULL
from starhex._games.silhouette.ships.state import System, Unit, side_of

Kind = Literal["weapon", "auxiliary"]

CHOOSER = Report("sil.chooser", "SIL-34", "The {who} picks what {ship} loses.", "quiet")
DAMAGED = Report("sil.damaged", "SIL-37", "Damage to {ship}: {systems}.", "bad")


class Part(NamedTuple):
    name: str
    system: System
    rated: bool = True


def weapons_in(unit: Unit, section: int) -> dict[str, Part]:
    return {
        f"weapon:{number}": Part(mount.name, unit.guns[number])
        for number, mount in enumerate(unit.sheet.mounts)
        if mount.section == section
    }


def auxiliaries_in(unit: Unit, section: int) -> dict[str, Part]:
    state = unit.sections[section]
    whose = "" if section == HULL else f"{part_name(unit, section)} "
    return {
        f"sensors:{section}": Part(f"{whose}sensors", state.sensors),
        f"comms:{section}": Part(f"{whose}comms", state.comms),
    } | {
        gear.id: Part(gear.name, gear.system(unit), rated=bool(gear.rating))
        for gear in unit.sheet.gear.values()
        if gear.aux and gear.section == section
    }


class Loss(Struct, frozen=True):
    target: str
    section: int
    kind: Kind
    penalty: int | None  # None destroys
    count: int
    chosen: tuple[str, ...] = ()

    def candidates(self, unit: Unit) -> dict[str, Part]:
        parts = (weapons_in if self.kind == "weapon" else auxiliaries_in)(unit, self.section)
        return {key: part for key, part in parts.items() if not part.system.wrecked}

    def open(self, unit: Unit) -> list[str]:
        return [key for key in self.candidates(unit) if key not in self.chosen]

    def afresh(self) -> "Loss":
        return structs.replace(self, chosen=())

    def adding(self, key: str) -> "Loss":
        return structs.replace(self, chosen=(*self.chosen, key))


def inflict(ref: Ref, loss: Loss, by: str | None) -> None:
    unit = ref.board.units[loss.target]
    if len(keys := loss.open(unit)) <= loss.count:
        _apply(ref, structs.replace(loss, chosen=tuple(keys)))
        return
    side: str | None
    if ref.die(6) % 2:
        who, side = "defender", unit.side
    else:
        who, side = ("attacker", side_of(by)) if by else ("referee", None)
    tell(ref, CHOOSER, ship=unit, who=who)
    if side and ref.board.knows(side, unit):
        ref.then(PickLoss(side, loss))
    else:
        _apply(ref, _at_random(ref, loss))


def _at_random(ref: Ref, loss: Loss) -> Loss:
    while len(loss.chosen) < loss.count:
        loss = loss.adding(ref.pick(loss.open(ref.board.units[loss.target])))
    return loss


def _apply(ref: Ref, loss: Loss) -> None:
    unit = ref.board.units[loss.target]
    parts, notes = loss.candidates(unit), []
    for name, system, rated in map(parts.__getitem__, loss.chosen):
        if loss.penalty is None:
            system.destroyed = True
        elif rated:
            system.penalty -= loss.penalty
        else:
            system.stunned += 1
        state = "destroyed" if system.wrecked else system.penalty if rated else "off for a round"
        notes.append(f"{name} ({state})")
    cue = caption(unit, "Weapon hit" if loss.kind == "weapon" else "Systems hit")
    tell(ref, DAMAGED, cue, ship=unit, systems=", ".join(notes))


class PickLoss(Question, frozen=True, tag="pick-loss"):
    rule: ClassVar[str] = "SIL-34"
    order: ClassVar[Order | None] = orders.LOSSES

    loss: Loss

    def prompt(self, sight: Seen) -> str:
        loss = self.loss
        what, to = ("weapons", "to hit") if loss.kind == "weapon" else ("systems", "to its rating")
        fate = "is destroyed" if loss.penalty is None else f"takes -{loss.penalty} {to}"
        left = f" ({loss.count - len(loss.chosen)} to pick)" if loss.count > 1 else ""
        return f"Which of {sight.board.units[loss.target].name}'s {what} {fate}{left}?"

    def choices(self, sight: Seen) -> list[Choice]:
        unit = sight.board.units[self.loss.target]
        parts = self.loss.candidates(unit)
        named = (Choice(key, parts[key].name, key) for key in self.loss.open(unit))
        return [Choice("random", "At random"), *named]

    def answer(self, ref: Ref, key: str | None) -> None:
        loss = self.loss.adding(key) if key else _at_random(ref, self.loss)
        if len(loss.chosen) < loss.count:
            ref.then(PickLoss(self.side, loss))
        else:
            _apply(ref, loss)
