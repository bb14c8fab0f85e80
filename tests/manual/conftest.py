from tests.cli.conftest import starhex
from tests.server.conftest import client, host, serve

__all__ = ["client", "host", "serve", "starhex"]
