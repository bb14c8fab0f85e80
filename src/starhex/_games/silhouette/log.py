"""Tells each side what it could have seen. Rules write the log here, and name no audience."""

from collections.abc import Iterable

from starhex._core.events import Report
from starhex._core.viewpoints import SPECTATOR
from starhex._core.views import Cue
from starhex._games.silhouette.checks import Check
from starhex._games.silhouette.dice import Result
from starhex._games.silhouette.kit import Ref
from starhex._games.silhouette.ships.state import Unit

UNKNOWN = "Unknown contact"
Detail = Unit | Result | str | int
Shown = Cue | Check  # something to act out, or the roll whose modifiers go with the line


def tell(ref: Ref, report: Report, *shown: Shown, **facts: Detail) -> None:
    """Tell every side that can see one of the units among the facts."""
    units = [fact for fact in facts.values() if isinstance(fact, Unit)]
    knows = ref.board.knows
    witnesses = [s for s in ref.board.intel if not units or any(knows(s, u) for u in units)]
    _report(ref, witnesses, report, shown, facts)


def whisper(ref: Ref, side: str, report: Report, /, *shown: Shown, **facts: Detail) -> None:
    """Tell one side alone."""
    _report(ref, [side], report, shown, facts)


def confide(
    ref: Ref, sides: Iterable[str], report: Report, /, *shown: Shown, **facts: Detail
) -> None:
    """Tell these sides alone."""
    _report(ref, sides, report, shown, facts)


def retell(ref: Ref, side: str, report: Report, /, *shown: Shown, **facts: Detail) -> None:
    """Tell one side its own version of what another has been told."""
    _report(ref, [side], report, shown, facts, echo=True)


def caption(unit: Unit, text: str) -> Cue:
    return Cue("caption", unit.id, text=text)


def _report(
    ref: Ref,
    sides: Iterable[str],
    report: Report,
    shown: Iterable[Shown],
    facts: dict[str, Detail],
    echo: bool = False,
) -> None:
    """A side that cannot see some unit gets neither its name, its cues, nor the modifiers.

    When every side is told, spectators get the version that tells the least.
    """
    board, rolls = ref.board, ref.untold
    cues = [each for each in shown if isinstance(each, Cue)]
    modifiers = next((each.modifiers for each in shown if isinstance(each, Check)), ())
    named = {fact.id for fact in facts.values() if isinstance(fact, Unit)}
    involved = named | {piece for cue in cues for piece in (cue.piece, cue.target) if piece}
    audiences: dict[frozenset[str], list[str]] = {}
    for side in sides:
        unseen = frozenset(each for each in involved if not board.knows(side, board.units[each]))
        audiences.setdefault(unseen, []).append(side)
    fullest = min(audiences, key=len, default=None)
    is_public = sum(map(len, audiences.values())) == len(board.intel)
    for unseen, audience in audiences.items():
        ref.untold = rolls
        gallery = [SPECTATOR] if is_public and all(unseen >= each for each in audiences) else []
        ref.tell(
            report,
            *(cue for cue in cues if unseen.isdisjoint((cue.piece, cue.target))),
            modifiers=modifiers if unseen.isdisjoint(named) else (),
            audience=None if len(audience) == len(board.intel) else (*audience, *gallery),
            echo=echo or unseen != fullest,
            **{name: _worded(fact, unseen) for name, fact in facts.items()},
        )


def _worded(fact: Detail, unseen: frozenset[str]) -> str | int:
    if isinstance(fact, Unit):
        return UNKNOWN if fact.id in unseen else fact.name
    return str(fact) if isinstance(fact, Result) else fact
