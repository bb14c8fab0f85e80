"""What a unit is before the battle: its weapons, gear, crew and record sheet."""
