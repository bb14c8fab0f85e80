"""One route, as OpenAPI describes it.

Besides Litestar's own, a route's decorator may have these keywords:

- `open_to`: who may call it, if not the host alone;
- `downloads`: the media types of a `Response[bytes]`;
- `stale`: a sentence that says when it answers 409;
- `hears` and `says`: a socket's messages, in and out.
"""

import inspect
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any, NamedTuple

from litestar import Response
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.params import PathParameter, QueryParameter
from litestar.typing import FieldDefinition

from starhex._content.files import MEGABYTE
from starhex._server.messages import Refusal
from starhex._server.openapi.schemas import Json, Schemas
from starhex._server.requests import kind_of_body

JSON = "application/json"
_FILE = {"schema": {"type": "string", "format": "binary"}}


class Undescribed(TypeError):
    def __init__(self, route: BaseRouteHandler, lack: str) -> None:
        super().__init__(f"The route {route} needs {lack}.")


class Operation(NamedTuple):
    method: str
    path: str
    route: HTTPRouteHandler

    def kinds(self) -> Iterator[Any]:
        """The types that its description refers to."""
        yield from (Refusal, kind_of_body(self.route))
        yield from (field.annotation for _, field in _parameters(self.route))
        if not self.route.opt.get("downloads"):
            yield self._reply

    def described(self, schemas: Schemas) -> Json:
        route = self.route
        if not (tags := route.resolve_tags()):
            raise Undescribed(route, "`tags` on its router")
        open_to = route.opt.get("open_to", "host")
        refusal = {JSON: {"schema": schemas.of(Refusal)}}
        return {
            **words(route),
            "operationId": f"{tags[0].casefold().replace(' ', '_')}_{route.handler_name}",
            "tags": tags,
            "security": [] if open_to == "anyone" else [{"link": []}],
            "x-open-to": open_to,
            "parameters": parameters(route, schemas),
            **self._body(schemas),
            "responses": {
                str(route.status_code): self._success(schemas),
                **{str(n): {"description": why, "content": refusal} for n, why in self._refusals()},
            },
        }

    @property
    def _reply(self) -> Any:
        reply = self.route.parsed_fn_signature.return_type
        if reply.is_any or reply.is_subclass_of(Response):
            raise Undescribed(self.route, "`downloads`, or a plain type for its reply")
        return reply.annotation

    def _body(self, schemas: Schemas) -> Json:
        if (kind := kind_of_body(self.route)) is None:
            return {}
        if kind is bytes:
            content = {"application/octet-stream": _FILE}
        else:
            content = {JSON: {"schema": schemas.of(kind)}}
        return {"requestBody": {"required": True, "content": content}}

    def _success(self, schemas: Schemas) -> Json:
        if media_types := self.route.opt.get("downloads"):
            return {"description": "A file.", "content": {kind: {} for kind in media_types}}
        if self.route.status_code == HTTPStatus.NO_CONTENT:
            return {"description": "It is done."}
        content = {JSON: {"schema": schemas.of(self._reply)}}
        return {"description": f"{HTTPStatus(self.route.status_code).phrase}.", "content": content}

    def _refusals(self) -> Iterator[tuple[int, str]]:
        route, open_to = self.route, self.route.opt.get("open_to")
        if open_to == "anyone":
            yield 403, "The request came from another web site, or for another host name."
            return
        yield 400, "The request is malformed, names something unknown, or is against the rules."
        yield 401, "There is no key, or it has been revoked."
        yield 403, "The link is not for this, or the request came from another web site."
        if "{" in self.path:
            yield 404, "There is no such thing."
        if stale := route.opt.get("stale"):
            yield 409, stale
        if kind_of_body(route):
            most = (route.resolve_request_max_body_size() or 0) // MEGABYTE
            yield 413, f"The body is larger than {most} MB."
        yield 429, "The caller is asking too fast."
        yield 503, "The database cannot be read or written. Nothing has changed."


def words(route: BaseRouteHandler) -> Json:
    """The first line of its docstring, and the rest."""
    if not (docstring := inspect.getdoc(inspect.unwrap(getattr(route.fn, "func", route.fn)))):
        raise Undescribed(route, "a docstring")
    summary, _, description = docstring.partition("\n")
    return {"summary": summary, "description": description.strip()}


def parameters(route: BaseRouteHandler, schemas: Schemas) -> list[Json]:
    described = []
    for place, field in _parameters(route):
        schema = schemas.of(field.annotation)
        if field.is_optional:  # an address has no way to say null, but to leave it out
            schema = schema["anyOf"][0]
        elif field.has_default:
            schema = schema | {"default": field.default}
        required = not field.has_default
        described.append({"name": field.name, "in": place, "required": required, "schema": schema})
    return described


def _parameters(route: BaseRouteHandler) -> Iterator[tuple[str, FieldDefinition]]:
    for field in route.parsed_fn_signature.parameters.values():
        match field.kwarg_definition:
            case PathParameter():
                yield "path", field
            case QueryParameter():
                yield "query", field
