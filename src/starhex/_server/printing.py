"""A design as a PDF, saved or not."""

from typing import Literal

from litestar import Response, Router, post
from litestar.params import FromQuery

from starhex._content import Library
from starhex._server.requests import Body, TheLobby
from starhex._shipyard import Work

PDF = "application/pdf"
Paper = Literal["a4", "letter"]


@post("/", status_code=200, sync_to_thread=True, downloads=[PDF])
def pdf(lobby: TheLobby, given: Body[Work], paper: FromQuery[Paper] = "a4") -> Response[bytes]:
    """Print a design's record sheet, or a deck's cards."""
    return on_paper(lobby.library, given, paper)


def on_paper(library: Library, work: Work, paper: Paper) -> Response[bytes]:
    from starhex._printing import on_the_bench, printed  # ReportLab is slow to load

    return Response(printed(on_the_bench(library, work), paper).pdf, media_type=PDF)


def printing() -> Router:
    return Router("/print", route_handlers=[pdf], tags=["Shipyard"])
