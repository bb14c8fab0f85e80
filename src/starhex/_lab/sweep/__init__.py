"""`starhex sweep`: what a change of numbers does."""
