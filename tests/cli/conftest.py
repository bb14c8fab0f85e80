import json
import shlex
from types import SimpleNamespace

import pytest

from starhex._cli import main


@pytest.fixture
def starhex(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder, whose `data` is the data folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STARHEX_DATA", str(tmp_path / "data"))

    def run(line):
        with pytest.raises(SystemExit) as stopped:
            main(shlex.split(line))
        out, err = capsys.readouterr()
        value = json.loads(out) if "--json" in line and out else None
        return SimpleNamespace(code=stopped.value.code, out=out, err=err, json=value)

    return run
