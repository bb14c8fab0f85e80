"""The buttons on offer. Drawing a table collects them, so only what is drawn can be pressed."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from starhex._core.errors import IllegalAnswer
from starhex._games.silent_death.kit import Ref
from starhex._tabletop.messages import MatKey

P = ParamSpec("P")
Deed = Callable[[Ref], None]


class Keys:
    def __init__(self) -> None:
        self._deeds: dict[str, Deed] = {}

    def offer(self, place: str, label: str, deed: Deed, *, live: object = True) -> MatKey:
        if not live:
            return MatKey("", label)
        self._deeds[key := f"{place}/{label}"] = deed
        return MatKey(key, label)

    def deed(self, key: str) -> Deed:
        if key not in self._deeds:
            raise IllegalAnswer(f"There is no button {key[:100]!r} on this table just now.")
        return self._deeds[key]


def later(do: Callable[Concatenate[Ref, P], None], *args: P.args, **kwargs: P.kwargs) -> Deed:
    return lambda ref: do(ref, *args, **kwargs)
