"""Makes what it can of a table with faults, so that its names can be checked in the same pass."""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from starhex._core.shapes import Fault, Table

T = TypeVar("T")
STAND_IN = "unreadable"  # for any text that cannot be done without


def fitted(table: Table, kind: type[T]) -> T | None:
    try:
        return msgspec.convert(table, kind, str_keys=True)
    except msgspec.ValidationError:
        return None


def salvaged(table: Table, faults: Iterable[Fault]) -> Table:
    """Misspelt keys are respelt. A bad value is left out or, if it is needed, stood in for."""
    table = deepcopy(table)
    for fault in faults:
        if not fault.route:
            continue
        *way, last = fault.route
        holder: Any = table
        for step in way:
            holder = holder[step]
        if fault.needed is not None:
            holder[last] = _stand_in(inspect.type_info(fault.needed))
        elif (value := holder.pop(last, None)) is not None and fault.meant:
            holder.setdefault(fault.meant, value)
    return table


def _stand_in(kind: inspect.Type) -> object:
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, *_)):
            return _stand_in(inner)
        case inspect.LiteralType(values=(first, *_)):
            return first
        case inspect.IntType(ge=least):
            return max(1, least or 1)
        case inspect.TupleType(item_types=items):
            return [_stand_in(item) for item in items]
        case inspect.CollectionType(item_type=item, min_length=least):
            return [_stand_in(item) for _ in range(least or 0)]
        case inspect.StructType(fields=fields):
            return {each.encode_name: _stand_in(each.type) for each in fields if each.required}
        case inspect.DictType():
            return {}
    return STAND_IN
