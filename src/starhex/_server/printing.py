"""A design as a PDF, saved or not."""

from asyncio import to_thread
from typing import Literal

from litestar import Response, Router, post
from litestar.params import FromQuery

from starhex._server.requests import AnyRequest, TheLobby, body
from starhex._shipyard import Work


@post("/", status_code=200)
async def pdf(
    lobby: TheLobby, request: AnyRequest, paper: FromQuery[Literal["a4", "letter"]] = "a4"
) -> Response[bytes]:
    work = await body(request, Work)

    def press() -> bytes:
        from starhex._printing import on_the_bench, printed  # ReportLab is slow to load

        return printed(on_the_bench(lobby.library, work), paper).pdf

    return Response(await to_thread(press), media_type="application/pdf")


def printing() -> Router:
    return Router("/print", route_handlers=[pdf])
