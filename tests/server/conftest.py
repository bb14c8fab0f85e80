import asyncio
import threading
from contextlib import ExitStack, closing

import pytest
import uvicorn.server

from starhex._server import app
from starhex._server.app import with_routes
from starhex._server.lobby import Lobby
from starhex._server.serving import address, listen, web_server
from starhex._server.storage import Store
from starhex._shipyard import Workshop
from tests.server.client import Client


class Hurried:
    """Stands in for `asyncio` in uvicorn, which would doze for 0.2 seconds each time it stops."""

    def __getattr__(self, name):
        return getattr(asyncio, name)

    def sleep(self, seconds):
        return asyncio.sleep(seconds / 10)


SPARE_APPS = []  # building the routes takes longer than most tests do, and they keep no state


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts real servers on free loopback ports, all with the test's own data folder."""
    monkeypatch.setattr(uvicorn.server, "asyncio", Hurried())
    with ExitStack() as stack:

        def borrowed():
            routed = SPARE_APPS.pop() if SPARE_APPS else with_routes()
            stack.callback(SPARE_APPS.append, routed)
            return routed

        def start(*, as_if_on="127.0.0.1", packs=(), public_url="", port=0, app_afresh=False):
            listener = stack.enter_context(listen("127.0.0.1", port))
            store = stack.enter_context(closing(Store(tmp_path / "data")))
            lobby = Lobby(Workshop(tmp_path / "data" / "packs", packs), store)
            monkeypatch.setattr(app, "with_routes", with_routes if app_afresh else borrowed)
            server = web_server(lobby, as_if_on, public_url)
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            key = store.tickets.hosts_key() if lobby.door.is_locked else None
            url = address("127.0.0.1", listener)
            client = stack.enter_context(closing(Client(url, packs, key)))
            client.lobby = lobby
            return client

        yield start


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def host(serve):
    """The holder of the host link, on a server where everyone needs a link."""
    return serve(as_if_on="0.0.0.0")
