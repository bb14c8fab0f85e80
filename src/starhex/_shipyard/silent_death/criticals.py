"""The form of a critical chart, whether it is an entry or a ship's own."""

from collections.abc import Iterator

from starhex._core.shapes import Route
from starhex._games.silent_death.ships.designs import Critical, CriticalChart
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import Alternative, AnyField, ChoiceField, Edit
from starhex._shipyard.layout import button, row, section
from starhex._shipyard.trades import Trade


def chart_fields(drafter: Drafter, chart: CriticalChart, at: Route = ()) -> Iterator[AnyField]:
    yield from drafter.keys(CriticalChart, "name", "dice", at=at)
    results = (*at, "results")
    for number in range(len(chart.results)):
        route = (*results, number)
        rolls = ChoiceField(tuple(_rolls(chart, number, results)), "ticks", route=(), label="Rolls")
        yield row(route, "", [rolls, *drafter.keys(Critical, "text", "effects", at=route)])
    new = {"rolls": [], "text": "nothing happens"}
    yield button(results, "Add a result", drafter.appended(results, new))


def _rolls(chart: CriticalChart, number: int, results: Route) -> Iterator[Alternative]:
    """A roll that is given to one result is taken from any other."""
    own = chart.results[number].rolls
    for roll in sorted({*range(2, sum(chart.dice) + 1), *own}):
        edits = (
            Edit((*results, other, "rolls"), sorted({roll} ^ set(result.rolls)))
            for other, result in enumerate(chart.results)
            if other == number or roll in set(result.rolls) - set(own)
        )
        yield Alternative(str(roll), tuple(edits), roll in own)


CHARTS = Trade(
    one="critical chart",
    many="Critical charts",
    form=lambda drafter, chart: [section("Critical chart", chart_fields(drafter, chart), "SD-25")],
)
