"""Optional rules and conversions: as a pack declares them, and as a scenario switches them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import Problem, StarhexError, no_such
from starhex._core.hooks import Unit, tag_of
from starhex._core.scenario import Scenario, Switch
from starhex._core.shapes import faults, laid_over, spelt

U = TypeVar("U", bound=Unit)


class OptionalRule(Struct, frozen=True, forbid_unknown_fields=True):
    """A pack's entry for the rule unit with the same id."""

    name: str
    description: str
    rule: str
    on: bool = False
    switch: bool = True  # false for one that only a scenario can set up
    numbers: dict[str, Any] = {}


class Options(Generic[U]):
    """A game's optional rules, in the packs that are loaded."""

    def __init__(self, types: Mapping[str, type[U]], catalogue: Catalogue) -> None:
        self._types = types
        self._entries = {entry.id: entry for entry in catalogue.all(OptionalRule)}

    def check(self, entry: Entry[OptionalRule]) -> None:
        if entry.id not in self._types:
            raise StarhexError(no_such("optional rule", entry.id, self._types))
        found = faults(entry.value.numbers, self._types[entry.id])
        # A scenario that sets a rule up may supply what the pack leaves out.
        if lines := [f.told(entry.name) for f in found if entry.value.switch or not f.missing]:
            raise StarhexError("\n".join(lines))

    def switches(self, scenario: Scenario) -> list[Switch]:
        return [
            Switch(name, rule.name, rule.description, rule.rule, self._is_on(name, scenario))
            for name, entry in self._entries.items()
            if (rule := entry.value).switch
        ]

    def in_force(
        self, scenario: Scenario, problems: list[Problem], ready: Callable[[U], U]
    ) -> list[U]:
        """The rules that are on. One with bad numbers, or that `ready` refuses, is a problem."""
        unknown = (name for name in scenario.options if name not in self._entries)
        problems += [
            Problem("options", no_such("optional rule", n, self._entries)) for n in unknown
        ]
        rules = []
        for name, entry in self._entries.items():
            if self._is_on(name, scenario):
                given = scenario.options.get(name)
                numbers = laid_over(entry.value.numbers, given if isinstance(given, dict) else {})
                try:
                    rules.append(ready(msgspec.convert(numbers, self._types[name])))
                except msgspec.ValidationError:
                    problems += [
                        Problem(", ".join([f"options.{name}", *spelt(fault.route)]), fault.message)
                        for fault in faults(numbers, self._types[name])
                    ]
                except StarhexError as error:
                    problems.append(Problem(f"options.{name}", str(error)))
        return rules

    def conversions(self, packs: Iterable[str]) -> list[U]:
        """The rule that each of these packs declares under its own id, if it has one."""
        named = (e for name in packs if (e := self._entries.get(name)) and e.pack == name)
        return [msgspec.convert(entry.value.numbers, self._types[entry.id]) for entry in named]

    def _is_on(self, name: str, scenario: Scenario) -> bool:
        return scenario.options.get(name, self._entries[name].value.on) is not False


def as_data(units: Iterable[Unit]) -> dict[str, dict[str, Any]]:
    """Each unit's numbers by its tag, just as they will be once saved and loaded."""
    return {tag_of(type(unit)): msgspec.json.decode(msgspec.json.encode(unit)) for unit in units}
