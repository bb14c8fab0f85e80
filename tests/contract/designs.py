"""Random legal designs, made as a player makes them: by clicks in the shipyard's forms."""

from random import Random

from starhex._shipyard import Workshop, guilds
from tests.shipyard.hands import Designer, fields_in, moves_of

# Arms come first, so that the ships can mount them.
SHELVES = {
    "silent-death": ("weapons", "torpedoes", "ships"),
    "silhouette": ("weapons", "ships", "characters"),
}


def design_at_random(home, game, seed, *, each, clicks):
    """The packs, with `each` new designs on every one of a game's shelves."""
    workshop, lot = Workshop(home), Random(seed)
    for shelf in SHELVES[game]:
        for number in range(each):
            designer = _starting_point(workshop, game, shelf, lot)
            _tinker(designer, lot, clicks)
            designer.put(name=f"Random {guilds.trade(game, shelf).one} {number}").save()
    return workshop.library()


def _starting_point(workshop, game, shelf, lot):
    """A blank design, or a copy of a legal one."""
    ids = [entry for kind, entry in workshop.library().stock(game) if kind == shelf]
    copy = Designer(workshop, game, shelf, lot.choice(ids), copy=True)
    return Designer(workshop, game, shelf) if lot.random() < 0.3 or copy.findings else copy


def _tinker(designer, lot, clicks):
    """Take back each click that makes the design illegal."""
    form = designer.verdict.form
    for _ in range(clicks):
        controls = [[move for move in moves_of(f, lot) if move] for f in fields_in(form)]
        before = designer.work
        verdict = designer.do(*lot.choice(lot.choice(list(filter(None, controls))))).verdict
        if verdict.findings:
            designer.work = before
        else:
            form = verdict.form
