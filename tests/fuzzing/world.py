"""A server with one of everything, and sound requests about them, so that fuzz gets past 404."""

from base64 import b64encode
from contextlib import asynccontextmanager
from functools import partial

from msgspec import structs

from starhex._core.errors import StarhexError
from starhex._lab.workers import played
from starhex._server.lab import jobs, researcher
from starhex._server.lab.messages import Failure, News, Play
from tests.content.samples import SHIP
from tests.spreadsheets.tables import GUNS

ONE_SIM = {"study": "sim", "scenario": "guns-only", "games": 1, "seed": 1, "bots": ["random"]}


def tame_the_lab(monkeypatch):
    """Its inquiries are vetted in this process, and none but ONE_SIM plays a game."""
    monkeypatch.setattr(researcher, "played", partial(played, jobs=1))

    @asynccontextmanager
    async def carrying_out(order, is_eager):
        if isinstance(order, Play):
            is_ours = (order.inquiry.games, order.inquiry.bots) == (1, ("random",))
            is_ours &= getattr(order.inquiry, "scenario", "") == "guns-only"
            order = structs.replace(order, only_vet=not is_ours, gives_way=False)

        async def listen():
            match list(researcher._replies(order))[-1]:
                case Failure(message):
                    raise StarhexError(message)
                case News(progress, findings):
                    return News(structs.replace(progress, is_finished=True), findings)
                case reply:
                    return reply

        yield listen

    monkeypatch.setattr(jobs, "carrying_out", carrying_out)


class World:
    def __init__(self, host):
        self.host = host
        battle = host.start("dogfight", ["person", "person"])
        self.ann = host.invite(battle, "Ann", "blue")
        self.referee = host.invite(battle, "Ref", role="referee")
        spare = host.invite(battle, "Sam", role="spectator").id
        table = self.post("tabletop/tables", {"scenario": "doomsday"})["id"]
        kind = {"game": "silhouette", "shelf": "characters"}
        campaign = self.post("campaigns", {"name": "Nebula", **kind})["id"]
        member = self.post(f"campaigns/{campaign}/members", {"name": "Kit"})["id"]
        self._veterans_hull = self._enrol_a_veteran(f"campaigns/{campaign}")
        self.ship = self.get("shipyard/silent-death/ships/salamander?copy=true")["work"]
        self.names = {
            "battle": battle,
            "piece": "blue.1",
            "side": "blue",
            "link": spare,
            "guest": spare,
            "table": table,
            "campaign": campaign,
            "member": member,
            "game": "silent-death",
            "shelf": "ships",
            "entry": self.post("shipyard/save", self.ship)["work"]["id"],
            "scenario": "dogfight",
            "job": self.post("lab/jobs", ONE_SIM)["id"],
            "replay": "typical",
        }
        self._keys = {
            "campaigns": self.get(f"campaigns/{campaign}")["members"][0]["key"],
            "tabletop": self.post(f"tabletop/tables/{table}/link")["key"],
        }
        self.tabs = [self.ann.tab(battle), host.tab(battle)]
        while not ((asks := self.tabs[0].caught_up().update["decisions"]) and asks[0]["plan"]):
            next(tab for tab in self.tabs if tab.caught_up().update["decisions"]).answer()

    def get(self, path):
        return self.host.http.get(f"/api/{path}").raise_for_status().json()

    def post(self, path, body=None):
        reply = self.host.http.post(f"/api/{path}", json=body).raise_for_status()
        return reply.content and reply.json()

    def _enrol_a_veteran(self, campaign):
        her = f"{campaign}/members/{self.post(f'{campaign}/members', {'name': 'Vet'})['id']}"
        edition = self.post(f"{her}/design", self.get(f"{her}/design")["work"])["work"]["revision"]
        self.post(f"{her}/design/submit", {"revision": edition})
        self.post(f"{her}/rulings", {"ruling": {"type": "approve", "edition": int(edition)}})
        return self.get(campaign)["members"][-1]["hull"]

    def guests_key(self, path):
        if path.endswith("/interventions"):
            return self.referee.key
        return self._keys.get(path.split("/")[2], self.ann.key)

    def names_in(self, path):
        return self.names | {"kind": "csv" if "/lab/" in path else "guns"}

    def bodies(self, path):
        """Sound ones, as things now stand."""
        host, names = self.host, self.names
        battle, design = names["battle"], "campaigns/{campaign}/members/{member}/design"

        def setup(scenario):
            scenario = host.scenario(scenario)
            players = {side["id"]: "person" for side in scenario["sides"]}
            return {"scenario": scenario, "players": players, "seed": 1}

        def work(path):
            return self.get(f"shipyard/{path}?copy=true")["work"]

        def draft():
            return self.get(design.format(**names))["work"]

        match path.removeprefix("/api/").split("/"):
            case ["muster"] | ["campaigns", _, "muster"]:
                return [host.scenario(each) for each in ("nebula-duel", "intercept")]
            case ["battles"]:
                return [setup(each) for each in ("dogfight", "carrier-action")]
            case ["import"]:
                return [host.save(battle)]
            case ["replays"]:
                return [self.ann.http.get(f"/api/battles/{battle}/replay").content]
            case ["battles", _, "plan"]:
                return [{"question": self.tabs[0].ask["id"], "steps": ["ahead"], "onward": True}]
            case ["battles", _, "links"]:
                return [{"name": "Ben", "role": "player", "side": "red", "ships": ["red.1"]}]
            case ["tabletop", "tables"]:
                ships = [{"side": "players", "ship": "salamander"}]
                return [{"scenario": "doomsday"}, {"deck": "doomsday", "ships": ships}]
            case ["tabletop", "tables", _]:
                revision = self.get(f"tabletop/tables/{names['table']}")["revision"]
                tap = {"do": "mark", "ship": "players.1", "track": 0, "crossed": 1 + revision % 2}
                return [{"revision": revision, "tap": tap}]
            case ["shipyard", "upload"]:
                return [SHIP.replace("pea-shooter", "minigun").encode()]
            case ["shipyard", _] | ["print"]:
                others = ["silhouette/characters/kestrel", "silent-death/decks/doomsday"]
                return [self.ship, *map(work, others)]
            case ["spreadsheets", _]:
                data = b64encode(GUNS.encode()).decode()
                return [{"data": data, "source": "Guns", "kind": "guns", "answers": {}}]
            case ["lab", "jobs"]:
                return [
                    {"study": "sweep", "scenario": "doomsday", "vary": ["salamander.dv=9..13"]},
                    {"study": "price", "things": ["turbos"], "on": "viper", "ships": 2},
                    {"study": "audit", "pack": "galactica", "only": ["viper", "scarab"]},
                    {"study": "fair", "work": self.ship},
                ]
            case ["campaigns"]:
                return [{"name": "Another", "game": "silhouette", "shelf": "characters"}]
            case ["campaigns", _, "members"]:
                return [{"name": "Lee", "is_referee": False}]
            case ["campaigns", _, "battles"]:
                duel = setup("nebula-duel")
                duel["scenario"]["sides"][0]["ships"] = [{"ship": self._veterans_hull}]
                return [duel]
            case [*_, "design", "read"]:
                return [self.post(f"{design}/text".format(**names), draft())["text"].encode()]
            case [*_, "design"] | [*_, "design", "assess" | "text" | "print"]:
                return [draft()]
            case [*_, "design", "submit"]:
                return [{"revision": draft()["revision"]}]
            case [*_, "rulings"]:
                dossier = self.get(f"campaigns/{names['campaign']}")["members"][0]["dossier"]
                return [{"ruling": {"type": "award", "xp": 5, "after": len(dossier["awards"])}}]
        return []
