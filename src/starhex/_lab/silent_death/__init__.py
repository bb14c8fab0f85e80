"""Silent Death in the lab."""
