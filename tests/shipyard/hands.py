"""Works a form as the page does."""

from copy import deepcopy

from msgspec import json, structs

from starhex._shipyard import Bench
from starhex._shipyard.forms import ChoiceField, CountField, Edit, GroupField, MapField, NumberField


def edited(table, edits):
    table = deepcopy(table)
    for edit in edits:
        holder, (*way, last) = table, edit.route
        for step, following in zip(way, edit.route[1:], strict=True):
            if isinstance(holder, dict) and not isinstance(holder.get(step), dict | list):
                holder[step] = [] if isinstance(following, int) else {}
            holder = holder[step]
        value = json.decode(json.encode(edit.value))
        if isinstance(holder, list):
            holder[last : last + 1] = [] if value is None else [value]
        elif value is None:
            holder.pop(last, None)
        else:
            holder[last] = value
    return table


def fields_in(form):
    for field in form:
        yield field
        yield from fields_in(field.fields) if isinstance(field, GroupField) else ()


def moves_of(field, random):
    """Each is the edits of one thing that a player could do with it."""
    match field:
        case ChoiceField():
            return [alternative.edits for alternative in field.alternatives]
        case CountField():
            return [field.more, field.fewer]
        case NumberField():
            least = field.least or 0
            return [[Edit(field.route, random.randint(least, min(field.most or 9, least + 20)))]]
        case GroupField():
            return [field.removal]
        case MapField():
            spot = [random.randint(1, field.columns), random.randint(1, field.rows)]
            placings = [(*t.first, Edit(t.route, spot)) for t in (*field.tokens, *field.supply)]
            return placings + [token.removal for token in field.tokens]
    return []


class Designer:
    def __init__(self, workshop, game, shelf, entry="", copy=False):
        self.workshop, self.packs = workshop, workshop.library()
        opener = workshop.copy if copy else workshop.open
        self.work = opener(self.packs, game, shelf, entry).work

    @property
    def verdict(self):
        return Bench(self.packs, self.work).assess()

    @property
    def findings(self):
        return [finding.message for finding in self.verdict.findings]

    def do(self, *edits):
        self.work = structs.replace(self.work, table=edited(self.work.table, edits))
        return self

    def put(self, **keys):
        return self.do(*(Edit(tuple(key.split("__")), value) for key, value in keys.items()))

    def click(self, label):
        for field in fields_in(self.verdict.form):
            if isinstance(field, CountField) and field.label == label:
                return self.do(*field.more)
            for each in getattr(field, "alternatives", ()):
                if each.label == label:
                    return self.do(*each.edits)
        raise LookupError(label)

    def save(self):
        (entry,) = self.workshop.save(self.work)
        self.packs = self.workshop.library()
        opened = self.workshop.open(self.packs, self.work.game, self.work.shelf, entry)
        self.work = opened.work
        return opened.file
