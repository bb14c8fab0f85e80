"""The coach of a guided battle. `coach.py` is the place to start."""
