"""What the packs say of ships and weapons, and the sheets worked out from it."""
