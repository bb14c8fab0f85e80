"""A user's own bot: the class that it extends, and the seat that keeps it to its side's view."""

import inspect
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from random import Random
from typing import Self

from starhex._battle import Decision, Option, as_decision
from starhex._bots import bot
from starhex._bots.doctrines import doctrine_for
from starhex._core.errors import BadFile, IllegalAnswer, Problem
from starhex._core.views import View

_FRAMES_SHOWN = 12


class Bot:
    """Extend this and write `choose`. One is made, with no arguments, for each side of a game."""

    random: Random = Random()  # `run` and `sim` give each its own, seeded from the game

    def choose(self, view: View, decision: Decision) -> Option:
        """One of the decision's options, moves or paths. This gives the cadet's."""
        waiting = decision._waiting()
        answer = doctrine_for(waiting).answer(waiting)
        listed = (option for option in decision.options if option.id == answer)
        return next(listed, None) or decision.path(*answer.split())


class BotFault(BadFile):
    """Something is wrong in a user's bot."""

    @classmethod
    def of(cls, kind: type, message: str) -> Self:
        """Placed at the class's `choose`, or else at its module."""
        code = getattr(inspect.unwrap(getattr(kind, "choose", kind)), "__code__", None)
        where = f"{code.co_filename}, line {code.co_firstlineno}" if code else kind.__module__
        return cls(Problem(where, message))

    def repeated_by(self, options: str) -> Self:
        again = Problem("To repeat this game", f"give `starhex run` the scenario and {options}")
        return type(self)(*self.problems, again)


@contextmanager
def users_code(module: str, doing: str) -> Iterator[None]:
    """Keep what it prints out of the command's output, and say where anything that it raises is."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = list(traceback.walk_tb(error.__traceback__))
        own = [n for n, (frame, _) in enumerate(frames) if frame.f_globals["__name__"] == module]
        where, trace = module, traceback.format_exception_only(error)
        if own:
            frame, line = frames[own[-1]]
            where = f"{frame.f_code.co_filename}, line {line}"
            stack = traceback.StackSummary.extract(iter(frames[own[0] :][-_FRAMES_SHOWN:]))
            trace = stack.format() + trace
        raise BotFault(Problem(where, f"{doing} failed.\n{''.join(trace).rstrip()}")) from error


class UsersBot(bot.Bot):
    def __init__(self, random: Random, kind: type[Bot]) -> None:
        super().__init__(random)
        self._kind = kind
        with users_code(kind.__module__, f"{kind.__name__}()"):
            self._bot = kind.__new__(kind)
            self._bot.random = random  # first, so that its `__init__` may draw on it
            kind.__init__(self._bot)

    def choose(self, situation: bot.Situation) -> str:
        kind, waiting, view = self._kind, situation.waiting, situation.view()
        decision = as_decision(lambda: waiting)
        asked = f"{kind.__name__}'s answer to {decision.prompt!r}"
        with users_code(kind.__module__, asked):
            option = self._bot.choose(view, decision)
        if not isinstance(option, Option):
            message = f"{asked} is {option!r:.60}, and not one of the decision's options or paths."
            raise BotFault.of(kind, message)
        if option._question != waiting.id:
            raise BotFault.of(kind, f"{asked} is an option of an earlier question.")
        try:
            waiting.question.read(waiting.sight, waiting.choices, option.id)
        except IllegalAnswer as error:
            raise BotFault.of(kind, f"{asked} is not legal: {error}") from None
        return option.id
