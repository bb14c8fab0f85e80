"""Keeps other web sites away from the table.

A page elsewhere can post to a local port, or open a socket to it, and its Origin gives it away.
It can also point its own name at 127.0.0.1, and then the Host does. Litestar's allowed-hosts and
CORS settings stop neither a post nor a socket, so this wraps the whole application.
"""

import re
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any
from urllib.parse import urlsplit

import msgspec

from starhex._server.access.addresses import as_address, is_loopback, is_wildcard
from starhex._server.access.headers import headers_for
from starhex._server.messages import Refusal

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

_HOST_HEADER = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")


class Guard:
    def __init__(self, app: Callable[..., Awaitable[None]], host: str, public_url: str) -> None:
        self.app = app
        self._host = host.casefold()
        self._public_origin = public_url.rstrip("/")
        self._public_name = urlsplit(public_url).hostname

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *headers_for(scope["path"])]
            await send(message)

        if scope["type"] == "lifespan" or not (objection := self._objection(scope)):
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # before accepting, so the reply is a 403
        else:
            body = msgspec.json.encode(Refusal(objection))
            headers = [(b"content-type", b"application/json")]
            start = {"type": "http.response.start", "status": 403, "headers": headers}
            await send_with_headers(start)
            await send({"type": "http.response.body", "body": body})

    def _objection(self, scope: Message) -> str | None:
        hosts, origins = _header(scope, b"host"), _header(scope, b"origin")
        if len(hosts) != 1 or not self._answers_to(hosts[0]):
            return (
                "Starhex does not answer to that host name. Use the address that it printed or,"
                " behind a proxy, start it with --public-url."
            )
        # Browsers always name the origin of a post or a socket. Scripts need not.
        ours = (f"http://{hosts[0]}", f"https://{hosts[0]}", self._public_origin or None)
        if any(origin not in ours for origin in origins):
            return "Starhex takes requests from its own page only."
        return None

    def _answers_to(self, header: str) -> bool:
        if not (parts := _HOST_HEADER.fullmatch(header)):
            return False
        name = parts[1] or parts[2]
        if name in (self._host, self._public_name) or is_loopback(name):
            return True
        # A name can be pointed anywhere by whoever owns it. An address cannot.
        return is_wildcard(self._host) and as_address(name) is not None


def _header(scope: Message, name: bytes) -> list[str]:
    return [value.decode("latin-1").casefold() for key, value in scope["headers"] if key == name]
