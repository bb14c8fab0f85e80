"""The library's front door: a battle, its open decisions, and their options."""

import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Self

from starhex import _saves
from starhex._content import library
from starhex._core import showing
from starhex._core.dice import Dice
from starhex._core.errors import IllegalAnswer, UnknownName, no_such
from starhex._core.hexes import Hex
from starhex._core.match import Match, Open
from starhex._core.views import OptionKind, Outcome, Preview, View

StrPath = str | PathLike[str]


@dataclass(frozen=True, slots=True)
class Option:
    """A complete answer. It knows its question, so it cannot be given to a later one by mistake."""

    _question: str = field(repr=False)
    id: str
    label: str
    kind: OptionKind
    unit: str | None = None  # the piece that would act
    piece: str | None = None  # the piece that it points at
    hex: Hex | None = None
    facing: int | None = None

    def saying(self, words: str) -> Self:
        """A "text" option, with these words."""
        return replace(self, id=f"{self.id} {words}")


@dataclass(frozen=True, slots=True)
class Decision:
    """An open question: who must decide, about which piece, and the legal answers."""

    _question: str = field(repr=False)
    _waiting: Callable[[], Open] = field(repr=False, compare=False)
    side: str
    unit: str | None
    prompt: str
    options: list[Option]

    def path(self, *steps: str) -> Option:
        """Several steps of a move as one answer. It is checked when it is given."""
        return Option(self._question, " ".join(steps), ", ".join(steps), "path", self.unit)

    def moves(self) -> list[Option]:
        """Every whole move that takes no risk, with the hex and facing in which it ends."""
        waiting = self._waiting()
        plan = waiting.question.plan(waiting.sight, (), True)
        paths: list[tuple[str, ...]] = []
        moves = []
        for point in plan.waypoints if plan else ():
            paths.append((*paths[point.parent], point.step) if paths else ())
            if point.ending == "sure":
                move = self.path(*paths[-1], "stop")
                moves.append(replace(move, hex=point.at, facing=point.facing))
        return moves

    def preview(self, option: Option) -> Preview | None:
        """What one of the options is likely to do, if there is anything to tell."""
        waiting = self._waiting()
        value = next((choice.value for choice in waiting.choices if choice.id == option.id), None)
        return None if value is None else waiting.question.preview(waiting.sight, value)


class Battle:
    """A refereed battle. Get one from `Battle.new` or `Battle.load`."""

    def __init__(self, match: Match, players: Mapping[str, str] = {}) -> None:
        self._match = match
        self._players = players  # kept only so that saving a loaded battle loses nothing

    @classmethod
    def new(
        cls, scenario: StrPath, seed: int | None = None, *, packs: StrPath | Iterable[StrPath] = ()
    ) -> Self:
        """Begin a scenario, given by id, printed name or file. A seed fixes the dice.

        `packs` adds packs, or folders of packs. A broken one is skipped with a warning.
        """
        loaded = library([packs] if isinstance(packs, str | PathLike) else packs)
        for warning in loaded.warnings:
            warnings.warn(warning, stacklevel=2)
        game, kit = loaded.kit(loaded.scenario(scenario))
        return cls(Match.begin(game, kit, Dice.seeded(seed)))

    @classmethod
    def load(cls, path: StrPath) -> Self:
        """Take up a saved battle where it stands. Raises BadFile."""
        return cls(*_saves.load(Path(path)))

    def save(self, path: StrPath) -> None:
        """Write the whole battle, its secrets too. Raises BadFile, leaving any old file whole."""
        _saves.save(Path(path), self._match, self._players)

    def copy(self) -> Self:
        """An independent battle, which will roll the same dice."""
        return type(self)(self._match.copy(), self._players)

    @property
    def sides(self) -> list[str]:
        return list(self._match.sides)

    @property
    def outcome(self) -> Outcome | None:
        """None until the battle is over."""
        return self._match.outcome

    @property
    def decisions(self) -> list[Decision]:
        """Every open question. There are none only when the battle is over."""
        match = self._match
        return [as_decision(partial(match.question, waiting.id)) for waiting in match.open]

    @property
    def decision(self) -> Decision | None:
        return next(iter(self.decisions), None)

    def answer(self, option: Option) -> None:
        """Play on to the next question. Raises IllegalAnswer, and then nothing has changed."""
        if not isinstance(option, Option):
            raise IllegalAnswer(f"An answer is one of a decision's options, not {option!r:.60}.")
        self._match.answer(option._question, option.id)

    def view(self, side: str) -> View:
        """All that one side may know."""
        return showing.view(self._match, side)

    def set_order(self, side: str, order: str, on: bool) -> None:
        """Switch one of the standing orders in `view(side).orders`. Off, its question is asked."""
        self._match.set_order(side, order, on)

    def can_undo(self, side: str | None = None) -> bool:
        """Whether the last answer can be taken back, and was this side's if one is named."""
        return self._match.can_undo(self._any_or(side))

    def undo(self, side: str | None = None) -> None:
        """Take back the last answer. Raises IllegalAnswer if a die or a secret has followed it."""
        self._match.undo(self._any_or(side))

    def _any_or(self, side: str | None) -> list[str]:
        if side is not None and side not in self.sides:
            raise UnknownName(no_such("side", side, self.sides))
        return self.sides if side is None else [side]

    def __repr__(self) -> str:
        match = self._match
        stage = "over" if match.outcome else f"turn {match.state.position.turn}"
        return f"<Battle {match.kit.scenario.name!r}, {stage}>"


def as_decision(find: Callable[[], Open]) -> Decision:
    """`find` gives the open question, or raises IllegalAnswer once it has closed."""
    waiting = find()
    question = waiting.question
    options = [
        Option(waiting.id, c.id, c.label, c.kind, c.unit, c.piece, c.hex, c.facing)
        for c in waiting.choices
    ]
    prompt = question.prompt(waiting.sight)
    return Decision(waiting.id, find, question.side, question.unit(), prompt, options)
