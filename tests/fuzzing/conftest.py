import logging

import pytest

from starhex._server.access import rates
from tests.fuzzing.world import World, tame_the_lab
from tests.server.conftest import client, serve

__all__ = ["client", "serve"]


@pytest.fixture
def world(client, monkeypatch, caplog):
    monkeypatch.setattr(rates, "BURST", 10**9)
    tame_the_lab(monkeypatch)
    yield World(client)
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
