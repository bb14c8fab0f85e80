"""Ships and weapons: as the packs describe them, as blank sheets, and in a battle."""
