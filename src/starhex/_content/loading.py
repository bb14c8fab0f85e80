"""Loads packs one after another, each after those that it builds on, and skips the broken."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct

from starhex._content.amending import Amender, Shelved
from starhex._content.folders import SHIPPED, pack_folders
from starhex._content.lessons import lesson_problems
from starhex._content.packs import SCENARIOS, Key, Manifest, Manuscript, Unsaved
from starhex._content.problems import in_order
from starhex._content.rulebook import Book
from starhex._content.vetting import Vetting
from starhex._core.errors import BadFile, Problem, no_such
from starhex._core.survey import Survey
from starhex._games import GAMES

_TWINS = "Remove the older copy or, to keep both, give this one another id."


class Pack(Struct, frozen=True):
    folder: Path
    manifest: Manifest
    entries: dict[Key, Shelved]  # those that it adds or changes
    rulebook: Book | None
    surveys: dict[Key, Survey]  # of a user's pack

    @property
    def is_shipped(self) -> bool:
        return self.folder.parent == SHIPPED

    def outlawed(self, key: Key) -> list[Problem]:
        return self.entries[key].outlawed(self.surveys[key]) if key in self.surveys else []


def stock_of(packs: Iterable[Pack], game: str) -> dict[Key, Shelved]:
    """A game's entries, as the last of these packs leaves them."""
    ours = (pack for pack in packs if pack.manifest.game == game)
    return {key: shelved for pack in ours for key, shelved in pack.entries.items()}


def lineage(manifest: Manifest, packs: Sequence[Pack]) -> list[str]:
    """A pack's id, then those of all that it builds on."""
    ids = [manifest.id, *manifest.bases]
    for pack in reversed(packs):
        ids += pack.manifest.bases if pack.manifest.id in ids else ()
    return list(dict.fromkeys(ids))


class Loader:
    def __init__(self, packs: Iterable[Pack], folders: Iterable[Path], unsaved: Unsaved) -> None:
        self._unsaved = unsaved
        self.packs = list(packs)
        self.skipped: dict[Path, list[Problem]] = {}
        self._broken: set[str] = set()  # the ids, and folder names, of those that were skipped
        waiting = list(self._read(self._find(folders)))
        while waiting:
            ids = {each.manifest.id for each in waiting}
            ready = (each for each in waiting if ids.isdisjoint(each.manifest.bases))
            # In a circle none is ready, and each is refused in turn for want of its base.
            waiting.remove(manuscript := next(ready, waiting[0]))
            self._add(manuscript, ids)

    def _find(self, folders: Iterable[Path]) -> Iterable[Path]:
        found: dict[Path, Path] = {}  # by real path, so that a pack named twice loads once
        for folder in folders:
            try:
                found |= {path.resolve(): path for path in pack_folders(folder)}
            except BadFile as error:
                self._skip(folder, error.problems)
        loaded = {pack.folder.resolve() for pack in self.packs}
        return [path for real, path in found.items() if real not in loaded]

    def _read(self, folders: Iterable[Path]) -> Iterator[Manuscript]:
        for folder in folders:
            try:
                yield Manuscript(folder, self._unsaved)
            except BadFile as error:
                self._skip(folder, error.problems)

    def _skip(self, folder: Path, problems: Iterable[Problem]) -> None:
        self.skipped[folder] = in_order(problems)
        self._broken.add(folder.name)

    def _add(self, manuscript: Manuscript, waiting: set[str]) -> None:
        manifest, drafts = manuscript.manifest, manuscript.drafts
        # Without its bases, or beside its own twin, most of a pack would seem wrong.
        found: Iterable[Problem] = list(self._footing(manuscript, waiting))
        entries: dict[Key, Shelved] = {}
        surveys: dict[Key, Survey] = {}
        unexplained: Iterable[Problem] = ()
        if not found:
            stock = stock_of(self.packs, manifest.game)
            amender = Amender(manifest.game, manifest.id, drafts, stock)
            entries = amender.entries
            lost = manuscript.lost | {key[1] for key in drafts if key not in entries}
            vetting = Vetting(GAMES[manifest.game], stock, entries, lost)
            found = chain(self._clashes(manuscript), amender.problems, vetting.problems())
            books = [manuscript.rulebook, *(pack.rulebook for pack in self.packs)]
            found = chain(found, lesson_problems(entries, stock, books))
            unexplained = vetting.unexplained()
            if manuscript.folder.parent != SHIPPED:  # those change nothing, and start-up is quicker
                found = chain(found, vetting.damage(manuscript.place))
                surveys = vetting.surveys()
        if problems := in_order(chain(manuscript.problems, found)) or in_order(unexplained):
            # An illegal design alone would not have it skipped, but its author will want to know.
            outlawed = (entries[key].outlawed(survey) for key, survey in surveys.items())
            self._skip(manuscript.folder, chain(problems, *outlawed))
            self._broken.add(manifest.id)
        else:
            pack = Pack(manuscript.folder, manifest, entries, manuscript.rulebook, surveys)
            self.packs.append(pack)

    def _footing(self, manuscript: Manuscript, waiting: set[str]) -> Iterator[Problem]:
        manifest, place = manuscript.manifest, manuscript.place
        loaded = {pack.manifest.id: pack for pack in self.packs}
        if twin := loaded.get(manifest.id):
            other = "A shipped pack" if twin.is_shipped else f"The pack in {twin.folder}"
            advice = "Give this one another." if twin.is_shipped else _TWINS
            yield place.problem(f"{other} already has the id {manifest.id!r}. {advice}", ("id",))
        for base in manifest.bases:
            if base in loaded and loaded[base].manifest.game == manifest.game:
                continue
            if base in loaded:
                message = f"{base!r} is a pack for {loaded[base].manifest.game}, not this game."
            elif base in self._broken:
                message = f"It builds on {base!r}, which was skipped. Mend that first."
            elif base in waiting:
                message = (
                    f"It waits for {base!r}, but packs cannot build on each other in a circle."
                )
            else:
                message = no_such("pack", base, loaded)
            yield place.problem(message, ("builds_on",))

    def _clashes(self, manuscript: Manuscript) -> Iterator[Problem]:
        """Two strangers' packs may pick one id, and neither means to change the other's entry."""
        game, family = manuscript.manifest.game, lineage(manuscript.manifest, self.packs)
        for pack in self.packs:
            other = pack.manifest
            for key, draft in manuscript.drafts.items():
                if key not in pack.entries or pack.entries[key].entry.pack != other.id:
                    continue
                taken = f"The pack {other.id} already has {key[1]!r} among its {key[0]}."
                if other.game != game and key[0] == SCENARIOS:
                    yield draft.place.problem(f"{taken} Choose another id.")
                elif other.game == game and not (pack.is_shipped or other.id in family):
                    advice = f"Choose another id or, to change that one, add {other.id!r} to"
                    yield draft.place.problem(f"{taken} {advice} builds_on.")
