"""Finds a user's bot by `module:Class` or `file.py:Class`, and checks its shape."""

import inspect
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType
from typing import TypeGuard

from starhex._bots.users_bot import Bot, BotFault, users_code
from starhex._core.errors import UnknownName, suggestion


def imported(name: str) -> type[Bot]:
    place, _, class_name = name.rpartition(":")
    module = _file(Path(place)) if place.endswith(".py") else _module(place, Path.cwd())
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        bots = [key for key, value in vars(module).items() if _is_a_bot(value)]
        home = getattr(module, "__file__", None) or place
        raise UnknownName(f"{home} has no class {class_name!r}.{suggestion(class_name, bots)}")
    if not _is_a_bot(kind):
        raise BotFault.of(kind, f"{class_name} must be a subclass of starhex.Bot.")
    if kind.choose is Bot.choose:
        raise UnknownName(f"{name} needs a method `choose(self, view, decision)`.")
    if not _takes(kind.choose, 3) or inspect.iscoroutinefunction(kind.choose):
        raise BotFault.of(kind, f"{class_name} needs `def choose(self, view, decision)`.")
    if not _takes(kind.__init__, 1):
        raise BotFault.of(kind, f"{class_name} is made with no arguments, but asks for some.")
    return kind


def _file(path: Path) -> ModuleType:
    if not path.is_file():
        raise UnknownName(f"There is no file {str(path)!r}.")
    module = _module(path.stem, path.parent.resolve())
    if Path(getattr(module, "__file__", None) or "").resolve() != path.resolve():
        raise UnknownName(f"Rename {path}: another module is already called {path.stem!r}.")
    return module


def _module(name: str, folder: Path) -> ModuleType:
    missing = UnknownName(f"There is no module {name!r} in {folder}, or installed.")
    if not all(name.split(".")):
        raise missing
    # Unlike `python -m starhex`, the installed script does not look in the current folder.
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
        invalidate_caches()
    with users_code(name, "Importing it"):
        try:
            return import_module(name)
        except ModuleNotFoundError as error:
            if not f"{name}.".startswith(f"{error.name}."):
                raise  # one that the user's module asks for
    raise missing


def _is_a_bot(value: object) -> TypeGuard[type[Bot]]:
    return isinstance(value, type) and issubclass(value, Bot) and value is not Bot


def _takes(function: object, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))  # type: ignore[arg-type]
    except TypeError:
        return False
    return True
