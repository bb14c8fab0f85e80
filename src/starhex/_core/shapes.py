"""Every way in which a table differs from its Struct, in the words of someone editing a file.

msgspec stays the judge. It stops at the first fault, so it is asked about each part in turn.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from starhex._core.errors import MOST_PROBLEMS, StarhexError, nearest, suggestion

T = TypeVar("T")
Table = dict[str, Any]
Route = tuple[str | int, ...]  # the keys and indices that lead to a value

_MISSING = "is missing."
_TYPE_NAMES = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "nothing",
}


class Fault(NamedTuple):
    route: Route
    message: str
    needed: Any = None  # the type that belongs there, if the place cannot be left empty
    meant: str | None = None  # for a misspelt key
    missing: bool = False
    stray: bool = False  # the key does not belong there

    def told(self, what: str) -> str:
        return f"{', '.join([what, *spelt(self.route)])}: {self.message}"


def faults(value: object, kind: Any) -> list[Fault]:
    return list(islice(_faults(value, kind, (), None), MOST_PROBLEMS))


def converted(table: Table, kind: type[T], what: str) -> T:
    """Raises StarhexError, with a line for each fault."""
    try:
        return msgspec.convert(table, kind, str_keys=True)
    except msgspec.ValidationError:
        raise StarhexError("\n".join(fault.told(what) for fault in faults(table, kind))) from None


def laid_over(old: Table, new: Table) -> Table:
    """Tables combine key by key. Anything else, a list too, takes the old value's place."""
    shared = (k for k in new if isinstance(old.get(k), dict) and isinstance(new[k], dict))
    return old | new | {key: laid_over(old[key], new[key]) for key in shared}


def walk(value: object, route: Route = ()) -> Iterator[tuple[Route, object]]:
    yield route, value
    for step, inner in parts_of(value):
        yield from walk(inner, (*route, step))


def parts_of(value: object) -> list[tuple[str | int, object]]:
    if isinstance(value, dict):
        return list(value.items())
    return list(enumerate(value)) if isinstance(value, list) else []


def spelt(route: Route) -> list[str]:
    """Reads ("sides", 0, "name") as "sides #1", "name": people count from 1."""
    words: list[str] = []
    for step in route:
        if isinstance(step, int):
            words[-1] += f" #{step + 1}"
        else:
            words.append(step[:60])
    return words


def retold(line: str, what: str) -> Fault | None:
    """The fault of which `Fault.told` made this line, if it did."""
    if not (found := re.fullmatch(rf"{re.escape(what)}((?:, [^,:]+)*): (.*)", line)):
        return None
    route: list[str | int] = []
    for word in found[1].split(", ")[1:]:
        key, *numbers = re.split(r" #(?=\d+(?: #\d+)*$)", word)
        route += [key, *(int(number) - 1 for number in numbers)]
    return Fault(tuple(route), found[2], missing=found[2].endswith(_MISSING))


@cache
def keys_of(kind: type[Struct]) -> dict[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(kind)}


def _faults(value: object, kind: Any, route: Route, needed: Any) -> Iterator[Fault]:
    try:
        msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        within = (fault for form in _forms(kind) for fault in _within(value, form, route))
        yield next(within, None) or Fault(route, _worded(str(error), value, kind), needed)
        yield from within


def _forms(kind: Any) -> list[Any]:
    """The alternatives that a type allows, without their constraints."""
    if get_origin(kind) is Annotated:
        return _forms(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [form for each in get_args(kind) for form in _forms(each)]
    return [kind]


def _within(value: object, form: Any, route: Route) -> Iterator[Fault]:
    origin, inner = get_origin(form), get_args(form)
    if isinstance(value, dict) and origin is dict:
        for key, each in value.items():
            yield from _faults(key, inner[0], (*route, key), None)
            yield from _faults(each, inner[1], (*route, key), None)
    elif isinstance(value, dict) and isinstance(form, type) and issubclass(form, Struct):
        yield from _in_struct(value, form, route)
    elif isinstance(value, list) and origin in (list, tuple):
        kinds = inner[:1] * len(value) if origin is list or inner[-1] is ... else inner
        for index, kind in enumerate(kinds if len(kinds) == len(value) else ()):
            yield from _faults(value[index], kind, (*route, index), kind)


def _in_struct(table: Table, kind: type[Struct], route: Route) -> Iterator[Fault]:
    fields, config = keys_of(kind), kind.__struct_config__
    if config.tag_field and table.get(config.tag_field, config.tag) != config.tag:
        return  # it is another member of a tagged union
    given = set(table)
    for key, value in table.items():
        field = fields.get(key)
        if not field and key != config.tag_field and config.forbid_unknown_fields:
            meant = nearest(key, fields)
            message = f"There is no key {key[:60]!r}.{suggestion(key, fields)}"
            yield Fault((*route, key), message, meant=meant, stray=True)
            given.add(meant or key)
        elif field:
            needed = field.type if field.required else None
            yield from _faults(value, field.type, (*route, key), needed)
    for key, field in fields.items():
        if field.required and key not in given:
            yield Fault((*route, key), f"The key {key!r} {_MISSING}", field.type, missing=True)


def _worded(complaint: str, value: object, kind: Any) -> str:
    cause = complaint.partition(" - at ")[0]
    if cause.startswith("Invalid enum value"):
        literals = (form for form in _forms(kind) if get_origin(form) is Literal)
        choices = [str(choice) for form in literals for choice in get_args(form)]
        listed = (not faults([value], form) for form in _forms(kind) if get_origin(form) is tuple)
        if isinstance(value, str) and any(listed):
            return f'It goes in a list, as in ["{value:.60}"].'
        return f"It cannot be {value!r:.60}.{suggestion(str(value), choices)}"
    if "matching regex '^[a-z0-9]" in cause:
        return "An id is up to 40 small letters, digits and hyphens."
    if cause.startswith("Expected"):
        cause = re.sub(r"`([\w |]+)`", _type_names, cause)
        cause = re.sub(r"(of length |number )<= ", r"\1at most ", cause)
        cause = re.sub(r"(of length |number )>= ", r"\1at least ", cause)
        cause = cause.replace("number at", "number of at")
        if not isinstance(value, dict | list) and (pattern := _pattern(_forms(kind)[0])):
            return f"{cause}. Write it as {pattern}."
    return cause.removesuffix(".") + "."


def _pattern(form: Any) -> str:
    """How a table or a list of fixed length is written."""
    if isinstance(form, type) and issubclass(form, Struct) and (fields := keys_of(form)):
        keys = [key for key, field in fields.items() if field.required] or list(fields)[:1]
        return f"{{ {', '.join(f'{key} = ...' for key in keys)} }}"
    if get_origin(form) is tuple and ... not in get_args(form):
        return f"[{', '.join('...' for _ in get_args(form))}]"
    return ""


def _type_names(types: re.Match[str]) -> str:
    names = types[1].removesuffix(" | null").split(" | ")
    return " or ".join(_TYPE_NAMES.get(name, name) for name in names)


def plain(value: Any) -> Any:
    """As tables and lists, with every key, whether or not it has its default."""
    if isinstance(value, Struct):
        return {key: plain(getattr(value, f.name)) for key, f in keys_of(type(value)).items()}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value
