"""What the host sends about campaigns, and her list of them."""

from typing import Annotated

from msgspec import Meta, Struct

from starhex._campaigns.messages import CampaignKind, CampaignView, Review, Ruling
from starhex._core.scenario import Scenario
from starhex._server.playing.party import PersonsName


class CampaignListed(Struct, frozen=True):
    id: str
    name: str
    members: list[str]  # their names
    battles: int
    updated: str  # ISO 8601, UTC


class Campaigns(Struct, frozen=True):
    kinds: list[CampaignKind]
    campaigns: list[CampaignListed]  # the latest first


class NewCampaign(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    game: str
    shelf: str


class NewMember(Struct, frozen=True, forbid_unknown_fields=True):
    name: PersonsName
    is_referee: bool = False


class Submission(Struct, frozen=True, forbid_unknown_fields=True):
    revision: str  # of the saved draft


class NewSortie(Struct, frozen=True, forbid_unknown_fields=True):
    """A member's ship is fielded by her `hull`. On her side, `players` flies only the others."""

    scenario: Scenario
    players: dict[str, str]
    host_referees: bool = False
    seed: int | None = None


class Ruled(Struct, frozen=True, forbid_unknown_fields=True):
    ruling: Ruling


ON_THE_WIRE = (Campaigns, NewCampaign, NewMember, NewSortie, Ruled, CampaignView, Review)
