"""Deque's axe, which finds what shuts people out of a page."""

import os
from pathlib import Path

import pytest

_AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# The tests hide the paint with an adopted sheet, and axe would take the whole page for invisible.
_RUN = """async within => {
    const sheets = [...document.adoptedStyleSheets];
    document.adoptedStyleSheets = [];
    try {
        const options = {resultTypes: ["violations"], preload: false};
        return (await axe.run(within ?? document, options)).violations;
    } finally {
        document.adoptedStyleSheets = sheets;
    }
}"""


def barriers(page, within=None):
    """A line for each serious or critical violation, in the whole page or within a CSS selector."""
    if not _AXE.exists():
        give_up = pytest.fail if os.environ.get("STARHEX_REQUIRE_BROWSER") else pytest.skip
        give_up("The accessibility checks need axe-core. In web/, run 'npm ci'.")
    if not page.evaluate("'axe' in window"):
        # The content security policy forbids a script tag, but does not bind the debugger.
        page.evaluate(_AXE.read_text(encoding="utf-8") + ";null")
    return [
        f"{violation['id']} at {node['target'][0]}: {' '.join(node['failureSummary'].split())}"
        for violation in page.evaluate(_RUN, within)
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
