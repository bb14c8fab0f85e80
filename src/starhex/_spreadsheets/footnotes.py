"""The marks that point from a cell to a footnote, and the lines that explain them."""

import re

_MARK = r"\*+|[†‡§]+|[¹²³⁴⁵⁶⁷⁸⁹]|\[\^?(?:\d\d?|[a-z]|\*+)\]"
_SUPERSCRIPTS = str.maketrans("¹²³⁴⁵⁶⁷⁸⁹", "123456789", "[^]")


def unmarked(text: str, is_name: bool = False) -> tuple[str, list[str]]:
    """The text without its marks, and the marks. Those within a name are part of it."""
    if is_name:
        pattern = rf"^(?:{_MARK})|(?:{_MARK})(?=(?: ?(?:{_MARK}))?$)"
    else:  # All*2 is a multiplication, and 1-7 [2] a point defence
        pattern = rf"(?!\*\d|(?<=\d )\[|(?<=-\d)\[)(?:{_MARK})"
    return re.sub(pattern, "", text).strip(), list(map(_plain, re.findall(pattern, text)))


def footnotes_in(line: str) -> dict[str, str]:
    """By mark. A line may hold several, or none."""
    line = re.sub(r"^(?:foot)?notes?:? ", "", line.replace("\\*", "*"), flags=re.IGNORECASE)
    if not re.match(_MARK, line):
        return {}
    _, *parts = re.split(rf"(?:^|(?<=[.;] ))({_MARK})", line)
    notes = zip(parts[::2], parts[1::2], strict=True)
    return {_plain(mark): text for mark, raw in notes if (text := raw.strip(" :=,;"))}


def _plain(mark: str) -> str:
    mark = mark.translate(_SUPERSCRIPTS)
    return f"[{mark}]" if mark.isalnum() else mark
