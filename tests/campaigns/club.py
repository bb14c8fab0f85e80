"""A campaign in memory, with one player."""

from starhex._campaigns.berths import Berth
from starhex._campaigns.campaign import Campaign, Member
from starhex._campaigns.fleets import Fleet, hull_of
from starhex._campaigns.messages import Approve, GrantXp
from starhex._campaigns.rulings import rule
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.scenario import Entrant, Scenario, Side
from starhex._shipyard import Work

NEBULA, SILENT_DEATH = ("silhouette", "characters"), ("silent-death", "ships")


def design(game, shelf, entry, **changes):
    return library().stock(game)[shelf, entry].table | changes


def kestrel(**ship):
    table = design(*NEBULA, "kestrel")
    return table | {"ship": table["ship"] | ship}


class Club:
    def __init__(self, game, shelf, packs=None):
        self.packs = packs or library()
        self.campaign = Campaign("Drift", game, shelf, "")
        self.campaign.enrol(ann := Member("a1", "Ann"))
        self.ann = ann

    @property
    def berth(self):
        return Berth(self.packs, self.campaign, self.ann)

    def save(self, table):
        self.berth.save(Work("", "", table))

    def submit(self, table):
        self.save(table)
        self.berth.submit(str(self.ann.edition))

    def rule(self, ruling):
        rule(self.packs, self.campaign, self.ann, ruling)

    def approve(self, table, with_leave=False):
        self.submit(table)
        self.rule(Approve(self.ann.edition, with_leave))
        return self

    def award(self, xp, note=""):
        self.rule(GrantXp(xp, len(self.ann.awards), note))

    def scenario(self, enemy, **setting):
        sides = [
            Side("blue", "Blue", "west", [Entrant(hull_of(self.ann))]),
            Side("red", "Red", "east", [Entrant(enemy)]),
        ]
        return Scenario("Skirmish", sides, self.campaign.game, **setting)

    def fight(self, enemy, **setting):
        fleet = Fleet(self.packs, self.campaign)
        return fleet.begin(self.scenario(enemy, **setting), Dice.seeded(1))[0]
