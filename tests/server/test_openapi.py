"""The document says what the routes do. tests/fuzzing/test_api.py holds their replies to it."""

import json

import pytest
import schemathesis
from jsonschema_rs import Draft202012Validator
from litestar import Litestar, Response, Router, WebSocket, get, websocket

from starhex._server.openapi.document import document
from starhex._server.openapi.operations import Undescribed


@pytest.fixture
def described(host):
    return host.holding(None).http.get("/api/openapi.json").raise_for_status().json()


def validator(described, schema):
    return Draft202012Validator(schema | {"components": described["components"]})


def test_the_document_is_valid_openapi_with_a_name_for_each_route(described):
    schemathesis.openapi.from_dict(described).validate()
    names = [op["operationId"] for path in described["paths"].values() for op in path.values()]
    assert len(set(names)) == len(names) > 40
    assert "starhex._" not in json.dumps(described)


def test_a_route_gives_its_body_its_callers_and_its_refusals(described):
    tap = described["paths"]["/api/tabletop/tables/{table}"]["post"]
    body = tap["requestBody"]["content"]["application/json"]["schema"]
    assert body == {"$ref": "#/components/schemas/MatTap"}
    assert (tap["x-open-to"], tap["security"]) == ("guests", [{"link": []}])
    assert {"200", "400", "401", "403", "409", "413", "429"} < tap["responses"].keys()
    imports = described["paths"]["/api/import"]["post"]
    assert imports["x-open-to"] == "host"
    assert "50 MB" in imports["responses"]["413"]["description"]
    pdf = described["paths"]["/api/print"]["post"]
    assert list(pdf["responses"]["200"]["content"]) == ["application/pdf"]
    assert pdf["parameters"][0]["schema"] == {"enum": ["a4", "letter"], "default": "a4"}


def test_a_fields_comment_describes_it_and_namesakes_stay_apart(described):
    schemas = described["components"]["schemas"]
    assert "ISO 8601" in schemas["Listed"]["properties"]["updated"]["description"]
    assert schemas["Sim"]["properties"]["games"]["description"] == "for each figure"
    assert schemas["core.views.Table"] != schemas["lab.reports.Table"]


def test_a_sockets_messages_fit_their_schemas(host, described):
    socket = described["x-sockets"]["/api/battles/{battle}/socket"]
    hears, says = (validator(described, socket[way]) for way in ("hears", "says"))
    ann = host.invite(battle := host.start(), "Ann", "players")
    tab = ann.tab(battle).play_to_a_move()
    for command in [
        {"type": "say", "text": "Hi", "to": ""},
        {"type": "ping", "at": [3, 3], "to": ""},
    ]:
        hears.validate(command)
        tab.post(**command)
    assert not hears.is_valid({"type": "say", "text": 7, "to": ""})
    tab.caught_up()
    replies = list(map(json.loads, ann.heard))
    assert {each["type"] for each in replies} >= {"update", "company", "chat", "pinged", "refusal"}
    for reply in replies:
        says.validate(reply)


async def wordless() -> int:
    return 1


async def shapeless() -> Response[bytes]:
    """Download something."""


async def sound() -> int:
    """Count."""


async def mute(socket: WebSocket) -> None:
    """Talk."""


@pytest.mark.parametrize(
    ("route", "tags", "lack"),
    [
        (get("/a")(wordless), ["A"], "a docstring"),
        (get("/a")(shapeless), ["A"], "`downloads`"),
        (get("/a")(sound), [], "`tags`"),
        (websocket("/a")(mute), ["A"], "`hears`"),
    ],
)
def test_an_undescribed_route_spoils_the_document(route, tags, lack):
    app = Litestar([Router("/api", route_handlers=[route], tags=tags)], logging_config=None)
    with pytest.raises(Undescribed, match=lack):
        document(app)
