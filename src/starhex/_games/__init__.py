"""The games, with their conversions. This is the only place that knows them all."""

from typing import Any

from starhex._core.errors import BadFile, Problem, no_such
from starhex._core.game import Game
from starhex._core.scenario import Scenario

# Importing a conversion declares its units.
from starhex._games.silent_death import doomsday, galactica, wing_commander  # noqa: F401
from starhex._games.silent_death.game import SilentDeath
from starhex._games.silhouette import mospeada, nebula  # noqa: F401
from starhex._games.silhouette.game import Silhouette

GAMES: dict[str, Game[Any, Any]] = {game.id: game for game in (SilentDeath(), Silhouette())}
DEFAULT_GAME = SilentDeath.id


def game_of(scenario: Scenario) -> Game[Any, Any]:
    if game := GAMES.get(scenario.game or DEFAULT_GAME):
        return game
    raise BadFile(Problem("game", no_such("game", scenario.game, GAMES)))
