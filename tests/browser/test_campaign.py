"""A Nebula player goes from her link through building, fighting and spending XP."""

import re

from playwright.sync_api import expect

from tests.browser.axe import barriers

BENS_SECRET = "He left the Fleet over a stolen core."


class Member:
    """Someone at the campaign's pages."""

    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.page
        self.dialog = self.page.get_by_role("dialog")

    def card(self, name):
        self.page.evaluate("dispatchEvent(new Event('focus'))")  # sooner than its next look
        return self.page.get_by_role("article", name=name)

    def press(self, name, within=None):
        within = within or self.page
        button, link = (within.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        button.or_(link).click()

    def invite(self, name):
        self.page.get_by_label("Invite someone").fill(name)
        self.press("Make the link")
        link = self.dialog.get_by_label("Link", exact=True).input_value()
        assert barriers(self.page, within="dialog") == []
        self.press("Done")
        return link.rpartition("/")[2]

    def set(self, **ratings):
        for label, value in ratings.items():
            self.page.get_by_label(label, exact=True).fill(str(value))

    def submit(self):
        self.press("Submit")
        expect(self.page.get_by_role("article", name="Ann")).to_contain_text("With the referee")

    def decide(self, ruling):
        self.press(ruling)
        expect(self.dialog).to_have_count(0)

    def review(self, name):
        self.press("Review", self.card(name))
        return self.dialog.get_by_role("table")


def begin_a_campaign(club):
    host = Member(club.host())
    host.press("Campaigns")
    host.page.get_by_label("Name").fill("The Long <b>Drift</b>")
    host.press("Begin a campaign")
    expect(host.page.get_by_role("heading", level=1)).to_have_text("The Long <b>Drift</b>")
    return host, host.page.url.rpartition("/")[2]


def enrol_ben(club, campaign):
    """Gives his key. He has a draft that is no business of Ann's."""
    at = f"campaigns/{campaign}"
    ben = club.api("POST", f"{at}/members", {"name": "Ben"})["id"]
    work = club.api("GET", f"{at}/members/{ben}/design")["work"]
    work["table"]["background"] = {"why_she_left": BENS_SECRET}
    club.api("POST", f"{at}/members/{ben}/design", work)
    return club.api("GET", at)["members"][-1]["key"]


def build(ann, host):
    ann.press("Build your Nebula character")
    ann.set(**{"Name": "Wren", "Weapon Skill": 3, "Agility": 2, "Gunnery (turrets)": 3})
    expect(ann.page.locator(".totals")).to_contain_text("Skills 9 of")
    for weapon in ("Medium turret", "Torpedoes"):
        ann.press(f"One more {weapon}")
        expect(ann.page.get_by_role("article", name="Record sheet")).to_contain_text(weapon)
    ann.submit()
    expect(ann.card("Ann").get_by_role("heading", level=2)).to_have_text("Wren")

    expect(host.review("Ann")).to_contain_text("Medium turret")
    assert barriers(host.page, within="dialog") == []
    host.page.get_by_label("A note").fill("She should learn to fly.")
    host.decide("Send it back")
    expect(ann.card("Ann")).to_contain_text("The referee says: She should learn to fly.")
    ann.press("Open your draft")
    ann.set(**{"Pilot (Space)": 2})
    ann.submit()
    expect(host.review("Ann")).to_contain_text("Pilot space 2")
    host.decide("Approve")
    expect(ann.card("Ann")).to_contain_text("Approved")


def fight(ann, host):
    def shortened(route):
        battle = route.request.post_data_json
        scenario = battle["scenario"] | {"turns": 2}
        route.fallback(post_data=battle | {"scenario": scenario, "seed": 1})

    host.page.route("**/api/campaigns/*/battles", shortened)
    host.press("New battle")
    expect(host.page.get_by_role("region", name="Blue")).to_contain_text("Ann's Wren")
    expect(host.page.get_by_text("far outmatched")).to_be_visible()
    assert barriers(host.page) == []
    host.press("Start the battle")

    expect(ann.page.get_by_role("region", name="A battle awaits")).to_contain_text("Your turn")
    expect(ann.page).to_have_title(re.compile("^▶ Your turn"))
    ann.press("To battle")
    ann.visitor.wait_to_be_asked()
    ann.visitor.play_until(ann.visitor.end_screen)
    expect(ann.visitor.log.filter(has_text="Wren fires").first).to_be_attached()

    host.press("Award XP", host.visitor.end_screen)
    host.set(**{"XP": 20, "What for": "Held the line"})
    host.press("Award")
    expect(ann.visitor.log.filter(has_text="awards Wren 20 XP")).to_be_attached()


def spend(ann, host, campaign):
    ann.press("Back to the campaign")
    expect(ann.card("Ann")).to_contain_text("20 XP to spend")
    expect(ann.card("Ann")).to_contain_text("Nebula duel: Held the line")
    expect(ann.card("Ann")).to_contain_text(re.compile(r"armour: \d+ of \d+"))
    assert barriers(ann.page) == []
    ann.press("Spend XP, or change your ship")
    experience = ann.page.get_by_role("region", name="Experience")
    expect(experience).to_contain_text("She has 20 XP to spend")
    expect(ann.page.get_by_label("Weapon Skill", exact=True)).to_have_count(0)
    expect(ann.visitor.button("Award XP")).to_have_count(0)
    ann.press("Gunnery (turrets) 4")
    expect(experience).to_contain_text("She has 4 XP to spend")
    ann.submit()

    host.page.goto(f"/#/campaign/{campaign}/battle")
    host.press("reviewed first")
    expect(host.review("Ann").get_by_role("row")).to_have_text(
        ["ChangedOutIn", "BoughtGunnery (turrets) 4, for 16 XP"]
    )
    host.decide("Approve")
    expect(ann.card("Ann")).to_contain_text("4 XP to spend, of 20")


def test_a_nebula_player_goes_from_her_link_through_building_fighting_and_spending_xp(club):
    host, campaign = begin_a_campaign(club)
    ann = Member(club.guest(host.invite("Ann")))
    bens_key = enrol_ben(club, campaign)

    build(ann, host)
    fight(ann, host)
    spend(ann, host, campaign)

    host.press("Refit", host.card("Ann"))
    assert barriers(host.page, within="dialog") == []
    host.decide("Refit her")
    expect(ann.card("Ann")).to_contain_text("Undamaged")
    expect(ann.page.get_by_role("region", name="The others")).to_contain_text("Ben")
    heard = "".join(ann.visitor.heard)
    assert "Wren" in heard
    assert not [each for each in (BENS_SECRET, bens_key, club.hosts_key) if each in heard]
