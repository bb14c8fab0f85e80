"""What a user would miss if it were lost.

Wording may change from release to release, so none is among the facts.
"""

import json

from starhex import Battle
from starhex._shipyard import Workshop


def of_save(path):
    battle = Battle.load(path)
    views = {side: json.loads(battle.view(side).to_json()) for side in battle.sides}
    return {
        "asked": [[decision.side, decision.unit] for decision in battle.decisions],
        "can_undo": battle.can_undo(),
        "sides": {
            side: {"scene": _of_scene(view["scene"]), "log": list(map(_of_line, view["log"]))}
            for side, view in views.items()
        },
    }


def _of_scene(scene):
    return {
        "turn": scene["turn"],
        "pieces": [[piece["id"], piece["at"], piece["facing"]] for piece in scene["pieces"]],
        "sheets": [[sheet["piece"], sheet["name"], sheet["health"]] for sheet in scene["sheets"]],
    }


def _of_line(line):
    return f"{line['turn']} {line['kind']} {[roll['face'] for roll in line['rolls']]}"


def of_replay(client, path):
    reply = client.http.post("/api/replays", content=path.read_bytes()).raise_for_status()
    return _of_moments(reply.json()["moments"])


def _of_moments(moments):
    return [[_of_scene(each["scene"]), list(map(_of_line, each["lines"]))] for each in moments]


def of_designs(packs, paths):
    """Each as the shipyard opens it. A path is a game, a shelf and an id."""
    workshop = Workshop(packs)
    library = workshop.library()
    return {path: workshop.open(library, *path.split("/")).work.table for path in paths}


def of_data(client, keys):
    """`keys` are those of the links that were given out."""

    def get(path, caller=client):
        return caller.http.get(f"/api/{path}").raise_for_status().json()

    def each_of(path, of):
        return {each["id"]: of(get(f"{path}/{each['id']}")) for each in _listed(get(path))}

    home = get("home")
    return {
        "skipped packs": home["warnings"],
        "links": [
            _only(get("me", client.holding(key))["ticket"], "id name place at is_referee")
            for key in keys
        ],
        "battles": {each["id"]: _of_battle(client, each) for each in home["battles"]},
        "tables": each_of("tabletop/tables", _of_table),
        "campaigns": each_of("campaigns", _of_campaign),
        "lab runs": each_of("lab/jobs", _of_run),
    }


def _listed(reply):
    return reply if isinstance(reply, list) else reply.get("campaigns") or reply["tables"]


def _only(value, keys):
    return {key: value[key] for key in keys.split()}


def _of_battle(client, listed):
    tab = client.tab(listed["id"]).caught_up()
    people = tab.company["people"] if tab.company else []
    return {
        **_only(listed, "name turn players guests campaign"),
        "winner": listed["outcome"] and listed["outcome"]["winner"],
        "moments": _of_moments(tab.moments),
        "seats": [_only(each, "name role sides ships") for each in people if each["id"] != "host"],
        "chat": [_only(line, "name to text at") for line in tab.chat],
    }


def _of_table(table):
    return {
        **_only(table, "name turn can_undo"),
        "ships": [_only(ship["sheet"], "name health") for ship in table["ships"]],
        "face_down": table["cards"]["face_down"],
        "log": list(map(_of_line, table["log"])),
    }


def _of_campaign(campaign):
    return {
        "name": campaign["name"],
        "members": [
            _only(each, "name ship key") | _only(each["dossier"], "stage awards unspent wear")
            for each in campaign["members"]
        ],
        "battles": [_only(each, "id name began") for each in campaign["battles"]],
    }


def _of_run(run):
    return _only(run["job"], "inquiry state began") | _only(run["report"], "source tables")


def losses(old, new, where=""):
    """Where `new` lacks something of `old`. An object may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new.get(key), f"{where}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from losses(was, now, f"{where}[{index}]")
    elif old != new:
        yield f"{where} was {old!r:.80} and is {new!r:.80}"
