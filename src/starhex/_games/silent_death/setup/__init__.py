"""From a scenario to ships on the map."""
