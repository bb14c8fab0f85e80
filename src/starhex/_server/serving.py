"""Runs the server. The port is taken first, so that a busy one leaves everything else untouched."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from starhex._core.errors import StarhexError
from starhex._server.app import application
from starhex._server.guard import is_loopback, is_wildcard
from starhex._server.lobby import Lobby
from starhex._server.sockets import MOST_COMMAND_BYTES
from starhex._server.store import Store
from starhex._shipyard import Workshop


def serve(
    workshop: Workshop,
    data: Path,
    host: str,
    port: int,
    ready: Callable[[str], None],
    *,
    eager_lab: bool = False,
) -> None:
    """Serve until interrupted. `ready` gets the page's address once requests will be answered."""
    with listen(host, port) as listener, closing(Store(data)) as store:
        lobby = Lobby(workshop, store)
        lobby.jobs.is_eager = eager_lab
        server = web_server(lobby, host)
        with suppress(KeyboardInterrupt):  # uvicorn shuts down in good order, then raises it
            ready(address(host, listener))
            server.run([listener])


def web_server(lobby: Lobby, host: str) -> uvicorn.Server:
    config = uvicorn.Config(
        application(lobby, host),
        log_level="warning",
        proxy_headers=False,
        timeout_graceful_shutdown=3,
        # Up to here a long command gets a Refusal. Past it, the socket is closed unread.
        ws_max_size=16 * MOST_COMMAND_BYTES,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise StarhexError(f"The host {host!r} is neither an address nor a known name.") from None
    family, *_, place = min(found, key=lambda info: info[0] != socket.AF_INET)
    try:
        listener = socket.create_server(place, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StarhexError(
                f"Port {port} is already in use. If Starhex is running, open"
                f" {_url(host, port)} to play; or choose another port with --port."
            ) from None
        cause = os.strerror(error.errno) if error.errno else error
        raise StarhexError(f"Starhex cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address(host: str, listener: socket.socket) -> str:
    return _url(host, listener.getsockname()[1])


def addresses_on_the_network(port: int) -> list[str]:
    """As far as this computer's own name gives them away."""
    try:
        _, _, hosts = socket.gethostbyname_ex(socket.gethostname())
    except (OSError, UnicodeError):
        return []
    return [_url(host, port) for host in hosts if not is_loopback(host)]


def _url(host: str, port: int) -> str:
    if is_wildcard(host):
        host = "::1" if ":" in host else "127.0.0.1"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
