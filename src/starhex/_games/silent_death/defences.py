"""SD-32: what a ship does about torpedoes, in order. Point defence also serves against missiles."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import ClassVar

from msgspec import structs

from starhex._core.agenda import PASS, Choice, Step
from starhex._core.dice import Modifier, chances, mean
from starhex._core.events import Report
from starhex._core.hexes import distance
from starhex._core.views import Cue, Order, Preview
from starhex._games.silent_death import orders
from starhex._games.silent_death.board import Salvo, Ship, Torpedo
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.questions import ShipQuestion
from starhex._games.silent_death.torpedoes import explode

COUNTERMEASURE_DIE, JAMS_ON, DECOYS_ON = 4, 1, 2
DECOY, DODGE, SHOOT = "decoy", "dodge", "point-defence"
# Dodging costs the pilot's shot, so the standing order wants this many more torpedoes stopped.
_WORTH_A_DODGE = 0.5

JAMMED = Report("sd.jammed", "SD-33", "{ship} jams a {torpedo}.", "good")
NOT_JAMMED = Report("sd.not-jammed", "SD-33", "{ship} fails to jam a {torpedo}.", "quiet")
DECOYED = Report(
    "sd.decoyed", "SD-34", "{ship}'s decoy draws off {lured} of {count:torpedo|torpedoes}."
)
DODGED = Report("sd.dodged", "SD-35", "{ship} dodges {dodged} of {count:torpedo|torpedoes}.")
EVADED = Report("sd.evaded", "SD-35", "A {torpedo} flies past {ship}.", "quiet")
STOPPED = Report("sd.pd-kill", "SD-36", "{ship}'s point defence (1-{k}) destroys {what}.", "good")
NOT_STOPPED = Report(
    "sd.pd-miss", "SD-36", "{ship}'s point defence (1-{k}) misses {what}.", "quiet"
)


class TorpedoResults(Step, frozen=True, tag="torpedo-results"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if ref.board.tracking(ship):
            ref.then(Countermeasures(ship.side, ship.id), *after_countermeasures(ship))


def after_countermeasures(ship: Ship) -> tuple[Step, ...]:
    return Evade(ship.side, ship.id), Detonate(ship.id)


def torpedo_choices(
    sight: Seen, ship: Ship, verb: str, torpedoes: Iterable[Torpedo]
) -> list[Choice]:
    """The worst threat first: one that has arrived, then the biggest, then the nearest."""
    warheads = sight.kit.warheads

    def threat(torpedo: Torpedo) -> tuple[bool, float, int]:
        hexes = distance(torpedo.at, ship.at)
        return hexes > 0, -warheads[torpedo.warhead].average, hexes

    stacks = {(each.at, each.facing, each.warhead): each for each in torpedoes}
    choices = []
    for torpedo in sorted(stacks.values(), key=threat):
        hexes = distance(torpedo.at, ship.at)
        label = f"{verb} the {warheads[torpedo.warhead].name} " + (
            f"at range {hexes}" if hexes else "here"
        )
        choices.append(Choice(torpedo.id, label, torpedo.id, "piece", ship.id, torpedo.id))
    return choices


def calls_for_decoy(sight: Seen, ship: Ship) -> bool:
    dice = sum(sight.kit.warheads[torpedo.warhead].dice for torpedo in sight.board.tracking(ship))
    return dice >= 4 or len(sight.board.arrived(ship)) >= 2


class Countermeasures(ShipQuestion, frozen=True, tag="countermeasures"):
    """SD-33 and SD-34."""

    rule: ClassVar[str] = "SD-32"
    order: ClassVar[Order] = orders.COUNTERMEASURES

    def prompt(self, sight: Seen) -> str:
        return f"Torpedoes are tracking {self.ship(sight).name}. Jam one, or drop a decoy?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        if ship.used.countermeasure or not (tracking := sight.board.tracking(ship)):
            return []
        choices = torpedo_choices(sight, ship, "Jam", tracking) if ship.can_jam else []
        if ship.decoys:
            choices.append(Choice(DECOY, f"Drop a decoy ({ship.decoys} left)", DECOY))
        return [*choices, Choice(PASS, "Do nothing")]

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        ship = self.ship(sight)
        if ship.decoys and calls_for_decoy(sight, ship):
            return choices[-2]
        return choices[0] if ship.can_jam or sight.board.arrived(ship) else choices[-1]

    def preview(self, sight: Seen, value: str) -> Preview:
        if value == DECOY:
            chance = Fraction(DECOYS_ON, COUNTERMEASURE_DIE)
            return Preview("A roll for every torpedo tracking it", str(chance), "each")
        return Preview("One roll", str(Fraction(JAMS_ON, COUNTERMEASURE_DIE)), "to jam")

    def answer(self, ref: Ref, value: str | None) -> None:
        if value is None:
            return
        ship, torpedoes = self.ship(ref), ref.board.torpedoes
        ship.used.countermeasure = True
        if value == DECOY:
            ship.decoys -= 1
            tracking = ref.board.tracking(ship)
            lured = [each for each in tracking if ref.die(COUNTERMEASURE_DIE) <= DECOYS_ON]
            for torpedo in lured:
                del torpedoes[torpedo.id]
            cue = Cue("caption", ship.id, text=f"Decoy: {len(lured)} of {len(tracking)}")
            ref.tell(DECOYED, cue, ship=ship.name, lured=len(lured), count=len(tracking))
            return
        name = ref.kit.warheads[torpedoes[value].warhead].name
        if ref.die(COUNTERMEASURE_DIE) <= JAMS_ON:
            del torpedoes[value]
            ref.tell(JAMMED, Cue("caption", value, text="Jammed"), ship=ship.name, torpedo=name)
        else:
            ref.tell(NOT_JAMMED, ship=ship.name, torpedo=name)


def torpedoes_dodged(face: int, piloting: int, arrived: int) -> int:
    return min(arrived, max(0, face + piloting - 10))


def point_defence_left(ship: Ship) -> int:
    return max(0, ship.point_defence - ship.used.point_defence)


def point_defence_chance(ship: Ship) -> Fraction:
    return Fraction(ship.sheet.point_defence.kills_on, 10)


class Evade(ShipQuestion, frozen=True, tag="evade"):
    """A dodge or point defence, never both."""

    rule: ClassVar[str] = "SD-32"
    order: ClassVar[Order] = orders.POINT_DEFENCE

    def prompt(self, sight: Seen) -> str:
        return f"Torpedoes have reached {self.ship(sight).name}. How does it defend itself?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        if not sight.board.arrived(ship):
            return []
        choices = [Choice(SHOOT, "Point defence", SHOOT)] if point_defence_left(ship) else []
        if ship.sheet.is_fighter and ship.drive:
            choices.append(Choice(DODGE, "Dodge, giving up the pilot's cannon fire", DODGE))
        return [*choices, Choice(PASS, "Take the hit")]

    def stopped(self, sight: Seen, way: str) -> float:
        """How many torpedoes a defence stops, on average."""
        ship = self.ship(sight)
        arrived = len(sight.board.arrived(ship))
        if way == SHOOT:
            return float(min(arrived, point_defence_left(ship)) * point_defence_chance(ship))
        piloting = ship.pilot.piloting
        return mean(chances([10], lambda faces: torpedoes_dodged(faces[0], piloting, arrived)))

    def routine(self, sight: Seen, choices: Sequence[Choice]) -> Choice:
        both = [choice.id for choice in choices[:2]] == [SHOOT, DODGE]
        dodge = both and self.stopped(sight, DODGE) > self.stopped(sight, SHOOT) + _WORTH_A_DODGE
        return choices[1] if dodge else choices[0]

    def preview(self, sight: Seen, way: str) -> Preview:
        arrived = len(sight.board.arrived(self.ship(sight)))
        return Preview(f"Stops {self.stopped(sight, way):.1f} of {arrived} on average")

    def answer(self, ref: Ref, way: str | None) -> None:
        ship = self.ship(ref)
        arrived = ref.board.arrived(ship)
        if way == SHOOT:
            ref.then(PointDefence(self.side, ship.id, tuple(torpedo.id for torpedo in arrived)))
        elif way == DODGE:
            ship.doings.dodged = True
            dodged = torpedoes_dodged(ref.die(10), ship.pilot.piloting, len(arrived))
            skill = (
                Modifier("Piloting", ship.pilot.piloting, "SD-35"),
                Modifier("dodge", -10, "SD-35"),
            )
            cue = Cue("caption", ship.id, text=f"Dodges {dodged} of {len(arrived)}")
            ref.tell(
                DODGED, cue, modifiers=skill, ship=ship.name, dodged=dodged, count=len(arrived)
            )
            ref.then(*[PickDodged(self.side, ship.id)] * dodged)


class PickDodged(ShipQuestion, frozen=True, tag="pick-dodged"):
    rule: ClassVar[str] = "SD-35"
    order: ClassVar[Order] = orders.POINT_DEFENCE

    def prompt(self, sight: Seen) -> str:
        return f"Which torpedo does {self.ship(sight).name} dodge?"

    def choices(self, sight: Seen) -> list[Choice]:
        ship = self.ship(sight)
        return torpedo_choices(sight, ship, "Dodge", sight.board.arrived(ship))

    def answer(self, ref: Ref, torpedo: str) -> None:
        name = ref.kit.warheads[ref.board.torpedoes.pop(torpedo).warhead].name
        ref.tell(EVADED, ship=self.ship(ref).name, torpedo=name)


def salvo_choices(ship: Ship, verb: str, salvos: Iterable[Salvo]) -> list[Choice]:
    return [
        Choice(
            salvo.id, f"{verb} the salvo of {salvo.missiles}", salvo.id, "piece", ship.id, salvo.id
        )
        for salvo in sorted(salvos, key=lambda salvo: -salvo.missiles)
    ]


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
        choices = torpedo_choices(sight, ship, "Shoot", torpedoes) + salvo_choices(
            ship, "Shoot", salvos
        )
        return [*choices, Choice(PASS, "Hold fire")] if choices and point_defence_left(ship) else []

    def preview(self, sight: Seen, target: str) -> Preview:
        effect = "Destroys D6 missiles" if target in sight.board.salvos else "Destroys it"
        return Preview(effect, str(point_defence_chance(self.ship(sight))), "to hit")

    def answer(self, ref: Ref, target: str | None) -> None:
        if target is None:
            return
        ship, torpedoes = self.ship(ref), ref.board.torpedoes
        ship.used.point_defence += 1
        kills_on = ship.sheet.point_defence.kills_on
        hit = ref.die(10) <= kills_on
        if target in torpedoes:
            what = f"a {ref.kit.warheads[torpedoes[target].warhead].name}"
            if hit:
                del torpedoes[target]
        else:
            what = f"{thin_out(ref, target, 6)} of a salvo" if hit else "a salvo"
        cues = [Cue("caption", ship.id, text=f"Point defence: {what}")] if hit else []
        ref.tell(STOPPED if hit else NOT_STOPPED, *cues, ship=ship.name, k=kills_on, what=what)
        ref.then(
            structs.replace(self, untried=tuple(each for each in self.untried if each != target))
        )


class Detonate(Step, frozen=True, tag="detonate"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        explode(ref, ship, ref.board.arrived(ship))
