"""A replay file: what one seat has been shown of a battle, and nothing else."""

from msgspec import Struct, json, structs

from starhex._core.errors import BadFile, Problem
from starhex._core.scenario import WIDEST_MAP
from starhex._core.showing import Moment
from starhex._core.views import Chart, Outcome
from starhex._saves.envelope import as_damage, parsed, version_of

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
    return f'"{FORMAT}"'.encode() in data[:200].replace(b"\0", b"")


def dump_recording(recording: Recording) -> bytes:
    return json.encode({"format": FORMAT, "version": VERSION} | structs.asdict(recording)) + b"\n"


def load_recording(data: bytes, where: str) -> Recording:
    contents = parsed(data, where, FORMAT)
    version_of(contents, where, VERSION)
    with as_damage(where):
        recording = json.decode(json.encode(contents), type=Recording)
    chart = recording.chart
    if not recording.moments or not all(0 < n <= WIDEST_MAP for n in (chart.columns, chart.rows)):
        raise BadFile(Problem(where, "This replay is damaged: it has no map that can be shown."))
    return recording
