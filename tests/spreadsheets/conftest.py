import pytest

from starhex._shipyard import Workshop
from tests.spreadsheets.tables import Reading


@pytest.fixture
def workshop(tmp_path):
    return Workshop(tmp_path / "packs")


@pytest.fixture
def read(workshop):
    """Imports text or bytes, up to the point of saving."""
    return lambda table, kind=None, **more: Reading(workshop, table, kind, **more)
