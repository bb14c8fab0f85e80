"""What a referee does to a player's ship and XP between battles."""

from starhex._campaigns.berths import Berth
from starhex._campaigns.campaign import MOST_AWARDS, Award, Campaign, Member
from starhex._campaigns.messages import Approve, GrantXp, Refit, Reopen, Ruling, SendBack
from starhex._content import Library
from starhex._core.errors import StarhexError
from starhex._shipyard import Stale


def rule(library: Library, campaign: Campaign, member: Member, ruling: Ruling) -> None:
    match ruling:
        case Approve(edition, with_leave):
            _must_await_ruling(member, edition)
            campaign.must_be_in_port(member)
            Berth(library, campaign, member).approve(with_leave=with_leave)
        case SendBack(edition, note):
            _must_await_ruling(member, edition)
            if not note.strip():
                raise StarhexError("Say what she should change.")
            member.is_submitted, member.remarks = False, note.strip()
        case Reopen():
            campaign.must_be_in_port(member)
            member.approved, member.is_submitted = None, False
        case GrantXp(xp, after, note):
            if after != len(member.awards):
                raise Stale(f"{member.name} has just had another award, so this one was not made.")
            if not xp:
                raise StarhexError("An award is of some XP, more or less than none.")
            if len(member.awards) >= MOST_AWARDS:
                raise StarhexError(f"A player may have at most {MOST_AWARDS} awards.")
            member.awards.append(Award(xp, note.strip()))
        case Refit(parts):
            campaign.must_be_in_port(member)
            member.wear = tuple(scar for scar in member.wear if scar.part not in parts)


def _must_await_ruling(member: Member, edition: int) -> None:
    if edition != member.edition:
        raise Stale(f"{member.name} has changed her design since you read it. Look at it again.")
    if not member.is_submitted:
        raise Stale(f"{member.name}'s design is not waiting for the referee.")
