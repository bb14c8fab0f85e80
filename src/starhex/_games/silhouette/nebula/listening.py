"""NEB-29 and NEB-30: listening in on the enemy, and keeping them from listening."""

from starhex._core.events import Report
from starhex._games.silhouette.checks import check
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.log import whisper
from starhex._games.silhouette.sensing.comms import Signal
from starhex._games.silhouette.sensing.detection import LOCK, in_view
from starhex._games.silhouette.sensing.secrets import observe
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Unit
from starhex._games.silhouette.uses import count_use

RULE = "NEB-29"

SCRAMBLED = Report("neb.scrambled", "NEB-30", "{ship} picks up a signal, encrypted at {total}.")
DECIPHERING = Report("neb.deciphering", RULE, "{ship} tries to break it: {total}, {result}.")
OVERHEARD = Report("neb.overheard", RULE, "{ship} overhears {sender}: {signal}", "good")


class Encryption(Gear, frozen=True, tag="encryption"):
    """A listener asks whether the sender has this."""


class Interception(Gear, frozen=True, tag="interception"):
    def overhear(self, unit: Unit, ref: Ref, signal: Signal) -> None:
        sender = signal.sender
        if unit.has_comms and in_view(ref, unit, sender.at) and self._reads(unit, ref, sender):
            count_use(ref, unit, self)
            ref.board.fix(LOCK, unit, sender)
            observe(ref)
            # A third side's ship is named only if the listener knows of it already.
            locks = [each for each in signal.locks if ref.board.knows(unit.side, each)]
            heard = str(signal._replace(locks=locks))
            whisper(ref, unit.side, OVERHEARD, ship=unit, sender=sender, signal=heard)

    def _reads(self, unit: Unit, ref: Ref, sender: Unit) -> bool:
        if (cipher := next(sender.working(Encryption), None)) is None:
            return True
        count_use(ref, sender, cipher)
        guarding = cipher.modifier(cipher.strength(sender))
        code = check(ref, sender, "electronic_warfare", guarding, tags=["secrecy"]).roll(ref)
        whisper(ref, unit.side, SCRAMBLED, ship=unit, total=code)
        rating = self.modifier(self.strength(unit))
        attempt = check(ref, unit, "electronic_warfare", rating, tags=["secrecy"])
        result = attempt.roll(ref)
        broken = result.margin_over(code) > 0
        words = "and reads it" if broken else "in vain"
        whisper(ref, unit.side, DECIPHERING, attempt, ship=unit, total=result, result=words)
        return broken
