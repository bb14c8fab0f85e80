"""A battle's WebSocket: commands come in, and updates and refusals go out."""

import asyncio
from contextlib import AsyncExitStack, suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from starhex._core.errors import StarhexError
from starhex._server.access.door import PROTOCOL
from starhex._server.access.rates import Rate, TooFast
from starhex._server.lobby import Lobby
from starhex._server.messages import Refusal
from starhex._server.playing.messages import AskHint, Command, Intervene, Ping, Reply, Say, TakeSeat
from starhex._server.playing.screens import GONE, TRY_AGAIN, Screen
from starhex._server.playing.thinking import ThinkingRoom
from starhex._server.requests import TheLobby
from starhex._server.storage import StorageError

AnySocket = WebSocket[Any, Any, Any]
MOST_COMMAND_BYTES = 64 * 1024

_decode = msgspec.json.Decoder(Command).decode


# It asks for the ticket itself, since a page cannot read why a handshake was refused.
@websocket("/battles/{battle:str}/socket", open_to="anyone", hears=Command, says=Reply)
async def battle_socket(socket: AnySocket, lobby: TheLobby, battle: FromPath[str]) -> None:
    """Play or watch a battle.

    Offer the subprotocols `starhex` and `key.KEY`. Each message is one JSON object, sent as text,
    and a command is at most 64 KB. The first reply is an `Update` or a `Cover`. A command that
    cannot be obeyed gets a `Refusal`, and the socket stays open. A link that is not for this battle
    gets a `Refusal`, and then the socket is closed.
    """
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope["subprotocols"] else None)
    async with AsyncExitStack() as stack:
        try:
            ticket = await lobby.door.admit(socket)
            room = await stack.enter_async_context(lobby.enter(battle, ticket))
            screen = Screen(ticket.id)
            stack.push_async_callback(room.leave, screen)
            await room.join(screen)
            await lobby.door.admit(socket)  # in case the link was changed while the room was busy
        except StarhexError as error:
            with suppress(WebSocketDisconnect, OSError):
                await socket.send_json(Refusal(str(error)))
                await socket.close(TRY_AGAIN if isinstance(error, TooFast | StorageError) else GONE)
            return
        stack.callback(asyncio.create_task(_speak(socket, screen)).cancel)
        await _listen(socket, lobby, room, screen, lobby.door.rate_for(ticket))


async def _listen(
    socket: AnySocket, lobby: Lobby, room: ThinkingRoom, screen: Screen, rate: Rate
) -> None:
    with suppress(WebSocketDisconnect):
        async for text in socket.iter_data("text"):
            try:
                rate.spend()
                await _obey(lobby, room, screen, _command(text))
            except StarhexError as error:
                screen.refuse(str(error))


async def _obey(lobby: Lobby, room: ThinkingRoom, screen: Screen, command: Command) -> None:
    match command:
        case AskHint(question):
            await room.hint(screen, question)
        case TakeSeat(view):
            await room.turn_to(screen, view)
        case Say() | Ping():
            await room.speak(screen, command)
        case Intervene():
            await room.change(
                lambda table: table.intervene(command, screen.seat_at(table), lobby.library),
                asker=screen,
            )
        case _:
            await room.obey(screen, command)


async def _speak(socket: AnySocket, screen: Screen) -> None:
    with suppress(WebSocketDisconnect, OSError):
        while not isinstance(reply := await screen.outbox.get(), int):
            await socket.send_text(msgspec.json.encode(reply))
        await socket.close(reply)


def _command(text: str) -> Command:
    if len(text.encode()) > MOST_COMMAND_BYTES:
        raise StarhexError(f"A command may be at most {MOST_COMMAND_BYTES // 1024} KB.")
    try:
        command: Command = _decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise StarhexError(f"The command was not understood: {error}.") from None
    return command
