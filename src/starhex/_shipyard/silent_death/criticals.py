"""The form of a critical chart, whether it is an entry or a ship's own."""

from collections.abc import Iterator

from starhex._core.shapes import Route
from starhex._games.silent_death.harm.effects import EFFECTS, LEAST
from starhex._games.silent_death.ships.designs import Critical, CriticalChart
from starhex._games.silent_death.ships.weapons import Effect
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import Alternative, AnyField, ChoiceField, Edit
from starhex._shipyard.hints import Named, words
from starhex._shipyard.layout import button, folded, row, section
from starhex._shipyard.trades import Trade


def chart_fields(drafter: Drafter, chart: CriticalChart, at: Route = ()) -> Iterator[AnyField]:
    yield from drafter.keys(CriticalChart, "name", "dice", at=at)
    results = (*at, "results")
    for number, result in enumerate(chart.results):
        route = (*results, number)
        rolls = ChoiceField(tuple(_rolls(chart, number, results)), "ticks", route=(), label="Rolls")
        fields = [rolls, *drafter.key(Critical, "text", route), *_effects(drafter, result, route)]
        title = f"{', '.join(map(str, result.rolls)) or 'No roll'}: {result.text}"
        yield folded(title, [*fields, button((), "Remove this result", Edit(route))], route)
    new = {"rolls": [], "text": "nothing happens"}
    yield button(results, "Add a result", drafter.appended(results, new))


def _effects(drafter: Drafter, result: Critical, at: Route) -> Iterator[AnyField]:
    def with_a_number(name: str) -> dict[str, str | int]:
        return {"do": name, "by": max(1, LEAST[name])} if name in LEAST else {"do": name}

    names = effect_names()
    for number, effect in enumerate(result.effects):
        route = (*at, "effects", number)
        offered = (
            n.offered(Edit(route, with_a_number(n.id)), chosen=n.id == effect.do) for n in names
        )
        fields: list[AnyField] = [ChoiceField(tuple(offered), route=(*route, "do"), label="Effect")]
        fields += drafter.key(Effect, "by", route) if effect.by or effect.do in LEAST else []
        yield row(route, "", fields)
    yield button((), "Add an effect", drafter.appended((*at, "effects"), with_a_number("lower-dv")))


def effect_names(_: object = None) -> list[Named]:
    return [each._replace(name=each.name.replace(" dv", " DV")) for each in words(EFFECTS)]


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
