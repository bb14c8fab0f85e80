"""Record sheets, character sheets and cards, as PDFs."""

from starhex._printing.press import Printout, printed
from starhex._printing.subjects import Subject, named, on_the_bench

__all__ = ["Printout", "Subject", "named", "on_the_bench", "printed"]
