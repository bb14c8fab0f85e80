"""What the log says when a ship changes hands. It is here so that any reader of a save knows it."""

from starhex._core.events import Report

HANDED_OVER = Report("handed-over", "", "The {player} takes over {ships}.", "quiet")
TAKEN_BACK = Report("taken-back", "", "The bot hands back {ships}.", "quiet")
STOOD_IN = Report("stood-in", "", "The {player} stands in for {name}.", "quiet")
CAME_BACK = Report("came-back", "", "{name} is back, and takes over from the bot.", "quiet")
SIDE_RUN = Report("side-run", "", "The {player} now plays {side_name}.", "quiet")
