"""What the log says when a ship changes hands. It is here so that any reader of a save knows it."""

from starhex._core.events import Report

HANDED_OVER = Report("handed-over", "", "The {player} takes over {ships}.", "quiet")
TAKEN_BACK = Report("taken-back", "", "You take back {ships}.", "quiet")
