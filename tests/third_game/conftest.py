from tests.cli.conftest import starhex
from tests.server.conftest import serve

__all__ = ["serve", "starhex"]
