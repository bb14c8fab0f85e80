"""What a worker does with a batch."""

import pickle
import threading
import traceback
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from msgspec import structs

from starhex._core.errors import StarhexError
from starhex._lab import fingerprints
from starhex._lab.matchup import Fixture, Result
from starhex._saves import PackedKit

A_BATCH = 1.0  # seconds: a worker hands back the games that it has not begun in twice this
NO_KIT = PackedKit("", b"")


class Reply(NamedTuple):
    """With nothing in it, the batch was lost."""

    outcomes: tuple[Result | Exception, ...] = ()  # of the first games
    seconds: float = 0
    unfit: str = ""  # why the worker may not play


def in_a_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200].rstrip(".")


def with_kit(fixture: Fixture, kit: PackedKit) -> Fixture:
    return fixture._replace(matchup=structs.replace(fixture.matchup, kit=kit))


def code_in_use() -> str:
    """The rules and bots, and all that carries a game and its result."""
    return fingerprints.engine() + fingerprints.of_file(Path(__file__))


# A game turns the collector off and is timed by the process's clock. Threads would be no faster.
_one_at_a_time = threading.Lock()


def play_batch(code: str, order: bytes, *kits: bytes) -> bytes:
    """Runs on a worker, which may have any version: keep its name, and its reply a bare tuple."""
    with _one_at_a_time:
        if code != code_in_use():
            reply = Reply(unfit="has other rules code. Install this Starhex there, and restart it.")
        else:
            users_bots, games = pickle.loads(order)
            reply = _play(users_bots, games, list(map(pickle.loads, kits)))
    return pickle.dumps(tuple(reply))


def _play(
    users_bots: dict[str, str], games: list[tuple[int, Fixture]], kits: list[PackedKit]
) -> Reply:
    for bot, edition in users_bots.items():
        try:
            if fingerprints.of_users_bot(bot) != edition:
                return Reply(unfit=f"has another version of {bot}. Copy yours, and restart it.")
        except StarhexError as error:
            return Reply(unfit=f"cannot load {bot}: {in_a_line(error)}.")
    began, outcomes = monotonic(), list[Result | Exception]()
    for kit, fixture in games:
        try:
            outcomes.append(with_kit(fixture, kits[kit]).play())
        except StarhexError as error:
            outcomes.append(error)
        except Exception:  # it may not survive pickling, and its traceback would not
            outcomes.append(RuntimeError(f"A game failed on a worker.\n{traceback.format_exc()}"))
        if monotonic() - began > 2 * A_BATCH:
            break
    return Reply(tuple(outcomes), monotonic() - began)
