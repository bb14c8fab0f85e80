"""Runs the server. The port is taken first, so that a busy one leaves everything else untouched."""

import errno
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import uvicorn

from starhex._core.errors import StarhexError
from starhex._server.access.addresses import site, url_of, urls_for_others
from starhex._server.app import application
from starhex._server.lobby import Lobby
from starhex._server.playing.party import HOST
from starhex._server.playing.sockets import MOST_COMMAND_BYTES
from starhex._server.storage import Store
from starhex._shipyard import Workshop


class Opening(NamedTuple):
    url: str  # from this computer
    addresses: list[str]  # from others
    hosts_key: str  # empty if only this computer can reach the server, and so needs none

    def hosts_link(self, url: str) -> str:
        return f"{url}#/join/{self.hosts_key}" if self.hosts_key else url


def serve(
    workshop: Workshop,
    data: Path,
    host: str,
    port: int,
    ready: Callable[[Opening], None],
    *,
    public_url: str = "",
    new_host_link: bool = False,
    eager_lab: bool = False,
) -> None:
    """Serve until interrupted. `ready` is called once requests will be answered."""
    public_url = public_url and site(public_url)
    with listen(host, port) as listener, closing(Store(data)) as store:
        lobby = Lobby(workshop, store)
        lobby.jobs.is_eager = eager_lab
        server, url = web_server(lobby, host, public_url), address(host, listener)
        door, tickets = lobby.door, store.tickets
        port = listener.getsockname()[1]
        door.addresses = [public_url] if public_url else urls_for_others(host, port)
        key = tickets.hosts_key() if door.is_locked or new_host_link else ""
        key = tickets.renew(HOST) if new_host_link else key
        with suppress(KeyboardInterrupt):  # uvicorn shuts down in good order, then raises it
            ready(Opening(url, door.addresses, key if door.is_locked else ""))
            _tune_for_many_battles()
            server.run([listener])


def _tune_for_many_battles() -> None:
    # Replays are large and hold no cycles, so the collector would pause long and find little.
    gc.freeze()
    gc.set_threshold(5_000, 5, 500)
    # Each step of an answer waits this long for a thread that is busy with another battle.
    sys.setswitchinterval(0.001)


def web_server(lobby: Lobby, host: str, public_url: str = "") -> uvicorn.Server:
    config = uvicorn.Config(
        application(lobby, host, public_url),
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
                f" {url_of(host, port)} to play; or choose another port with --port."
            ) from None
        # os.strerror does not know the numbers of Windows's socket errors.
        cause = (error.strerror or str(error)).partition(" (while attempting")[0]
        raise StarhexError(f"Starhex cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, a small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def address(host: str, listener: socket.socket) -> str:
    return url_of(host, listener.getsockname()[1])
