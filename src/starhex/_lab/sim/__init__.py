"""`starhex sim`: who wins a scenario."""
