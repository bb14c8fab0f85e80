"""What surrounds a saved battle: the format's name, its version and a checksum."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import msgspec

from starhex._content.files import MEGABYTE, as_text
from starhex._core.errors import BadFile, Problem

FORMAT = "starhex-save"
MOST_BYTES = 50 * MEGABYTE

# The first takes the plain JSON of a version 1 battle to version 2, and so on.
MIGRATIONS: list[Callable[[dict[str, Any]], dict[str, Any]]] = []


def current_version() -> int:
    return len(MIGRATIONS) + 1


def seal(battle: bytes) -> bytes:
    """Wrap a battle's compact JSON."""
    envelope = {
        "format": FORMAT,
        "version": current_version(),
        "checksum": sha256(battle).hexdigest(),
        "battle": msgspec.Raw(battle),
    }
    return msgspec.json.encode(envelope) + b"\n"


def unseal(data: bytes, where: str) -> bytes:
    """The battle's compact JSON, brought up to the current version."""
    envelope, version = opened(data, where, "save", current_version())
    # Encoding it afresh forgives any change of layout, and no change of meaning.
    battle = msgspec.json.encode(envelope.get("battle"))
    if sha256(battle).hexdigest() != envelope.get("checksum"):
        raise _damaged(where, "a value, or the order of its keys, has changed since it was saved")
    for migrate in MIGRATIONS[version - 1 :]:
        battle = msgspec.json.encode(migrate(msgspec.json.decode(battle)))
    return battle


def opened(data: bytes, where: str, what: str, current: int) -> tuple[dict[str, Any], int]:
    """The plain JSON of a file whose format is "starhex-" and `what`, and its version."""
    envelope = _parsed(data, where, what)
    version = envelope.get("version")
    if type(version) is not int or version < 1:
        raise _damaged(where, "it has no version number", what)
    if version > current:
        message = (
            f"This {what} is from a newer Starhex: its format is version {version}, and this one"
            f" reads up to version {current}. Update Starhex to open it."
        )
        raise BadFile(Problem(where, message))
    return envelope, version


def _parsed(data: bytes, where: str, what: str) -> dict[str, Any]:
    if not data.strip():
        raise BadFile(Problem(where, f"This is not a Starhex {what}: the file is empty."))
    try:
        envelope = msgspec.json.decode(as_text(data, where))
    except (BadFile, msgspec.DecodeError, RecursionError) as error:
        if f"starhex-{what}".encode() in data[:200].replace(b"\0", b""):
            cause = "it is not UTF-8 text" if isinstance(error, BadFile) else str(error)
            raise _damaged(where, cause, what) from None
        envelope = None
    match envelope:
        case {"format": name} if name == f"starhex-{what}":
            return dict(envelope)
        case {"format": "starhex-replay"} if what == "save":
            message = "This is a replay. It can be watched, but only a save can be played on."
        case {"format": "starhex-save" | "starhex-replay" | "starhex-campaign" as name}:
            message = f"This is a {name.removeprefix('starhex-')}, and not a {what}."
        case _:
            message = f"This is not a Starhex {what}, or its beginning is damaged."
    raise BadFile(Problem(where, message))


@contextmanager
def as_damage(where: str, what: str = "save") -> Iterator[None]:
    """Blame the file for whatever goes wrong: no schema can say all that the rules rely on."""
    try:
        yield
    except BadFile:
        raise
    except msgspec.DecodeError as error:
        raise _damaged(where, str(error), what) from error
    except Exception as error:
        raise _damaged(where, "its parts do not fit together", what) from error


def _damaged(where: str, cause: str, what: str = "save") -> BadFile:
    return BadFile(Problem(where, f"This {what} is damaged: {cause}."))
