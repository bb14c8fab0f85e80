"""Silent Death on paper: record sheets, and the cards of a deck."""
