"""Builds what a side is shown, from that side's sight alone."""

from collections.abc import Sequence

from msgspec import Struct, structs

from starhex._core.errors import IllegalAnswer
from starhex._core.history import Frame
from starhex._core.match import Match, Open
from starhex._core.referee import Sight
from starhex._core.views import Ask, Banner, Chart, Line, Order, Plan, Scene, View


def view(match: Match, side: str) -> View:
    scene = match.game.scene(match.sight(side))
    log = [event.line() for event in match.history.events if event.seen_by(side)]
    return View(
        side, chart(match, side), scene, log, asks(match, side), orders(match, side), match.outcome
    )


def chart(match: Match, side: str) -> Chart:
    scenario, known = match.kit.scenario, match.kit_known_to(side)
    return Chart(
        name=scenario.name,
        briefing=scenario.briefing,
        columns=scenario.columns,
        rows=scenario.rows,
        turns=scenario.turns,
        sides=[Banner(side.id, side.name) for side in scenario.sides],
        art=match.game.art(known),
        terrain=match.game.terrain(match.kit),
        turn_name=match.game.turn_name,
        secrets=match.game.secrets(known),
        range_per_level=match.game.range_per_level,
    )


def asks(match: Match, side: str) -> list[Ask]:
    return [ask(waiting) for waiting in match.open if waiting.question.side == side]


def ask(waiting: Open) -> Ask:
    question, sight = waiting.question, waiting.sight
    return Ask(
        id=waiting.id,
        side=question.side,
        unit=question.unit(),
        prompt=question.prompt(sight),
        rule=question.rule,
        options=[
            choice.offer(None if choice.value is None else question.preview(sight, choice.value))
            for choice in waiting.choices
        ],
        barred=question.barred(sight),
        overlays=question.overlays(sight),
        plan=question.plan(sight, (), True),
        facts=question.facts(sight),
    )


def plan(waiting: Open, steps: Sequence[str], onward: bool) -> Plan:
    if plotted := waiting.question.plan(waiting.sight, steps, onward):
        return plotted
    raise IllegalAnswer("The open question is not a move.")


def orders(match: Match, side: str) -> list[Order]:
    if side not in match.playable_sides:
        return []
    off = match.state.orders_off[side]
    relevant = match.game.orders_in(match.kit_known_to(side))
    return [structs.replace(order, on=order.id not in off) for order in relevant]


class Moment(Struct, frozen=True):
    """One frame of a replay. Its scene holds only the pieces and sheets that changed."""

    scene: Scene
    gone: list[str]  # pieces
    lines: list[Line]
    forgotten: list[str]  # sheets, of ships that the side has lost sight of


class Reel:
    """A side's replay as moments, drawing each frame once however often it is asked."""

    def __init__(self, side: str) -> None:
        self._side = side
        self._frames: list[Frame] = []
        self._moments: list[Moment] = []
        self._scene: Scene | None = None  # of the last frame

    def moments(self, match: Match) -> list[Moment]:
        frames = match.history.frames[self._side]
        keep = shared_start(self._frames, frames)
        del self._moments[keep:]
        before = self._scene
        if keep < len(self._frames):
            before = self._draw(match, frames[keep - 1]) if keep else None
        for index in range(keep, len(frames)):
            frame, since = frames[index], frames[index - 1].events if index else 0
            events = match.history.events[since : frame.events]
            lines = [event.line() for event in events if event.seen_by(self._side)]
            is_still = before and frame.position == frames[index - 1].position
            scene = before if before and is_still else self._draw(match, frame)
            self._moments.append(_difference(before, scene, lines))
            before = scene
        self._frames, self._scene = list(frames), before
        return list(self._moments)

    def _draw(self, match: Match, frame: Frame) -> Scene:
        return match.game.scene(Sight(match.kit, match.codec.position(frame.position), self._side))


def _difference(before: Scene | None, after: Scene, lines: list[Line]) -> Moment:
    if before is None:
        return Moment(after, [], lines, [])
    pieces = {piece.id: piece for piece in before.pieces}
    sheets = {sheet.piece: sheet for sheet in before.sheets}
    changed = structs.replace(
        after,
        pieces=[piece for piece in after.pieces if pieces.pop(piece.id, None) != piece],
        sheets=[sheet for sheet in after.sheets if sheets.pop(sheet.piece, None) != sheet],
    )
    return Moment(changed, list(pieces), lines, list(sheets))


def shared_start(old: Sequence[object], new: Sequence[object]) -> int:
    """How many leading items two histories have in common."""
    pairs = zip(old, new, strict=False)
    differing = (index for index, (a, b) in enumerate(pairs) if a is not b and a != b)
    return next(differing, min(len(old), len(new)))
