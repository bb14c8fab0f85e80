"""The stored form of a campaign, which is also its export. It holds no link."""

from msgspec import json

from starhex._campaigns.campaign import Campaign
from starhex._core.errors import BadFile, Problem
from starhex._saves import as_damage
from starhex._saves.envelope import opened
from starhex._shipyard import guilds

FORMAT = "starhex-campaign"
VERSION = 1


def dumps(campaign: Campaign) -> bytes:
    return json.encode({"format": FORMAT, "version": VERSION, "campaign": campaign})


def loads(data: bytes, where: str) -> Campaign:
    record, _ = opened(data, where, "campaign", VERSION)
    with as_damage(where, "campaign"):
        campaign = json.decode(json.encode(record.get("campaign")), type=Campaign)
    if (campaign.game, campaign.shelf) not in guilds.tenures():
        raise BadFile(Problem(where, "This Starhex lacks its game. Update Starhex to open it."))
    return campaign
