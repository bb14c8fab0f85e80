"""SD-36: shooting down torpedoes and missiles as they arrive."""

from fractions import Fraction
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import PASS, Choice
from starhex._core.events import Report
from starhex._core.views import Cue, Order, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.threats import salvo_choices, torpedo_choices

POINT_DEFENCE = "Point defence"  # in the accounts
POINT_DEFENCE_DIE, THINNING_DIE = 10, 6

_FIRES = "{ship}'s point defence (1-{kills_on})"
STOPPED = Report("sd.point-defence-hit", "SD-36", _FIRES + " destroys {what}.", "good")
NOT_STOPPED = Report("sd.point-defence-missed", "SD-36", _FIRES + " misses {what}.", "quiet")


def point_defence_left(ship: Ship) -> int:
    return 0 if ship.why_only_moves else max(0, ship.point_defence - ship.used.point_defence)


def point_defence_chance(ship: Ship) -> Fraction:
    return Fraction(ship.sheet.point_defence.kills_on, POINT_DEFENCE_DIE)


def thin_out(ref: Ref, salvo_id: str, die: int) -> int:
    """Take a die's worth of missiles from a salvo, and say how many that was."""
    salvo = ref.board.salvos[salvo_id]
    lost = min(salvo.missiles, ref.die(die))
    salvo.missiles -= lost
    if not salvo.missiles:
        del ref.board.salvos[salvo_id]
    return lost


class PointDefence(ShipQuestion, frozen=True, tag="point-defence"):
    """SD-36: one attack on one torpedo or salvo, and then the same for those not yet tried."""

    rule: ClassVar[str] = "SD-36"
    order: ClassVar[Order] = orders.POINT_DEFENCE

    untried: tuple[str, ...]

    def prompt(self, sight: Seen) -> str:
        ship = self.ship(sight)
        return f"{ship.name}'s point defence: pick a target ({point_defence_left(ship)} left)."

    def choices(self, sight: Seen) -> list[Choice]:
        ship, board = self.ship(sight), sight.board
        torpedoes = (each for each in board.tracking(ship) if each.id in self.untried)
        salvos = (each for each in board.salvos_at(ship) if each.id in self.untried)
        choices = torpedo_choices(sight, ship, "Shoot", torpedoes)
        choices += salvo_choices(ship, "Shoot", salvos)
        return [*choices, Choice(PASS, "Hold fire")] if choices and point_defence_left(ship) else []

    def preview(self, sight: Seen, target: str) -> Preview:
        salvo = target in sight.board.salvos
        effect = f"Destroys D{THINNING_DIE} missiles" if salvo else "Destroys it"
        return Preview(effect, str(point_defence_chance(self.ship(sight))), "to hit")

    def answer(self, ref: Ref, target: str | None) -> None:
        if target is None:
            return
        ship, torpedoes = self.ship(ref), ref.board.torpedoes
        ship.used.point_defence += 1
        ref.books.used(ship.side, POINT_DEFENCE)
        kills_on = ship.sheet.point_defence.kills_on
        hit = ref.die(POINT_DEFENCE_DIE) <= kills_on
        if target in torpedoes:
            what = f"a {ref.kit.warheads[torpedoes[target].warhead].name}"
            if hit:
                del torpedoes[target]
        else:
            what = f"{thin_out(ref, target, THINNING_DIE)} of a salvo" if hit else "a salvo"
        cues = [Cue("caption", ship.id, text=f"Point defence: {what}")] if hit else []
        report = STOPPED if hit else NOT_STOPPED
        ref.tell(report, *cues, ship=ship.name, kills_on=kills_on, what=what)
        ref.then(
            structs.replace(self, untried=tuple(each for each in self.untried if each != target))
        )
