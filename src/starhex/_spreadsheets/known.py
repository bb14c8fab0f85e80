"""The kinds of table, with each before those that may name its entries."""

from starhex._core.errors import UnknownName, no_such
from starhex._spreadsheets.kinds import Kind
from starhex._spreadsheets.silent_death.charts import Charts
from starhex._spreadsheets.silent_death.guns import Guns
from starhex._spreadsheets.silent_death.missiles import Missiles
from starhex._spreadsheets.silent_death.ships import Ships
from starhex._spreadsheets.silhouette import SilhouetteWeapons

KINDS: tuple[Kind, ...] = (Guns(), Missiles(), Charts(), Ships(), SilhouetteWeapons())


def kind_named(name: str) -> Kind:
    """By its id, or by the name of its shelf."""
    if kind := next((each for each in KINDS if name.casefold() in (each.id, each.shelf)), None):
        return kind
    raise UnknownName(no_such("kind of table", name, (each.id for each in KINDS)))
