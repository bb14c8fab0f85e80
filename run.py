"""`python run.py` plays, passing any arguments to starhex. `python run.py test` runs the tests."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".uv"
SCRIPTS = PRIVATE / ("Scripts" if os.name == "nt" else "bin")


def find_uv():
    """The uv on the PATH, or else our own, which is fetched the first time."""
    if found := shutil.which("uv") or shutil.which("uv", path=SCRIPTS):
        return found
    print(f"Getting uv into {PRIVATE}", file=sys.stderr)
    venv.create(PRIVATE, clear=True, with_pip=True)
    if subprocess.call([SCRIPTS / "python", "-m", "pip", "install", "-q", "uv"], stdout=sys.stderr):
        sys.exit("uv could not be fetched. Check the network, or install uv yourself.")
    return shutil.which("uv", path=SCRIPTS)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Starhex needs Python 3.11 or newer.")
    run = [find_uv(), "run", "--frozen", "--project", ROOT]
    if arguments[:1] == ["test"]:
        # The tests start many processes, and each would compile every module again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        run += ["--directory", ROOT, "pytest", "-n", "auto", "-m", "not long", *arguments[1:]]
    else:
        run += ["--no-dev", "starhex", *arguments]
    if os.name == "posix":
        os.execv(run[0], run)  # so that stopping this process stops the server too
    return subprocess.call(run)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
