"""How long `starhex --help` takes, beside a Python that does nothing."""

import os
import shutil
import subprocess
import sys
import sysconfig
import time
from statistics import median

ROUNDS = 20
TARGET = 0.5  # seconds
STARHEX = shutil.which("starhex", path=sysconfig.get_path("scripts"))
COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "starhex --help": [STARHEX, "--help"],
    "starhex sweep --help": [STARHEX, "sweep", "--help"],
    "starhex --version": [STARHEX, "--version"],
}


def clocks():
    """The time of day, and the processor time of finished children, which Windows gives as 0."""
    times = os.times()
    return time.perf_counter(), times.children_user + times.children_system


def timed(command):
    began = clocks()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return [after - before for before, after in zip(began, clocks(), strict=True)]


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    rounds = [[timed(command) for command in COMMANDS.values()] for _ in range(ROUNDS + 1)]
    print(f"Medians of {ROUNDS} turns each, after one to compile. The target is {TARGET} s.")
    for name, runs in zip(COMMANDS, zip(*rounds[1:], strict=True), strict=True):
        wall, processor = map(median, zip(*runs, strict=True))
        print(f"{name:22}{wall:6.2f} s{processor:6.2f} s of processor time")


if __name__ == "__main__":
    main()
