"""DM-24: what a raider does that the Machine does not. It keeps to a flight plan, rams what is in
its way, and shoots at missiles."""

from fractions import Fraction
from typing import ClassVar, NamedTuple

from msgspec import structs

from starhex._core.events import Report
from starhex._core.hexes import Pose, distance
from starhex._core.views import Cue
from starhex._games.silent_death.board import Salvo
from starhex._games.silent_death.doomsday import flight
from starhex._games.silent_death.doomsday.deck import Card
from starhex._games.silent_death.doomsday.gunnery import CardGuns, CardShot, bearing_on
from starhex._games.silent_death.doomsday.instruction import Instruction
from starhex._games.silent_death.doomsday.setting import goal_facing, setting
from starhex._games.silent_death.guns.attack import Attack
from starhex._games.silent_death.guns.cannon import BURNT_OUT, roll_attack
from starhex._games.silent_death.guns.targeting import aim, in_arc, why_not_ready
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.hazards import lane
from starhex._games.silent_death.options.ramming import Ramming
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import MISSILE_DIE
from starhex._games.silent_death.warheads.point_defence import thin_out

_SHOT = "{ship} fires {gun} at a salvo: {total} against DV {defence}"
SALVO_HIT = Report("dm.salvo-shot", "DM-24", _SHOT + ", and destroys {count:missile|missiles}.")
SALVO_MISSED = Report("dm.salvo-missed", "DM-24", _SHOT + ", a miss.", "quiet")
_MEDIUM_RANGE = 1


def course_of(sight: Seen, raider: Ship, card: Card) -> flight.Course:
    """It never points away from its goal, and at a side of the map it straightens out."""
    goal, facing = goal_facing(sight), flight.card_facing(sight, raider, card)
    while not flight.heads_for(facing, goal):
        facing = flight.turned_toward(facing, goal)
    start, hexes = Pose(raider.at, facing), flight.card_hexes(raider, card)
    inside = flight.between_the_sides(sight, lane(start, hexes))
    along_the_side = lane(Pose([start, *inside][-1].at, goal), hexes - len(inside))
    board = sight.board
    others = (
        s for s in (*board.flying(raider.side), *board.targets(raider.side)) if s is not raider
    )
    return flight.plot(sight, raider, card, facing, inside + along_the_side, others)


class Prospect(NamedTuple):
    chance: Fraction
    card: Card
    end: Pose
    through: bool


def prospects(sight: Seen, raider: Ship) -> list[Prospect]:
    """Where each card would take it as things stand, at the odds of a full deck."""
    rules = setting(sight)
    ends = ((card, course_of(sight, raider, card).end) for card in rules.cards)
    return [
        Prospect(Fraction(card.copies, rules.size), card, end, rules.is_across(sight, end.at))
        for card, end in ends
    ]


class CardRam(Instruction, frozen=True, tag="card-ram"):
    target: str
    ramming: Ramming

    def obey(self, ref: Ref, ship: Ship) -> None:
        target = ref.board.ships[self.target]
        if target.flying and distance(ship.at, target.at) == 1:
            self.ramming.ram(ref, ship, target)


class RaiderGuns(CardGuns, frozen=True, tag="raider-guns"):
    announced: ClassVar[bool] = False

    salvo_defence: int

    def without_a_ship(self, ref: Ref, ship: Ship) -> None:
        """The nearest torpedo that is chasing it, or else the biggest salvo."""
        for torpedo in sorted(
            ref.board.tracking(ship),
            key=lambda each: (distance(each.at, ship.at), -ref.kit.warheads[each.warhead].average),
        ):
            if attacks := bearing_on(ref, ship, torpedo):
                ref.then(*(CardShot(ship.id, n, torpedo.id) for n in self.picked(attacks)))
                return
        for salvo in sorted(ref.board.salvos_at(ship), key=lambda each: -each.missiles):
            if attacks := self._bearing_on_salvo(ref, ship, salvo):
                for number in self.picked(attacks):
                    if salvo.id in ref.board.salvos:
                        _shoot_salvo(ref, ship, number, attacks[number], salvo)
                return

    def _bearing_on_salvo(self, ref: Ref, ship: Ship, salvo: Salvo) -> dict[int, Attack]:
        """A salvo has no hex of its own: it comes in from where it was launched."""
        attacks = {}
        for number, gun in ship.sheet.guns:
            covers = in_arc(ship.pose, ship.sheet.mounts[number], salvo.launched_from)
            if covers and not why_not_ready(ship, number):
                # Only the DV depends on the target, so the raider itself can stand in for one.
                attack = aim(ref.kit, ship, number, gun, ship, _MEDIUM_RANGE)
                attacks[number] = structs.replace(attack, defence=self.salvo_defence)
        return attacks


def _shoot_salvo(ref: Ref, ship: Ship, number: int, attack: Attack, salvo: Salvo) -> None:
    faces, result = roll_attack(ref, ship, number, attack)
    report = BURNT_OUT if result.burnt_out else SALVO_HIT if result.hit else SALVO_MISSED
    count = thin_out(ref, salvo.id, MISSILE_DIE) if result.hit else 0
    ref.tell(
        report,
        Cue("shot", ship.id, salvo.id, text="Hit" if result.hit else "Miss", hit=result.hit),
        modifiers=attack.modifiers,
        ship=ship.name,
        gun=attack.gun.name,
        total=sum(faces) + attack.modifier,
        defence=attack.defence,
        count=count,
    )
