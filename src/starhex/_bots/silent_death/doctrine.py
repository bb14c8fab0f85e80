"""How the bots play this game."""

from starhex._bots.doctrine import Doctrine
from starhex._bots.silent_death import tactics
from starhex._core.match import Match, Open


class SilentDeathDoctrine(Doctrine):
    effort = 24

    def preference(self, waiting: Open) -> str | None:
        return tactics.choose(waiting)

    def ideas(self, waiting: Open) -> list[str]:
        return []

    def outlook(self, match: Match, waiting: Open, idea: str) -> float:
        raise NotImplementedError

    def reason(self, waiting: Open, answer: str) -> str:
        return "It scores best of all the options."
