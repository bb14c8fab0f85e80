"""The form of a perk or a piece of equipment: an effect, and the numbers that the effect takes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from starhex._content.misplacing import NUMBERS
from starhex._core.shapes import Table, keys_of
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import AnyField, ChoiceField, Edit
from starhex._shipyard.hints import Hint, Named, worded
from starhex._shipyard.layout import section

MODIFIER = Named("modifier", "Modifier", "A bonus or a penalty to the rolls that you choose.")
MODIFIER_HINTS = {
    "on": Hint("To these rolls"),
    "by": Hint("By how much", "A positive number helps"),
    "when": Hint("Only when all of these hold"),
    "unless": Hint("Unless any of these holds"),
}
RULE = Hint(note="Its id in a rulebook, for the log to link to")


class EffectForm(Struct, frozen=True):
    """An entry of the packs that has an effect shows which numbers it takes, and what suits."""

    title: str
    units: Mapping[str, type[Struct]]  # by effect
    modifier: Table  # the numbers that a new one starts with
    rest: Mapping[str, tuple[str, ...]]  # the entry's other keys, by section

    def __call__(self, drafter: Drafter, value: Any) -> Iterator[AnyField]:
        kind = type(value)
        examples = {MODIFIER.id: (MODIFIER, self.modifier)}
        for entry in drafter.catalogue.all(kind):
            effect = entry.value.effect
            named = Named(effect, worded(effect), entry.value.description)
            examples.setdefault(effect, (named, entry.value.numbers))
        fields = [_effects(examples.values(), value.effect)]
        if unit := self.units.get(value.effect):
            example = examples[value.effect][1] if value.effect in examples else {}
            taken = example | value.numbers
            keys = [key for key in taken if key in keys_of(unit)]
            fields += drafter.keys(unit, *keys, at=(NUMBERS,))
        yield section(self.title, drafter.keys(kind, "name", "rule", "description"))
        yield section("What it does", fields)
        yield from (section(title, drafter.keys(kind, *keys)) for title, keys in self.rest.items())


def _effects(examples: Iterable[tuple[Named, Table]], held: str) -> AnyField:
    offered = tuple(
        named.offered(Edit(("effect",), named.id), Edit((NUMBERS,), numbers or None))
        if named.id != held
        else named.offered(Edit(("effect",), held), chosen=True)
        for named, numbers in examples
    )
    return ChoiceField(offered, prompt=held, route=("effect",), label="Effect")
