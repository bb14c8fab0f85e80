"""Installs Starhex as a stranger would, outside the checkout, and tries it with first_run.py.

It needs uv and git, and runs on any system.
"""

import argparse
import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
KINDS = {".py", ".typed", ".toml", ".md", ".html", ".js", ".css", ".svg", ".ttf", ""}
IN_THE_SDIST = {"src", "docs", "README.md", "LICENSE", "pyproject.toml", "PKG-INFO", ".gitignore"}


def uv(*arguments):
    subprocess.run(["uv", "--quiet", *arguments], check=True)


def built_wheel(folder):
    uv("build", ROOT, "--out-dir", folder)  # which makes the wheel from the sdist
    (sdist,), (wheel,) = folder.glob("*.tar.gz"), folder.glob("*.whl")
    with tarfile.open(sdist) as archive:
        tops = {PurePosixPath(name).parts[1] for name in archive.getnames()}
    assert tops == IN_THE_SDIST, f"Lacking or stray in the sdist: {tops ^ IN_THE_SDIST}"
    with zipfile.ZipFile(wheel) as archive:
        check_contents(archive.namelist())
    return wheel


def check_contents(names):
    shipped = {name for name in names if ".dist-info/" not in name}
    source = {
        path.relative_to(ROOT / "src").as_posix()
        for path in (ROOT / "src").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert shipped == source, f"Lacking or stray in the wheel: {shipped ^ source}"
    strays = {name for name in shipped if PurePosixPath(name).suffix not in KINDS}
    assert not strays, f"Stray in the wheel: {strays}"
    assert "starhex/py.typed" in shipped
    licences = {"LICENSE", *(f"src/{name}" for name in shipped if "LICENSE" in name)}
    declared = {name.partition("/licenses/")[2] for name in names if "/licenses/" in name}
    assert declared == licences, f"Mend license-files in pyproject.toml: {declared ^ licences}"


def try_out(source, python, folder):
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    uv("venv", folder / "venv", "--python", python, "--no-project")
    uv("pip", "install", source, "--python", folder / "venv")
    # Nothing but the install is on the PATH: neither Node, nor uv, nor git.
    clean = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "STARHEX"))}
    clean["PATH"] = str(scripts)
    (home := folder / "Zoë's games").mkdir()
    command = [scripts / "python", "-I", Path(__file__).resolve().with_name("first_run.py")]
    return subprocess.run(command, cwd=home, env=clean).returncode


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install HEAD by a git URL, not a wheel")
    parser.add_argument("--python", default=sys.executable, help="the Python to install into")
    asked = parser.parse_args()
    # Windows cannot delete a file that a process which is just ending still has open.
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        source = f"git+{ROOT.as_uri()}" if asked.git else built_wheel(folder)
        return try_out(source, asked.python, folder)


if __name__ == "__main__":
    sys.exit(main())
