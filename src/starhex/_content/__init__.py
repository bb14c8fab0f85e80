"""Finds, reads and checks packs and scenario files."""

from starhex._content.checking import Verdict, check
from starhex._content.shelving import Library, library

__all__ = ["Library", "Verdict", "check", "library"]
