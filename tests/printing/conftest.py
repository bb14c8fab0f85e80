from tests.cli.conftest import starhex
from tests.server.conftest import client, serve

__all__ = ["client", "serve", "starhex"]
