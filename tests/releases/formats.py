"""Every stored format as a schema, which holds even the steps and keys that no kept file uses."""

from string import Formatter

from msgspec import json

from starhex._campaigns import campaign, records
from starhex._content import amending, packs, tables
from starhex._core import events
from starhex._core.hooks import Unit, tagged
from starhex._games import GAMES
from starhex._lab.reports import Findings
from starhex._saves import contents, envelope, recordings
from starhex._server.campaigns.messages import CampaignListed
from starhex._server.lab import archive
from starhex._server.messages import Listed
from starhex._server.playing.messages import Said
from starhex._server.playing.party import Party
from starhex._server.storage import database
from starhex._tabletop import keeping, mat
from starhex._tabletop.messages import MatListed
from tests.releases.schemas import promises


def formats():
    """By name, each with its version."""
    save, pack = {"battle": contents.SavedBattle}, {"pack": packs.Manifest, "any": amending.Start}
    for name, game in GAMES.items():
        save |= {f"{name} kit": game.kit_type, f"{name} state": game.state_type}
        pack |= {f"{name} {shelf}": kind for shelf, kind in packs.shelves_of(name).items()}
        pack |= {f"{name} unit {tag}": kind for tag, kind in tagged(Unit, game.package).items()}
    rows = {kind.__name__: kind for kind in (Listed, CampaignListed, MatListed, Party, Said)}
    return {
        "save": _format(envelope.current_version(), save, _events()),
        "pack": _format(tables.VERSION, pack),
        "replay": _format(recordings.VERSION, {"replay": recordings.Recording}),
        "campaign": _format(records.VERSION, {"campaign": campaign.Campaign}),
        "table": _format(keeping.VERSION, {"table": keeping._Kept, "state": mat._state_type()}),
        "lab run": _format(archive.VERSION, {"run": archive._Record, "findings": Findings}),
        "database": _format(len(database.SCHEMA), rows),
    }


def _format(version, kinds, others=()):
    found, named = json.schema_components(kinds.values(), schema_hook=lambda _: {"type": "string"})
    takes = dict(zip(kinds, found, strict=True)) | dict(others)
    return {"version": version, **promises(takes, {}, named)}


def _events():
    """An old event has only the facts that its sentence needed then."""
    for tag, report in events._REPORTS.items():
        facts = {name for _, name, _, _ in Formatter().parse(report.words + report.rule) if name}
        yield f"event {tag}", {"type": "object", "required": sorted(facts)}
