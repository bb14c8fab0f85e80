"""A campaign on a locked server: who may do what, and what it takes from its battles."""

import json

import pytest

from starhex._campaigns import records
from tests.campaigns.club import kestrel
from tests.server.test_links import every_route

SECRET = "She fled with the Admiral's codes."


class Evening:
    """Ann and Ben have approved ships, and Rue is a referee."""

    def __init__(self, host):
        self.host = host
        new = {"name": "Drift", "game": "silhouette", "shelf": "characters"}
        self.id = self.ask("/api/campaigns", new).json()["id"]
        self.at = f"/api/campaigns/{self.id}"
        self.ann, self.ben, self.rue = map(self.invite, ("Ann", "Ben", "Rue"))
        for player, name in ((self.ann, "Wren"), (self.ben, "Rook")):
            table = kestrel() | {"name": name, "background": {"friends": f"{name}: {SECRET}"}}
            work = {"game": "", "shelf": "", "table": table}
            self.ask(f"{player.at}/design", work, player)
            self.ask(f"{player.at}/design/submit", {"revision": "1"}, player)
            self.rule(player, type="approve", edition=1).raise_for_status()

    def ask(self, path, body, who=None):
        return (who or self.host).http.post(path, json=body).raise_for_status()

    def invite(self, name):
        new = {"name": name, "is_referee": name == "Rue"}
        member_id = self.ask(f"{self.at}/members", new).json()["id"]
        shown = self.look()["members"][-1]
        member = self.host.holding(shown["key"])
        member.id, member.hull, member.at = (
            member_id,
            shown["hull"],
            f"{self.at}/members/{member_id}",
        )
        return member

    def look(self, who=None):
        return (who or self.host).http.get(self.at).raise_for_status().json()

    def dossier(self, player):
        return next(m["dossier"] for m in self.look(player)["members"] if m["id"] == player.id)

    def rule(self, player, **ruling):
        return self.rue.http.post(f"{player.at}/rulings", json={"ruling": ruling})

    def start(self, blue, red=("kestrel",), players=("person", "referee"), **more):
        scenario = self.host.scenario("nebula-duel")
        for side, ships in zip(scenario["sides"], (blue, red), strict=True):
            side["ships"] = [{"ship": getattr(ship, "hull", ship)} for ship in ships]
        players = dict(zip(("blue", "red"), players, strict=True))
        wanted = {"scenario": scenario, "players": players, "seed": 1, **more}
        return self.host.http.post(f"{self.at}/battles", json=wanted)

    def fight(self, *sides, **more):
        self.battle = self.start(*sides, **more).raise_for_status().json()["id"]
        self.tab = self.rue.tab(self.battle)
        return self.battle

    def intervene(self, form, piece="", **values):
        offered = self.rue.http.get(f"/api/battles/{self.battle}/interventions").json()
        command = {"made": offered["made"], "form": form, "piece": piece, "values": values}
        reply = self.tab.caught_up().send(type="intervene", **command)
        assert reply["type"] == "update", reply

    def batter_and_finish(self):
        self.intervene("damage", "blue.1", **{"section/Hull#1/armour": 40})
        self.intervene("remove", "red.1")
        assert self.tab.update["outcome"]

    def seats(self, battle):
        links = self.host.http.get(f"/api/battles/{battle}/links").json()["links"]
        return {each["guest"]["name"]: each["guest"]["ships"] for each in links}


@pytest.fixture
def evening(host):
    return Evening(host)


def test_a_player_reaches_only_her_own_design_and_a_referee_is_not_the_host(evening, tmp_path):
    ann, host = evening.ann, evening.host
    before = host.http.get(f"{evening.at}/record").content
    work = ann.http.get(f"{ann.at}/design").json()["work"]
    bodies = {"submit": {"revision": "1"}, "rulings": {"ruling": {"type": "reopen"}}}
    routes = [each for each in every_route(host) if each[1].startswith("/api/campaigns")]
    assert len(routes) > 15
    for method, path, open_to in routes:
        url = path.format(campaign=evening.id, member=evening.ben.id)
        body = bodies.get(path.rpartition("/")[2], work)
        barred = [ann] if "{member}" in path else []
        for caller in barred if open_to == "guests" else [ann, evening.rue]:
            assert caller.http.request(method, url, json=body).status_code == 403, (method, path)
    assert ann.http.post(f"{ann.at}/rulings", json=bodies["rulings"]).status_code == 403
    assert host.http.get(f"{evening.at}/record").content == before

    printer = host.holding(ann.key).http
    printer.event_hooks = {}  # they expect text
    assert printer.post(f"{ann.at}/design/print", json=work).content.startswith(b"%PDF")
    assert "Wren" in ann.http.post(f"{ann.at}/design/text", json=work).json()["text"]
    assert [m["ship"] for m in evening.look(ann)["members"]] == ["Wren", "Rook", ""]
    evening.look(evening.rue)
    keys = host.key, ann.key, evening.ben.key, evening.rue.key
    assert not [key for key in keys if key in "".join([*ann.heard, *evening.rue.heard])]
    assert not [each for each in (f"Rook: {SECRET}", tmp_path.name) if each in "".join(ann.heard)]
    assert not [key for key in keys if key.encode() in before]
    assert records.loads(before, "It").members[ann.id].approved.name == "Wren"
    assert not (tmp_path / "data" / "packs").exists()


def test_each_member_is_told_whose_turn_it_is_and_of_the_enemy_only_the_side(evening):
    def turn(member):
        battle = evening.look(member)["battles"][0]
        return battle["is_my_turn"], battle["waiting_for"]

    evening.fight([evening.ann], [evening.ben])
    assert turn(evening.ann) == (True, [])
    evening.ann.tab(evening.battle).answer()
    assert turn(evening.ben) == (True, [])
    assert turn(evening.rue) == (False, ["Ben"])
    assert turn(evening.ann) == turn(evening.host) == (False, ["Red"])
    evening.batter_and_finish()
    assert turn(evening.ben) == (False, [])


def test_a_battles_xp_and_wear_are_taken_once_when_it_ends_and_not_before(evening):
    ann, ben = evening.ann, evening.ben
    evening.fight([ann], [ben])
    unstarted = evening.look(ann), evening.look(ben)
    evening.intervene("xp", unit="blue.1", xp=3, note="A fine ambush")
    evening.intervene("damage", "blue.1", **{"section/Hull#1/armour": 50})
    assert (evening.look(ann), evening.look(ben)) == unstarted

    evening.batter_and_finish()
    hers = evening.dossier(ann)
    assert (hers["earned"], [s["words"] for s in hers["wear"]]) == (3, ["Hull armour: 40 of 65"])
    evening.rule(ann, type="refit", parts=[hers["wear"][0]["part"]]).raise_for_status()
    evening.intervene("xp", xp=2)
    for _ in range(2):
        assert (evening.dossier(ann)["earned"], evening.dossier(ann)["wear"]) == (5, [])
    assert evening.dossier(ben)["earned"] == 2


def test_a_campaign_that_could_not_be_written_takes_it_all_at_the_next_try(
    evening, serve, monkeypatch
):
    def full(*_):
        raise evening.host.lobby.store.database.error("The disk is full.")

    battle = evening.fight([evening.ann])
    evening.batter_and_finish()
    evening.intervene("xp", xp=4)
    monkeypatch.setattr(evening.host.lobby.store.campaigns, "update", full)
    assert evening.dossier(evening.ann)["earned"] == 4
    assert evening.host.http.delete(f"/api/battles/{battle}").status_code == 503
    assert evening.start([evening.ann]).status_code == 503
    assert evening.host.http.post(f"{evening.at}/members", json={"name": "Cy"}).status_code == 503

    restarted = serve(as_if_on="0.0.0.0")
    assert len(restarted.home()["battles"]) == 1
    assert len(restarted.lobby.store.tickets.keys("campaign", evening.id)) == 3
    restarted.http.delete(f"/api/battles/{battle}").raise_for_status()
    view = evening.look(restarted)
    hers = view["members"][0]["dossier"]
    assert (hers["earned"], len(hers["wear"]), view["battles"][0]["is_deleted"]) == (4, 1, True)


def test_a_ship_is_in_one_battle_at_a_time_until_that_is_over_or_deleted(evening):
    ann, ben = evening.ann, evening.ben
    assert "in the battle twice" in evening.start([ann], [ann]).text
    assert "must take part" in evening.start(["kestrel"]).text
    battle = evening.fight([ann])
    assert "still in" in evening.start([ann, ben]).text
    assert "Finish that first" in evening.rule(ann, type="refit", parts=[]).text
    assert [b["is_mine"] for who in (ann, ben) for b in evening.look(who)["battles"]] == [
        True,
        False,
    ]
    assert ben.tab(battle).update["role"] == "spectator"

    evening.intervene("damage", "blue.1", **{"section/Hull#1/armour": 50})
    evening.intervene("xp", xp=1)
    evening.host.http.delete(f"/api/battles/{battle}").raise_for_status()
    hers = evening.dossier(ann)
    assert (hers["earned"], hers["wear"], evening.look()["battles"]) == (1, [], [])
    assert evening.start([ann, ben]).is_success


def test_each_player_flies_her_own_ship_beside_allies_that_a_bot_flies(evening):
    blue = [evening.ben, "pelican", evening.ann]
    battle = evening.fight(blue, players=("cadet", "cadet"), host_referees=True)
    seats = {"Ann": ["blue.3"], "Ben": ["blue.1"], "Rue": [], "the host": []}
    assert evening.seats(battle) == seats
    players = json.loads(evening.host.save(battle))["battle"]["players"]
    assert (players["blue"], players["blue.2"], players["blue.2.1"]) == ("person", "cadet", "cadet")
    assert evening.host.tab(battle).update["role"] == "referee"


def test_removing_a_member_or_the_campaign_leaves_battles_that_the_host_can_play(evening):
    ann, host = evening.ann, evening.host
    battle = evening.fight([ann, evening.ben])
    tab = ann.tab(battle)
    host.http.delete(ann.at).raise_for_status()
    tab.hear_until(lambda: "no longer works" in ann.heard[-1])
    assert ann.http.get(evening.at).status_code == 401
    assert list(evening.seats(battle)) == ["Ben", "Rue"]
    assert (
        host.http.delete(ann.at).status_code == host.http.get(f"{ann.at}/design").status_code == 404
    )
    assert evening.look()["battles"][0]["players"] == ["Ben"]

    host.http.delete(evening.at).raise_for_status()
    assert evening.ben.http.get("/api/me").status_code == 401
    assert (evening.seats(battle), host.home()["battles"][0]["campaign"]) == ({}, "")
    assert host.tab(battle).take_seat("blue")["role"] == "player"
    assert host.http.get("/api/campaigns").json()["campaigns"] == []


def test_a_damaged_battle_or_campaign_can_still_be_deleted(evening):
    def damage(table):
        with host.lobby.store.database.writing() as database:
            database.execute(f"UPDATE {table} SET save = x'00'")

    host = evening.host
    first = evening.fight([evening.ann])
    evening.batter_and_finish()
    damage("battles")
    assert evening.dossier(evening.ann)["fighting"] == first
    host.http.delete(f"/api/battles/{first}").raise_for_status()

    second = evening.fight([evening.ann])
    damage("campaigns")
    assert "damaged" in host.http.get(evening.at).json()["message"]
    host.http.delete(f"/api/battles/{second}").raise_for_status()
    host.http.delete(evening.at).raise_for_status()
