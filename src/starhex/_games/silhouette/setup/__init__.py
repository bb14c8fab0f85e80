"""From a scenario to the first round."""
