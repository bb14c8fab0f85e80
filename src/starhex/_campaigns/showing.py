"""A campaign as one person may see it. A player's view is built up from what is hers to know."""

from collections.abc import Mapping

from starhex._campaigns.berths import Berth
from starhex._campaigns.campaign import Campaign, Member, Sortie
from starhex._campaigns.fleets import hull_of
from starhex._campaigns.messages import CampaignKind, CampaignView, Comrade, Dossier, Engagement
from starhex._content import Library
from starhex._core.wear import is_wreck
from starhex._shipyard import guilds


def kinds(library: Library) -> list[CampaignKind]:
    """Those in which XP buys something come first."""
    found = [
        CampaignKind(
            game,
            shelf,
            f"{library.pack(game).name}: {guilds.trade(game, shelf).many}",
            tenure.spends_xp,
        )
        for (game, shelf), tenure in guilds.tenures().items()
    ]
    return sorted(found, key=lambda kind: not kind.spends_xp)


def show(
    library: Library, campaign: Campaign, player: str | None, keys: Mapping[str, str]
) -> CampaignView:
    """With no `player`, it is for a referee or the host. Only the host has `keys`."""
    tenure = guilds.tenures()[campaign.game, campaign.shelf]
    members = [
        Comrade(
            id=member.id,
            name=member.name,
            is_referee=member.is_referee,
            ship=member.approved.name if member.approved else "",
            art=member.approved.art if member.approved else None,
            hull=hull_of(member),
            dossier=_dossier(library, campaign, member) if player in (None, member.id) else None,
            key=keys.get(member.id),
        )
        for member in campaign.members.values()
    ]
    return CampaignView(
        name=campaign.name,
        game=campaign.game,
        one=guilds.trade(campaign.game, campaign.shelf).one,
        usual_scenario=tenure.scenario,
        spends_xp=tenure.spends_xp,
        can_rule=player is None,
        members=members,
        battles=[_engagement(campaign, sortie, player) for sortie in reversed(campaign.sorties)],
    )


def _dossier(library: Library, campaign: Campaign, member: Member) -> Dossier | None:
    if member.is_referee:
        return None
    approved, sortie = member.approved, campaign.fighting(member)
    earned = sum(award.xp for award in member.awards)
    return Dossier(
        stage=Berth(library, campaign, member).stage,
        remarks=member.remarks,
        draft_name=str((member.draft or {}).get("name", "")),
        description=approved.description if approved else "",
        points=approved.points if approved else None,
        awards=member.awards,
        earned=earned,
        unspent=earned - (approved.spent if approved else 0),
        wear=member.wear,
        is_wreck=is_wreck(member.wear),
        fighting=sortie.battle if sortie else None,
        why_grounded=campaign.why_grounded(member),
    )


def _engagement(campaign: Campaign, sortie: Sortie, player: str | None) -> Engagement:
    known = sortie.ships if player is None or sortie.outcome else ()
    return Engagement(
        id=sortie.battle,
        name=sortie.name,
        began=sortie.began,
        outcome=sortie.outcome,
        is_deleted=sortie.is_deleted,
        is_mine=player in sortie.ships,
        players=[campaign.members[member].name for member in known],
    )
