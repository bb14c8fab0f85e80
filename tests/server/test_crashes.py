"""A few of the kills that `benchmarks.crashes` makes by the dozen."""

import sqlite3
from contextlib import closing

from starhex._server.storage import FILE_NAME
from tests.server.crashing import survive


def test_kills_at_random_moments_lose_no_acknowledged_answer(tmp_path):
    answers, _ = survive(tmp_path, kills=2, seed=1)
    assert answers
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
