"""Whether a JSON Schema keeps an older one's promises. The names of schemas may change freely."""

from msgspec import json

LOWER, UPPER = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")
UNSAID = ("description", "title", "discriminator")


def promises(takes, gives, schemas):
    """What is taken and what is given, each by name, with the schemas that those refer to."""
    parts = json.decode(json.encode({"takes": takes, "gives": gives, "schemas": schemas}))
    return {key: _each_bare(part) for key, part in parts.items()}


def _each_bare(named):
    return {name: _bare(schema) for name, schema in named.items()}


def _bare(schema):
    """Without the words for people, which are no promise."""
    if isinstance(schema, list):
        return list(map(_bare, schema))
    if not isinstance(schema, dict):
        return schema
    ways = {"properties": _each_bare, "default": lambda value: value}
    return {key: ways.get(key, _bare)(value) for key, value in schema.items() if key not in UNSAID}


def breaks(old, new):
    """Each of the `old` promises that the `new` do not keep, in words."""
    for way in ("takes", "gives"):
        comparison = _Comparison(old["schemas"], new["schemas"], is_taken=way == "takes")
        for name, schema in old[way].items():
            if name in new[way]:
                yield from comparison.of(name, schema, new[way][name])
            else:
                yield f"{name} is gone"


class _Comparison:
    def __init__(self, old_schemas, new_schemas, is_taken):
        self._old, self._new, self._is_taken = old_schemas, new_schemas, is_taken
        self._seen = set()

    def of(self, where, old, new):
        was, now = _forms(old, self._old), _forms(new, self._new)
        if self._is_taken and (None, None) in now:
            return  # it takes anything
        for (kind, value), form in was.items():
            place = where if value is None else f"{where}={value}"
            wider = [(kind, None), ("number", None)] if kind == "integer" else [(kind, None)]
            heir = next((now[key] for key in [(kind, value), *wider] if key in now), None)
            if heir is None and (self._is_taken or kind != "null"):
                yield f"{place} is gone" if value is not None else f"{place} is no longer {kind}"
            elif heir is not None and (id(form), id(heir)) not in self._seen:
                self._seen.add((id(form), id(heir)))
                yield from self._parts(place, form, heir)
        if not self._is_taken and (None, None) not in was:
            for kind in {kind for kind, _ in now} - {kind for kind, _ in was}:
                yield f"{where} may now be {kind}"

    def _parts(self, where, old, new):
        fields = new.get("properties", {})
        for name, field in old.get("properties", {}).items():
            if name not in fields:
                yield f"{where}.{name} is gone"
                continue
            yield from self.of(f"{where}.{name}", field, fields[name])
            # What was written without the key would change its meaning.
            default = fields[name].get("default")
            if self._is_taken and field.get("default", default) != default:
                yield f"{where}.{name} has another default"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
                yield from self.of(f"{where}[]", old[key], new[key])
        items = new.get("prefixItems", [])
        for index, item in enumerate(old.get("prefixItems", [])):
            if index < len(items):
                yield from self.of(f"{where}[{index}]", item, items[index])
            else:
                yield f"{where}[{index}] is gone"
        if self._is_taken:
            yield from _demands(where, old, new)


def _demands(where, old, new):
    for name in sorted({*new.get("required", ())} - {*old.get("required", ())}):
        yield f"{where}.{name} is now required"
    for bound, sign in [*((b, 1) for b in LOWER), *((b, -1) for b in UPPER)]:
        if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
            yield f"{where} has a tighter {bound}"
    if new.get("pattern") not in (None, old.get("pattern")):
        yield f"{where} has another pattern"


def _forms(schema, named):
    """A union's members, each by its type, and by its value or tag if it has one."""
    if "$ref" in schema:
        return _forms(named[schema["$ref"].rpartition("/")[2]], named)
    if members := schema.get("anyOf"):
        return {key: form for each in members for key, form in _forms(each, named).items()}
    if "enum" in schema:
        kinds = {str: "string", int: "integer", bool: "boolean", type(None): "null"}
        return {(kinds[type(value)], value): schema for value in schema["enum"]}
    fields = [*schema.get("prefixItems", ())[:1], *schema.get("properties", {}).values()][:1]
    tags = [field["enum"][0] for field in fields if len(field.get("enum", ())) == 1]
    return {(schema.get("type"), tags[0] if tags else None): schema}
