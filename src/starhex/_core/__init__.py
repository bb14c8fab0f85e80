"""What every game shares: hexes, reach, dice, the agenda, events and views. Names no game."""
