"""A battle's pack data in a form that another process can use without reading any pack."""

from functools import lru_cache
from typing import Any, Self

from msgspec import Struct, json

from starhex._core.codec import Codec, encode
from starhex._core.game import BaseKit, Game
from starhex._core.history import History
from starhex._core.match import Match
from starhex._games import GAMES


class PackedKit(Struct, frozen=True):
    game: str
    kit: bytes

    @classmethod
    def of(cls, game: Game[Any, Any], kit: BaseKit) -> Self:
        return cls(game.id, encode(kit))

    def unpack(self) -> tuple[Game[Any, Any], BaseKit]:
        return _unpacked(self)

    def take_up(self, state: bytes) -> Match:
        """A battle with this pack data, at that state and with no history."""
        game, kit = self.unpack()
        codec = Codec(game, kit)
        return Match(game, kit, codec.state(state), History(), codec)


@lru_cache(maxsize=64)  # so that the tables worked out for a kit serve its next game too
def _unpacked(packed: PackedKit) -> tuple[Game[Any, Any], BaseKit]:
    game = GAMES[packed.game]
    return game, json.decode(packed.kit, type=game.kit_type)
