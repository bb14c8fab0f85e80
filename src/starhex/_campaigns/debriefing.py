"""What a campaign takes from a battle. Taking it again changes nothing."""

from starhex._campaigns.campaign import Award, Campaign, Sortie
from starhex._core.match import Match
from starhex._core.refereeing.awards import AWARDED
from starhex._core.wear import scars


def debrief(campaign: Campaign, sortie: Sortie, match: Match) -> None:
    """For a battle that is over, or about to be deleted. Till then it has secrets, and rewinds."""
    _post_awards(campaign, sortie, match)
    if match.outcome and not sortie.outcome:
        sortie.outcome, board = match.outcome, match.state.position.board
        for member_id, ship in sortie.ships.items():
            member = campaign.members[member_id]
            if dials := list(match.game.dials(match.kit, board, ship)):
                member.wear = scars(dials, member.wear)


def strike_off(campaign: Campaign, sortie: Sortie) -> None:
    """Its battle has been deleted. If that was unfinished, it is as if it had never been fought."""
    if sortie.outcome:
        sortie.is_deleted = True
    else:
        campaign.sorties.remove(sortie)


def _post_awards(campaign: Campaign, sortie: Sortie, match: Match) -> None:
    awards = [event.facts for event in match.history.events if event.tag == AWARDED.tag]
    owners = {ship: campaign.members[member] for member, ship in sortie.ships.items()}
    for facts in awards[sortie.posted :]:
        if member := owners.get(str(facts["unit"])):
            member.awards.append(Award(int(facts["xp"]), str(facts["note"]), sortie.name))
    sortie.posted = len(awards)
