"""Runs the agenda. Every answer, whoever gives it, comes through `Match.answer`."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from itertools import takewhile
from typing import Any, Self

from msgspec import Struct

from starhex._core.agenda import Choice, Question, Step
from starhex._core.codec import Codec, encode
from starhex._core.dice import Dice
from starhex._core.errors import IllegalAnswer, UnknownName, no_such
from starhex._core.events import Report
from starhex._core.game import BaseKit, Game
from starhex._core.history import Checkpoint, Frame, History
from starhex._core.referee import Referee, Sight
from starhex._core.refereeing.sightings import Sightings
from starhex._core.state import Position, State
from starhex._core.viewpoints import OUTSIDERS, REFEREE
from starhex._core.views import Outcome
from starhex._core.wear import Wear

ORDER_SET = Report("order-set", "", "Standing order {state}: {order}.", "quiet")
REWOUND = Report("rewound", "", "The battle is rewound to here, as agreed by {agreed}.", "grave")
NO_UNDO = "Nothing can be undone: a die, a secret or another's answer stands between."


class Open(Struct, frozen=True):
    """A question that is waiting, with all that its side may use to answer it."""

    id: str
    question: Question
    choices: list[Choice]
    sight: Sight[Any, Any]
    envelope: int | None = None  # where in `State.sealed` its answer waits


class Match:
    state: State[Any, Any, Any]
    ref: Referee[Any, Any]
    open: list[Open]
    halts: tuple[type[Step], ...] = ()  # a bot that looks ahead stops short of these

    def __init__(
        self,
        game: Game[Any, Any],
        kit: BaseKit,
        state: State[Any, Any, Any],
        history: History,
        codec: Codec | None = None,
    ) -> None:
        """Take a battle up where it stands, running no rule."""
        self.game = game
        self.kit = kit
        self.history = history
        self.codec = codec or Codec(game, kit)
        self.sides = [side.id for side in kit.scenario.sides]
        self._sightings = Sightings()
        self._adopt(state)

    @classmethod
    def begin(
        cls,
        game: Game[Any, Any],
        kit: BaseKit,
        dice: Dice,
        *,
        replay: bool = True,
        wear: Mapping[str, Wear] = {},
    ) -> Self:
        """Start a battle. Without `replay` it runs faster, and cannot be replayed or undone."""
        board, first = game.opening(kit)
        for ship, scars in wear.items():
            game.wear_down(kit, board, ship, scars)
        sides = [side.id for side in kit.scenario.sides]
        orders_off = game.first_orders(sides)
        state: State[Any, Any, Any]
        state = State(Position(board), [first], dice, dict.fromkeys(sides, 0), orders_off)
        match = cls(game, kit, state, History(frames={side: [] for side in sides if replay}))
        match.advance()
        return match

    def copy(self) -> Self:
        old = self.history
        frames = {side: list(frames) for side, frames in old.frames.items()}
        history = History(list(old.events), frames, list(old.checkpoints), list(old.landmarks))
        state = self.codec.state(encode(self.state))
        return type(self)(self.game, self.kit, state, history, self.codec)

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def playable_sides(self) -> list[str]:
        return [side for side in self.sides if side not in self.kit.automatic]

    def sight(self, side: str) -> Sight[Any, Any]:
        """What a side knows, or the referee, or a spectator."""
        if side not in self.sides and side not in OUTSIDERS:
            raise UnknownName(no_such("side", side, self.sides))
        whole = self.state.position
        board = self.game.seen(whole.board, side)
        if board is whole.board and not whole.memos:
            return Sight(self.kit, whole, side)
        memos = [memo for memo in whole.memos if memo.public or side == REFEREE]
        return Sight(self.kit, Position(board, memos, whole.turn, whole.phase), side)

    def seen_by(self, side: str) -> bytes:
        """The position in its sight, encoded."""
        return encode(self.sight(side).position)

    def kit_known_to(self, side: str) -> BaseKit:
        """Less any design that a referee has added, until the side has seen it on the board."""

        def has_seen(key: str) -> bool:
            frames = self.history.frames.get(side, ())
            return self._sightings.include(side, key, frames) or encode(key) in self.seen_by(side)

        return self.kit.as_known(has_seen)

    def question(self, question_id: str) -> Open:
        for waiting in self.open:
            if waiting.id == question_id:
                return waiting
        if self.outcome:
            raise IllegalAnswer("The battle is over.")
        raise IllegalAnswer("That question is no longer open.")

    def answer(self, question_id: str, answer: str, by: str = "") -> None:
        """An answer `by` a named person is one that the battle can be rewound to."""
        waiting = self.question(question_id)
        question = waiting.question
        value = question.read(waiting.sight, waiting.choices, answer)
        if self.history.frames:
            before = question.side, len(self.history.events), encode(self.state), question_id
            prompt, turn = question.prompt(waiting.sight) if by else "", self.state.position.turn
            self.history.mark(Checkpoint(*before, by, prompt, turn))
        if waiting.envelope is None:
            self.state.agenda.pop()
            question.answer(self.ref, value)
        else:
            self.state.sealed[waiting.envelope] = answer
        self.advance()

    def set_order(self, side: str, order_id: str, on: bool) -> None:
        orders = {order.id: order for order in self.game.orders}
        if side not in self.playable_sides:
            raise IllegalAnswer(no_such("playable side", side, self.playable_sides))
        if order_id not in orders:
            raise IllegalAnswer(no_such("standing order", order_id, orders))
        off = set(self.state.orders_off[side])
        if self.outcome or on == (order_id not in off):
            return
        self.state.orders_off[side] = sorted(off ^ {order_id})
        label, state = orders[order_id].label, "on" if on else "off"
        self.ref.tell(ORDER_SET, audience=(side,), order=label, state=state)
        if any(self._foregone(each.question, each.sight, each.choices) for each in self.open):
            self.advance()
        self._record()

    def note(self, side: str | None, report: Report, **facts: Any) -> None:
        """Log what is no part of the rules, for one side or for all. It stands through undo."""
        self.ref.tell(report, audience=(side,) if side else None, **facts)
        self.history.close_undo()
        self._record()

    def watch_as(self, viewpoint: str) -> None:
        """Keep its replay from now on. A side's is kept from the start."""
        if viewpoint not in self.history.frames:
            self.history.frames[viewpoint] = []
            self._record(settled=True)

    def can_undo(self, sides: Collection[str], past: Collection[str] = ()) -> bool:
        return self.history.undo_point(sides, past) is not None

    def undo(self, sides: Collection[str], past: Collection[str] = ()) -> None:
        """Take back the last answer of one of `sides`, and any since by the sides in `past`."""
        if (point := self.history.undo_point(sides, past)) is None:
            raise IllegalAnswer(NO_UNDO)
        self._go_back(point, None)
        self._record(settled=True)

    def rewind(self, point: Checkpoint, agreed: str) -> None:
        """Go back past dice. Those to come are new, or everyone would know how they fall."""
        earlier = [e for e in self.history.events[point.events :] if e.tag == REWOUND.tag]
        self._go_back(point, self.state.dice.afresh())
        self.history.events += earlier
        self.note(None, REWOUND, agreed=agreed)
        self._record(settled=True)

    def _go_back(self, point: Checkpoint, dice: Dice | None) -> None:
        state = self.codec.state(point.state)
        # Question ids move on, so that a click meant for before is refused.
        state.asked = {side: count + 1 for side, count in self.state.asked.items()}
        state.orders_off, state.dice = self.state.orders_off, dice or state.dice
        self.history.cut_back_to(point)
        self._adopt(state)

    def advance(self) -> None:
        """Run steps until someone must decide or the battle ends."""
        agenda, ref = self.state.agenda, self.ref
        self.open, replay = [], bool(self.history.frames)
        if replay:
            self._record()
        while agenda and not isinstance(step := agenda[-1], self.halts):
            if not isinstance(step, Question):
                agenda.pop().run(ref)
            elif step.sealed:
                self._gather()
            else:
                self._put(step)
            if self.open:
                break
            if replay:
                self._record()
        if replay:
            self._record(settled=True)
        if ref.take_news():
            self.history.close_undo()

    def _put(self, question: Question) -> None:
        """Open the next question, unless it has no choices or answers itself."""
        sight = self.sight(question.side)
        choices = question.choices(sight)
        choice = self._foregone(question, sight, choices) if choices else None
        if choices and not choice:
            self.state.asked[question.side] += 1
            self.open = [Open(self._question_id(question), question, choices, sight)]
            return
        self.state.agenda.pop()
        if choice:
            question.answer(self.ref, choice.value)

    def _gather(self) -> None:
        """Open the sealed questions that lack an answer or, if none does, unseal them all."""
        state = self.state
        if not state.sealed:
            questions = self.sealed_questions()
            state.sealed = [None] * len(questions)
            for side in {question.side for question in questions}:
                state.asked[side] += 1
        batch = list(self.sealed_batch())
        for index, each in enumerate(batch):
            if state.sealed[index] is None and each.choices:
                if choice := self._foregone(each.question, each.sight, each.choices):
                    state.sealed[index] = choice.id
                else:
                    self.open.append(each)
        if self.open:
            return
        answers = zip(batch, state.sealed, strict=True)
        read = [(o.question, o.question.read(o.sight, o.choices, a)) for o, a in answers if a]
        del state.agenda[-len(batch) :]
        state.sealed = []
        for question, value in read:
            question.answer(self.ref, value)

    def sealed_questions(self) -> list[Question]:
        steps = reversed(self.state.agenda)
        return list(takewhile(lambda step: isinstance(step, Question) and step.sealed, steps))

    def sealed_batch(self) -> Iterator[Open]:
        """Those questions as they are put, whether or not they have been answered."""
        numbers: Counter[str] = Counter()
        for index, question in enumerate(self.sealed_questions()):
            numbers[question.side] += 1  # so that an id tells nothing of the other sides' questions
            name = f"{self._question_id(question)}.{numbers[question.side]}"
            sight = self.sight(question.side)
            yield Open(name, question, question.choices(sight), sight, index)

    def _foregone(
        self, question: Question, sight: Sight[Any, Any], choices: list[Choice]
    ) -> Choice | None:
        """The answer that nobody need be asked for: the only one, or a standing order's."""
        if len(choices) == 1:
            return choices[0]
        if question.side in self.kit.automatic:
            return question.routine(sight, choices)
        return question.by_order(sight, choices, self.state.orders_off[question.side])

    def _question_id(self, question: Question) -> str:
        return f"{question.side}:{self.state.asked[question.side]}"

    def _adopt(self, state: State[Any, Any, Any]) -> None:
        self.state = state
        self.ref = Referee(self.kit, state, self.history.events)
        self.open = []
        if state.sealed:
            answers = zip(self.sealed_batch(), state.sealed, strict=True)
            self.open = [each for each, answer in answers if answer is None and each.choices]
        elif state.agenda and isinstance(question := state.agenda[-1], Question):
            sight = self.sight(question.side)
            self.open = [
                Open(self._question_id(question), question, question.choices(sight), sight)
            ]

    def _record(self, *, settled: bool = False) -> None:
        """Add a replay frame for each viewpoint with news or, once `settled`, with any change."""
        events = self.history.events
        for side, frames in self.history.frames.items():
            since = frames[-1].events if frames else 0
            news = any(event.seen_by(side) for event in events[since:])
            if news or settled:
                position = self.seen_by(side)
                if news or not frames or position != frames[-1].position:
                    frames.append(Frame(len(events), position))
