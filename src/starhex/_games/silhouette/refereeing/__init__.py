"""SIL-55: what a person who referees may do. `desk.py` is the place to start."""
