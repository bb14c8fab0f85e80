"""A replay file: what one seat has been shown of a battle, and nothing else."""

import re

from msgspec import Struct, json, structs

from starhex._core.errors import BadFile, Problem
from starhex._core.scenario import WIDEST_MAP
from starhex._core.showing import Moment
from starhex._core.views import Chart, Outcome
from starhex._saves.envelope import as_damage, opened

FORMAT = "starhex-replay"
VERSION = 1


class Recording(Struct, frozen=True):
    """The views in it are stored, so a field that is added to one of them needs a default."""

    view: str
    chart: Chart
    moments: list[Moment]
    outcome: Outcome | None
    format: str = FORMAT
    version: int = VERSION


def is_recording(data: bytes) -> bool:
    """Even a damaged one. A quote within a save's own text is escaped, so no save matches."""
    return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"'.encode(), data.replace(b"\0", b"")))


def dump_recording(recording: Recording) -> bytes:
    return json.encode({"format": FORMAT, "version": VERSION} | structs.asdict(recording)) + b"\n"


def load_recording(data: bytes, where: str) -> Recording:
    contents, _ = opened(data, where, "replay", VERSION)
    with as_damage(where, "replay"):
        recording = json.decode(json.encode(contents), type=Recording)
    if fault := _fault(recording):
        raise BadFile(Problem(where, f"This replay is damaged: {fault}."))
    return recording


def _fault(recording: Recording) -> str | None:
    chart, outcome = recording.chart, recording.outcome
    if not recording.moments:
        return "nothing happens in it"
    if not all(0 < n <= WIDEST_MAP for n in (chart.columns, chart.rows)):
        return f"a map is from 1 to {WIDEST_MAP} hexes each way"
    if outcome and outcome.winner not in (None, *(side.id for side in chart.sides)):
        return "its winner is not one of its sides"
    return None
