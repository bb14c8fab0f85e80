"""The whole document, and the route that serves it."""

from collections.abc import Iterator
from importlib.metadata import version

from litestar import Litestar, Router, get
from litestar.handlers import WebsocketRouteHandler
from litestar.routes import HTTPRoute, WebSocketRoute

from starhex._server.openapi.operations import Operation, Undescribed, parameters, words
from starhex._server.openapi.schemas import Json, Schemas
from starhex._server.requests import AnyRequest

INTRODUCTION = """\
All that the page does, it does through these routes and a battle's socket. They are kept from \
release to release: a reply may gain a field, and a request an optional one.

Bodies are JSON in UTF-8, and are read strictly: `"3"` is no number, and an unknown key is a \
fault. Every error is a `Refusal`, whose `message` is for people and may be reworded. A request \
that is refused has changed nothing."""

LINK = """\
A link is `ADDRESS#/join/KEY`. Send its key as `Authorization: Bearer KEY`, and never in an \
address. A server that only its own computer can reach takes a caller with no key for the host.

Each route's `x-open-to` says who may call it: the `host` alone; `guests` too, each only at the \
battle, table or campaign that her link is for; or `anyone`."""


@get("/openapi.json", sync_to_thread=True, open_to="anyone")
def describe(request: AnyRequest) -> Json:
    """Get this description of the API, as OpenAPI 3.1."""
    app = request.app
    if "openapi" not in app.state:  # anyone may ask, so it is worked out only once
        app.state.openapi = document(app)
    described: Json = app.state.openapi
    return described


def openapi() -> Router:
    return Router("/", route_handlers=[describe], tags=["Reference"])


def document(app: Litestar) -> Json:
    operations = list(_operations(app))
    sockets = {r.path_format: r.route_handler for r in app.routes if isinstance(r, WebSocketRoute)}
    messages = (kind for socket in sockets.values() for kind in _messages(socket).values())
    schemas = Schemas([*(kind for each in operations for kind in each.kinds()), *messages])
    paths: dict[str, Json] = {}
    for each in operations:
        paths.setdefault(each.path, {})[each.method] = each.described(schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Starhex", "version": version("starhex"), "description": INTRODUCTION},
        "paths": paths,
        # OpenAPI has no words of its own for a WebSocket.
        "x-sockets": {path: _socket(socket, schemas) for path, socket in sockets.items()},
        "components": {
            "securitySchemes": {"link": {"type": "http", "scheme": "bearer", "description": LINK}},
            "schemas": dict(sorted(schemas.named.items())),
        },
    }


def _operations(app: Litestar) -> Iterator[Operation]:
    for route in app.routes:
        if isinstance(route, HTTPRoute) and route.path.startswith("/api/"):
            for handler in route.route_handlers:
                for method in sorted(handler.http_methods - {"OPTIONS"}):
                    yield Operation(method.lower(), route.path_format, handler)


def _messages(socket: WebsocketRouteHandler) -> Json:
    if not {"hears", "says"} <= socket.opt.keys():
        raise Undescribed(socket, "`hears` and `says`")
    return {way: socket.opt[way] for way in ("hears", "says")}


def _socket(socket: WebsocketRouteHandler, schemas: Schemas) -> Json:
    messages = {way: schemas.of(kind) for way, kind in _messages(socket).items()}
    return {**words(socket), "parameters": parameters(socket, schemas), **messages}
