import gc

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Or the collector would search every module and test for cycles, over and over.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
