"""How the bots play Silent Death."""

from typing import cast

from starhex._bots.doctrine import Doctrine
from starhex._bots.silent_death import ideas, reasons, tactics
from starhex._bots.silent_death.standing import standing
from starhex._bots.silent_death.volley import Volley
from starhex._core.match import Match, Open
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.turn import EndOfTurn, TorpedoPhase


class SilentDeathDoctrine(Doctrine):
    effort = 40

    def preference(self, waiting: Open) -> str | None:
        return tactics.choose(waiting)

    def toss_up(self, waiting: Open) -> list[str]:
        return tactics.hiding_places(waiting)

    def ideas(self, waiting: Open) -> list[str]:
        return ideas.ideas(waiting)

    def outlook(self, match: Match, waiting: Open, idea: str) -> float:
        """It plays on until every ship has moved, and works out the shooting exactly."""
        side = waiting.question.side
        match.halts = (TorpedoPhase, EndOfTurn)
        match.answer(waiting.id, idea)
        self.play_on(match)
        if match.outcome:
            return {side: 1, None: 0}.get(match.outcome.winner, -1)
        whole = cast(Seen, match.ref)
        volley = Volley(whole)
        if isinstance(match.state.agenda[-1], TorpedoPhase):
            volley.resolve()
        return standing(whole, side, volley)

    def reason(self, waiting: Open, answer: str) -> str:
        return reasons.reason(waiting, answer)
