"""What every reply tells the browser that it may not do."""

# Styles may be inline, since Observable Plot writes its own. No script may.
_PAGE = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' 'unsafe-inline';"
    " img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
# Were a browser to show one of these, such as a lab report, it would not be as our own page.
_API = "default-src 'none'; frame-ancestors 'none'; sandbox"


def headers_for(path: str) -> list[tuple[bytes, bytes]]:
    is_api = path.startswith("/api/")
    headers = {
        "content-security-policy": _API if is_api else _PAGE,
        # A reply may hold a key or a hidden ship. The bundle's names may outlast its contents.
        "cache-control": "no-store" if is_api else "no-cache",
        "cross-origin-resource-policy": "same-origin",
        # With "no-referrer", some browsers would give our own posts the origin "null".
        "referrer-policy": "same-origin",
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
    }
    return [(name.encode(), value.encode()) for name, value in headers.items()]
