"""Ships flown by a deck of cards: one gunboat, or a swarm. They are rules, not a bot."""

from starhex._games.silent_death.doomsday import gunboat, swarm

__all__ = ["gunboat", "swarm"]
