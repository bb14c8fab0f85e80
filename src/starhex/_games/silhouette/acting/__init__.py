"""A unit's activation, and what it may do with its actions."""
