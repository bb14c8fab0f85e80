"""A battle's WebSocket: commands come in, and updates and refusals go out."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.di import NamedDependency
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from starhex._core.errors import StarhexError
from starhex._server.lobby import Lobby
from starhex._server.messages import Command, Refusal
from starhex._server.room import Room, Screen

AnySocket = WebSocket[Any, Any, Any]
MOST_COMMAND_BYTES = 64 * 1024
GONE = 4404  # closes the socket of a battle that cannot be opened: reconnecting will not help

_decode = msgspec.json.Decoder(Command).decode


@websocket("/battles/{battle:str}/socket")
async def battle_socket(
    socket: AnySocket, lobby: NamedDependency[Lobby], battle: FromPath[str]
) -> None:
    await socket.accept()
    screen = Screen()
    with lobby.visit(battle) as room:
        try:
            await room.join(screen)
        except StarhexError as error:
            await socket.send_json(Refusal(str(error)))
            await socket.close(GONE)
            return
        speaking = asyncio.create_task(_speak(socket, screen))
        try:
            await _listen(socket, room, screen)
        finally:
            room.leave(screen)
            speaking.cancel()


async def _listen(socket: AnySocket, room: Room, screen: Screen) -> None:
    with suppress(WebSocketDisconnect):
        async for text in socket.iter_data("text"):
            try:
                await room.obey(screen, _command(text))
            except StarhexError as error:
                screen.refuse(str(error))


async def _speak(socket: AnySocket, screen: Screen) -> None:
    with suppress(WebSocketDisconnect, OSError):
        while reply := await screen.outbox.get():
            await socket.send_text(msgspec.json.encode(reply))
        await socket.close(GONE)


def _command(text: str) -> Command:
    if len(text.encode()) > MOST_COMMAND_BYTES:
        raise StarhexError(f"A command may be at most {MOST_COMMAND_BYTES // 1024} KB.")
    try:
        command: Command = _decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise StarhexError(f"The command was not understood: {error}.") from None
    return command
