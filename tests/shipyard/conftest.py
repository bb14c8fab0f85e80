import pytest

from starhex._shipyard import Workshop


@pytest.fixture
def home(tmp_path):
    return tmp_path / "packs"


@pytest.fixture
def workshop(home):
    return Workshop(home)
