"""Replies that a browser saves as files."""

import re

from litestar import Response


def slug(name: str) -> str:
    """Of a user's text, only what is safe in a header and in any system's file name."""
    return "-".join(re.findall("[a-z0-9]+", name.casefold()))


def attachment(data: bytes, file_name: str, media_type: str) -> Response[bytes]:
    headers = {"content-disposition": f'attachment; filename="{file_name}"'}
    return Response(data, media_type=media_type, headers=headers)
