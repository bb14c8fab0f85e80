import time
from pathlib import Path

import pytest

from starhex import BadFile
from starhex._content.files import write_whole


@pytest.fixture
def held_open(tmp_path, monkeypatch):
    """A file that cannot be replaced the first so many times, as on Windows while it is read."""

    def hold(times):
        replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * times

        def refusing(draft, path):
            if refusals:
                raise refusals.pop()
            return replace(draft, path)

        (file := tmp_path / "a.json").write_bytes(b"old")
        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(time, "sleep", lambda _: None)
        return file

    return hold


def test_a_file_that_is_open_for_a_moment_is_waited_for(held_open):
    write_whole(file := held_open(3), b"new")
    assert file.read_bytes() == b"new"


def test_a_file_that_stays_open_is_left_as_it_was_with_no_draft_beside_it(held_open):
    with pytest.raises(BadFile, match="cannot be written: Access is denied"):
        write_whole(file := held_open(99), b"new")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"old", [file])
