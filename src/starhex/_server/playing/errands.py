"""A question for a bot, with its own copy of the battle, so that it can be thought out anywhere."""

from hashlib import sha256
from random import Random
from typing import Self

from msgspec import Struct

from starhex._bots import BOTS, Situation
from starhex._bots.ace import Ace, Advice
from starhex._bots.doctrines import doctrine_for
from starhex._core.codec import encode
from starhex._core.match import Match
from starhex._saves import PackedKit
from starhex._server.playing.shares import Share

ACE, CADET = "ace", "cadet"
THINKING_SECONDS = 0.8  # the ace's clock


class Errand(Struct, frozen=True):
    kit: PackedKit
    state: bytes
    question: str
    withheld: frozenset[str]  # options that are another player's
    bot: str
    is_hint: bool = False

    @classmethod
    def of(cls, match: Match, share: Share, *, is_hint: bool = False) -> Self:
        kit, bot = PackedKit.of(match.game, match.kit), ACE if is_hint else share.player
        return cls(kit, encode(match.state), share.waiting.id, share.withheld, bot, is_hint)

    def is_for(self, share: Share) -> bool:
        """Whether it still asks what is being asked."""
        asker = self.is_hint or self.bot == share.player
        return asker and (self.question, self.withheld) == (share.waiting.id, share.withheld)

    def run(self) -> Advice:
        """A legal answer and, for a hint, its reason."""
        match = self.kit.take_up(self.state)
        waiting = Share.of(self.bot, match.question(self.question), self.withheld).waiting
        situation = Situation(match, waiting)
        # A seeded battle gets seeded bots, whose choices tell nothing of the dice.
        random = Random(sha256(f"{match.state.dice.key}/{self.question}".encode()).digest())
        bot = Ace(random, seconds=THINKING_SECONDS) if self.bot == ACE else BOTS[self.bot](random)
        if self.is_hint and isinstance(bot, Ace):
            advice = bot.advise(situation)
        else:
            answer = bot.choose(situation)
            reason = doctrine_for(waiting).reason(waiting, answer) if self.is_hint else ""
            advice = Advice(answer, reason)
        waiting.question.read(waiting.sight, waiting.choices, advice.answer)
        return advice
