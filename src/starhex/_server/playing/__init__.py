"""A battle in play: who answers what, what each screen is shown, and the room that holds it."""
