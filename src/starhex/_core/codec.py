"""Turns state into JSON and back. A round trip is also the quickest deep copy."""

from typing import Any

import msgspec

from starhex._core.game import BaseKit, Game
from starhex._core.state import Link, Position, State, encode

__all__ = ["Codec", "encode"]


class Codec:
    def __init__(self, game: Game[Any, Any], kit: BaseKit) -> None:
        def follow(_: type, key: str) -> Link[Any]:
            return kit.link(key)

        self._state = msgspec.json.Decoder(game.state_type, dec_hook=follow)
        self._position = msgspec.json.Decoder(game.position_type, dec_hook=follow)

    def state(self, data: bytes) -> State[Any, Any, Any]:
        state: State[Any, Any, Any] = self._state.decode(data)
        return state

    def position(self, data: bytes) -> Position[Any, Any]:
        position: Position[Any, Any] = self._position.decode(data)
        return position
