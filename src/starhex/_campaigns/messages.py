"""What a campaign's pages send and are shown."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from starhex._campaigns.campaign import Award
from starhex._core.refereeing.awards import MOST_XP
from starhex._core.survey import Budget
from starhex._core.views import Art, Outcome, RecordSheet
from starhex._core.wear import Wear
from starhex._shipyard.bench import Finding

Stage = Literal["unstarted", "drafting", "submitted", "returned", "approved"]


class _Ruling(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    """The referee's, on one player."""


class Approve(_Ruling, frozen=True, tag="approve"):
    edition: int  # of the draft that she has read
    with_leave: bool = False  # for the rules that it breaks


class SendBack(_Ruling, frozen=True, tag="send-back"):
    edition: int
    note: Annotated[str, Meta(max_length=2000)]


class Reopen(_Ruling, frozen=True, tag="reopen"):
    """The approval is withdrawn, so that she can build again from the start."""


class GrantXp(_Ruling, frozen=True, tag="award"):
    xp: Annotated[int, Meta(ge=-MOST_XP, le=MOST_XP)]
    after: int  # how many awards she had, so that a doubled click makes one
    note: Annotated[str, Meta(max_length=200)] = ""


class Refit(_Ruling, frozen=True, tag="refit"):
    parts: Annotated[tuple[str, ...], Meta(max_length=2000)]


Ruling = Approve | SendBack | Reopen | GrantXp | Refit


class Alteration(Struct, frozen=True):
    what: str
    before: str  # empty for something new
    after: str  # empty for something that has gone


class Review(Struct, frozen=True):
    """A draft, set beside the design that she flies."""

    edition: int
    name: str
    is_first: bool
    alterations: list[Alteration]
    findings: list[Finding]
    budgets: tuple[Budget, ...]
    sheet: RecordSheet | None


class Dossier(Struct, frozen=True):
    """What only a player and the referees may know."""

    stage: Stage
    remarks: str
    draft_name: str  # empty until she has saved one
    description: str
    points: int | None
    awards: list[Award]
    earned: int
    unspent: int  # by the approved design
    wear: Wear
    is_wreck: bool
    fighting: str | None  # the id of her unfinished battle
    why_grounded: str | None


class Comrade(Struct, frozen=True):
    id: str
    name: str
    is_referee: bool
    ship: str  # its name, once it is approved
    art: Art | None
    hull: str  # what a scenario calls it
    dossier: Dossier | None
    key: str | None  # for the host alone


class Engagement(Struct, frozen=True):
    id: str
    name: str
    began: str
    outcome: Outcome | None
    is_deleted: bool
    is_mine: bool
    players: list[str]  # their names; while it lasts, for the referees alone
    is_my_turn: bool = False
    waiting_for: list[str] = []  # the names of people or of sides


class CampaignView(Struct, frozen=True):
    name: str
    game: str
    one: str  # what a player's design is called
    usual_scenario: str  # one that suits them
    spends_xp: bool
    can_rule: bool
    members: list[Comrade]
    battles: list[Engagement]  # the latest first


class CampaignKind(Struct, frozen=True):
    game: str
    shelf: str
    name: str
    spends_xp: bool
