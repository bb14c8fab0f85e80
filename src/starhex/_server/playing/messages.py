"""What passes over a battle's socket. The page's types are generated from these."""

from typing import Annotated, get_args

from msgspec import UNSET, Meta, Struct, UnsetType

from starhex._core.hexes import Hex
from starhex._core.refereeing.forms import Interventions, Written
from starhex._core.showing import Moment
from starhex._core.views import Ask, Banner, Chart, Order, Outcome, Plan
from starhex._server.coaching.messages import Coaching
from starhex._server.messages import Refusal
from starhex._server.playing.party import Role

MOST_SAID = 500  # characters


class Sent(Struct, frozen=True, forbid_unknown_fields=True):
    """By the page."""


class Answer(Sent, frozen=True, tag="answer"):
    question: str
    answer: str  # an option's id, or the steps of a path with spaces between


class SetOrder(Sent, frozen=True, tag="order"):
    side: str  # or the referee's view, for every side that she runs
    order: str
    on: bool


class Undo(Sent, frozen=True, tag="undo"):
    question: str | None = None  # the update's `undoes`, so that a doubled click undoes only one


class ProposeRewind(Sent, frozen=True, tag="propose-rewind"):
    question: str  # of one of the update's `landmarks`


class Vote(Sent, frozen=True, tag="vote"):
    """One vote against ends the proposal. Whoever made it withdraws it so."""

    proposal: str
    agree: bool


class TakeSeat(Sent, frozen=True, tag="take-seat"):
    """Asks for one of the update's `views`. Where there is a cover, nothing else brings it."""

    side: str


class HandOver(Sent, frozen=True, tag="hand-over"):
    side: str
    ships: list[str]
    player: str  # a bot, or "person" to take them back


class StandIn(Sent, frozen=True, tag="stand-in"):
    """From the guest herself, the host or the referee."""

    guest: str
    player: str  # a bot, or "person" when she is back


class RunSide(Sent, frozen=True, tag="run-side"):
    """From the referee, for a side that no player has."""

    side: str
    player: str  # a bot, or "referee"


class Intervene(Sent, frozen=True, tag="intervene"):
    """From the referee: one of the forms of `GET /interventions`, filled in."""

    made: int  # as that reply gave it
    form: str
    piece: str = ""
    values: dict[str, Written] = {}  # by blank; one that is left out keeps its `value`


class CarryOn(Sent, frozen=True, tag="carry-on"):
    """The screen has shown all that has happened, so a bot that is `paused` may answer."""


class AskHint(Sent, frozen=True, tag="ask-hint"):
    question: str


class Say(Sent, frozen=True, tag="say"):
    text: Annotated[str, Meta(max_length=MOST_SAID)]
    to: str  # one of the company's `channels`


class Ping(Sent, frozen=True, tag="ping"):
    at: Hex
    to: str


class Hint(Struct, frozen=True, tag="hint"):
    """The ace's answer, for the screen that asked, if the question is still open."""

    question: str
    answer: str
    reason: str
    plan: Plan | None  # where it leads, if it is a move


class Thinking(Struct, frozen=True):
    bot: str
    unit: str | None


class Awaited(Struct, frozen=True):
    side: str
    player: str  # a person's id or a bot's name; empty for a side whose affairs are its own


class Landmark(Struct, frozen=True):
    """An answer that the battle can be rewound to."""

    question: str
    turn: int
    prompt: str


class Proposed(Struct, frozen=True):
    """A rewind. Nobody is asked anything else until it is agreed or declined."""

    id: str
    by: str
    turn: int
    after: str  # the last line of this view's log that would stand
    waiting_for: list[str]
    may_vote: bool


class Cover(Struct, frozen=True, tag="cover"):
    """Sent in place of an update until someone takes the seat, if players have secrets."""

    name: str
    sides: list[Banner]
    pass_to: str


class Update(Struct, frozen=True, tag="update"):
    """Sent on connecting and after each change, once the change is on disk."""

    chart: Chart
    role: Role
    players: dict[str, str]  # by side
    plays: list[str]  # the sides that this screen plays
    stand_ins: dict[str, dict[str, str]]  # for each of those, its ships' bots
    thinking: Thinking | None  # one of those, which is being asked
    paused: bool  # no person has a ship left to fly, so the bots wait for the screen to keep up
    side: str  # whose view this is: a side's, "(referee)" or "(spectator)"
    views: list[str]  # those that it may ask for
    pass_to: str | None  # the side that must take the seat before play goes on
    keep: int  # how many of the moments already sent still stand
    moments: list[Moment]  # those that follow them
    decisions: list[Ask]  # empty while only others are to answer, and at the end
    also_asked: list[str]  # the team-mates who have the first of those before them too
    waiting_for: list[Awaited]  # who is to answer while she is not, in a battle with guests
    orders: list[Order]
    can_undo: bool
    undoes: str | None  # the question that would be asked again
    landmarks: list[Landmark]
    rewind: Proposed | None
    outcome: Outcome | None
    coaching: Coaching | UnsetType = UNSET  # for the learner, in a guided battle


class Presence(Struct, frozen=True):
    id: str
    name: str
    role: Role
    sides: list[str]
    ships: list[str] | None  # the pieces that are hers, if this screen may know
    is_here: bool
    stand_in: str | None  # a bot


class Company(Struct, frozen=True, tag="company"):
    """Who has a seat. Sent on connecting and when it changes, once a battle has had a guest."""

    you: str
    people: list[Presence]
    channels: list[str]  # "" for everyone, then a side's id or "(spectator)"
    campaign: str


class Said(Struct, frozen=True):
    by: str
    name: str
    to: str
    text: str
    at: str  # ISO 8601, UTC


class Chat(Struct, frozen=True, tag="chat"):
    lines: list[Said]
    is_whole: bool  # these replace the lines already sent; else they follow them


class Pinged(Struct, frozen=True, tag="pinged"):
    by: str
    name: str
    to: str
    at: Hex


Move = Answer | SetOrder | Undo | ProposeRewind | Vote | HandOver | StandIn | RunSide | CarryOn
Command = Move | Intervene | TakeSeat | AskHint | Say | Ping
Reply = Update | Cover | Hint | Company | Chat | Pinged | Refusal
ON_THE_WIRE = (*get_args(Command), *get_args(Reply), Interventions)
