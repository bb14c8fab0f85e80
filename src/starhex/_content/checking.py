"""What `starhex check` finds in a file, a pack or a folder of packs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from starhex._content.folders import pack_around, pack_folders
from starhex._content.loading import Pack
from starhex._content.lone import read_loose
from starhex._content.packs import Key, Manuscript
from starhex._content.problems import in_order
from starhex._content.rulebook import read_rulebook
from starhex._content.shelving import library, warning
from starhex._content.tables import read_toml
from starhex._core.errors import BadFile, Problem
from starhex._core.survey import Survey


class Passed(Struct, frozen=True):
    """A pack or a lone file in which nothing is wrong."""

    path: str
    name: str
    kind: str  # "pack", "rulebook", or the shelf that a lone file would go on
    adds: dict[str, list[str]] = {}  # ids, by shelf
    changes: dict[str, list[str]] = {}


class Verdict(Struct, frozen=True):
    problems: list[Problem]
    passed: list[Passed] = []
    warnings: list[str] = []  # about installed packs that were not asked about
    survey: Survey = Survey()  # if it is one design that was asked about


def check(target: Path | None, installed: Sequence[Path]) -> Verdict:
    """Check the target beside the installed packs or, with no target, those packs themselves."""
    try:
        if target is None:
            return _packs(installed, None)
        folder = target if target.is_dir() else pack_around(target)
        if folder is None:
            return _file(target, installed)
        if not (asked := pack_folders(folder)):
            raise BadFile(Problem(str(folder), "There is no pack here: a pack has a pack.toml."))
        folders = [*_besides(installed, asked), *asked]
        return _packs(folders, {path.resolve() for path in asked}, target)
    except BadFile as error:
        return Verdict(list(error.problems))


def _packs(folders: Sequence[Path], asked: set[Path] | None, target: Path | None = None) -> Verdict:
    loaded, problems, warnings = library(folders), list[Problem](), list[str]()
    for folder, found in loaded.skipped.items():
        if asked is None or folder.resolve() in asked:
            problems += found
        else:
            warnings.append(warning(folder, found))
    passed, survey = [], Survey()
    for pack in loaded.packs:
        if pack.is_shipped if asked is None else pack.folder.resolve() not in asked:
            continue
        keys = list(pack.surveys)
        if design := _entry_in(pack, target):
            keys = [design]  # its neighbours' breaches are not its own
            survey = pack.surveys.get(design) or loaded.survey(pack.manifest.game, design)
        if outlawed := in_order(problem for key in keys for problem in pack.outlawed(key)):
            problems += outlawed
        else:
            passed.append(_summary(pack))
    return Verdict(problems, passed, warnings, survey)


def _entry_in(pack: Pack, file: Path | None) -> Key | None:
    places = ((key, shelved.place) for key, shelved in pack.entries.items())
    whole_files = {at.document.path.resolve(): key for key, at in places if at.heading is None}
    return whole_files.get(file.resolve()) if file else None


def _file(path: Path, installed: Sequence[Path]) -> Verdict:
    if path.suffix.casefold() == ".md":
        return Verdict([], [Passed(str(path), read_rulebook(path, "").title, "rulebook")])
    loaded = library(installed)
    try:
        entries = read_loose(read_toml(path), loaded.packs)
    except BadFile as error:
        return Verdict(list(error.problems), [], loaded.warnings)
    outlawed = in_order(problem for e in entries for problem in e.shelved.outlawed(e.survey))
    passed = [Passed(str(path), each.shelved.entry.name, each.shelf) for each in entries]
    survey = entries[0].survey if len(entries) == 1 else Survey()
    return Verdict(outlawed, [] if outlawed else passed, loaded.warnings, survey)


def _besides(installed: Iterable[Path], asked: Sequence[Path]) -> Iterator[Path]:
    """The installed packs, less the older copies of those that are being checked."""
    ids, places = {_id_of(path) for path in asked} - {None}, {path.resolve() for path in asked}
    for folder in installed:
        with suppress(BadFile):
            found = pack_folders(folder)
            yield from (p for p in found if p.resolve() in places or _id_of(p) not in ids)


def _id_of(folder: Path) -> str | None:
    try:
        return Manuscript(folder).manifest.id
    except BadFile:
        return None


def _summary(pack: Pack) -> Passed:
    passed = Passed(str(pack.folder), pack.manifest.name, "pack")
    for (shelf, entry_id), shelved in pack.entries.items():
        listed = passed.adds if shelved.entry.pack == pack.manifest.id else passed.changes
        listed.setdefault(shelf, []).append(entry_id)
    if pack.rulebook and pack.rulebook.sections:
        passed.adds["rules"] = [section.id for section in pack.rulebook.sections]
    return passed
