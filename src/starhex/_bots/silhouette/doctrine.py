"""How the bots play this game."""

from starhex._bots.doctrine import Doctrine
from starhex._bots.silhouette import tactics
from starhex._bots.silhouette.ideas import ideas
from starhex._bots.silhouette.playout import Playout
from starhex._bots.silhouette.reasons import reason
from starhex._core.match import Match, Open


class SilhouetteDoctrine(Doctrine):
    effort = 48
    most_trials = 1

    def preference(self, waiting: Open) -> str | None:
        return tactics.choose(waiting)

    def ideas(self, waiting: Open) -> list[str]:
        return ideas(waiting, self.answer(waiting))

    def outlook(self, match: Match, waiting: Open, idea: str) -> float:
        return Playout(match, waiting, self.answer).outlook(idea)

    def reason(self, waiting: Open, answer: str) -> str:
        return reason(waiting, answer)
