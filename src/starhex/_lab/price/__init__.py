"""`starhex price`: what a thing is worth."""
