"""The routes that read and write tables."""

from litestar import Router

ON_THE_WIRE: tuple[type, ...] = ()


def spreadsheets() -> Router:
    return Router("/spreadsheets", route_handlers=[])
