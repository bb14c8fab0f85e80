"""The two who watch a battle from outside its sides. No side's id can have brackets."""

REFEREE = "(referee)"  # sees everything but the dice to come
SPECTATOR = "(spectator)"  # sees only what every side may see
OUTSIDERS = (REFEREE, SPECTATOR)
