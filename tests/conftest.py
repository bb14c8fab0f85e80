import gc

import pytest
from hypothesis import settings

# Many browsers or processes at once. `python run.py test` leaves them out, unless given `-m long`.
LONG = (
    "tests/browser/test_campaign.py",
    "tests/browser/test_lab.py",
    "tests/browser/test_referee.py",
    "tests/browser/test_together.py",
    "tests/lab/test_cluster.py",
    "tests/server/test_crashes.py",
    "tests/server/test_lab.py",
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(LONG):
            item.add_marker(pytest.mark.long)


def pytest_collection_finish():
    # Or the collector would search every module and test for cycles, over and over.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
