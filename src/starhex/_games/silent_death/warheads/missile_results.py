"""SD-27: jamming, then point defence, and then the salvo arrives."""

from typing import ClassVar

from starhex._core.agenda import Choice, Step
from starhex._core.events import Report
from starhex._core.views import Cue, Order
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Hit, Share
from starhex._games.silent_death.harm.damage import strike
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.warheads.missiles import MISSILE_DIE, MISSILES, salvo_damage
from starhex._games.silent_death.warheads.point_defence import PointDefence, thin_out
from starhex._games.silent_death.warheads.threats import salvo_choices

JAMMING_DIE = 4
SALVO_JAMMED = Report("sd.salvo-jammed", "SD-27", "{ship} jams {count:missile|missiles}.")
_SALVO = "A salvo of {count} reaches {ship}: {total} against DV {dv}"
SALVO_HIT = Report("sd.salvo-hit", "SD-27", _SALVO + ", a hit for {damage}.", "bad")
SALVO_MISSED = Report("sd.salvo-missed", "SD-27", _SALVO + ", a miss.")


class MissileResults(Step, frozen=True, tag="missile-results"):
    """For every ship with a salvo on its way: jamming, point defence, and then each salvo."""

    not_yet: tuple[str, ...] = ()  # ships whose salvos are still on their way

    def run(self, ref: Ref) -> None:
        steps: list[Step] = []
        for ship in ref.board.flying() if ref.board.salvos else ():
            salvos = tuple(salvo.id for salvo in ref.board.salvos_at(ship))
            if salvos and ship.id not in self.not_yet:
                ship.doings.fired_on = True
                steps += [JamMissiles(ship.side, ship.id), PointDefence(ship.side, ship.id, salvos)]
                steps += [SalvoArrives(salvo) for salvo in salvos]
        ref.then(*steps)


class JamMissiles(ShipQuestion, frozen=True, tag="jam-missiles"):
    rule: ClassVar[str] = "SD-27"
    order: ClassVar[Order] = orders.COUNTERMEASURES

    def prompt(self, sight: Seen) -> str:
        return f"Which salvo does {self.ship(sight).name} jam?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        able = ship.can_jam and not (ship.used.missile_jam or ship.why_only_moves)
        return salvo_choices(ship, "Jam", sight.board.salvos_at(ship)) if able else []

    def answer(self, ref: Ref, salvo: str) -> None:
        ship = self.ship(ref)
        ship.used.missile_jam = True
        ref.tell(SALVO_JAMMED, ship=ship.name, count=thin_out(ref, salvo, JAMMING_DIE))


class SalvoArrives(Step, frozen=True, tag="salvo-arrives"):
    salvo_id: str

    def run(self, ref: Ref) -> None:
        if (salvo := ref.board.salvos.pop(self.salvo_id, None)) is None:
            return
        ship = ref.board.ships[salvo.target]
        faces = ref.roll([MISSILE_DIE] * salvo.missiles)
        damage = salvo_damage(faces, ship.dv)
        ref.tell(
            SALVO_HIT if damage else SALVO_MISSED,
            Cue("salvo", salvo.id, ship.id, text="Hit" if damage else "Miss", hit=damage > 0),
            ship=ship.name,
            count=salvo.missiles,
            total=sum(faces),
            dv=ship.dv,
            damage=damage,
        )
        if damage:
            tracks = ship.tracks_facing(salvo.launched_from)
            shares = (Share(salvo.side, MISSILES, damage),)
            ref.books.hit(salvo.side, MISSILES, ship.side)
            ref.then(strike(ref, Hit(ship.id, damage, tracks, salvo.side, shares=shares)))
