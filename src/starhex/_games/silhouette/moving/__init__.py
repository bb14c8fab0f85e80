"""Speed bands, plotting a move and making it."""
