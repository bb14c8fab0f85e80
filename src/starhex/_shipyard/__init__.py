"""Where designs are made: a form for any entry, its verdict, a trial flight, and its file."""

from starhex._shipyard.bench import Assessment, Bench, Work
from starhex._shipyard.shelves import Stock, stock
from starhex._shipyard.workshop import Opened, Stale, Workshop

__all__ = ["Assessment", "Bench", "Opened", "Stale", "Stock", "Work", "Workshop", "stock"]
