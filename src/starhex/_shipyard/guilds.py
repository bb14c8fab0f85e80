"""Each game's trades, with a plain one for any kind of entry that has none."""

from starhex._content.packs import shelves_of
from starhex._core.errors import UnknownName, no_such
from starhex._games import GAMES
from starhex._shipyard import silent_death, silhouette
from starhex._shipyard.hints import Hints
from starhex._shipyard.tenure import Tenure
from starhex._shipyard.trades import Trade

_GUILDS = {"silent-death": silent_death, "silhouette": silhouette}


def trades(game: str) -> dict[str, Trade]:
    """By shelf, the commonest first."""
    if game not in GAMES:
        raise UnknownName(no_such("game", game, GAMES))
    own: dict[str, Trade] = _GUILDS[game].TRADES if game in _GUILDS else {}
    others = (shelf for shelf in shelves_of(game) if shelf not in own)
    return own | {name: Trade(one=name.removesuffix("s"), many=name.title()) for name in others}


def trade(game: str, shelf: str) -> Trade:
    if shelf not in (known := trades(game)):
        raise UnknownName(no_such("kind of entry", shelf, known))
    return known[shelf]


def tenures() -> dict[tuple[str, str], Tenure]:
    """The kinds of design that a campaign's players can own, by game and shelf."""
    return {
        (game, shelf): tenure
        for game, guild in _GUILDS.items()
        for shelf, tenure in guild.TENURES.items()
    }


def hints(game: str) -> Hints:
    found: Hints = _GUILDS[game].HINTS if game in _GUILDS else {}
    return found
