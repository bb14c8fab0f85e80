"""SD-25: critical hits. A chart is pack data that names effects (`effects.py`)."""

from starhex._core.agenda import Step
from starhex._core.events import Report
from starhex._core.views import Cue
from starhex._core.wording import sentence
from starhex._games.silent_death.harm.effects import effect_problems, suffer
from starhex._games.silent_death.kit import Ref
from starhex._games.silent_death.ships.designs import CriticalChart
from starhex._games.silent_death.ships.state import Ship

CRITICAL = Report("sd.critical", "{rule}", "Critical hit on {ship}: {result}.", "grave")
DEFENCES_HIT = Report(
    "sd.defences-hit",
    "SD-25",
    "{ship} is left with {decoys:decoy} and {attacks:point defence attack}.",
    "quiet",
)


class RollCritical(Step, frozen=True, tag="critical"):
    ship_id: str

    def run(self, ref: Ref) -> None:
        ship = ref.board.ships[self.ship_id]
        if ship.flying:
            take_critical(ref, ship, sum(ref.roll(ship.sheet.criticals.dice)))


def take_critical(ref: Ref, ship: Ship, roll: int) -> None:
    chart = ship.sheet.criticals
    result = next(result for result in chart.results if roll in result.rolls)
    caption = Cue("caption", ship.id, text=sentence(result.text))
    ref.tell(CRITICAL, caption, ship=ship.name, result=result.text, rule=chart.rule)
    suffer(ref, ship, result.effects)
    if ship.flying and (ship.decoys or ship.point_defence):
        ship.decoys = max(0, ship.decoys - 1)
        ship.point_defence = max(0, ship.point_defence - 1)
        ref.tell(DEFENCES_HIT, ship=ship.name, decoys=ship.decoys, attacks=ship.point_defence)


def chart_problems(chart: CriticalChart) -> list[str]:
    rolls = [roll for result in chart.results for roll in result.rolls]
    totals = range(len(chart.dice), sum(chart.dice) + 1)
    return [
        *(f"A roll of {n} needs exactly one result." for n in totals if rolls.count(n) != 1),
        *(f"These dice cannot roll {n}." for n in rolls if n not in totals),
        *effect_problems(each for result in chart.results for each in result.effects),
    ]
