"""A ship's weapons in one cell: "2 Pulse lasers; Ion ram (gunner 1, all round); 4 Mk10"."""

import re
from typing import Any

from starhex._core.catalogue import Catalogue, Entry
from starhex._core.errors import StarhexError, no_such
from starhex._core.shapes import Table
from starhex._games.silent_death.ships.designs import ARCS, PILOT, Design, Fitting
from starhex._games.silent_death.ships.weapons import Warhead, guns
from starhex._spreadsheets.columns import BY_ID, Cell, Illegible, name_for, plain, quoted
from starhex._spreadsheets.meanings import in_figures
from starhex._spreadsheets.silent_death.linking import counted_guns, singulars

_ARC_WORDS = {"front": "F", "forward": "F", "fore": "F", "rear": "R", "aft": "R"}
_ARC_WORDS |= {arc.casefold(): arc for arc in ARCS}
_LAUNCHER = r"(?:(\d\d?)[ -](?:shot |round )?)?(?:missile launchers?|launchers?|missiles)"
_DETAIL = (
    r"gunner ?\d*|360°?|all[ -](?:a?round|arcs)|\d{1,3}(?: ?(?:shot|missile|round)s?)?|[^\s,;/]+"
)
_OUTSIDE_BRACKETS = r"(?![^(\[]*[)\]])"


def items_in(text: str) -> list[str]:
    items = re.split(rf"(?:[;,+&\n]| and ){_OUTSIDE_BRACKETS}", text)
    return [item.strip() for item in items if item.strip()]


def read_armament(cell: Cell) -> Table:
    """Guns, launchers and torpedoes may each be in either column."""
    reader, complaints = _Reader(cell), []
    for item in items_in(cell.text):
        try:
            reader.add(item)
        except StarhexError as error:
            complaints.append(str(error))
    if complaints:
        raise Illegible(" ".join(complaints))
    found = {"mounts": reader.mounts, "torpedoes": reader.torpedoes}
    return {key: value for key, value in found.items() if value}


class _Reader:
    def __init__(self, cell: Cell) -> None:
        self._cell = cell
        self._guns = _by_name(list(guns(cell.catalogue)))
        self._warheads = _by_name(cell.catalogue.all(Warhead))
        self.mounts: list[Table] = []
        self.torpedoes: dict[str, int] = {}

    def add(self, item: str) -> None:
        if self._add(item, ""):
            return
        found = re.fullmatch(r"(.+?) ?[(\[](.*)[)\]]", item)
        if not (found and self._add(found[1], found[2])):
            name = found[1] if found else item
            known = (e.name for e in (*self._guns.values(), *self._warheads.values()))
            raise Illegible(no_such("gun or torpedo", name, known))

    def _add(self, name: str, details: str) -> bool:
        count, rest = counted_guns(name) or (1, plain(name))
        if found := re.fullmatch(_LAUNCHER, plain(name)):
            # In "2 launchers (10)" the first number counts launchers, and in "10 missiles" not.
            mount = _details(details, "missiles")
            copies = int(found[1] or 1) if "missiles" in mount else 1
            self.mounts += [{"missiles": int(found[1] or 10)} | mount] * copies
            if not (found[1] or "missiles" in mount):
                self._cell.remarks.append(f"{quoted(name)} was given 10 missiles.")
        elif gun := _one_of(self._guns, plain(name)):
            self.mounts.append({"gun": gun.id} | _details(details, "shots"))
        elif gun := _one_of(self._guns, rest):
            self._add_several(name, count, gun, _details(details, "shots"))
        elif warhead := self._warhead(plain(name)):
            self._load(warhead, 1, details)
        elif warhead := self._warhead(rest):
            self._load(warhead, count, details)
        else:
            return False
        return True

    def _add_several(self, name: str, count: int, gun: Entry[Any], details: Table) -> None:
        linked = self._guns.get(f"{BY_ID}{gun.id}-{count}")
        self.mounts += [{"gun": (linked or gun).id} | details] * (1 if linked else count)
        how = "one linked mount" if linked else f"{count} separate mounts"
        self._cell.remarks.append(f"{quoted(name)} was read as {how}.")

    def _warhead(self, name: str) -> Entry[Any] | None:
        bare = re.sub(r" (torpedo(es)?|torps?|missiles?)$", "", name)
        return _one_of(self._warheads, name) or _one_of(self._warheads, bare)

    def _load(self, warhead: Entry[Any], count: int, details: str) -> None:
        if details:
            raise Illegible(f"{quoted(details)} means nothing for a torpedo. Write “4 Mk10”.")
        self.torpedoes[warhead.id] = self.torpedoes.get(warhead.id, 0) + count


def _by_name(entries: list[Entry[Any]]) -> dict[str, Entry[Any]]:
    """An id may be written with spaces. Of several with one name, the user's own comes last."""
    ids = {form: e for e in entries for form in (e.id.replace("-", " "), e.id, BY_ID + e.id)}
    return ids | {plain(entry.name): entry for entry in entries}


def _one_of(entries: dict[str, Entry[Any]], name: str) -> Entry[Any] | None:
    return next((entries[form] for form in singulars(name) if form in entries), None)


def _details(text: str, counted: str) -> Table:
    """What is in a mount's brackets. A bare number is of `counted`."""
    mount: Table = {}
    for word in re.findall(_DETAIL, in_figures(text)):
        if word == "pilot" or word.startswith("gunner"):
            mount["crew"] = PILOT if word == "pilot" else int(word[6:].strip()[:3] or 1)
        elif re.match(r"all\b|360|turret", word):
            mount["arcs"] = "all"
        elif word in _ARC_WORDS and mount.get("arcs") != "all":
            mount["arcs"] = [*mount.get("arcs", ()), _ARC_WORDS[word]]
        elif number := re.match(r"\d+", word):
            mount[counted] = int(number[0])
        elif word not in ("arc", "arcs", "and"):
            arcs = f"arcs ({', '.join(ARCS)}, or all round)"
            raise Illegible(f"{quoted(word)} is not a seat (pilot, gunner 1), {arcs} or shots.")
    return mount


def write_mounts(design: Design, catalogue: Catalogue) -> str:
    return "; ".join(_written(mount, catalogue) for mount in design.mounts)


def _written(mount: Fitting, catalogue: Catalogue) -> str:
    name = name_for("weapon", mount.gun, list(guns(catalogue))) if mount.gun else "Missile launcher"
    details = [f"{mount.missiles} missiles"] if mount.missiles else []
    details += [] if mount.shots is None else [f"{mount.shots} shots"]
    if mount.crew != PILOT or mount.arcs != ("F",):
        details.append("pilot" if mount.crew == PILOT else f"gunner {mount.crew}")
        details.append("all round" if mount.arcs == "all" else " ".join(mount.arcs))
    return f"{name} ({', '.join(details)})" if details else name


def write_torpedoes(design: Design, catalogue: Catalogue) -> str:
    loads, warheads = design.torpedoes.items(), catalogue.all(Warhead)
    return "; ".join(f"{count} x {name_for('torpedo', name, warheads)}" for name, count in loads)
