"""A report as one HTML file that loads nothing. Only its charts need a script."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import escape
from pathlib import Path

from msgspec import json

from starhex._lab.reports import Chart, Findings, Replay, Table

_BUILT = Path(__file__).parent / "built"  # from web/src/lab/webpage


def as_html(findings: Findings) -> str:
    script, style = (
        (_BUILT / name).read_text(encoding="utf-8") for name in ("webpage.js", "webpage.css")
    )
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}';"
        " base-uri 'none'; form-action 'none'"
    )
    body = "\n".join(_body(findings))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
{_text("title", findings.report.title)}
<style>{style}</style>
</head>
<body>
<main class="report">
{body}
</main>
<script>{script}</script>
</body>
</html>
"""


def _body(findings: Findings) -> Iterator[str]:
    report = findings.report
    yield _text("h1", report.title)
    if findings.data.get("finished") is False:
        yield _text("p", "This run had not finished, so its figures are rough.", "unfinished")
    yield _list("answers", report.answers)
    if report.warnings:
        yield _list("cautions", report.warnings)
    yield _text("p", str(report.source), "source")
    yield from map(_figure, report.charts)
    yield from map(_table, report.tables)
    if report.replays:
        games = "".join(_replay(replay, findings) for replay in report.replays)
        note = _text("p", "Add --save FILE, and import that on the home page to watch it.", "note")
        yield f"<section>{_text('h2', 'Games to watch')}{games}{note}</section>"


def _figure(chart: Chart) -> str:
    figures = escape(json.encode(chart).decode())
    return f'<figure data-chart="{figures}" hidden>{_text("figcaption", chart.title)}</figure>'


def _table(table: Table) -> str:
    def row(tag: str, cells: Iterable[str]) -> str:
        looks = ((cell, "figure" * (n >= table.labels)) for n, cell in enumerate(cells))
        return f"<tr>{''.join(_text(tag, cell, look) for cell, look in looks)}</tr>"

    rows = "\n".join(row("td", cells) for cells in table.rows)
    note = _text("p", table.note, "note") if table.note else ""
    return (
        f'<section>{_text("h2", table.title)}<div class="wide" tabindex="0"><table>'
        f"<thead>{row('th', table.headings)}</thead>\n<tbody>{rows}</tbody>"
        f"</table></div>{note}</section>"
    )


def _replay(replay: Replay, findings: Findings) -> str:
    words = _text("p", f"The {replay.id} game. {replay.description}")
    return words + _text("pre", command) if (command := findings.command(replay)) else words


def _list(look: str, items: Iterable[str]) -> str:
    return f'<ul class="{look}">{"".join(_text("li", item) for item in items)}</ul>'


def _text(tag: str, words: str, look: str = "") -> str:
    opening = f'{tag} class="{look}"' if look else tag
    return f"<{opening}>{escape(words)}</{tag}>"
