"""The movement phase, and flying a path."""
