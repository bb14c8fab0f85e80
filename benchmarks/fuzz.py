"""The tests in tests/fuzzing, for longer and with fresh seeds. Prints what was tried.

python benchmarks/fuzz.py 20            twenty times as many examples as the suite tries
python benchmarks/fuzz.py 100 -k save   anything after the number goes to pytest
"""

import os
import sys
from collections import defaultdict
from pathlib import Path
from time import process_time

import pytest

ROOT = Path(__file__).resolve().parent.parent


def main(times="20", *arguments):
    os.environ["STARHEX_FUZZ"] = times
    os.chdir(ROOT)
    failed = pytest.main(["tests/fuzzing", "-q", "--tb=short", "--show-capture=log", *arguments])
    from tests.fuzzing.spoiling import TALLY

    rows = defaultdict(dict)
    for (what, outcome), count in sorted(TALLY.items()):
        rows[what][outcome] = count
    for what, counts in rows.items():
        outcomes = ", ".join(f"{outcome}: {count:,}" for outcome, count in counts.items())
        print(f"{what:22}{sum(counts.values()):8,}   {outcomes}")
    print(f"{TALLY.total():,} in all, in {process_time():.0f} s of CPU.")
    return failed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
