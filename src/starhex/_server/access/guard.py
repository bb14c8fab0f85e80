"""Keeps other web sites away from the table.

A page elsewhere can post to a local port, or open a socket to it, and its Origin gives it away.
It can also point its own name at 127.0.0.1, and then the Host does. Litestar's allowed-hosts and
CORS settings stop neither a post nor a socket, so this wraps the whole application.
"""

import re
from collections.abc import Awaitable, Callable, MutableMapping
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

import msgspec

from starhex._server.messages import Refusal

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
        b" base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # The bundle's file names may outlast its contents, and battles change with every answer.
    (b"cache-control", b"no-cache"),
]
_HOST_HEADER = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")


class Guard:
    def __init__(
        self, app: Callable[..., Awaitable[None]], host: str, public_name: str | None
    ) -> None:
        self.app = app
        self._host = host.casefold()
        self._public_name = public_name  # that a proxy passes on

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *HEADERS]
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
            return "Starhex does not answer to that host name. Use the address that it printed."
        # Browsers always name the origin of a post or a socket. Scripts need not.
        if any(origin not in (f"http://{hosts[0]}", f"https://{hosts[0]}") for origin in origins):
            return "Starhex takes requests from its own page only."
        return None

    def _answers_to(self, header: str) -> bool:
        if not (parts := _HOST_HEADER.fullmatch(header)):
            return False
        name = parts[1] or parts[2]
        if name in (self._host, self._public_name) or is_loopback(name):
            return True
        # A name can be pointed anywhere by whoever owns it. An address cannot.
        return is_wildcard(self._host) and _address(name) is not None


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.casefold() == "localhost"


def is_wildcard(host: str) -> bool:
    address = _address(host)
    return address is not None and address.is_unspecified


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _header(scope: Message, name: bytes) -> list[str]:
    return [value.decode("latin-1").casefold() for key, value in scope["headers"] if key == name]
