"""A player's own design, from her first draft to the referee's approval."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import json, structs

from starhex._campaigns.alterations import alterations
from starhex._campaigns.campaign import Approved, Campaign, Member
from starhex._campaigns.fleets import Parade, hull_of
from starhex._campaigns.messages import Alteration, Review, Stage
from starhex._content import Library
from starhex._content.amending import Start, less_start
from starhex._content.files import as_text
from starhex._content.tables import read_toml
from starhex._core.errors import BadFile, StarhexError
from starhex._core.shapes import Table, keys_of
from starhex._shipyard import Assessment, Bench, Opened, Stale, Work, guilds
from starhex._shipyard.bench import Finding
from starhex._shipyard.forms import Alternative, AnyField, ChoiceField, Edit
from starhex._shipyard.layout import button, section
from starhex._shipyard.tenure import Terms

LARGEST_DESIGN = 200_000  # bytes


class Berth:
    """Only `library` is of the packs. Nothing here writes to them, or names their files."""

    def __init__(self, library: Library, campaign: Campaign, member: Member) -> None:
        self._library, self._campaign, self._member = library, campaign, member
        self._tenure = guilds.tenures()[campaign.game, campaign.shelf]
        approved = member.approved
        awards = [(award.xp, award.note or award.battle) for award in member.awards]
        self._terms = Terms(approved.table if approved else None, awards)
        self._leave = approved.leave if approved else {}
        self._trade = self._tenure.trade(guilds.trade(campaign.game, campaign.shelf), self._terms)

    @property
    def draft(self) -> Table:
        return self._held(self._member.draft or self._trade.starter or {})

    @property
    def flown(self) -> Table | None:
        return self._held(self._terms.approved) if self._terms.approved else None

    @property
    def stage(self) -> Stage:
        member = self._member
        if member.draft is None:
            return "unstarted"
        if member.is_submitted:
            return "submitted"
        if self.draft == self.flown:
            return "approved"
        return "returned" if member.remarks else "drafting"

    def open(self) -> Opened:
        return Opened(self._work(self.draft), self._trade.one, "", is_shipped=False)

    def assess(self, table: Table) -> Assessment:
        held = self._held(_bounded(table))
        verdict = self._verdict(self._bench(held))
        fresh = list(self._fresh_starts(held))
        form = fresh + verdict.form if self._member.draft is None else verdict.form + fresh
        return structs.replace(verdict, form=form, amended=None if held == table else held)

    def save(self, work: Work) -> None:
        """An empty `revision` overrules a draft from elsewhere. A change ends a submission."""
        member = self._member
        if work.revision not in ("", str(member.edition)):
            raise Stale("This design has been changed elsewhere since you opened it.")
        table = self._hers(work.table)
        if member.draft is None or table != self.draft:
            member.draft, member.is_submitted = table, False
            member.edition += 1
        if table == self.flown:
            member.remarks = ""  # they were on changes that she has given up

    def for_export(self, table: Table) -> Work:
        """As any shipyard would have it, with the referee's leave written in."""
        allowed = sorted(set(self._leave.values()))
        return self._work(self._held(_bounded(table)) | ({"allowed": allowed} if allowed else {}))

    def read(self, data: bytes) -> Work:
        """An uploaded file, as a draft that she could save."""
        document = read_toml(Path("The file"), as_text(data, "The file"))
        if document.slips:
            raise BadFile(*document.slips)
        table, allowed = dict(document.table), document.table.get("allowed")
        if isinstance(allowed, list) and all(rule in self._leave.values() for rule in allowed):
            del table["allowed"]
        return self._work(self._hers(table))

    def submit(self, edition: str) -> None:
        member = self._member
        if edition != str(member.edition):
            raise Stale("This design has been changed elsewhere since you opened it.")
        if self.stage in ("unstarted", "approved"):
            raise StarhexError("There is no saved change for the referee to approve.")
        Parade(self._bench(self.draft))
        member.is_submitted, member.remarks = True, ""

    def review(self) -> Review:
        bench, flown = self._bench(self.draft), self.flown
        verdict, before = self._verdict(bench), self._outline(self._bench(flown)) if flown else {}
        changes = alterations(before, self._outline(bench), bench)
        changes += self._shed(bench)
        facts = changes, verdict.findings, verdict.budgets, verdict.sheet
        return Review(self._member.edition, str(self.draft.get("name")), not flown, *facts)

    def approve(self, *, with_leave: bool) -> None:
        member, bench = self._member, self._bench(self.draft)
        parade, findings = Parade(bench), self._verdict(bench).findings
        if not with_leave and (breaches := [each for each in findings if not each.allowed]):
            raise StarhexError(f"The design is illegal, and needs leave. {breaches[0].message}")
        entry, hull = bench.sound.shelved.entry, parade.hull
        member.approved = Approved(
            table=self.draft,
            name=entry.name,
            description=hull.description,
            points=hull.points,
            art=hull.art,
            spent=self._tenure.spent(entry.value, bench.catalogue),
            leave={each.message: each.rule for each in findings},
        )
        member.is_submitted, member.wear = False, parade.carried(member.wear)

    def _held(self, table: Table) -> Table:
        own = less_start(table)
        return self._tenure.held(own, self._terms)

    def _hers(self, table: Table) -> Table:
        """Sound, and with nothing changed that she may not change; or else it is refused."""
        if "allowed" in table:
            raise StarhexError("Only the referee allows a broken rule. Take out `allowed`.")
        for key in table.keys() & keys_of(Start):
            raise StarhexError(f"A campaign's design stands alone, so it cannot have `{key}`.")
        if trespass := self._tenure.trespass(_bounded(table), self._terms):
            raise StarhexError(trespass)
        return self._bench(self._held(table)).sound.shelved.table

    def _work(self, table: Table) -> Work:
        campaign, member = self._campaign, self._member
        return Work(campaign.game, campaign.shelf, table, hull_of(member), str(member.edition))

    def _bench(self, table: Table) -> Bench:
        return Bench(self._library, self._work(table), self._trade)

    def _verdict(self, bench: Bench) -> Assessment:
        """Leave is for one breach as it was worded, so that a greater one must be asked for."""
        verdict = bench.assess()
        design = bench.lone.shelved.entry.value if bench.lone else None
        doubts = self._tenure.doubts(design, bench.catalogue) if design else ()
        found = (*verdict.findings, *(Finding(d.message, d.route, d.rule) for d in doubts))
        findings = [structs.replace(f, allowed=f.message in self._leave, toggle=()) for f in found]
        return structs.replace(verdict, findings=findings, can_fly=False)

    def _outline(self, bench: Bench) -> Table:
        if bench.lone is None:  # a pack has changed under it
            return bench.work.table
        design = bench.lone.shelved.entry.value
        return self._tenure.outline(bench.work.table, design, bench.catalogue)

    def _shed(self, bench: Bench) -> Iterator[Alteration]:
        """Giving up a broken part is as good as a repair, so the referee should know."""
        if (wear := self._member.wear) and bench.lone:
            kept = {scar.part for scar in Parade(bench).carried(wear)}
            if gone := [scar.words for scar in wear if scar.part not in kept]:
                yield Alteration("Damage that goes with the old parts", "\n".join(gone), "")

    def _fresh_starts(self, table: Table) -> Iterator[AnyField]:
        """The host's own designs are not offered, since they may be her surprises."""
        if (flown := self.flown) is None:
            stock = self._library.stock(self._campaign.game).items()
            packs = {pack.manifest.id: pack.manifest.name for pack in self._library.packs}
            ready = tuple(
                Alternative(each.entry.name, (Edit((), each.table),), group=packs[each.entry.pack])
                for (shelf, _), each in stock
                if shelf == self._campaign.shelf and not each.is_own
            )
            menu = ChoiceField(ready, prompt="Choose one", route=(), label="Start from")
            yield section("Ready-made", [menu], note="It takes the place of this draft.")
        elif table != flown:
            back = button((), "Go back to the approved design", Edit((), flown))
            yield section("Start again", [back])


def _bounded(table: Table) -> Table:
    if len(json.encode(table)) > LARGEST_DESIGN:
        raise StarhexError(f"A design may be at most {LARGEST_DESIGN // 1000} KB.")
    return table
