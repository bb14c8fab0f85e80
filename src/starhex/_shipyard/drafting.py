"""Makes fields from the types of an entry's keys, so that any entry can be edited."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import NODEFAULT, Struct
from msgspec import inspect as types

from starhex._core.catalogue import Catalogue
from starhex._core.shapes import Route, Table
from starhex._core.views import Art
from starhex._shipyard.controls import Controls, titles_of
from starhex._shipyard.forms import (
    Alternative,
    AnyField,
    ChoiceField,
    Edit,
    GroupField,
    NameField,
    NumberField,
    TextField,
)
from starhex._shipyard.hints import NO_HINT, Hint, Hints, Named, worded, words
from starhex._shipyard.layout import button, folded, row, tick

LONG_TEXT = 200  # characters, past which a text has a box of several lines
_FEW = 14  # alternatives, which can all be shown at once


class Drafter(Controls):
    def __init__(self, table: Table, catalogue: Catalogue, hints: Hints) -> None:
        super().__init__(table)
        self.catalogue, self._hints = catalogue, hints

    def keys(self, kind: type[Struct], *keys: str, at: Route = ()) -> list[AnyField]:
        return [field for key in keys for field in self.key(kind, key, at)]

    def key(
        self, kind: type[Struct], key: str, at: Route = (), usual: Any = None, **hinted: Any
    ) -> list[AnyField]:
        """`usual` is what holds while the table has nothing, if that is not the key's default."""
        field = _fields(kind)[key]
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        hint = self.hint(kind, key)
        hint = msgspec.structs.replace(hint, **{"label": hint.label or worded(key)} | hinted)
        if usual is None and default is not NODEFAULT:
            usual = msgspec.to_builtins(default)
        optional = not field.required or usual is not None
        return list(self._field((*at, key), field.type, hint, usual, optional))

    def hint(self, kind: type, key: str) -> Hint:
        hinted = (self._hints.get(each, {}).get(key) for each in kind.__mro__)
        return next(filter(None, hinted), NO_HINT)

    def whole(self, kind: type[Struct], at: Route = ()) -> list[AnyField]:
        """Every key, with the rarer ones folded away."""
        rare = [key for key in _fields(kind) if self.hint(kind, key).rare]
        fields = self.keys(kind, *(key for key in _fields(kind) if key not in rare), at=at)
        return fields + ([folded("More", self.keys(kind, *rare, at=at))] if rare else [])

    def art(self, route: Route) -> GroupField:
        """A choice among the outlines that the packs have."""
        size, outlines = self.at((*route, "size"), 100), dict[str, Named]()
        for entry in self.catalogue.entries():
            if isinstance(art := getattr(entry.value, "art", None), Art):
                table = {"hull": art.hull, "trim": art.trim, "size": size}
                outlines.setdefault(art.hull, Named(table, entry.name, art=art))
        worn = self.at((*route, "hull"))
        offered = (n.offered(Edit(route, n.id), chosen=h == worn) for h, n in outlines.items())
        fields: list[AnyField] = [
            ChoiceField(tuple(offered), "cards", route=route, label="Outline")
        ]
        if worn:
            fields += self.key(Art, "size", route, label="Size", note="Per cent of a hex")
        return folded("Looks", fields, route)

    def _field(
        self, route: Route, kind: types.Type, hint: Hint, default: Any, optional: bool
    ) -> Iterator[AnyField]:
        titles, value = titles_of(route, hint), self.at(route, default)
        none = "None" if optional and not default else ""
        match kind:
            case types.UnionType():
                yield from self._union(route, kind, hint, default)
            case types.StrType() if hint.names:
                yield self.menu(route, hint, hint.names(self.catalogue), default, none)
            case types.LiteralType(values=values):
                names = hint.names(self.catalogue) if hint.names else words(values)
                yield self.menu(route, hint, names, default, none if default is None else "")
            case types.BoolType():
                yield tick(route, hint, bool(value), Edit(route, not value))
            case types.IntType(ge=least, le=most):
                yield NumberField(least, most, default, optional, **titles)
            case types.StrType(max_length=most):
                long = (most or 0) > LONG_TEXT or route[-1] in ("description", "text")
                yield TextField(most, long, default or "", optional, **titles)
            case types.StructType(cls=cls):
                whole = tuple(self.whole(cls, route))
                yield self.art(route) if cls is Art else GroupField(whole, **titles)
            case types.TupleType() | types.NamedTupleType():
                yield GroupField(tuple(self._parts(route, kind, hint)), **titles)
            case types.VarTupleType(item_type=item) | types.ListType(item_type=item):
                yield self._list(route, item, hint, value)
            case types.DictType(value_type=item):
                yield GroupField(tuple(self._table(route, item, hint)), **titles)
            case types.AnyType() if value is not None:
                yield from self._field(route, types.type_info(type(value)), hint, default, False)

    def _union(
        self, route: Route, kind: types.UnionType, hint: Hint, default: Any
    ) -> Iterator[AnyField]:
        members = [each for each in kind.types if not isinstance(each, types.NoneType)]
        value = self.at(route, default)
        held = next((each for each in members if _holds(each, value)), members[0])
        if len(members) > 1:
            labels = hint.forms or [f"Way {n}" for n in range(1, len(members) + 1)]
            offered = tuple(
                Alternative(label, (Edit(route, self.blank(each, hint)),), each is held)
                for label, each in zip(labels, members, strict=True)
            )
            yield ChoiceField(offered, route=route, label=f"{hint.label}: how it is given")
        elif isinstance(held, types.StructType) and held.cls is not Art:
            edit = Edit(route, None if value is not None else self.blank(held, hint))
            yield tick(route, hint, value is not None, edit)
            if value is None:
                return
            hint = NO_HINT
        yield from self._field(route, held, hint, default, kind.includes_none)

    def _parts(
        self, route: Route, kind: types.TupleType | types.NamedTupleType, hint: Hint
    ) -> Iterator[AnyField]:
        if isinstance(kind, types.NamedTupleType):
            parts = [(worded(field.name), field.type) for field in kind.fields]
        else:
            labels = hint.parts or [str(n) for n in range(1, len(kind.item_types) + 1)]
            parts = list(zip(labels, kind.item_types, strict=True))
        for number, (label, part) in enumerate(parts):
            part_hint = Hint(label, names=hint.names)
            yield from self._field((*route, number), part, part_hint, None, False)

    def _list(self, route: Route, item: types.Type, hint: Hint, value: Any) -> AnyField:
        held = value if isinstance(value, list | tuple) else ()
        names = hint.names(self.catalogue) if hint.names else None
        if values := _literals(item):
            return self.ticks(route, hint, names or words(values), held)
        if names is not None and hint.item:
            return self.counters(route, hint, names)
        if names is not None and len(names) <= _FEW:
            return self.ticks(route, hint, names, held)
        rows: list[AnyField] = []
        for number, each in enumerate(held):
            place, numbered = (*route, number), f"{worded(hint.item)} {number + 1}".strip()
            title = hint.parts[number] if number < len(hint.parts) else numbered
            if isinstance(item, types.StructType):
                called = each.get("name") or each.get("title") if isinstance(each, dict) else None
                rows.append(row(place, str(called or title), self.whole(item.cls, place)))
                continue
            fields = self._field(place, item, Hint(title, names=hint.names), None, False)
            rows += fields if hint.parts else [row(place, "", fields)]
        if not hint.parts:
            new = hint.new or (held[-1] if held else self.blank(item, hint))
            rows.append(button(route, f"Add a {hint.item or 'line'}", self.appended(route, new)))
        return GroupField(tuple(rows), **titles_of(route, hint))

    def _table(self, route: Route, item: types.Type, hint: Hint) -> Iterator[AnyField]:
        names = hint.names(self.catalogue) if hint.names else ()
        held = table if isinstance(table := self.at(route), dict) else {}
        for key in held:
            named = next((each for each in names if each.is_called(key)), Named(key, worded(key)))
            place, own = (*route, key), Hint(named.name, named.note)
            fields = self._field(place, item, own, None, False)
            yield from fields if isinstance(item, types.AnyType) else [row(place, "", fields)]
        new, prompt = hint.new or self.blank(item, NO_HINT), f"Add a {hint.item or 'line'}"
        if names:
            fresh = (each for each in names if not any(map(each.is_called, held)))
            offered = tuple(each.offered(Edit((*route, each.id), new)) for each in fresh)
            yield ChoiceField(offered, prompt=prompt, route=route, label="")
        elif not isinstance(item, types.AnyType):
            yield NameField(new, route=route, label=prompt)

    def blank(self, kind: types.Type, hint: Hint) -> Any:
        """The least that has the shape of this type."""
        match kind:
            case types.StrType() if hint.names:
                return next((each.id for each in hint.names(self.catalogue)), "")
            case types.UnionType(types=members):
                return self.blank(members[0], hint)
            case types.LiteralType(values=values):
                return values[0]
            case types.IntType(ge=least):
                return max(least or 0, 0)
            case types.StructType(cls=cls, fields=fields):
                needed = (field for field in fields if field.required)
                return {f.encode_name: self.blank(f.type, self.hint(cls, f.name)) for f in needed}
            case types.NamedTupleType(fields=fields):
                return [self.blank(field.type, NO_HINT) for field in fields]
            case types.TupleType(item_types=parts):
                return [self.blank(part, hint) for part in parts]
            case types.VarTupleType() | types.ListType():
                return [self.blank(kind.item_type, hint)] * (kind.min_length or 0)
            case types.DictType():
                return {}
        return False if isinstance(kind, types.BoolType) else "New"


@cache
def _fields(kind: type[Struct]) -> dict[str, types.Field]:
    info = types.type_info(kind)
    assert isinstance(info, types.StructType)
    return {field.encode_name: field for field in info.fields}


def _literals(kind: types.Type) -> list[Any]:
    """Every value that it may have, if they can be listed."""
    members = kind.types if isinstance(kind, types.UnionType) else (kind,)
    literals = [each for each in members if isinstance(each, types.LiteralType)]
    values = (value for each in literals for value in each.values)
    return list(dict.fromkeys(values)) if len(literals) == len(members) else []


def _holds(kind: types.Type, value: object) -> bool:
    match kind:
        case types.LiteralType(values=values):
            return value in values
        case types.StructType() | types.DictType():
            return isinstance(value, dict)
        case types.TupleType() | types.VarTupleType() | types.ListType():
            return isinstance(value, list | tuple)
    scalars = {types.IntType: int, types.StrType: str, types.BoolType: bool}
    return type(value) is scalars.get(type(kind))
