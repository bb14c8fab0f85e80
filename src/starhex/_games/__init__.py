"""The games, with their conversions. This is the only place that knows them all."""

from typing import Any

from starhex._core.game import Game

# Importing a conversion declares its units.
from starhex._games.silent_death import doomsday, galactica, wing_commander  # noqa: F401
from starhex._games.silent_death.game import SilentDeath
from starhex._games.silhouette import mospeada, nebula  # noqa: F401
from starhex._games.silhouette.game import Silhouette

GAMES: dict[str, Game[Any, Any]] = {game.id: game for game in (SilentDeath(), Silhouette())}
DEFAULT_GAME = SilentDeath.id
