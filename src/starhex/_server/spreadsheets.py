"""The routes that read and write tables. A table travels whole, with the answers given so far."""

from litestar import Response, Router, get, post
from litestar.params import FromPath, FromQuery
from msgspec import Struct

from starhex._core.errors import Problem
from starhex._core.scenario import Name, Pick
from starhex._server.downloads import attachment
from starhex._server.lobby import Lobby
from starhex._server.requests import Body, TheLobby
from starhex._spreadsheets import (
    KINDS,
    MOST_BYTES,
    Destination,
    Format,
    Import,
    Report,
    Source,
    exported,
    found_in,
    kind_named,
    records,
)

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class TableKind(Struct, frozen=True):
    id: str
    game: str
    shelf: str
    many: str


class Pasted(Struct, frozen=True, forbid_unknown_fields=True):
    data: bytes  # in base64, whether it was pasted or chosen
    source: str = "The table"
    kind: str = ""  # to read, if it has any of that kind
    title: Name = ""
    answers: dict[str, str] = {}


class Uncertainty(Struct, frozen=True):
    id: str
    where: str
    text: str
    choices: list[Pick]
    reading: str | None


class ImportPreview(Struct, frozen=True):
    kind: TableKind
    kinds: list[TableKind]  # all that the source has
    tally: str
    rows: list[list[str]]  # the headings first
    problems: list[Problem]
    warnings: list[Problem]
    uncertainties: list[Uncertainty]
    needs_title: bool
    is_news: bool  # saving it would change something


ON_THE_WIRE = (TableKind, Pasted, ImportPreview)
_KINDS = {kind: TableKind(kind.id, kind.game, kind.shelf, kind.many) for kind in KINDS}


@get("/", sync_to_thread=False)
def kinds() -> list[TableKind]:
    """List the kinds of table."""
    return list(_KINDS.values())


@get("/{kind:str}", sync_to_thread=True, downloads=list(_MEDIA_TYPES.values()))
def export(
    lobby: TheLobby,
    kind: FromPath[str],
    form: FromQuery[Format] = "csv",
    pack: FromQuery[str | None] = None,
) -> Response[bytes]:
    """Export every entry of a kind, or one pack's."""
    chosen = kind_named(kind)
    data = exported(chosen, records(lobby.reread(), chosen, pack), form)
    return attachment(data, f"{chosen.id}.{form}", _MEDIA_TYPES[form])


@post("/preview", status_code=200, sync_to_thread=True)
def preview(lobby: TheLobby, given: Body[Pasted]) -> ImportPreview:
    """Read a table, and say what importing it would do.

    It may be pasted text, CSV or a workbook. Nothing is saved.
    """
    return _read(lobby, given)[1]


@post("/save", status_code=200, sync_to_thread=True)
def save(lobby: TheLobby, given: Body[Pasted]) -> ImportPreview:
    """Import a table into your own packs.

    Answers with what was saved.
    """
    reading, shown = _read(lobby, given)
    reading.save()
    lobby.reread()
    return shown


def spreadsheets() -> Router:
    handlers = [kinds, export, preview, save]
    return Router(
        "/spreadsheets",
        route_handlers=handlers,
        tags=["Spreadsheets"],
        request_max_body_size=2 * MOST_BYTES,
    )


def _read(lobby: Lobby, pasted: Pasted) -> tuple[Import, ImportPreview]:
    found = found_in(source := Source(pasted.data, pasted.source[:100]))
    kind = next((each for each in found if each.id == pasted.kind), next(iter(found)))
    to, report = Destination(lobby.workshop, lobby.reread()), Report(pasted.answers)
    reading = Import(found[kind], to, report, pasted.title.strip())
    uncertainties = [
        Uncertainty(
            doubt.id,
            doubt.where,
            doubt.text,
            [Pick(each.id, each.label, "") for each in doubt.choices],
            doubt.reading.id if doubt.reading else None,
        )
        for doubt in report.doubts.values()
    ]
    return reading, ImportPreview(
        _KINDS[kind],
        [_KINDS[each] for each in found],
        reading.tally,
        reading.shown(),
        report.problems,
        [*source.warnings, *report.warnings],
        uncertainties,
        reading.needs_title,
        reading.is_news,
    )
