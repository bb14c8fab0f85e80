"""A referee for hex-map tabletop space combat. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadFile",
    "Battle",
    "Bot",
    "Decision",
    "IllegalAnswer",
    "Option",
    "Outcome",
    "StarhexError",
    "UnknownName",
    "View",
]

if TYPE_CHECKING:
    from starhex._battle import Battle, Decision, Option
    from starhex._bots.users_bot import Bot
    from starhex._core.errors import BadFile, IllegalAnswer, StarhexError, UnknownName
    from starhex._core.views import Outcome, View
else:
    # The engine loads on first use, so that `starhex --help` need not wait for it.
    _HOMES = ("_core.errors", "_core.views", "_battle", "_bots.users_bot")

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
