"""What passes between the server and the page. The page's types are generated from these."""

from msgspec import Struct

from starhex._core.scenario import Muster, Pick, Scenario
from starhex._core.showing import Moment
from starhex._core.views import Ask, Banner, Chart, Layer, Order, Outcome, Plan

PERSON = "person"  # a side is played by a person at this screen, or by the bot of that name


class Offered(Struct, frozen=True):
    id: str
    pack: str  # the printed name of the one that it comes from
    scenario: Scenario
    muster: Muster


class Listed(Struct, frozen=True):
    id: str
    name: str
    turn: int
    players: dict[str, str]
    outcome: Outcome | None
    updated: str  # ISO 8601, UTC
    turn_name: str = "Turn"


class Home(Struct, frozen=True):
    games: list[Pick]
    scenarios: list[Offered]
    battles: list[Listed]  # the latest first
    bots: list[Pick]
    warnings: list[str]  # packs that were skipped, and why


class NewBattle(Struct, frozen=True, forbid_unknown_fields=True):
    scenario: Scenario
    players: dict[str, str]  # for each side that the rules do not play
    seed: int | None = None


class Created(Struct, frozen=True):
    id: str


class Deleted(Struct, frozen=True):
    kept: str  # where a copy of its file is


class Text(Struct, frozen=True):
    text: str


class PlanRequest(Struct, frozen=True, forbid_unknown_fields=True):
    question: str
    steps: list[str]
    onward: bool = False


class Rule(Struct, frozen=True):
    id: str
    name: str
    html: str


class Rulebook(Struct, frozen=True):
    pack: str
    name: str
    preface: str  # HTML
    rules: list[Rule]


class Refusal(Struct, frozen=True, tag="refusal"):
    """The body of every HTTP error, and the reply to a command that changed nothing."""

    message: str


class Answer(Struct, frozen=True, forbid_unknown_fields=True, tag="answer"):
    question: str
    answer: str  # an option's id, or the steps of a path with spaces between


class SetOrder(Struct, frozen=True, forbid_unknown_fields=True, tag="order"):
    side: str
    order: str
    on: bool


class Undo(Struct, frozen=True, forbid_unknown_fields=True, tag="undo"):
    pass


class TakeSeat(Struct, frozen=True, forbid_unknown_fields=True, tag="take-seat"):
    """Asks for a side's view. Where there is a cover, nothing else brings it."""

    side: str


class HandOver(Struct, frozen=True, forbid_unknown_fields=True, tag="hand-over"):
    side: str
    ships: list[str]
    player: str  # a bot, or PERSON to take them back


class CarryOn(Struct, frozen=True, forbid_unknown_fields=True, tag="carry-on"):
    """The screen has shown all that has happened, so a bot that is `paused` may answer."""


class AskHint(Struct, frozen=True, forbid_unknown_fields=True, tag="ask-hint"):
    question: str


class Hint(Struct, frozen=True, tag="hint"):
    """The ace's answer, for the screen that asked, if the question is still open."""

    question: str
    answer: str
    reason: str
    plan: Plan | None  # where it leads, if it is a move


class Thinking(Struct, frozen=True):
    bot: str
    unit: str | None


class Cover(Struct, frozen=True, tag="cover"):
    """Sent in place of an update until someone takes the seat, if players have secrets."""

    name: str
    sides: list[Banner]
    pass_to: str


class Update(Struct, frozen=True, tag="update"):
    """Sent on connecting and after each change, once the change is on disk."""

    chart: Chart
    players: dict[str, str]  # by side
    stand_ins: dict[str, dict[str, str]]  # for each side that the screen plays, its ships' bots
    thinking: Thinking | None  # one of those, which is being asked
    paused: bool  # no person has a ship left to fly, so the bots wait for the screen to keep up
    side: str  # whose view this is
    pass_to: str | None  # the side that must take the seat before play goes on
    keep: int  # how many of the moments already sent still stand
    moments: list[Moment]  # those that follow them
    decisions: list[Ask]  # empty while only others are to answer, and at the end
    orders: list[Order]
    can_undo: bool
    outcome: Outcome | None


Command = Answer | SetOrder | Undo | TakeSeat | HandOver | CarryOn | AskHint
Reply = Update | Cover | Hint | Refusal
ON_THE_WIRE = (
    Home,
    NewBattle,
    Created,
    PlanRequest,
    Plan,
    Layer,
    Rulebook,
    Answer,
    SetOrder,
    Undo,
    TakeSeat,
    HandOver,
    CarryOn,
    AskHint,
    Hint,
    Cover,
    Update,
    Refusal,
    Deleted,
    Text,
)
