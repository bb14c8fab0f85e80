"""How the bots play Silhouette."""

from starhex._bots.doctrine import Doctrine
from starhex._bots.silhouette import ideas, playout, reasons, tactics
from starhex._core.match import Match, Open


class SilhouetteDoctrine(Doctrine):
    effort = 32
    most_trials = 1  # a playout has no luck in it

    def preference(self, waiting: Open) -> str | None:
        return tactics.choose(waiting)

    def ideas(self, waiting: Open) -> list[str]:
        return ideas.ideas(waiting, self.answer(waiting))

    def outlook(self, match: Match, waiting: Open, idea: str) -> float:
        return playout.outlook(match, waiting, idea, self.answer)

    def reason(self, waiting: Open, answer: str) -> str:
        return reasons.reason(waiting, answer)
