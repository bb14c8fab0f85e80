"""`starhex show`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from starhex._cli.options import Data, Json, Packs
from starhex._cli.output import print_json, say

if TYPE_CHECKING:
    from starhex._core.match import Match
    from starhex._core.views import Line, Outcome

NOT_OVER = "The battle is not over."


def show(
    file: Annotated[Path, typer.Argument(help="A save, or a replay file. It needs no packs.")],
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Print the log of a save or a replay, with every die and modifier."""
    from msgspec.structs import asdict

    from starhex import _saves

    battle = _saves.load_to_watch(file)
    if isinstance(battle, _saves.Recording):
        lines = [line for moment in battle.moments for line in moment.lines]
        chart, outcome = battle.chart, battle.outcome or _not_over(battle.moments[-1].scene.turn)
        last_word = _verdict(outcome, {side.id: side.name for side in chart.sides}, chart.turn_name)
    else:
        # Until the battle is over, what only one side knows is still a secret.
        events = (e for e in battle.history.events if battle.outcome or e.seen_by(None))
        lines = [event.line() for event in events if not event.echo]
        outcome, last_word = outcome_of(battle), verdict(battle)
    if as_json:
        print_json({**asdict(outcome), "events": lines})
    else:
        say("\n".join([*map(_printed, lines), "", last_word]).lstrip("\n"))


def outcome_of(match: "Match") -> "Outcome":
    """The outcome, or a stand-in that says there is none yet."""
    return match.outcome or _not_over(match.state.position.turn)


def verdict(match: "Match") -> str:
    names = {side.id: side.name for side in match.kit.scenario.sides}
    return _verdict(outcome_of(match), names, match.game.turn_name)


def _not_over(turn: int) -> "Outcome":
    from starhex._core.views import Outcome

    return Outcome(None, NOT_OVER, turn)


def _verdict(outcome: "Outcome", sides: dict[str, str], turn_name: str) -> str:
    when = f"{turn_name.lower()} {outcome.turns}"
    if outcome.reason == NOT_OVER:
        return f"{NOT_OVER} It stands at {when}."
    result = f"Winner: {sides[outcome.winner]}" if outcome.winner else "Draw"
    return f"{result}, in {when}. {outcome.reason}"


def _printed(line: "Line") -> str:
    text = f"\n{line.text}" if line.tone == "heading" else f"  {line.text}"
    if line.rule:
        text += f" [{line.rule}]"
    workings = [f"D{roll.sides}: {roll.face}" for roll in line.rolls]
    workings += [f"{m.label} {m.value:+}" if m.value else m.label for m in line.modifiers]
    return f"{text}\n      {', '.join(workings)}" if workings else text
