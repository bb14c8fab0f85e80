"""Messages between allies: getting one through ECM, and who else hears it."""

from typing import NamedTuple

from starhex._core.agenda import Choice
from starhex._core.dice import Modifier
from starhex._core.events import Report
from starhex._core.views import Preview
from starhex._games.silhouette.acting.actions import SENSORS, Action
from starhex._games.silhouette.checks import Trial, check
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import whisper
from starhex._games.silhouette.sensing.detection import LOCK, detected
from starhex._games.silhouette.sensing.jamming import jamming
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit

MESSAGE = "message"
LONGEST_MESSAGE = 200

THROUGH = Report(
    "sil.got-through", "SIL-41", "{ship} signals through ECM {jam} with {total}.", "good"
)
JAMMED = Report("sil.jammed", "SIL-41", "{ship} is jammed: {total} against ECM {jam}.", "bad")
SENT = Report("sil.sent", "SIL-11", "{ship} signals: {signal}")


class Signal(NamedTuple):
    sender: Unit
    locks: list[Unit]
    words: str = ""

    def __str__(self) -> str:
        said = f"“{self.words}”" if self.words else ""
        locks = f"lock on {', '.join(unit.name for unit in self.locks)}." if self.locks else ""
        return " and a ".join(filter(None, (said, locks))) or "nothing to report."


def listeners(sight: Seen, unit: Unit) -> list[Unit]:
    return [ally for ally in sight.board.allies(unit) if ally.has_comms] if unit.has_comms else []


def through_ecm(sight: Seen, unit: Unit, *tags: str) -> Trial | None:
    """What a unit must roll to be heard, if it is jammed."""
    if (jam := jamming(sight, unit)) is None:
        return None
    comms = Modifier("Comms", unit.hull.comms.rating(unit.sheet.comms), "SIL-41")
    return Trial(check(sight, unit, "electronic_warfare", comms, tags=["comms", *tags]), jam)


def gets_through(ref: Ref, unit: Unit, *tags: str) -> bool:
    if (trial := through_ecm(ref, unit, *tags)) is None:
        return True
    result = trial.check.roll(ref)
    heard = result.margin(trial.threshold) > 0
    report = THROUGH if heard else JAMMED
    whisper(ref, unit.side, report, trial.check, ship=unit, total=result, jam=trial.threshold)
    return heard


def warned(sight: Seen, unit: Unit, summary: str, *tags: str) -> Preview:
    """The preview of something that needs comms, with its chance if the unit knows of ECM."""
    trial = through_ecm(sight, unit, *tags)
    return trial.preview(f"{summary} Jammed:", "to get through") if trial else Preview(summary)


def broadcast(ref: Ref, signal: Signal) -> None:
    """Share a unit's locks with its allies, in the hearing of any enemy that can listen in."""
    sender = signal.sender
    if not (allies := listeners(ref, sender)):
        return
    ref.reveal()
    for ally in allies:
        for target in signal.locks:
            ref.board.fix(LOCK, ally, target)
    for enemy in ref.board.enemies(sender.side):
        enemy.notify(Gear.overhear, ref, signal)


class Message(Action, frozen=True, tag="message"):
    words: str = ""

    def preview(self, sight: Seen) -> Preview:
        summary = "Gives your allies a lock on all that this unit detects. Enemies may listen in."
        return warned(sight, self.ship(sight), summary, "action")

    def run(self, ref: Ref) -> None:
        unit = self.ship(ref)
        if gets_through(ref, unit, "action"):
            signal = Signal(unit, detected(ref, unit), self.words)
            whisper(ref, unit.side, SENT, ship=unit, signal=str(signal))
            broadcast(ref, signal)


def offers(sight: Seen, unit: Unit) -> list[Choice]:
    if unit.is_squadron or not listeners(sight, unit):
        return []
    label = "Send a message, with your contacts"
    return [Choice(MESSAGE, label, Message(unit.id), "text", unit.id, group=SENSORS)]
