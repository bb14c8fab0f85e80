"""A referee at the rule tests' scripted tables."""

from starhex._core.hexes import hex_name
from tests.refereeing.meddling import intervene


def rule(table, form, piece="", **values):
    """A ship goes by its name. An intervention works on a copy, which the table then takes up."""
    match, since = table.match, len(table.match.history.events)
    ids = {ship.name: ship.id for ship in table.ships.values()}
    written = {name: hex_name(each) if name == "at" else each for name, each in values.items()}
    intervene(match, form, ids.get(piece, piece), **written)
    match.state.dice, table.ref, table.board = table.dice, match.ref, match.ref.board
    table._since = since
    return table


def modifier(table, ship, on, value, lasts="always"):
    return rule(table, "modifier", ship, label="Ion storm", on=on, value=value, lasts=lasts)
