"""Tables of guns, missiles, critical charts and ships: read as people keep them, and written.

`importing.py` is the place to start. A file is split into a grid (`sources.py`), its tables are
found (`finding.py`), their rows are read (`reading.py`), and those become entries (`arrivals.py`).
A game's tables are each a `Kind` (`kinds.py`), listed in `known.py`.
"""

from starhex._spreadsheets.arrivals import Destination
from starhex._spreadsheets.exporting import Format, as_csv, exported, records
from starhex._spreadsheets.grids import MOST_BYTES
from starhex._spreadsheets.importing import Import, found_in
from starhex._spreadsheets.known import KINDS, kind_named
from starhex._spreadsheets.report import Report
from starhex._spreadsheets.sources import Source

__all__ = [
    "KINDS",
    "MOST_BYTES",
    "Destination",
    "Format",
    "Import",
    "Report",
    "Source",
    "as_csv",
    "exported",
    "found_in",
    "kind_named",
    "records",
]
