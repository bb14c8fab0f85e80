"""Follows docs/making-a-conversion.md from top to bottom, as a reader would."""

import doctest
import re
from pathlib import Path

from tests.content.samples import write

PAGE = Path(__file__).parents[2] / "docs" / "making-a-conversion.md"
BLOCK = re.compile(r"(?:^`(\S+)`\n\n)?^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def test_each_command_prints_what_the_page_shows(starhex):
    codes = []
    for file, language, text in BLOCK.findall(PAGE.read_text(encoding="utf-8")):
        if language != "console":
            write(Path(), {file: text})
            continue
        for session in text.split("$ starhex ")[1:]:
            line, _, shown = session.partition("\n")
            done = starhex(line)
            printed = done.out.replace("\\", "/")
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
            assert not done.err
            codes.append(done.code)
    assert codes == [0, 1, 0, 0, 0]
