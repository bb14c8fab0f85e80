"""Battlestar Galactica: turbos and inverse motion. All the rest of it is pack data."""

from starhex._games.silent_death.galactica import inverse_motion, turbos

__all__ = ["inverse_motion", "turbos"]
