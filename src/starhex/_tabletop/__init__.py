"""Silent Death at a real table: the miniatures are on a mat, and only the cards and the record
sheets are here. Every rule is the engine's; what needs a map is left to the players.

`mat.py` is the place to start. `showing.py` draws one, and `tapping.py` changes it.
"""

from starhex._tabletop.keeping import dumps, loads
from starhex._tabletop.laying import lay, supplies
from starhex._tabletop.mat import Mat
from starhex._tabletop.showing import show
from starhex._tabletop.tapping import tap

__all__ = ["Mat", "dumps", "lay", "loads", "show", "supplies", "tap"]
