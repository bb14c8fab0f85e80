"""What the page asks for and is sent over HTTP. The page's types are generated from these."""

from msgspec import Struct

from starhex._core.scenario import Muster, Pick, Scenario
from starhex._core.views import Layer, Outcome, Plan

# A side is played by people, by the referee, or by the bot of some other name.
PERSON, BY_REFEREE = "person", "referee"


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
    guests: list[str] = []  # their names
    campaign: str = ""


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


class Found(Struct, frozen=True):
    """A rule that a search has found."""

    id: str
    name: str
    book: str  # its printed name
    snippet: list[str]  # plain text, of which every second piece is a match


class Refusal(Struct, frozen=True, tag="refusal"):
    """The body of every HTTP error, and the reply to a command that changed nothing."""

    message: str


ON_THE_WIRE = (
    *(Home, NewBattle, Created, PlanRequest, Plan, Layer),
    *(Rulebook, Found, Refusal, Deleted, Text),
)
