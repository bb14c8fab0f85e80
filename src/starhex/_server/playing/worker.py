"""A process in which the ace thinks. It reads errands and writes advice, as lines of JSON."""

import os
import signal
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

from msgspec import json

from starhex._server.playing.errands import Errand


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr

    def reply(line: bytes | None) -> None:
        try:
            advice = line and json.decode(line, type=Errand).run()
        except Exception:
            traceback.print_exc()
            advice = None
        replies.write(json.encode(advice) + b"\n")
        replies.flush()

    # It thinks on another thread, so that this one notices at once when the server has gone.
    thinker = ThreadPoolExecutor(1)
    thinker.submit(reply, None)  # which says that it is ready
    for line in sys.stdin.buffer:
        thinker.submit(reply, line)
    os._exit(0)


if __name__ == "__main__":
    main()
