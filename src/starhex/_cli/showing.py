"""`starhex show`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.options import Data, Json, Packs
from starhex._cli.output import print_json, say

if TYPE_CHECKING:
    from starhex._core.match import Match
    from starhex._core.views import Line, Outcome


def show(
    save: Annotated[Path, typer.Argument(help="A saved battle. It needs no packs.")],
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Print a saved battle's log, with every die and modifier."""
    from msgspec.structs import asdict

    from starhex import _saves

    match, _ = _saves.load(save)
    # Until the battle is over, what only one side knows is still a secret.
    events = (event for event in match.history.events if match.outcome or event.seen_by(None))
    lines = [event.line() for event in events if not event.echo]
    if as_json:
        print_json({**asdict(outcome_of(match)), "events": lines})
    else:
        say("\n".join([*map(_printed, lines), "", verdict(match)]).lstrip("\n"))


def outcome_of(match: "Match") -> "Outcome":
    """The outcome, or a stand-in that says there is none yet."""
    from starhex._core.views import Outcome

    return match.outcome or Outcome(None, "The battle is not over.", match.state.position.turn)


def verdict(match: "Match") -> str:
    outcome = outcome_of(match)
    when = f"{match.game.turn_name.lower()} {outcome.turns}"
    if not match.outcome:
        return f"{outcome.reason} It stands at {when}."
    result = f"Winner: {match.kit.scenario.side(outcome.winner).name}" if outcome.winner else "Draw"
    return f"{result}, in {when}. {outcome.reason}"


def _printed(line: "Line") -> str:
    text = f"\n{line.text}" if line.tone == "heading" else f"  {line.text}"
    if line.rule:
        text += f" [{line.rule}]"
    workings = [f"D{roll.sides}: {roll.face}" for roll in line.rolls]
    workings += [f"{m.label} {m.value:+}" if m.value else m.label for m in line.modifiers]
    return f"{text}\n      {', '.join(workings)}" if workings else text
