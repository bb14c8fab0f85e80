"""The cadet looks one step ahead."""

from starhex._bots.bot import Bot, Situation
from starhex._bots.doctrines import doctrine_for


class Cadet(Bot):
    description = "Scores every position that it can reach, and takes the best shot on offer."

    def choose(self, situation: Situation) -> str:
        doctrine = doctrine_for(waiting := situation.waiting)
        if answers := doctrine.toss_up(waiting):
            return self.random.choice(answers)
        return doctrine.answer(waiting)
