"""From choosing a target to knowing whether it is hit."""
