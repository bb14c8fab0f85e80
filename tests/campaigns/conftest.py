from tests.server.conftest import host, serve

__all__ = ["host", "serve"]
