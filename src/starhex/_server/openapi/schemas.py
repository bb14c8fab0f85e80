"""JSON Schemas of the types that travel, with the comment beside each field as its description."""

import ast
import inspect
import sys
from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import Struct, json, structs
from msgspec import inspect as types

Json = dict[str, Any]
REFERENCE = "#/components/schemas/{name}"


class Schemas:
    def __init__(self, kinds: Iterable[Any]) -> None:
        kinds = list(kinds)
        classes = _classes_in(types.multi_type_info(kinds))
        found = json.schema_components([*kinds, *classes], ref_template=REFERENCE)
        # Where two classes share a name, msgspec gives the whole path of each.
        schemas, self.named = json.decode(json.encode(found).replace(b"starhex._", b""))
        self._schemas: dict[Any, Json] = dict(zip([*kinds, *classes], schemas, strict=True))
        for kind in classes:
            _annotate(self.named[self.of(kind)["$ref"].rpartition("/")[2]], kind)

    def of(self, kind: Any) -> Json:
        return self._schemas[kind]


def _classes_in(roots: object) -> list[type]:
    found: dict[type, None] = {}
    waiting = [roots]
    while waiting:
        match waiting.pop():
            case types.StructType(cls=kind, fields=fields):
                if kind not in found:
                    found[kind] = None
                    waiting.append(fields)
            case types.Field(type=inner):
                waiting.append(inner)
            case Struct() as container:
                waiting.append(structs.astuple(container))
            case tuple(several):
                waiting += several
    return list(found)


def _annotate(schema: Json, kind: type) -> None:
    for base in kind.__mro__[: kind.__mro__.index(Struct)]:
        for name, field in schema.get("properties", {}).items():
            if comment := _comments(base.__module__).get((base.__name__, name)):
                field.setdefault("description", comment)


@cache
def _comments(module: str) -> dict[tuple[str, str], str]:
    """By class and field."""
    source = inspect.getsource(sys.modules[module])
    lines = source.split("\n")
    return {
        (owner.name, ast.unparse(field.target)): lines[field.end_lineno - 1].partition("  # ")[2]
        for owner in ast.parse(source).body
        if isinstance(owner, ast.ClassDef)
        for field in owner.body
        if isinstance(field, ast.AnnAssign) and field.end_lineno
    }
