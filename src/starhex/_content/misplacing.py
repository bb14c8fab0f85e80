"""Advice for a key that is good, but stands in the wrong table."""

from collections.abc import Collection

from msgspec import Struct

from starhex._core.errors import nearest, no_such
from starhex._core.shapes import Fault, Table, keys_of

NUMBERS = "numbers"  # the key of an entry whose table goes to its rule unit


def advised(fault: Fault, table: Table, kind: type[Struct], common: Collection[str]) -> Fault:
    """`common` lists the keys that any entry may have, besides those of its kind."""
    if not fault.stray:
        return fault
    key, is_nested = str(fault.route[-1]), len(fault.route) > 1
    homes = [name for name, inner in table.items() if isinstance(inner, dict) and key in inner]
    if is_nested and (key in keys_of(kind) or key in common):
        message = f"The key {key!r} belongs to the entry itself. Move it above this heading."
    elif not is_nested and homes:
        message = f"The key {key!r} belongs in {homes[0]}. Write {homes[0]}.{key}."
    elif is_nested or fault.meant:
        return fault
    elif nearest(key, common):
        message = no_such("key", key, common)
    elif NUMBERS in keys_of(kind):
        message = f"There is no key {key!r}. If it is one of its numbers, write numbers.{key}."
    else:
        return fault
    return Fault(fault.route, message, stray=True)


def among_the_numbers(table: Table, kind: type[Struct], common: Collection[str]) -> list[Fault]:
    """The entry's own keys, where they would be ignored: TOML puts them under the last heading."""
    numbers = table.get(NUMBERS) if NUMBERS in keys_of(kind) else None
    message = "The key {!r} belongs to the entry itself, not to its numbers."
    return [
        Fault((NUMBERS, key), message.format(key), stray=True)
        for key in (numbers if isinstance(numbers, dict) else ())
        if key in keys_of(kind) or key in common
    ]
