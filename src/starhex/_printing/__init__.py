"""Record sheets, character sheets and cards, as PDFs.

`press.py` is the place to start. It gives each design to its game's folder, which builds a sheet
from the parts in the other modules.
"""

from starhex._printing.press import Printout, printed
from starhex._printing.subjects import Subject, named, on_the_bench

__all__ = ["Printout", "Subject", "named", "on_the_bench", "printed"]
