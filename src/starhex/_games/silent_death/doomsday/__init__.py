"""The Doomsday Machine: a gunboat flown by a deck of cards. It is rules, not a bot."""

from starhex._games.silent_death.doomsday import conversion

__all__ = ["conversion"]
