"""A design weighed against its game's construction rules."""

from msgspec import Struct

from starhex._core.shapes import Route


class Item(Struct, frozen=True):
    label: str
    amount: int
    rule: str = ""


class Budget(Struct, frozen=True):
    """Where one kind of points went."""

    id: str
    name: str
    rule: str
    items: tuple[Item, ...]
    limit: int | None = None

    @property
    def spent(self) -> int:
        return sum(item.amount for item in self.items)

    @property
    def is_overspent(self) -> bool:
        return self.limit is not None and self.spent > self.limit


class Breach(Struct, frozen=True):
    """A broken construction rule. Unlike a fault, it does not stop the design from flying."""

    rule: str
    complaint: str  # a sentence, less its full stop
    route: Route = ()

    @property
    def message(self) -> str:
        return f"{self.complaint} ({self.rule})."


class Survey(Struct, frozen=True):
    budgets: tuple[Budget, ...] = ()
    breaches: tuple[Breach, ...] = ()

    @property
    def spent(self) -> dict[str, int]:
        return {budget.id: budget.spent for budget in self.budgets}
