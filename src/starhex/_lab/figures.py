"""How the lab's figures read."""

from collections.abc import Sequence

from starhex._core.wording import and_listed
from starhex._lab.intervals import Estimate

INTERVAL = "95% interval"
NOISE = "within the noise"  # the verdict on a difference that luck could explain
_MOST_NAMED = 6


def share(part: float) -> str:
    return f"{part:.1%}"


def shares(estimate: Estimate) -> str:
    return f"{estimate.low:.1%} to {estimate.high:.1%}"


def points(amount: float) -> str:
    """No finer than games can tell."""
    return f"{round(amount, 1) + 0:.1f}" if abs(amount) < 100 else f"{amount:,.0f}"


def span(estimate: Estimate) -> str:
    return f"{points(estimate.low)} to {points(estimate.high)}"


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    return and_listed(names)
