import json
from pathlib import Path

import pytest

from tests.cli.conftest import starhex
from tests.server.conftest import serve

__all__ = ["serve", "starhex"]
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/facts.json"))


class Release:
    def __init__(self, folder):
        self.folder = folder
        self.facts, self.formats, self.surface = (
            json.loads((folder / f"{name}.json").read_bytes())
            for name in ("facts", "formats", "surface")
        )


@pytest.fixture(scope="session", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return Release(request.param)
