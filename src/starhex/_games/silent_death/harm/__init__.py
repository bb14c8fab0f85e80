"""What a hit does to a ship."""
