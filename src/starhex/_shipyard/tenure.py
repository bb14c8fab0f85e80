"""The terms on which a campaign's player holds her own design."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from starhex._core.catalogue import Catalogue
from starhex._core.shapes import Table
from starhex._core.survey import Breach
from starhex._shipyard.trades import Trade


class Terms(NamedTuple):
    approved: Table | None  # the design that she flies
    awards: Sequence[tuple[int, str]]  # all the XP that she has had, each with its reason


class Tenure:
    """As it stands here, she may change anything, and her XP is only a tally."""

    spends_xp = False
    scenario = ""  # the one that a new battle starts from, if not its game's first

    def trade(self, usual: Trade, terms: Terms) -> Trade:
        """Its form offers her only what is hers to change."""
        return usual

    def held(self, table: Table, terms: Terms) -> Table:
        """With all that is not hers to change put as the campaign has it. It may be unsound."""
        return table

    def trespass(self, table: Table, terms: Terms) -> str | None:
        """Why she may not keep a design, if she has changed what is not hers."""
        return None

    def doubts(self, design: Any, catalogue: Catalogue) -> Iterable[Breach]:
        """What a pack's author may do freely, but a player only by the referee's leave."""
        return ()

    def spent(self, design: Any, catalogue: Catalogue) -> int:
        """In XP."""
        return 0

    def outline(self, table: Table, design: Any, catalogue: Catalogue) -> Table:
        """The design as a referee would have it told."""
        return table
