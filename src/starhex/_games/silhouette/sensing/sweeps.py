"""SIL-40: active sweeps."""

from starhex._core.agenda import Choice
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.views import Cue, Preview
from starhex._games.silhouette.acting.actions import SENSORS, Action
from starhex._games.silhouette.checks import Check, Trial, check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell, whisper
from starhex._games.silhouette.sensing.comms import JAMMED, Signal, broadcast
from starhex._games.silhouette.sensing.detection import LOCK, concealment, in_view
from starhex._games.silhouette.sensing.jamming import jamming
from starhex._games.silhouette.sensing.secrets import look
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.skills import Skill
from starhex._games.silhouette.ships.state import Unit

RULE = "SIL-40"
MOST_FOR_MOVING = 3

SWEPT = Report("sil.swept", RULE, "{ship} sweeps with {total}.")
LOCKED = Report(
    "sil.locked-on", RULE, "{ship} has a lock on {targets} until the round ends.", "good"
)
NOTHING = Report("sil.found-nothing", RULE, "{ship} finds nothing.", "quiet")


def scanning(
    sight: Seen,
    unit: Unit,
    *more: Modifier,
    skill: str = "perception",
    tags: tuple[str, ...] = (),
    using: Skill | None = None,
) -> Check:
    sensors = Modifier("Sensors", unit.sensors, RULE)
    return check(sight, unit, skill, sensors, *more, tags=tags, using=using)


def sweeping(sight: Seen, unit: Unit) -> Check:
    return scanning(sight, unit, tags=("action", "sweep"))


def threshold(sight: Seen, unit: Unit, target: Unit) -> int:
    noise = min(MOST_FOR_MOVING, target.speed) + target.shots
    return concealment(sight, unit, target).total - noise


class Sweep(Action, frozen=True, tag="sweep"):
    def preview(self, sight: Seen) -> Preview:
        unit = self.ship(sight)
        sweep = sweeping(sight, unit)
        summary = "Locks on to each enemy whose concealment it beats; moving and firing lower that."
        if (jam := jamming(sight, unit)) is not None:
            return Trial(sweep, jam).preview(f"{summary} Jammed:", "to get through")
        return sweep.preview(summary)

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        unit.notify(Gear.swept, ref)
        look(ref)
        sweep = sweeping(ref, unit)
        result = sweep.roll(ref)
        tell(ref, SWEPT, Cue("pulse", unit.id), sweep, ship=unit, total=result)
        if (jam := jamming(ref, unit)) is not None and result.margin(jam) <= 0:
            whisper(ref, unit.side, JAMMED, ship=unit, total=result, jam=jam)
            return
        found = [
            enemy
            for enemy in ref.board.enemies(unit.side)
            if in_view(ref, unit, enemy.at) and result.margin(threshold(ref, unit, enemy)) > 0
        ]
        if not found:
            whisper(ref, unit.side, NOTHING, ship=unit)
            return
        for enemy in found:
            ref.board.fix(LOCK, unit, enemy)
        whisper(ref, unit.side, LOCKED, ship=unit, targets=", ".join(e.name for e in found))
        broadcast(ref, Signal(unit, found))


def offers(sight: Seen, unit: Unit) -> list[Choice]:
    return [Sweep(unit.id).offer("sweep", "Sweep with active sensors", SENSORS)]
