"""What the log says when a ship or a seat changes hands, here for any reader of a save."""

from starhex._core.events import Report

HANDED_OVER = Report("handed-over", "", "The {player} takes over {ships}.", "quiet")
TAKEN_BACK = Report("taken-back", "", "The bot hands back {ships}.", "quiet")
STOOD_IN = Report("stood-in", "", "The {player} stands in for {name}.", "quiet")
CAME_BACK = Report("came-back", "", "{name} is back, and takes over from the bot.", "quiet")
REFEREE_SEATED = Report("referee-seated", "", "The referee's seat goes to {name}.", "quiet")
HOST_SEATED = Report("host-seated", "", "The host joins {side_name}.", "quiet")
SIDE_RUN = Report("side-run", "", "The {player} now plays {side_name}.", "quiet")
