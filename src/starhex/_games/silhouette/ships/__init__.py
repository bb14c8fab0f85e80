"""Units: their weapons, gear, crews and record sheets, and their state in a battle."""
