"""A player's own Nebula character: the referee awards XP, and what is approved is her past."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import structs

from starhex._core.catalogue import Catalogue
from starhex._core.shapes import Table
from starhex._games.silhouette.nebula.abilities import titled
from starhex._games.silhouette.nebula.characters import Character
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import AnyField
from starhex._shipyard.layout import folded, remark, section
from starhex._shipyard.silhouette.characters import CharacterForm
from starhex._shipyard.tenure import Tenure, Terms
from starhex._shipyard.trades import Trade

BEGAN_WITH = ("attributes", "skills", "specializations")


class OwnVehicle(Tenure):
    scenario = "border-patrol"


class OwnCharacter(Tenure):
    spends_xp = True
    scenario = "nebula-duel"

    def trade(self, usual: Trade, terms: Terms) -> Trade:
        return structs.replace(usual, form=partial(PlayersForm, terms=terms))

    def held(self, table: Table, terms: Terms) -> Table:
        past = _past(terms)
        fixed: Table = {"xp": past + _purchases(_ledger(table))[len(_purchases(past)) :]}
        if approved := terms.approved:
            fixed |= {key: approved.get(key) for key in BEGAN_WITH}
            theirs = _write_ins(approved)  # first, since the first of two like names counts
            fixed["write_ins"] = theirs | _write_ins(table) | theirs
        return {key: each for key, each in (table | fixed).items() if each or key not in fixed}

    def trespass(self, table: Table, terms: Terms) -> str | None:
        """She may have yet to hear of the latest awards."""
        past, awards = _past(terms), _awards(_ledger(table))
        if awards != _awards(past)[: len(awards)]:
            return "Only the referee awards XP, so its `award` lines must be the campaign's."
        if _purchases(_ledger(table))[: len(_purchases(past))] != _purchases(past):
            return "What she has bought with XP has been approved, and cannot be changed."
        held = self.held(table, terms)
        for key in (*BEGAN_WITH, "write_ins"):
            if (table.get(key) or None) != (held.get(key) or None):
                what = key.replace("_", "-")
                return f"Her starting {what} have been approved. Only XP adds to them now."
        return None

    def spent(self, design: Character, catalogue: Catalogue) -> int:
        earned = sum(posting.award or 0 for posting in design.xp)
        return earned - design.career(catalogue).unspent

    def outline(self, table: Table, design: Character, catalogue: Catalogue) -> Table:
        lines = zip(design.xp, design.career(catalogue).lines, strict=True)
        bought = [f"{each.what}, for {-each.change} XP" for p, each in lines if p.award is None]
        told = {key: each for key, each in table.items() if key not in ("kind", "xp")}
        return told | {"bought": bought}


class PlayersForm(CharacterForm):
    def __init__(self, drafter: Drafter, character: Character, terms: Terms) -> None:
        super().__init__(drafter, character)
        self.is_approved = terms.approved is not None
        self.settled = len(_past(terms))

    def _abilities(self) -> Iterator[AnyField]:
        """Once she has begun, XP is what her player has come for."""
        if self.is_approved:
            yield from super()._experience()
            yield section("Abilities", self._ratings(), "NEB-16", "With all that she has bought.")
        else:
            yield from super()._abilities()

    def _experience(self) -> Iterator[AnyField]:
        if self.character.xp and not self.is_approved:
            yield from super()._experience()

    def _ledger(self) -> Iterator[AnyField]:
        yield from map(self._posting, range(self.settled, len(self.character.xp)))
        if self.is_sound:
            yield from self._shop(self.career)
        if past := self.career.lines[: self.settled]:
            told = (
                remark(line.note or line.what, f"{line.change:+} XP, leaving {line.balance}")
                for line in past
            )
            yield folded("Her ledger", told)

    def _ratings(self) -> Iterator[AnyField]:
        career = self.career
        if self.is_sound:
            for label, ratings in (("Attributes", career.attributes), ("Skills", career.skills)):
                listed = (f"{titled(name)} {rating}" for name, rating in ratings.items())
                yield remark(label, ", ".join(listed) or "None")
            if career.specializations:
                yield remark("Specializations", "; ".join(s.title for s in career.specializations))
        yield self._new_skill()


def _past(terms: Terms) -> list[Any]:
    """The lines that she cannot change: those that were approved, then the awards since."""
    approved = _ledger(terms.approved or {})
    since = terms.awards[len(_awards(approved)) :]
    return approved + [{"award": xp} | ({"note": note} if note else {}) for xp, note in since]


def _ledger(table: Table) -> list[Any]:
    return lines if isinstance(lines := table.get("xp"), list) else []


def _write_ins(table: Table) -> Table:
    return skills if isinstance(skills := table.get("write_ins"), dict) else {}


def _is_award(line: object) -> bool:
    return isinstance(line, dict) and "award" in line


def _awards(lines: list[Any]) -> list[Any]:
    return [line for line in lines if _is_award(line)]


def _purchases(lines: list[Any]) -> list[Any]:
    return [line for line in lines if not _is_award(line)]
