"""How fast one caller may ask for things."""

from time import monotonic

from starhex._core.errors import StarhexError

PER_SECOND = 40
BURST = 200


class TooFast(StarhexError):
    def __init__(self) -> None:
        super().__init__(
            f"That is more than {PER_SECOND} requests a second, so it was not done. Wait a moment."
        )


class Rate:
    """A bucket that holds a burst, and fills at the steady rate."""

    def __init__(self) -> None:
        self._left = float(BURST)
        self._filled = monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left = min(BURST, self._left + (now - self._filled) * PER_SECOND)
        self._filled = now
        if self._left < 1:
            raise TooFast
        self._left -= 1


class NoLimit(Rate):
    def spend(self) -> None:
        pass
