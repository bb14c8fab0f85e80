"""A design that is being worked on: its form, its verdict, and a battle to try it in."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from starhex._content import Library
from starhex._content.amending import less_start
from starhex._content.lone import Lone, vetted
from starhex._content.packs import shelves_of
from starhex._content.problems import Located
from starhex._content.salvage import fitted
from starhex._content.tables import read_toml
from starhex._content.writing import written
from starhex._core.catalogue import Catalogue
from starhex._core.dice import Dice
from starhex._core.errors import BadFile, Problem, StarhexError
from starhex._core.game import BaseKit, Game
from starhex._core.match import Match
from starhex._core.shapes import Route, Table
from starhex._core.survey import Breach, Budget
from starhex._core.views import Art, RecordSheet
from starhex._games import GAMES
from starhex._shipyard import guilds
from starhex._shipyard.drafting import Drafter
from starhex._shipyard.forms import AnyField, Edit, Edits
from starhex._shipyard.hints import worded
from starhex._shipyard.layout import section
from starhex._shipyard.trades import Specimen, Trade

NEW = "(new)"  # the id of a design that has yet to be saved


class Work(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    shelf: str
    table: Table  # the whole of the entry, whatever it inherits
    id: str = ""
    revision: str = ""  # of its file, when it was opened


class Finding(Struct, frozen=True):
    """A fault must be mended before the design is saved. A breach makes it illegal."""

    message: str
    route: Route
    rule: str
    is_fault: bool = False
    allowed: bool = False
    toggle: Edits = ()  # a referee's leave is given, or taken back


class Assessment(Struct, frozen=True):
    form: list[AnyField]
    findings: list[Finding]
    budgets: tuple[Budget, ...] = ()
    sheet: RecordSheet | None = None
    art: Art | None = None
    specimen: Specimen | None = None
    can_fly: bool = False
    can_print: bool = False
    is_makeshift: bool = False  # the design is too misshapen for its usual form
    amended: Table | None = None  # what was assessed, if a campaign put part of it back


class Bench:
    def __init__(self, library: Library, work: Work, trade: Trade | None = None) -> None:
        self.work, self.trade = work, trade or guilds.trade(work.game, work.shelf)
        self.game, self._kind = GAMES[work.game], shelves_of(work.game)[work.shelf]
        self.faults: tuple[Problem, ...] = ()
        self.lone: Lone | None = None
        self.catalogue = library.catalogue(work.game)
        try:
            # By way of its text, so that the verdict is the one that its file would get.
            document = read_toml(Path("The design"), written(work.table | {"replace": True}))
            self.lone = vetted(document, library.packs, work.game, (work.shelf, work.id or NEW))
        except BadFile as error:
            self.faults = error.problems
        else:
            self.catalogue = Catalogue([*self.catalogue.entries(), self.lone.shelved.entry])

    @property
    def sound(self) -> Lone:
        if self.lone is None:
            raise StarhexError("\n".join(fault.message for fault in self.faults))
        return self.lone

    def assess(self) -> Assessment:
        if self.lone is None:
            makeshift = bool(self.trade.form) and self._value() is None
            return Assessment(self._form(), list(map(_fault, self.faults)), is_makeshift=makeshift)
        entry, survey, trade = self.lone.shelved.entry, self.lone.survey, self.trade
        sheet, art, can_fly = None, None, False
        with suppress(StarhexError):  # she may have no ship yet
            game, kit = self.trial()
            sheet, art = _first_sheet(game, kit, entry.name) if trade.has_sheet else (None, None)
            can_fly = True
        specimen = trade.specimen(entry, self.catalogue) if trade.specimen else None
        findings = [self._finding(breach) for breach in survey.breaches]
        can_print = trade.has_sheet or bool(specimen and specimen.cards)
        shown = sheet, art, specimen
        return Assessment(self._form(), findings, survey.budgets, *shown, can_fly, can_print)

    def trial(self) -> tuple[Game[Any, Any], BaseKit]:
        """Neither it nor its rivals need be saved, or legal."""
        entry = self.sound.shelved.entry
        if self.trade.trial is None:
            raise StarhexError(f"To try this {self.trade.one}, save it and start a battle.")
        scenario, props, _ = self.trade.trial(entry, self.catalogue)
        catalogue = Catalogue([*self.catalogue.entries(), *props])
        if problems := self.game.muster(scenario, catalogue).problems:
            raise BadFile(*problems)
        return self.game, self.game.kit(scenario, catalogue)

    def _finding(self, breach: Breach) -> Finding:
        shelved = self.sound.shelved
        allowed = shelved.allows(breach)
        others = [rule for rule in shelved.allowed if rule.upper() != breach.rule]
        toggle = Edit(("allowed",), (others if allowed else [*others, breach.rule]) or None)
        return Finding(breach.message, breach.route, breach.rule, False, allowed, (toggle,))

    def _value(self) -> Struct | None:
        return fitted(less_start(self.work.table), self._kind)

    def _form(self) -> list[AnyField]:
        drafter = Drafter(self.work.table, self.catalogue, guilds.hints(self.work.game))
        if self.trade.form and (value := self._value()) is not None:
            return list(self.trade.form(drafter, value))
        return [section(self.trade.one.capitalize(), drafter.whole(self._kind))]


def _fault(problem: Problem) -> Finding:
    keys = [step for step in problem.route if isinstance(step, str)]
    is_bare = keys and isinstance(problem, Located) and problem.is_bare
    message = f"{worded(keys[-1])}: {problem.message}" if is_bare else problem.message
    return Finding(message, problem.route, problem.rule or "", is_fault=True)


def _first_sheet(game: Game[Any, Any], kit: BaseKit, name: str) -> tuple[RecordSheet, Art]:
    """The first that has the name, since a squadron comes after its carrier."""
    side = kit.scenario.sides[0].id
    sheets = game.scene(Match.begin(game, kit, Dice.seeded(0), replay=False).sight(side)).sheets
    ours = [sheet for sheet in sheets if sheet.side == side]
    sheet = next((each for each in ours if name in each.name), ours[0])
    return sheet, game.art(kit)[sheet.art]
