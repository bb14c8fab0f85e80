"""What a person who referees may do to a battle. `intervening.py` is the place to start."""
